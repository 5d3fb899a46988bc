"""Work is stored with its change, runs at least once, and is held by one worker at a time."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from otter_platform.background import queue
from otter_platform.background.housekeeping import sweep
from otter_platform.background.runner import Runner
from otter_platform.host.loading import installed_sources
from otter_platform.storage import schema
from tests.support.sample_plugins import new_plugin


def follower(react):
    plugin = new_plugin("follower")

    @plugin.hook(events=["card.added"])
    def otter_after_commit(work, event):
        react(work, event)

    return plugin


@pytest.fixture(autouse=True)
def no_other_plugins(monkeypatch):
    """These tests count jobs."""
    monkeypatch.setenv("OTTER_PLUGINS_OFF", ",".join(source.name for source in installed_sources()))


@pytest.fixture
def seen():
    return []


@pytest.fixture
def react(seen):
    return lambda work, event: seen.append(event.after["title"])


@pytest.fixture
def server(start_server, react):
    return start_server(plugins=[follower(react)])


def test_work_runs_once_after_the_changes_it_follows(server, owner, add, seen):
    owner.call("edit_card", card=add("First"), title="Edited")
    assert seen == []
    assert (server.run_background_work(), server.run_background_work()) == (1, 0)
    assert seen == ["First"]


def test_a_change_that_is_rolled_back_leaves_no_work(server, owner, board):
    assert owner.request("add_cards", board=board, cards=["Fine", {"title": "Lost", "list_name": "Nowhere"}]).is_error
    assert server.run_background_work() == 0


def test_work_survives_a_restart_and_waits_for_its_plugin(start_server, add, react, seen):
    add("Before the restart")
    assert start_server().run_background_work() == 0
    assert start_server(plugins=[follower(react)]).run_background_work() == 1
    assert seen == ["Before the restart"]


def test_work_is_dropped_where_the_plugin_has_been_switched_off(server, owner, board, add, seen):
    add("Queued")
    owner.call("set_plugin", board=board, name="follower", enabled=False)
    add("Never queued")
    assert (server.run_background_work(), seen) == (1, [])


def test_workers_side_by_side_share_the_work_without_repeating_it(start_server, server, owner, board, react, seen):
    titles = [f"Card {number:02}" for number in range(40)]
    owner.call("add_cards", board=board, cards=titles)
    workers = [server, start_server(plugins=[follower(react)])] * 2
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda worker: worker.run_background_work(), workers)) == 40
    assert sorted(seen) == titles


def test_the_job_of_a_dead_worker_is_taken_over_when_its_lease_ends(server, add, seen, time_travel):
    add("Orphan")
    dying = server.platform.shared(queue.Queue)
    held, _ = dying.claim()
    time_travel(seconds=20)
    dying.renew([held])
    time_travel(seconds=20)
    assert server.run_background_work() == 0
    time_travel(seconds=11)
    assert (server.run_background_work(), seen) == (1, ["Orphan"])


def test_failing_work_is_retried_later_and_then_given_up(start_server, time_travel):
    attempts = []

    def fail(work, event):
        attempts.append((work.attempt, work.is_last_attempt))
        raise ConnectionError

    server = start_server(plugins=[follower(fail)])
    owner = server.person()
    owner.call("add_card", board=owner.call("create_board", title="Plans")["id"], title="Unlucky")
    assert (server.run_background_work(), server.run_background_work()) == (1, 0)
    for _ in range(10):
        time_travel(days=1)
        server.run_background_work()
    assert attempts == [(number, number == 7) for number in range(1, 8)]


def test_the_workers_own_threads_run_work_that_writes(start_server):
    finished = threading.Event()

    def label(work, event):
        with work.writing() as ctx:
            ctx.call("edit_card", card=event.card_id, add_labels=["triaged"])
        finished.set()

    server = start_server(plugins=[follower(label)])
    background = server.platform.shared(Runner)
    background.start()
    owner = server.person()
    owner.call("add_card", board=owner.call("create_board", title="Plans")["id"], title="New")
    assert finished.wait(30)
    background.stop()
    assert owner.call("show_card", card=1)["labels"] == ["triaged"]
    assert owner.call("card_history", card=1)[-1]["via"] == "follower"
    assert server.run_background_work() == 0


def test_reversing_calls_expire_after_30_days_and_history_stays(server, owner, add, time_travel):
    def reversible():
        sweep(server.platform)
        with server.platform.database.read() as conn:
            return conn.scalar(select(func.count(schema.activity.c.undo)).where(schema.activity.c.card_id == card))

    card = add("Old")
    time_travel(days=29)
    owner.call("archive_card", card=card)
    assert reversible() == 2
    time_travel(days=2)
    assert reversible() == 1
    assert len(owner.call("card_history", card=card)) == 2
