"""The fixtures that plugin authors get, here on both databases."""

import gc
import os
import re

import pytest
from sqlalchemy import select, update

from otter_platform.settings import Settings
from otter_platform.storage.schema import boards
from otter_platform.testing.fixtures import *  # noqa: F403
from tests.support.postgres import Postgres

# Only a test that asks for a model, mail or a provider gets one: never the developer's own, and no download.
for name in list(os.environ):
    if re.match("OTTER_(MODELS_|CHAT_MODEL|EMBEDDING_MODEL|SMTP_|MAIL_|OIDC_|PASSWORDS|BRIDGE_)", name):
        del os.environ[name]
os.environ["OTTER_LOCAL_EMBEDDINGS"] = "false"


def adds_little_on_postgresql(item):
    """The doors are the same on both databases, and one conformance check runs all of a plugin's statements."""
    if item.path.name == "test_every_operation.py":
        return item.name.endswith(("-api]", "-mcp]"))
    return item.path.name == "test_all_conform.py" and not re.search("nothing_raises|migrat|export", item.name)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Nearly every test runs on both databases. On PostgreSQL, most wait for `make test-interop`."""
    if not os.environ.get("OTTER_TEST_EVERYTHING"):
        items[:] = [each for each in items if not ("[postgresql" in each.name and adds_little_on_postgresql(each))]
    for item in items:
        depends_on_storage = item.get_closest_marker("storage") or item.path.parent.name in ("storage", "releases")
        if "[postgresql" in item.name and not depends_on_storage:
            item.add_marker("interop")


def pytest_collection_finish():
    # Otherwise the collector walks thousands of tests, and all that they import, over and over.
    gc.freeze()
    gc.set_threshold(20_000)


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
    return request.getfixturevalue("postgres").new_database if request.param == "postgresql" else lambda: None


@pytest.fixture
def server(shared_server):
    """A test's boards are archived after it, so that the schedules of later tests do not work through them all."""
    database = shared_server.platform.database
    with database.read() as conn:
        earlier = conn.scalars(select(boards.c.id).where(~boards.c.archived)).all()
    yield shared_server
    shared_server.close_clients()
    with database.write() as conn:
        conn.execute(update(boards).where(~boards.c.archived, boards.c.id.not_in(earlier)).values(archived=True))


@pytest.fixture
def board_plugins():
    return []
