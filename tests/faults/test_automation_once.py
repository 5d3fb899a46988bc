"""A rule's firing and a Git delivery each happen once: on two servers that share a database, and through kill -9."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
import pytest
from flask import Flask
from sqlalchemy import text

from otter_platform.settings import Settings
from otter_platform.storage.database import Database
from tests.e2e.outside import created, ok
from tests.faults.test_crashes import respawning
from tests.faults.waiting import eventually
from tests.support.git_hosts import deliver, pull_request

pytestmark = [pytest.mark.interop, pytest.mark.plugin("rules", "git", "comments")]

KILLS, CARDS = 4, 25
PROGRESS = "SELECT count(*) + (SELECT count(*) FROM git_delivery) FROM rules_firing WHERE outcome = 'done'"
BOARD = "/api/boards/Launch"
COMMENTS = [{"tool": "add_comment", "arguments": {"text": each}} for each in ("One", "Two")]


def set_up(http):
    created(http.post("/api/boards", json={"title": "Launch"}))
    ok(http.patch(BOARD, json={"key": "OPS"}))
    ok(http.put(f"{BOARD}/plugins/git", json={"enabled": True}))
    created(http.post(f"{BOARD}/cards/batch", json={"cards": ["Work"] * CARDS}))
    created(
        http.post(f"{BOARD}/rules", json={"name": "Merged", "when": "card.moved", "only": "is:done", "then": COMMENTS})
    )
    created(http.post(f"{BOARD}/rules", json={"name": "Daily", "schedule": {}, "only": "Work", "then": COMMENTS}))
    return created(http.post(f"{BOARD}/git", json={"host": "github"}))


def send_all(http, hook):
    """As a host does that repeats a delivery until it is answered."""
    for number in range(1, CARDS + 1):
        while True:
            with suppress(httpx.TransportError):
                payload = pull_request("merged", f"Closes OPS-{number}", number=number)
                ok(deliver(http, hook, "pull_request", payload, f"delivery {number}"))
                break


def test_two_servers_that_are_killed_do_everything_once(new_database, tmp_path):
    url = new_database()
    settings = {"OTTER_DATABASE_URL": url, "OTTER_DATA_DIR": tmp_path, "OTTER_DEV_USER": "dev@otter.test"}
    with ExitStack() as stack:
        first, life = stack.enter_context(respawning(settings))
        with life():
            hook = set_up(first)
        second, other_life = stack.enter_context(respawning(settings))
        database = stack.enter_context(closing(Database(Flask("test"), Settings(data_dir=tmp_path, database_url=url))))
        pool = stack.enter_context(ThreadPoolExecutor(2))

        def run(statement):
            with database.write() as conn:
                result = conn.execute(text(statement))
                return result.scalar() if result.returns_rows else None

        def make_the_schedule_due():
            """A schedule is looked at once a minute, and a server does so as it starts if that minute is over."""
            run("DELETE FROM schedules WHERE name LIKE 'rules.%'")

        run("UPDATE rules_rule SET next_at = created_at WHERE name = 'Daily'")
        sending = [pool.submit(send_all, each, hook) for each in (first, second)]
        try:
            # Each kill comes as the work passes a mark, and so in the middle of it, however fast the machine is.
            for mark in range(1, KILLS + 1):
                make_the_schedule_due()
                with life(), other_life():
                    eventually(lambda mark=mark: run(PROGRESS) >= 3 * CARDS * mark / (KILLS + 1))
        finally:
            make_the_schedule_due()
            stack.enter_context(life())
            stack.enter_context(other_life())
            for each in sending:
                each.result()
        eventually(lambda: run("SELECT count(*) FROM jobs WHERE handler = 'rules'") == 0)
        eventually(lambda: run("SELECT count(*) FROM rules_rule WHERE next_at = created_at") == 0)
        history = ok(first.get(f"{BOARD}/activity", params={"limit": 1_000}))["entries"]
        assert run("SELECT count(*) FROM git_delivery") == CARDS
        assert run("SELECT count(*) FROM rules_firing WHERE outcome = 'done'") == 2 * CARDS

    made = Counter((each["card"]["number"], each["who"], each["type"]) for each in history if each.get("by_plugin"))
    expected = {("Git", "git.merged"): 1, ("Git", "card.moved"): 1}
    expected |= {(rule, "comments.add_comment"): len(COMMENTS) for rule in ("Merged", "Daily")}
    assert made == {(number, *what): times for number in range(1, CARDS + 1) for what, times in expected.items()}
