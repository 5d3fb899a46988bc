"""What waiting agents cost, and how soon a runner starts: `python -m bench.agents [agents]`.

Two servers of two workers have the same board with the same agents. On one of them, all the agents wait for work.
"""

import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from http.client import HTTPException
from random import Random
from statistics import median
from subprocess import PIPE, Popen

from bench.speed.wire import Process, Wire, medians, started

TARGET_RATIO, TARGET_START_MS = 1.5, 1_000
CARDS, CALLS, STARTS = 200, 150, 20
OTTER = [sys.executable, "-m", "otter_platform"]
BOARD = "/api/boards/Benchmark"


def main(count: int) -> int:
    env = {"OTTER_DEV_USER": "bench@otter.test", "OTTER_LOCAL_EMBEDDINGS": "false"}
    with ExitStack() as stack:
        quiet, busy = (stack.enter_context(started([*OTTER, "serve", "--workers", "2"], env, "/healthz")) for _ in "ab")
        _fill(quiet, count)
        _start_waiting(busy, _fill(busy, count))
        calls = {"none": _calls(quiet), "waiting": _calls(busy)}
        taken = {name: medians({side: each[name] for side, each in calls.items()}, CALLS) for name in calls["none"]}
        starts = _runner_starts(busy)

    print(f"{count} waiting agents, half of them over MCP; SQLite; load average {os.getloadavg()[0]:.1f}")
    ratios = {name: ms["waiting"] / ms["none"] for name, ms in taken.items()}
    for name, ms in taken.items():
        print(f"{name}: {ms['none']:.1f} ms with none, {ms['waiting']:.1f} ms with them: {ratios[name]:.2f} times")
    print(f"From assigning until the command runs: median {median(starts):.0f} ms, slowest {max(starts):.0f} ms")
    is_met = max(ratios.values()) <= TARGET_RATIO and max(starts) <= TARGET_START_MS
    print(f"At most {TARGET_RATIO} times, and within {TARGET_START_MS:,} ms: {'met' if is_met else 'NOT met'}")
    return 0 if is_met else 1


def _fill(server: Process, count: int) -> list[str]:
    """Gives the agents' tokens."""
    wire = Wire(server.port)
    wire.send("POST", "/api/boards", {"title": "Benchmark"})
    wire.send("POST", f"{BOARD}/cards/batch", {"cards": [f"Card {number}" for number in range(CARDS)]})
    return [wire.json("POST", f"{BOARD}/agents", {"name": f"A{number}"})["token"] for number in range(count)]


def _start_waiting(server: Process, tokens: list[str]) -> None:
    def wait(number: int, token: str) -> None:
        wire = Wire(server.port, {"Authorization": f"Bearer {token}"})
        seconds = 40 * (number + 1) / len(tokens)  # so that their waits end evenly spread, as in real use
        with suppress(OSError, HTTPException):  # the server stops at the end
            while True:
                if number % 2:
                    wire.tool("wait_for_work", wait=seconds)
                else:
                    wire.send("GET", f"/api/me/work?wait={seconds}")
                seconds = 40

    threads = [threading.Thread(target=wait, args=each, daemon=True) for each in enumerate(tokens)]
    for thread in threads:
        thread.start()
    time.sleep(5)
    if not all(thread.is_alive() for thread in threads):
        raise RuntimeError("an agent could not wait")


def _calls(server: Process) -> dict[str, Callable[[], object]]:
    wire, random = Wire(server.port), Random(0)
    card = wire.json("GET", f"{BOARD}/cards?limit=1")["cards"][0]["id"]
    return {
        "show_card": partial(wire.send, "GET", f"/api/cards/{card}"),
        "show_card over MCP": partial(wire.tool, "show_card", card=card),
        "find_cards": partial(wire.send, "GET", f"{BOARD}/cards?q=card"),
        "edit_card": lambda: wire.send("PATCH", f"/api/cards/{card}", {"title": f"Card {random.random()}"}),
    }


def _runner_starts(server: Process) -> list[float]:
    """Milliseconds from sending an assignment until the runner's command has printed a line."""
    wire, random, taken = Wire(server.port), Random(0), []
    token = wire.json("POST", f"{BOARD}/agents", {"name": "Runner"})["token"]
    command = [*OTTER, "agents", "run", "--url", f"http://127.0.0.1:{server.port}", "--", "echo", "started"]
    env = os.environ | {"OTTER_TOKEN": token, "NO_PROXY": "127.0.0.1"}
    with tempfile.TemporaryFile() as log, Popen(command, env=env, stdout=PIPE, stderr=log) as runner:
        assert runner.stdout
        try:
            for number in range(STARTS + 1):
                began = time.perf_counter()
                wire.send("POST", f"{BOARD}/cards", {"title": f"Task {number}", "assignee": "Runner"})
                if not runner.stdout.readline():
                    raise RuntimeError("the runner has exited")
                taken.append(1_000 * (time.perf_counter() - began))
                time.sleep(random.uniform(0.5, 0.7))  # until it waits again, and not in step with the polling
        finally:
            runner.terminate()
    return taken[1:]  # the first includes the runner's own start


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
