import pytest

from otter_platform.testing import Server
from tests.import_export.helpers import ledger


@pytest.fixture(scope="session")
def ledger_source(tmp_path_factory):
    return ledger(tmp_path_factory.mktemp("ledger"))


@pytest.fixture(scope="session")
def ledger_server(new_database, ledger_source, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), database_url=new_database(), plugins=[ledger_source]) as running:
        yield running


@pytest.fixture(scope="session")
def other_server(ledger_source, tmp_path_factory):
    """Always on SQLite, so that a board moves between the two kinds of database."""
    with Server(tmp_path_factory.mktemp("other"), plugins=[ledger_source]) as running:
        yield running


@pytest.fixture
def server(ledger_server):
    yield ledger_server
    ledger_server.close_clients()
