"""The server's memory while large files and large boards go in and out over HTTP. The server has 1 GB at most."""

import json
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from random import Random
from zipfile import ZipFile

import httpx

from bench.speed import report
from bench.speed.heavy import MEMORY_CAP
from bench.speed.otter import otter

MB = 2**20
FILE_MB = 10
MOST_MB_ABOVE_IDLE = 150
NewDatabase = Callable[[], str | None]
Measuring = Callable[[str], AbstractContextManager[None]]


def large_transfers(times: int, new_database: NewDatabase) -> None:
    """`times` multiplies the files and the history."""
    boards = {
        f"{20 * times * FILE_MB:,} MB of files": (20, 20 * times, 0),
        f"20,000 cards with {200_000 * times:,} entries": (20_000, 0, 200_000 * times),
    }
    for name, (cards, files, entries) in boards.items():
        with _watched(new_database()) as (http, measuring), tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "board.zip"
            _make(path, cards, files, entries)
            with measuring(f"Importing {name}"):
                board = _import(http, path)
            for kind, route in (("JSON", "export"), ("an archive", "export.zip")):
                with measuring(f"Exporting them as {kind}"):
                    _download(http, f"{board}/{route}", path)
            with measuring("Importing that archive"):
                _import(http, path)
    with _watched(new_database()) as (http, measuring), measuring(f"Refusing {6 * times} uploads of 99 MB"):
        _upload_to_no_card(http, 6 * times)


@contextmanager
def _watched(database_url: str | None) -> Iterator[tuple[httpx.Client, Measuring]]:
    with (
        otter(10, database_url) as small,
        httpx.Client(base_url=f"http://127.0.0.1:{small.process.port}", timeout=None, trust_env=False) as http,
    ):
        process, idle = small.process, small.process.megabytes
        process.cap_memory(MEMORY_CAP)

        @contextmanager
        def measuring(what: str) -> Iterator[None]:
            process.forget_peak()
            began = time.perf_counter()
            yield
            title = f"{what} ({time.perf_counter() - began:.1f} s): peak memory above idle"
            report.figure(title, round(process.peak_megabytes - idle), "MB", most=MOST_MB_ABOVE_IDLE)

        yield http, measuring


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


def _import(http: httpx.Client, path: Path) -> str:
    """Gives the new board's path."""
    with path.open("rb") as file:
        state = http.post("/api/imports", files={"file": file}).raise_for_status().json()
    while state["state"] == "running":
        time.sleep(0.3)
        state = http.get(f"/api/imports/{state['id']}").json()
    if state["state"] != "done":
        raise RuntimeError(f"the import went wrong: {state}")
    return f"/api/boards/{state['report']['board_id']}"


def _download(http: httpx.Client, route: str, path: Path) -> None:
    with http.stream("GET", route) as reply, path.open("wb") as out:
        out.writelines(reply.raise_for_status().iter_bytes())


def _upload_to_no_card(http: httpx.Client, count: int) -> None:
    """Six at a time."""
    file = {"file": ("scan.bin", bytes(99 * MB))}

    def upload(_number: int) -> None:
        with suppress(httpx.TransportError):  # the server may hang up while the body is still being sent
            if (status := http.post("/api/cards/999/attachments", files=file).status_code) != 404:
                raise RuntimeError(f"the upload was answered with {status}")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(upload, range(count)))
    http.get("/healthz").raise_for_status()
