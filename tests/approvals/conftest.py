import pytest

from otter_platform.testing import Server
from tests.support import asking_plugin


@pytest.fixture(scope="package")
def asking_server(new_database, tmp_path_factory):
    options = {"database_url": new_database(), "plugins": [asking_plugin.plugin]}
    with Server(tmp_path_factory.mktemp("asking"), **options) as running:
        yield running


@pytest.fixture
def server(asking_server):
    yield asking_server
    asking_server.close_clients()


@pytest.fixture
def robot(owner):
    """An assistant of the owner's, at the JSON API."""
    return owner.connect(name="Robot")


@pytest.fixture
def asks_first(owner, board):
    owner.call("set_assistants", board=board, rule="ask")
