"""Many calls: from eight clients, for a long time, and with hundreds of people watching."""

import selectors
import socket
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from bench.speed import report
from bench.speed.otter import Board, Client
from bench.speed.wire import Wire, medians

SECONDS = 10
STREAMS = 500


def eight_clients(board: Board) -> None:
    # The calls make the board grow. The order 1, 8, 8, 1 gives both client counts about the same average board size.
    runs = [_mix(board, clients, seed) for seed, clients in enumerate((1, 8, 8, 1))]
    one, eight = ((runs[first][0] + runs[second][0]) / SECONDS for first, second in ((0, 3), (1, 2)))
    report.ratio("The mix: 8 clients against one", eight, one, least=0.85, unit="calls/s")
    report.figure("The mix: errors", sum(errors for _, errors in runs), "", most=0)


def memory(board: Board, calls: int) -> None:
    client, sizes = board.client(4), []
    for _ in range(5):
        Wire(board.process.port).send("GET", f"/boards/{board.id}")
        for call in client.mcp.values():
            call()
        for _ in range(calls // 5):
            client.one_of_the_mix()
        sizes.append(board.process.megabytes)
    report.figure(f"Resident memory after {calls:,} calls of the mix", sizes[-1], "MB", most=200)
    report.ratio(f"Resident memory, against after {calls // 5:,} calls", sizes[-1], sizes[0], most=1.05, unit="MB")


def live_streams(board: Board) -> None:
    client = board.client(5)
    alone = medians({"mix": lambda: _twenty(client)}, 25)["mix"]
    with ProcessPoolExecutor(1) as elsewhere:
        heard = elsewhere.submit(_listen, board.process.port, board.id, board.token)
        time.sleep(5)
        sent = []
        for _ in range(10):
            sent.append(time.time())
            client.api["edit"]()
            time.sleep(0.5)
        watched = medians({"mix": lambda: _twenty(client)}, 25)["mix"]
        arrivals = heard.result()
    slowest = [max(stream[index] for stream in arrivals) - moment for index, moment in enumerate(sent)]
    report.figure(f"A change reaches the last of {STREAMS} streams", 1_000 * median(slowest), "ms", most=300)
    report.ratio("The mix with them open, against without", watched / 20, alone / 20, most=1.5)


def _twenty(client: Client) -> None:
    for _ in range(20):
        client.one_of_the_mix()


def _mix(board: Board, clients: int, seed: int) -> tuple[int, int]:
    """Run the mixed workload for half of SECONDS. Returns how many calls succeeded, and how many failed."""
    deadline = time.monotonic() + SECONDS / 2

    def run(number: int) -> tuple[int, int]:
        client, worked, failed = board.client(100 * seed + number + 10), 0, 0
        while time.monotonic() < deadline:
            try:
                client.one_of_the_mix()
                worked += 1
            except (RuntimeError, OSError):
                failed += 1
        return worked, failed

    with ThreadPoolExecutor(clients) as pool:
        worked, failed = map(sum, zip(*pool.map(run, range(clients)), strict=True))
    return worked, failed


def _listen(port: int, board_id: str, token: str) -> list[list[float]]:
    """Open STREAMS live-update streams. Returns the times at which changes arrived on each, once they stop arriving."""
    request = f"GET /live?board={board_id} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n\r\n"
    arrivals: list[list[float]] = [[] for _ in range(STREAMS)]
    with ExitStack() as stack, selectors.DefaultSelector() as streams:
        for heard in arrivals:
            stream = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            stream.sendall(request.encode())
            streams.register(stream, selectors.EVENT_READ, (stream, heard))
        while ready := streams.select(2 if arrivals[0] else 30):
            for key, _ in ready:
                stream, heard = key.data
                heard += [time.time()] * stream.recv(65_536).count(b"event: change")
    return arrivals
