"""Here `server` is a real `otter serve` with two workers, and each person is a plain httpx client."""

import secrets
from contextlib import ExitStack

import pytest

from otter_platform.testing import McpClient
from tests.e2e.outside import PROXY_HEADER, created
from tests.support.process import ServerProcess


@pytest.fixture(scope="session")
def served_database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def server(served_database, tmp_path_factory):
    settings = {"OTTER_DATABASE_URL": served_database, "OTTER_PROXY_HEADER": PROXY_HEADER}
    with ServerProcess(tmp_path_factory.mktemp("served"), settings, workers=2) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture
def person(server):
    def make(name):
        email = f"{name}@{secrets.token_hex(6)}.test"
        client = server.client({PROXY_HEADER: email})
        client.email = email
        return client

    return make


@pytest.fixture
def ann(person):
    return person("ann")


@pytest.fixture
def bo(person):
    return person("bo")


@pytest.fixture
def board(ann):
    """The API's path of a board that Ann owns."""
    return "/api/boards/" + created(ann.post("/api/boards", json={"title": "Launch"}))["id"]


@pytest.fixture
def add(ann, board):
    """Adds a card to the board, and gives its path."""

    def add_card(title, **fields):
        return "/api/cards/" + created(ann.post(f"{board}/cards", json={"title": title, **fields}))["id"]

    return add_card


@pytest.fixture(params=["legacy", "auto"])
def assistant(request, server):
    """Connects the SDK's client for a person, by a token that they make."""

    def connect(who):
        token = created(who.post("/api/connections", json={"name": "Robot"}))["token"]
        return stack.enter_context(McpClient(f"{server.url}/mcp", {"Authorization": f"Bearer {token}"}, request.param))

    with ExitStack() as stack:
        yield connect
