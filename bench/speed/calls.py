"""Times single calls: against a bare Flask app, against Backlog.md, over MCP, and as the board grows."""

from collections.abc import Mapping

from bench.speed import report, workload
from bench.speed.otter import Board
from bench.speed.wire import Process, Wire, medians

TIMES = 100


def against_the_peer(board: Board, peer: Process) -> None:
    ours, theirs = board.client().api, Wire(peer.port)
    search = f"/api/search?query={workload.SEARCH_WORD}"
    assert len(theirs.json("GET", "/api/tasks")) == len(board.cards)
    assert len(theirs.json("GET", search)) >= len(board.cards) // 100
    for name, path, least in (("read all", "/api/tasks", 2), ("search", search, 20)):
        taken = medians({"ours": ours[name], "theirs": lambda: theirs.send("GET", path)}, TIMES)  # noqa: B023
        report.faster(f"{name.capitalize()}, against Backlog.md", taken["ours"], taken["theirs"], least=least)


def as_it_grows(boards: Mapping[int, Board]) -> None:
    smallest, *larger = sorted(boards)
    clients = {size: board.client(1).api for size, board in boards.items()}
    for name in ("show", "first page", "search", "move", "create"):
        taken = medians({str(size): calls[name] for size, calls in clients.items()}, TIMES)
        for size in larger[:1] if name == "search" else larger:
            most = 3 if name == "search" else 1.3 if size <= 10_000 else 2
            report.ratio(
                f"{name.capitalize()}: {size:,} against {smallest:,}", taken[str(size)], taken[str(smallest)], most=most
            )


def against_the_floor(board: Board, floor: Process) -> None:
    ours, bare = board.client(2).api, Wire(floor.port)
    floors = {
        "write": lambda: bare.send("POST", "/rows", {"title": "x" * 40}),
        "read": lambda: bare.send("GET", "/rows/1"),
    }
    kinds = {"create": "write", "edit": "write", "move": "write", "show": "read"}
    taken = medians({name: ours[name] for name in kinds} | floors, TIMES)
    for name, kind in kinds.items():
        report.ratio(f"{name.capitalize()}, against the floor's {kind}", taken[name], taken[kind], most=3)


def over_mcp(board: Board) -> None:
    client = board.client(3)
    for name, call in client.mcp.items():
        taken = medians({"mcp": call, "api": client.api[name]}, TIMES)
        report.ratio(f"{name.capitalize()}: MCP against the JSON API", taken["mcp"], taken["api"], most=2)
