"""Most tests share one running server for each database, and keep apart by having people and boards of their own."""

from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from otter_platform.kernel import clock
from otter_platform.settings import Settings
from otter_platform.testing import Server
from tests.support.postgres import Postgres


def pytest_runtest_setup(item):
    for mark in item.iter_markers("plugin"):
        if off := Settings().plugins_off & set(mark.args):
            pytest.skip(f"OTTER_PLUGINS_OFF has {min(off)}")


@pytest.fixture(scope="session")
def postgres():
    running = Postgres()
    yield running
    running.stop()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request):
    """Gives the database_url of a new, empty database: none for SQLite."""
    return request.getfixturevalue("postgres").new_database if request.param == "postgresql" else lambda: None


@pytest.fixture(scope="session")
def shared_server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), database_url=new_database()) as running:
        yield running


@pytest.fixture
def server(shared_server):
    yield shared_server
    shared_server.close_clients()


@pytest.fixture
def start_server(new_database, tmp_path):
    """Starts servers of the test's own. They all have the same database, so a second one is a restart or a peer."""
    url = new_database()
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(Server(tmp_path / "data", database_url=url, **options))


@pytest.fixture
def owner(server):
    return server.person("olga")


@pytest.fixture
def board(owner):
    return owner.call("create_board", title="Launch")["id"]


@pytest.fixture
def member(server, owner, board):
    person = server.person("max")
    owner.call("add_member", board=board, email=person.email)
    return person


@pytest.fixture
def viewer(server, owner, board):
    person = server.person("vera")
    owner.call("add_member", board=board, email=person.email, role="viewer")
    return person


@pytest.fixture
def stranger(server):
    return server.person("stan")


@pytest.fixture
def add(owner, board):
    """Adds a card to the board, and gives its id."""
    return lambda title, **fields: owner.call("add_card", board=board, title=title, **fields)["id"]


@pytest.fixture
def time_travel(monkeypatch):
    """Stops the servers' clock: at a moment, or later by some days, minutes or seconds."""

    def travel(moment=None, **later):
        now = datetime.fromisoformat(moment).astimezone(UTC) if moment else clock.now() + timedelta(**later)
        monkeypatch.setattr(clock, "now", lambda: now)

    return travel
