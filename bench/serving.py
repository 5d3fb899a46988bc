"""A server of the benchmark's own, on loopback and an empty SQLite database."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

START_SECONDS = 60
CARDS_AT_ONCE = 500
_JOBS = "SELECT count(*), count(nullif(last_error, 'Postponed')) FROM jobs"


@dataclass(frozen=True)
class Server:
    http: httpx.Client
    database: Path
    pid: int

    def get(self, path: str) -> Any:
        return self.http.get(path).raise_for_status().json()

    def post(self, path: str, **arguments: Any) -> Any:
        return self.http.post(path, json=arguments).raise_for_status().json()

    def new_board(self, cards: Sequence[dict[str, str]]) -> list[str]:
        """Make a board, and wait for the background work that this causes. Returns its cards' ids, in order."""
        board = self.post("/api/boards", title="Benchmark")["id"]
        ids = []
        for start in range(0, len(cards), CARDS_AT_ONCE):
            added = self.post(f"/api/boards/{board}/cards/batch", cards=cards[start : start + CARDS_AT_ONCE])
            ids += [card["id"] for card in added["cards"]]
        self.wait_for_jobs()
        return ids

    def import_board(self, document: dict[str, Any]) -> str:
        """Import a document of Otter's own format, and wait for its background work too. Returns the board's id."""
        data = json.dumps({"format": "otter-board", "title": "Benchmark", **document})
        state = self.http.post("/api/imports", files={"file": ("board.json", data)}).raise_for_status().json()
        while state["state"] == "running":
            time.sleep(0.2)
            state = self.get(f"/api/imports/{state['id']}")
        if state["state"] != "done":
            raise RuntimeError(f"the import went wrong: {state}")
        self.wait_for_jobs()
        return str(state["report"]["board_id"])

    def wait_for_jobs(self) -> None:
        with closing(sqlite3.connect(self.database)) as database:
            while True:
                jobs, failed = database.execute(_JOBS).fetchone()
                if failed:
                    raise RuntimeError("background work failed")
                if not jobs:
                    return
                time.sleep(0.5)


@contextmanager
def serving(*, embeddings: bool) -> Iterator[Server]:
    """Run a server with one worker. Of the developer's own settings, only the local model's folder is passed on."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    env = {name: value for name, value in os.environ.items() if not name.startswith("OTTER_")}
    env |= {"OTTER_LOCAL_MODEL_DIR": os.environ.get("OTTER_LOCAL_MODEL_DIR", "")}
    env |= {"OTTER_DEV_USER": "bench@otter.test", "OTTER_LOCAL_EMBEDDINGS": str(embeddings)}
    command = [sys.executable, "-m", "otter_platform", "serve", "--port", str(port), "--workers", "1"]
    with (
        tempfile.TemporaryDirectory() as folder,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as http,
    ):
        log = Path(folder) / "log"
        with log.open("w") as output:
            server = subprocess.Popen(command, env=env | {"OTTER_DATA_DIR": folder}, stdout=output, stderr=output)
        try:
            _wait_for(http, server)
            yield Server(http, Path(folder) / "otter.db", server.pid)
        except Exception:
            print(log.read_text()[-4_000:], file=sys.stderr)
            raise
        finally:
            server.terminate()
            server.wait()


def _wait_for(http: httpx.Client, server: "subprocess.Popen[bytes]") -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            http.get("/healthz").raise_for_status()
            return
        time.sleep(0.1)
    raise RuntimeError("the server did not start")
