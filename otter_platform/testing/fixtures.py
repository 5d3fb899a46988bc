"""pytest fixtures. Tests share one running server, and keep apart by having people and boards of their own."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import pytest

from otter_platform.doors.router import Router
from otter_platform.host.loading import installed_sources
from otter_platform.model import clock
from otter_platform.testing.clients import Client, McpClient
from otter_platform.testing.server import Server

NewDatabase = Callable[[], str | None]


@pytest.fixture(scope="session")
def new_database() -> NewDatabase:
    """Gives the URL of a new, empty database, or None for SQLite. Override it to test on PostgreSQL."""
    return lambda: None


@pytest.fixture(scope="session")
def shared_server(new_database: NewDatabase, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("data"), database_url=new_database()) as running:
        yield running


@pytest.fixture
def server(shared_server: Server) -> Iterator[Server]:
    """The running server, with every installed plugin."""
    yield shared_server
    shared_server.close_clients()


@pytest.fixture
def start_server(new_database: NewDatabase, tmp_path: Path) -> Iterator[Callable[..., Server]]:
    """Starts servers of the test's own. They all have the same database, so a second one is a restart or a peer."""
    url = new_database()
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(Server(tmp_path / "data", database_url=url, **options))


@pytest.fixture
def app(server: Server) -> Router:
    """The ASGI app."""
    return server.app


@pytest.fixture
def board_plugins() -> list[str]:
    """The plugins that `board` switches on: the installed ones that do not come with Otter Boards."""
    return [source.name for source in installed_sources() if not source.bundled]


@pytest.fixture
def owner(server: Server) -> Client:
    return server.person("olga")


@pytest.fixture
def board(server: Server, owner: Client, board_plugins: list[str]) -> str:
    """The id of a new board, titled Launch."""
    board_id: str = owner.call("create_board", title="Launch")["id"]
    for name in board_plugins:
        if server.require_plugin(name).name in server.platform.plugins.switchable:
            owner.call("set_plugin", board=board_id, name=name, enabled=True)
    return board_id


@pytest.fixture
def member(server: Server, owner: Client, board: str) -> Client:
    return _on_the_board(server.person("max"), owner, board, "member")


@pytest.fixture
def viewer(server: Server, owner: Client, board: str) -> Client:
    return _on_the_board(server.person("vera"), owner, board, "viewer")


@pytest.fixture
def stranger(server: Server) -> Client:
    return server.person("stan")


@pytest.fixture
def assistant(owner: Client) -> McpClient:
    """The MCP SDK's client, with a token of the owner's."""
    return owner.connect(name="Assistant").mcp()


@pytest.fixture
def add(owner: Client, board: str) -> Callable[..., str]:
    """Adds a card to the board, and gives its id."""
    return lambda title, **fields: str(owner.call("add_card", board=board, title=title, **fields)["id"])


@pytest.fixture
def card(add: Callable[..., str]) -> str:
    """The id of a card on the board."""
    return add("Write the announcement")


@pytest.fixture
def run_background_work(server: Server, board_plugins: list[str]) -> Callable[[], int]:
    """Runs the work of `board_plugins` that is due, now. None runs until then."""
    return lambda: server.run_background_work(*board_plugins)


@pytest.fixture
def time_travel(monkeypatch: pytest.MonkeyPatch) -> Callable[..., None]:
    """Stops the servers' clock: at a moment, or later by some days, minutes or seconds."""

    def travel(moment: str | None = None, **later: Any) -> None:
        now = datetime.fromisoformat(moment).astimezone(UTC) if moment else clock.now() + timedelta(**later)
        monkeypatch.setattr(clock, "now", lambda: now)

    return travel


def _on_the_board(person: Client, owner: Client, board: str, role: str) -> Client:
    owner.call("add_member", board=board, email=person.email, role=role)
    return person
