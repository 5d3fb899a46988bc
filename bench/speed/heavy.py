"""How long another board's write, and a read, wait while one call does heavy work. The server has 1 GB at most."""

import json
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import httpx

from bench.speed import report
from bench.speed.otter import OWNER, import_board, otter
from bench.speed.wire import Wire

CARDS = 7_000
MEMBERS = 300
ENTRIES_FOR_A_CARD = 10
FILES, FILE_MB = 8, 50
MEMORY_CAP = 2**30


def heavy_work(times: int, database_url: str | None) -> None:
    """`times` multiplies the number of cards."""
    with otter(10, database_url) as other:
        other.process.cap_memory(MEMORY_CAP)
        owner, cards = Wire(other.process.port), CARDS * times
        board = import_board(owner, _document(cards))
        path = f"/api/boards/{board}"
        for number in range(MEMBERS):
            owner.json("POST", f"{path}/members", {"email": f"member{number}@otter.test"})
        client = other.client().api

        def during(what: str, work: Callable[[], Any]) -> None:
            slowest = dict.fromkeys(("create", "show"), 0.0)
            with ThreadPoolExecutor(1) as pool:
                began, working = time.perf_counter(), pool.submit(work)
                while not working.done():
                    for name, before in slowest.items():
                        sent = time.perf_counter()
                        client[name]()
                        slowest[name] = max(before, time.perf_counter() - sent)
                    time.sleep(0.02)
                working.result()
            title = f"{what} ({time.perf_counter() - began:.1f} s)"
            report.figure(f"{title}: the slowest write elsewhere", 1_000 * slowest["create"], "ms", most=500)
            report.figure(f"{title}: the slowest read", 1_000 * slowest["show"], "ms", most=500)

        def call(method: str, route: str, body: object = None) -> Callable[[], bytes]:
            return partial(owner.send, method, route, body)

        owner.send("PATCH", "/api/cards/1", {"board": board, "add_labels": ["first"]})
        first_edit = owner.json("GET", f"{path}/activity?limit=1")["entries"][0]["id"]
        during(f"Removing a label from {cards:,} cards", call("DELETE", f"{path}/labels/old"))
        during("Undoing 500 of those changes", call("POST", "/api/undo", {"board": board}))
        during(f"Removing a member from {cards:,} cards", call("DELETE", f"{path}/members/member0@otter.test"))
        during(
            "Undoing a change from before all that", call("POST", "/api/undo", {"board": board, "entry": first_edit})
        )
        during("Summarising that history", call("GET", f"{path}/summary"))
        cycle = _full_cycle(owner, path, cards // 10)
        during(f"Closing a cycle of {cards // 10:,} open cards", call("POST", f"/api/cycles/{cycle}/close"))
        _attach_files(owner, other.process.port, board)
        during(f"Erasing a card with a file of {FILE_MB} MB", call("DELETE", f"/api/cards/{FILES + 1}?board={board}"))
        during(f"Deleting the board, with {FILES} files of {FILE_MB} MB", call("DELETE", path))


def _attach_files(owner: Wire, port: int, board: str) -> None:
    """One to each of the first cards, and one more for the card that is erased."""
    owner.send("PATCH", f"/api/boards/{board}/plugins/attachments", {"settings": {"largest_mb": FILE_MB}})
    film = os.urandom(FILE_MB * 2**20)
    for number in range(1, FILES + 2):
        address = f"http://127.0.0.1:{port}/api/cards/{number}/attachments?board={board}"
        httpx.post(address, files={"file": ("film.bin", film)}, timeout=600, trust_env=False).raise_for_status()


def _full_cycle(owner: Wire, board_path: str, count: int) -> str:
    owner.send("PUT", f"{board_path}/plugins/cycles", {"enabled": True})
    today = datetime.now(UTC).date()
    days = {"starts": str(today), "ends": str(today + timedelta(days=13))}
    cycle: str = owner.json("POST", f"{board_path}/cycles", {"name": "Sprint 1", **days})["id"]
    for _ in range(count // 100):
        owner.send("POST", f"{board_path}/cards/batch", {"cards": [{"title": "Planned", "cycle": cycle}] * 100})
    return cycle


def _document(count: int) -> str:
    card = {"list_id": "l", "labels": ["old", "kept"], "assignees": ["busy"], "description": "Words. " * 30}
    entry = {"at": datetime.now(UTC).isoformat(), "who": OWNER, "action": "changed the description"}
    entries = min(count * ENTRIES_FOR_A_CARD, 200_000)
    return json.dumps(
        {
            "format": "otter-board",
            "title": "Heavy",
            "people": [{"id": "busy", "email": "member0@otter.test"}],
            "lists": [{"id": "l", "name": "To do"}],
            "cards": [{"id": str(number), "title": f"Card {number}", **card} for number in range(count)],
            "history": [{"card_id": str(number % count), **entry} for number in range(entries)],
        }
    )
