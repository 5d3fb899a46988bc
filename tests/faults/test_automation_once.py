"""Rules, Git deliveries, repeating cards and agents' work each happen once, whatever fails in the middle."""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import pytest
from flask import Flask
from sqlalchemy import text

from otter_platform.settings import Settings
from otter_platform.storage.database import Database, DatabaseUnavailableError
from otter_platform.testing import Server
from tests.e2e.outside import created, ok
from tests.faults import automated_board
from tests.faults.automated_board import BOARD, COMMENTS, FIRST_CARDS, check_all_happened_once, merge, set_up
from tests.faults.test_crashes import respawning
from tests.faults.waiting import eventually
from tests.support.postgres import Postgres

pytestmark = [pytest.mark.interop, pytest.mark.plugin(*automated_board.PLUGINS)]

KILLS, CARDS = 4, 25
PROGRESS = "SELECT count(*) + (SELECT count(*) FROM git_delivery) FROM rules_firing WHERE outcome = 'done'"


def send_all(http, board):
    """As a host does that repeats a delivery until it is answered."""
    for number in range(1, CARDS + 1):
        while True:
            with suppress(httpx.TransportError):
                ok(merge(http, board, number))
                break


def test_two_servers_that_are_killed_do_everything_once(new_database, tmp_path):
    url = new_database()
    settings = {"OTTER_DATABASE_URL": url, "OTTER_DATA_DIR": tmp_path, "OTTER_DEV_USER": "dev@otter.test"}
    with ExitStack() as stack:
        first, life = stack.enter_context(respawning(settings))
        with life():
            board = set_up(first, CARDS)
            daily = {"name": "Daily", "schedule": {}, "only": FIRST_CARDS, "then": COMMENTS}
            created(first.post(f"{BOARD}/rules", json=daily))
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
        sending = [pool.submit(send_all, each, board) for each in (first, second)]
        try:
            # Each kill comes as the work passes a mark, and so in the middle of it, however fast the machine is.
            for mark in range(1, KILLS + 1):
                make_the_schedule_due()
                with life(), other_life():
                    eventually(lambda mark=mark: run(PROGRESS) >= 4 * CARDS * mark / (KILLS + 1))
        finally:
            make_the_schedule_due()
            stack.enter_context(life())
            stack.enter_context(other_life())
            for each in sending:
                each.result()
        eventually(lambda: run("SELECT count(*) FROM jobs WHERE handler IN ('rules', 'recurring')") == 0)
        eventually(lambda: run("SELECT count(*) FROM rules_rule WHERE next_at = created_at") == 0)
        assert run(PROGRESS) == 4 * CARDS
        check_all_happened_once(first, board, ("Merged", "Daily"))


def check_through(fault, server, time_travel):
    """The fault comes after one delivery, whose background work is still waiting, and before another."""
    ann, host = server.person("ann").http, server.client().http
    board = set_up(ann, 2)
    ok(merge(host, board, 1))
    with fault(ann):
        for _ in range(8):  # more often than a job is tried, or a rule may fail
            with suppress(DatabaseUnavailableError):
                server.run_background_work()
            time_travel(hours=7)
        assert merge(host, board, 2).status_code == 503
        assert host.post("/api/cards/2/progress", json={"text": "Begun"}, headers=board.agent).status_code == 503
    for number in (1, 2):
        ok(merge(host, board, number))
    server.run_background_work()
    check_all_happened_once(ann, board)
    assert not any(each["paused"] for each in ok(ann.get(f"{BOARD}/rules")))


def test_postgresql_is_down_for_a_while(tmp_path, time_travel):
    with ExitStack() as stack:
        stack.callback((postgres := Postgres()).stop)

        @contextmanager
        def outage(_http):
            postgres.halt()
            try:
                yield
            finally:
                postgres.start()

        server = stack.enter_context(Server(tmp_path, database_url=postgres.new_database()))
        check_through(outage, server, time_travel)


def test_the_disk_is_full_for_a_while(small_disk, time_travel):
    @contextmanager
    def full_disk(http):
        with tempfile.TemporaryFile(dir=small_disk) as ballast:
            disk = os.statvfs(small_disk)
            os.posix_fallocate(ballast.fileno(), 0, disk.f_bavail * disk.f_frsize)
            # The database's files have some room in them, which must be used up.
            eventually(lambda: http.post("/api/boards", json={"title": "Filler"}).status_code == 503)
            yield

    with Server(f"{small_disk}/data") as server:
        check_through(full_disk, server, time_travel)
