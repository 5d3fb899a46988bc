"""Times single calls: against a bare Flask app, against Backlog.md, over MCP, and as the board grows."""

from collections.abc import Mapping

from bench.speed import report, workload
from bench.speed.otter import Board
from bench.speed.wire import Process, Wire, medians

TIMES = 100
FLOOR_TARGETS = {
    "read": {"show": 1.3, "search": 1.8, "read all": 8},
    "write": {"create": 1.7, "edit": 1.7, "move": 1.7},
}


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


def by_pages(boards: Mapping[int, Board]) -> None:
    smallest, *larger = sorted(boards)
    for size in larger[:1]:
        taken = medians({str(each): boards[each].client().read_by_pages for each in (size, smallest)}, 15)
        report.ratio(f"Read all by pages: {size:,} against {smallest:,}", *taken.values(), most=1.1 * size / smallest)


def against_the_floor(board: Board, floor: Process, allowance: float) -> None:
    """`allowance` multiplies the targets, which are SQLite's."""
    ours, bare = board.client(2).api, Wire(floor.port)
    floors = {
        "write": lambda: bare.send("POST", "/rows", {"title": "x" * 40}),
        "read": lambda: bare.send("GET", "/rows/1"),
    }
    # The reads come first, while the board still has its size.
    for kind, targets in FLOOR_TARGETS.items():
        taken = medians({name: ours[name] for name in targets} | {kind: floors[kind]}, TIMES)
        for name, most in targets.items():
            what = f"{name.capitalize()}, against the floor's {kind}"
            report.ratio(what, taken[name], taken[kind], most=round(most * allowance, 2))


def over_mcp(board: Board) -> None:
    client = board.client(3)
    for name, call in client.mcp.items():
        taken = medians({"mcp": call, "api": client.api[name]}, TIMES)
        report.ratio(f"{name.capitalize()}: MCP against the JSON API", taken["mcp"], taken["api"], most=2)
