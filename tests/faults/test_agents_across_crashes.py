"""kill -9 while work is being given to an agent that waits for it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx
import pytest

from tests.bundled.agents.running import runner, starts
from tests.e2e.outside import created, ok
from tests.faults.waiting import eventually
from tests.support.process import ServerProcess

pytestmark = [pytest.mark.interop, pytest.mark.plugin("agents")]

BOARD = "/api/boards/Launch"


def test_neither_a_cursor_nor_a_runner_misses_work(new_database, tmp_path):
    settings = {"OTTER_DATABASE_URL": new_database(), "OTTER_DEV_USER": "ann@otter.test"}
    heard, cursor = [], "start"

    def listen(http, wait):
        nonlocal cursor
        reply = ok(http.get("/api/me/work", params={"after": cursor, "wait": wait}))
        heard.extend(each["card"]["number"] for each in reply["work"])
        cursor = reply["cursor"]
        return reply["work"]

    def keep_listening(http):
        with suppress(httpx.TransportError):
            while True:
                listen(http, 40)

    def keep_assigning(http):
        with suppress(httpx.TransportError):
            for number in count():
                created(http.post(f"{BOARD}/cards", json={"title": f"Card {number}", "assignee": "Listener"}))

    with ServerProcess(tmp_path, settings) as first, ThreadPoolExecutor() as pool:
        ann = first.client()
        created(ann.post("/api/boards", json={"title": "Launch"}))
        tokens = [created(ann.post(f"{BOARD}/agents", json={"name": name}))["token"] for name in ("Listener", "Runner")]
        headers = {"Authorization": f"Bearer {tokens[0]}"}
        with runner(tmp_path, first.url, tokens[1]):
            busy = [pool.submit(keep_listening, first.client(headers)), pool.submit(keep_assigning, first.client())]
            eventually(lambda: len(heard) >= 10)
            created(ann.post(f"{BOARD}/cards", json={"title": "Do before", "assignee": "Runner"}))
            first.kill()
            for each in busy:
                each.result()

            with ServerProcess(tmp_path, settings, port=first.port) as second:
                ann, listener = second.client(), second.client(headers)
                created(ann.post(f"{BOARD}/cards", json={"title": "Do after", "assignee": "Runner"}))
                created(ann.post(f"{BOARD}/cards", json={"title": "Last", "assignee": "Listener"}))
                while listen(listener, 0):
                    pass
                stored = ok(ann.get(f"{BOARD}/cards", params={"q": "assignee:Listener", "limit": 1_000}))["cards"]
                assert heard == [each["number"] for each in stored]
                eventually(lambda: ok(ann.get(f"{BOARD}/cards", params={"q": "assignee:me"}))["total"] == 2)
    assert sorted(each["card"]["title"] for each in starts(tmp_path)) == ["Do after", "Do before"]
