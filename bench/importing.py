"""An import of 10,000 cards against 1,000 single add_card calls, and how its time and memory grow with the file.

python -m bench.importing
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from bench.serving import Server, serving

SINGLE_CALLS = 1_000
IMPORTED = 10_000
SIZES = (1, 10_000, 20_000, 40_000)


def main() -> None:
    with serving(embeddings=False) as server:
        board = server.post("/api/boards", title="By hand")["id"]
        began = time.perf_counter()
        for number in range(SINGLE_CALLS):
            server.post(f"/api/boards/{board}/cards", **_card(number))
        singly = time.perf_counter() - began
        took = _import(server, _document(IMPORTED))
        print(f"{SINGLE_CALLS:,} add_card calls: {singly:.2f} s. An import of {IMPORTED:,} cards: {took:.2f} s.")
        print(f"Ratio: {took / singly:.2f} (the aim is at most 1).")
        print(f"The slowest add_card on another board during an import: {_slowest_write(server, board) * 1000:.0f} ms.")

    print("\n`otter import`, less what it takes for one card:\n\n| Cards | File | Time | Memory |\n|---|---|---|---|")
    (_, base_seconds, base_mb), *measured = (_command(size) for size in SIZES)
    for size, (file_mb, seconds, mb) in zip(SIZES[1:], measured, strict=True):
        print(f"| {size:,} | {file_mb:.1f} MB | {seconds - base_seconds:.1f} s | {mb - base_mb:.0f} MB |")


def _card(number: int) -> dict[str, object]:
    text = f"What to do about number {number}, and why it matters. " * 4
    return {"title": f"Card {number}", "description": text, "labels": [f"Area {number % 20}"], "due_date": "2027-03-12"}


def _document(count: int, title: str = "Imported") -> bytes:
    lists = [{"id": str(number), "name": f"List {number}"} for number in range(5)]
    cards = [{"id": str(number), "list_id": str(number % 5), **_card(number)} for number in range(count)]
    return json.dumps({"format": "otter-board", "title": title, "lists": lists, "cards": cards}).encode()


def _import(server: Server, data: bytes) -> float:
    """Time an import, from the start of the upload until the board can be seen."""
    began = time.perf_counter()
    state = server.http.post("/api/imports", files={"file": ("board.json", data)}).raise_for_status().json()
    while state["state"] == "running":
        time.sleep(0.05)
        state = server.get(f"/api/imports/{state['id']}")
    if state["state"] != "done" or state["report"]["counts"]["cards"] != IMPORTED:
        raise RuntimeError(f"the import went wrong: {state}")
    return time.perf_counter() - began


def _slowest_write(server: Server, board: str) -> float:
    importing = threading.Thread(target=_import, args=(server, _document(IMPORTED, "Again")))
    importing.start()
    slowest = 0.0
    while importing.is_alive():
        began = time.perf_counter()
        server.post(f"/api/boards/{board}/cards", title="Meanwhile")
        slowest = max(slowest, time.perf_counter() - began)
    return slowest


def _command(count: int) -> tuple[float, float, float]:
    """The file's megabytes, the seconds, and the peak megabytes of memory."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "board.json"
        size = file.write_bytes(_document(count))
        env = {name: value for name, value in os.environ.items() if not name.startswith("OTTER_")}
        command = [sys.executable, "-m", "otter_platform", "import", str(file), "--owner", "bench@otter.test"]
        began = time.perf_counter()
        process = subprocess.Popen(command, env=env | {"OTTER_DATA_DIR": folder}, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise RuntimeError("otter import failed")
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return size / 2**20, time.perf_counter() - began, peak / 2**20


if __name__ == "__main__":
    main()
