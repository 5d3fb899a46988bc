"""The server's memory while a large board is imported and exported over HTTP. It needs Linux.

python -m bench.large_boards [TIMES]     TIMES multiplies the files and the history
"""

import json
import re
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from zipfile import ZipFile

from bench.serving import Server, serving

MB = 2**20
FILE_MB = 10


def main() -> None:
    times = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    boards = {
        f"{200 * times:,} MB of files": (20, 20 * times, 0),
        f"20,000 cards, {200_000 * times:,} entries": (20_000, 0, 200_000 * times),
    }
    print("| Board | Step | File | Time | Peak above idle |\n|---|---|---|---|---|")
    for name, sizes in boards.items():
        with tempfile.TemporaryDirectory() as folder, serving(embeddings=False) as server:
            server.http.timeout = None
            made, archive, document = (Path(folder) / each for each in ("made.zip", "out.zip", "out.json"))
            _make(made, *sizes)
            server.post("/api/boards", title="Warming up")
            measured = partial(_measured, name, server, _megabytes(server, "VmRSS"))
            board = measured("import an archive", made, partial(_import, server))
            measured("export an archive", archive, partial(_export, server, f"/api/boards/{board}/export.zip"))
            measured("export JSON", document, partial(_export, server, f"/api/boards/{board}/export"))
            measured("import that JSON", document, partial(_import, server))


def _make(path: Path, cards: int, files: int, entries: int) -> None:
    text = "What to do about it, and why it matters. " * 4
    rows = [{"card_id": str(each % cards), "name": "scan.bin", "content": f"files/{each}"} for each in range(files)]
    move = {"at": "2027-01-01T00:00:00Z", "who": "bo@example.com", "action": "moved from To do to Doing"}
    move_of = {"type": "card.moved", "before": {"list": "To do"}, "after": {"list": "Doing"}}
    document = {
        "format": "otter-board",
        "title": "Large",
        "lists": [{"id": "l", "name": "Doing"}],
        "cards": [
            {"id": str(each), "list_id": "l", "title": f"Card {each}", "description": text, "started_at": move["at"]}
            for each in range(cards)
        ],
        "history": [{**move, **move_of, "card_id": str(each % cards)} for each in range(entries)],
        "plugins": {"attachments": {"tables": {"attachments_attachment": rows}}},
    }
    with ZipFile(path, "w") as archive:
        archive.writestr("board.json", json.dumps(document))
        for each in range(files):
            archive.writestr(f"files/{each}", Random(each).randbytes(FILE_MB * MB))


def _measured(board: str, server: Server, idle: int, step: str, path: Path, run: Callable[[Path], Any]) -> Any:
    Path(f"/proc/{server.pid}/clear_refs").write_text("5")  # forget the peak so far
    began = time.perf_counter()
    result = run(path)
    seconds, peak = time.perf_counter() - began, _megabytes(server, "VmHWM") - idle
    print(f"| {board} | {step} | {path.stat().st_size / MB:,.0f} MB | {seconds:.1f} s | {peak} MB |", flush=True)
    return result


def _megabytes(server: Server, name: str) -> int:
    return int(re.findall(rf"{name}:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]) // 1024


def _import(server: Server, path: Path) -> str:
    with path.open("rb") as file:
        state = server.http.post("/api/imports", files={"file": file}).raise_for_status().json()
    while state["state"] == "running":
        time.sleep(0.3)
        state = server.get(f"/api/imports/{state['id']}")
    if state["state"] != "done":
        raise RuntimeError(f"the import went wrong: {state}")
    return str(state["report"]["board_id"])


def _export(server: Server, route: str, path: Path) -> None:
    with server.http.stream("GET", route) as reply, path.open("wb") as out:
        out.writelines(reply.raise_for_status().iter_bytes())


if __name__ == "__main__":
    main()
