"""kill -9 in the middle of writes."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random

import httpx
import pytest
from flask import Flask

from otter_platform.settings import Settings
from otter_platform.storage.database import Database
from tests.e2e.outside import created, ok
from tests.faults.waiting import eventually
from tests.support.process import PATIENCE_SECONDS, ServerProcess, environment
from tests.support.receiver import Receiver

pytestmark = [pytest.mark.interop, pytest.mark.plugin("webhooks")]

KILLS, WRITERS, BATCH = 20, 3, 3
BOARD = "/api/boards/Launch"


@contextmanager
def respawning(settings):
    """Gives a client, and `life()`, within which a server runs, and at whose end it is killed."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, Path(__file__).with_name("respawning.py"), str(listener.fileno())]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "pass_fds": [listener.fileno()]}
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with (
            subprocess.Popen(command, env=environment(settings), bufsize=0, **pipes) as parent,
            httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False) as http,
        ):

            @contextmanager
            def life():
                parent.stdin.write(b"\n")
                pid = int(parent.stdout.readline())
                try:
                    yield
                finally:
                    os.kill(pid, signal.SIGKILL)

            yield http, life


class Writers:
    def __init__(self, http):
        self.added, self.moved, self.cut_off = {}, set(), 0
        self.progress, self.stop = threading.Semaphore(0), threading.Event()
        self._http, self._numbers = http, count()

    def write(self):
        while not self.stop.is_set():
            cards = [{"title": f"Batch {next(self._numbers)}", "labels": ["a", "b"]}] * BATCH
            try:
                added = created(self._http.post(f"{BOARD}/cards/batch", json={"cards": cards}))["cards"]
                self.added |= {card["id"]: card["title"] for card in added}
                ok(self._http.post(f"/api/cards/{added[0]['id']}/move", json={"list_name": "Doing"}))
                self.moved.add(added[0]["id"])
                self.progress.release()
            except httpx.TransportError:
                self.cut_off += 1

    def wait_for_a_write(self):
        while self.progress.acquire(blocking=False):
            pass
        assert self.progress.acquire(timeout=PATIENCE_SECONDS)


def test_twenty_kills_lose_nothing_acknowledged_and_leave_nothing_half_done(new_database, tmp_path):
    url, random = new_database(), Random(0)
    settings = {"OTTER_DATABASE_URL": url, "OTTER_DATA_DIR": tmp_path, "OTTER_DEV_USER": "dev@otter.test"}
    settings["OTTER_PRIVATE_TARGETS"] = "127.0.0.1"
    with Receiver() as receiver:
        with respawning(settings) as (http, life), ThreadPoolExecutor(WRITERS) as pool:
            writers = Writers(http)
            try:
                with life():
                    created(http.post("/api/boards", json={"title": "Launch"}))
                    ok(http.put(f"{BOARD}/plugins/webhooks", json={"enabled": True}))
                    created(http.post(f"{BOARD}/webhooks", json={"url": receiver.url, "events": ["card.moved"]}))
                    running = [pool.submit(writers.write) for _ in range(WRITERS)]
                for _ in range(KILLS):
                    with life():
                        writers.wait_for_a_write()
                        time.sleep(random.uniform(0, 0.15))
            finally:
                writers.stop.set()
                with life():  # for those that wait to connect
                    pool.shutdown()
            for each in running:
                each.result()
        assert writers.cut_off >= KILLS

        with (
            ServerProcess(tmp_path, settings) as server,
            closing(Database(Flask("test"), Settings(data_dir=tmp_path, database_url=url))) as database,
        ):
            eventually(lambda: answer(database, "SELECT count(*) FROM jobs") == 0)
            board = ok(server.client().get(f"{BOARD}/export"))
            totals = [each["total"] for each in ok(server.client().get(BOARD))["lists"]]
            assert not database.is_sqlite or answer(database, "PRAGMA integrity_check") == "ok"

    cards = {card["id"]: card for card in board["cards"]}
    doing = {id for id, card in cards.items() if card["list_id"] == board["lists"][1]["id"]}
    assert writers.added.items() <= {id: card["title"] for id, card in cards.items()}.items()
    assert set() < writers.moved <= doing
    assert set(Counter(card["title"] for card in cards.values()).values()) == {BATCH}
    assert all(card["labels"] == ["a", "b"] for card in cards.values())
    assert sorted(card["number"] for card in cards.values()) == list(range(1, board["last_number"] + 1))
    assert totals == [len(cards) - len(doing), len(doing), 0]
    for event, expected in (("card.added", cards), ("card.moved", doing)):
        assert sorted(each["card_id"] for each in board["history"] if each["type"] == event) == sorted(expected)
    assert delivered(receiver) == doing


def answer(database, question):
    with database.read() as conn:
        return conn.exec_driver_sql(question).scalar()


def delivered(receiver):
    cards = set()
    for request in receiver.requests:
        with suppress(ValueError):  # its sender was killed half way
            cards.add(request.json["data"]["card"]["id"])
    return cards
