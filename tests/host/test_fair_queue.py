"""Boards share the queue, account mail goes first, and a queue in trouble recovers or says so."""

import threading
from datetime import timedelta

import pytest
from prometheus_client.parser import text_string_to_metric_families

from otter_platform.accounts.mail import INVITATION, PASSWORD_LINK, queue_mail
from otter_platform.api import Mail
from otter_platform.background import lanes, runner
from otter_platform.background.queue import Queue
from otter_platform.host.loading import installed_sources
from otter_platform.testing import Server
from tests.faults.waiting import eventually
from tests.support.admin import make_admin
from tests.support.sample_plugins import new_plugin


class Receiver:
    """Notes each job and mail as it begins. A slow one then waits until the test lets one go."""

    def __init__(self):
        self.begun, self.slow = [], threading.Semaphore(0)
        self.plugin = plugin = new_plugin("follower")

        @plugin.hook(events=["card.added"])
        def otter_after_commit(event):
            self.take(event.after["title"])

        @plugin.hook
        def otter_send_mail(mail):
            self.take(mail.subject)

    def take(self, name):
        self.begun.append(name)
        if name.startswith("Slow"):
            self.slow.acquire(timeout=60)


@pytest.fixture
def receiver():
    return Receiver()


@pytest.fixture
def server(new_database, receiver, tmp_path, monkeypatch):
    monkeypatch.setenv("OTTER_PLUGINS_OFF", ",".join(source.name for source in installed_sources()))
    server = Server(tmp_path, database_url=new_database(), plugins=[receiver.plugin])
    server.app.runs_background_work = True
    with server:
        yield server
        receiver.slow.release(1_000)


@pytest.fixture
def new_board(owner):
    return lambda *titles: owner.call("add_cards", board=owner.call("create_board", title="Plans")["id"], cards=titles)


@pytest.mark.storage
def test_two_boards_slow_work_does_not_delay_a_third(receiver, new_board):
    new_board(*["Slow"] * 10)
    new_board(*["Slow"] * 10)
    eventually(lambda: len(receiver.begun) == lanes.SHARED_THREADS)
    new_board("Quick")
    eventually(lambda: "Quick" in receiver.begun)


def test_when_every_thread_is_busy_account_mail_goes_at_once_and_a_new_board_is_next(server, receiver, new_board):
    def send(kind, subject, to):
        with server.platform.database.write() as conn:
            assert queue_mail(server.platform, conn, Mail(to, subject, "Text"), kind, "someone")

    for number in range(5):
        send(INVITATION, "Slow", f"guest{number}@otter.test")
    for _ in range(lanes.THREADS):
        new_board(*["Slow"] * 3)
    eventually(lambda: len(receiver.begun) == lanes.THREADS)
    send(PASSWORD_LINK, "Password", "ann@otter.test")
    eventually(lambda: "Password" in receiver.begun)

    new_board("Quick")
    receiver.slow.release(lanes.THREADS)
    eventually(lambda: "Quick" in receiver.begun)


def test_a_lane_that_has_just_had_its_turn_goes_last(server, receiver, new_board):
    server.platform.shared(runner.Runner).stop()
    for name in "ABC":
        new_board(name, name, name)
    queue, turns = server.platform.shared(Queue), lanes.Turns()
    while claimed := queue.claim(turns):
        turns.note(claimed[0])
        queue.run(*claimed)
    assert "".join(receiver.begun) == "ABCABCABC"


def test_a_job_that_gets_no_thread_runs_once_there_is_one(receiver, new_board, monkeypatch):
    refused, start = [], threading.Thread.start

    def start_unless_short(thread):
        if threading.current_thread().name == "otter-background" and len(refused) < 2:
            refused.append(thread)
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_unless_short)
    new_board("Quick")
    eventually(lambda: len(refused) == 2 and receiver.begun == ["Quick"])


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_background_thread_that_dies_shows_in_health_and_is_replaced(server, receiver, new_board, monkeypatch):
    def out_of_memory(*_arguments):
        raise MemoryError

    nobody = server.client().http
    with monkeypatch.context() as short:
        short.setattr(Queue, "claim", out_of_memory)
        short.setattr(runner.log, "warning", out_of_memory)
        eventually(lambda: nobody.get("/health").json() == {"status": "degraded", "queue": "stopped"})
        new_board("Quick")
    eventually(lambda: receiver.begun == ["Quick"])
    assert nobody.get("/health").json() == {"status": "healthy"}


@pytest.mark.storage
def test_health_and_metrics_show_a_stuck_queue(server, owner, receiver, new_board, monkeypatch):
    monitor = make_admin(server, server.person()).connect().http

    def metric(name, **labels):
        families = text_string_to_metric_families(monitor.get("/metrics").text)
        samples = (each for family in families for each in family.samples if each.name == name)
        return sum(each.value for each in samples if labels.items() <= each.labels.items())

    new_board(*["Slow"] * 5)
    eventually(lambda: len(receiver.begun) == 2)
    assert owner.http.get("/health").json() == {"status": "healthy"}
    monkeypatch.setattr(runner, "STUCK_AFTER", timedelta(0))
    reply = owner.http.get("/health")
    assert (reply.status_code, reply.json()) == (200, {"status": "degraded", "queue": "stuck"})
    assert (metric("otter_queue_healthy"), metric("otter_jobs_due", handler="follower")) == (0, 3)
    assert metric("otter_requests_total", operation="add_cards", status="201") == 1

    receiver.slow.release(5)
    eventually(lambda: metric("otter_job_attempts_total", handler="follower", outcome="done") == 5)
    assert metric("otter_queue_healthy") == 1
    assert [each.get("/metrics").status_code for each in (owner.http, server.client().http)] == [403, 401]
