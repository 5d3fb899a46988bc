"""From sending a write to one worker of two until Chromium has drawn it: `python -m bench.live [cards]`. Linux only.

The page's stream is on one of the workers. Writes go to each in turn, so one of the two rows crosses processes.
"""

import json
import os
import shutil
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from bench.speed.otter import Board
from bench.speed.wire import started

TARGET_MS = 300
WRITES = 60
_WATCH = """(title) => void (window.drawn = new Promise((done) => {
    const observer = new MutationObserver(() => {
        if (document.querySelector(".card .title").textContent !== title) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    });
    observer.observe(document.querySelector(".columns"), { subtree: true, childList: true, characterData: true });
    setTimeout(() => done(Infinity), 10_000);
}))"""


def main(size: int) -> int:
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        sys.exit("This needs Chromium.")
    command = [sys.executable, "-m", "otter_platform", "serve", "--workers", "2"]
    env = {"OTTER_DEV_USER": "bench@otter.test", "OTTER_LOCAL_EMBEDDINGS": "false"}
    with started(command, env, "/healthz") as server, sync_playwright() as playwright:
        board = Board(server, size)
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 1400, "height": 900})
        page.goto(f"http://127.0.0.1:{server.port}/boards/{board.id}")
        page.wait_for_selector("body[data-live]")
        shown = page.locator(".card").count()
        taken = _measure(page, server.port, server.pid)

    print(f"{size:,} cards, {shown} of them on the page; SQLite; load average {os.getloadavg()[0]:.1f}")
    for worker, times in taken.items():
        figures = f"median {median(times):.0f} ms, 95% within {_p95(times):.0f} ms, slowest {max(times):.0f} ms"
        print(f"{len(times)} writes in worker {worker}: {figures}")
    is_met = max(map(_p95, taken.values())) <= TARGET_MS
    print(f"95% within {TARGET_MS} ms from either worker: {'met' if is_met else 'NOT met'}")
    return 0 if is_met else 1


def _measure(page: Page, port: int, parent: int) -> dict[int, list[float]]:
    card = page.locator(".card").first.get_attribute("data-card")
    taken: dict[int, list[float]] = {}
    random, worker = Random(0), 0
    for number in range(WRITES + 2):
        connection, worker = _connect(port, parent, unless=worker)
        with closing(connection):
            page.evaluate(_WATCH, title := f"Write {number}")
            time.sleep(random.uniform(0.3, 0.5))  # a random wait, so that writes are not in step with the polling
            began = 1_000 * time.time()
            headers = {"Content-Type": "application/json"}
            connection.request("PATCH", f"/api/cards/{card}", json.dumps({"title": title}), headers)
            if (response := connection.getresponse()).status != 200:
                raise RuntimeError(f"the write was refused: {response.read()!r}")
        took = page.evaluate("window.drawn") - began
        if number >= 2:  # each worker's first write is a warm-up, and is not counted
            taken.setdefault(worker, []).append(took)
    return taken


def _connect(port: int, parent: int, *, unless: int) -> tuple[HTTPConnection, int]:
    """Connect until a worker other than `unless` answers. Returns the connection and that worker's process id."""
    for _ in range(2_000):
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        if (worker := _worker_behind(port, connection.sock.getsockname()[1], parent)) != unless:
            return connection, worker
        connection.close()
        time.sleep(0.01)
    raise RuntimeError("only one worker answers")


def _worker_behind(port: int, our_port: int, parent: int) -> int:
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines())
    ends = (f"{port:04X}", f"{our_port:04X}")
    inode = next(row[9] for row in rows if (row[1][-4:], row[2][-4:]) == ends and row[9] != "0")
    for child in Path(f"/proc/{parent}/task/{parent}/children").read_text().split():
        for descriptor in Path(f"/proc/{child}/fd").iterdir():
            with suppress(FileNotFoundError):
                if str(descriptor.readlink()) == f"socket:[{inode}]":
                    return int(child)
    raise RuntimeError("no worker holds the connection")


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1_000))
