"""Operations that wait on something outside, a plugin's long-lived state, and prompts."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from mcp import MCPError
from pydantic_settings import BaseSettings

from otter_platform.api import MEMBER, VIEWER, Card, Context
from otter_platform.doors import mcp, router
from tests.support.sample_plugins import new_plugin


class OracleSettings(BaseSettings, env_prefix="ORACLE_"):
    answer: int = 42


class Line:
    def __init__(self, answer):
        self.answer = answer
        self.callers = threading.Semaphore(0)
        self.picked_up = threading.Event()
        self.is_open = True


def oracle():
    plugin = new_plugin("oracle", server_settings=OracleSettings)

    @plugin.hook
    def otter_lifespan(settings):
        line = Line(100 // settings.answer and settings.answer)
        yield line
        line.is_open = False

    @plugin.operation("POST /api/cards/{card}/ask", role=VIEWER, writes=False, slow=True)
    def ask(ctx: Context, card: Card) -> dict[str, int | str]:
        """Wait for an answer."""
        with ctx.outside() as work:
            line = work.state(Line)
            line.callers.release()
            assert line.picked_up.wait(60)
        return {"answer": line.answer, "title": ctx.card(card.id).title}

    @plugin.operation("POST /api/cards/{card}/hog", role=MEMBER)
    def hog(ctx: Context, card: Card) -> None:
        """Try to wait while holding the board's lock."""
        ctx.call(ask, card=card)

    @plugin.operation("GET /api/cards/{card}/riddle", role=VIEWER, prompt=True)
    def riddle(ctx: Context, card: Card) -> str:
        """Ponder a card."""
        return f"Ponder {card.title}"

    return plugin


@pytest.fixture
def server(start_server):
    return start_server(plugins=[oracle()])


@pytest.fixture
def line(server):
    line = server.platform.lifespans.state("oracle", Line)
    yield line
    line.picked_up.set()


def test_the_board_answers_while_calls_hang_and_they_hold_no_connection(server, owner, assistant, card, line):
    with ThreadPoolExecutor(40) as pool:
        waiting = [pool.submit(door.call, "oracle__ask", card=card) for door in (owner, assistant) * 20]
        for _ in range(router.SLOW_THREADS + mcp.SLOW_THREADS):
            assert line.callers.acquire(timeout=60)
        assert owner.call("edit_card", card=card, title="Meanwhile")["title"] == "Meanwhile"
        assert assistant.call("show_card", card=card)["title"] == "Meanwhile"
        line.picked_up.set()
        assert [each.result() for each in waiting] == [{"answer": 42, "title": "Meanwhile"}] * 40


def test_someone_removed_during_the_wait_gets_no_answer(server, owner, viewer, board, card, line):
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(viewer.request, "oracle__ask", card=card)
        assert line.callers.acquire(timeout=60)
        assert server.platform.database.engine.pool.checkedout() == 0
        owner.call("remove_member", board=board, email=viewer.email)
        line.picked_up.set()
        assert waiting.result().status_code == 404


def test_a_write_cannot_wait_outside(owner, card):
    assert owner.request("oracle__hog", card=card).status_code == 500


def test_state_ends_with_the_worker(server, line):
    server.__exit__()
    assert not line.is_open


def test_a_bad_server_setting_is_named_but_not_quoted(start_server, monkeypatch):
    monkeypatch.setenv("ORACLE_ANSWER", "hunter2")
    entry = start_server(plugins=[oracle()]).platform.plugins.entries["oracle"]
    assert (entry.state, "ORACLE_ANSWER" in entry.cause, "hunter2" in entry.cause) == ("broken", True, False)


def test_a_plugin_that_fails_to_start_fails_alone(start_server, monkeypatch):
    monkeypatch.setenv("ORACLE_ANSWER", "0")
    owner = start_server(plugins=[oracle()]).person()
    owner.call("add_card", board=owner.call("create_board", title="Plans")["id"], title="Draft")
    assert owner.request("oracle__ask", card=1).status_code == 503


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_a_prompt_is_offered_as_a_prompt_and_follows_the_roles(owner, stranger, card, mode):
    client = owner.mcp(mode, "/mcp/all")
    arguments = client.prompts()["oracle__riddle"].arguments
    assert [(each.name, each.required) for each in arguments] == [("card", True), ("board", False)]
    assert "oracle__riddle" not in client.tools()
    assert client.prompt("oracle__riddle", card="1", board="") == "Ponder Write the announcement"
    for caller, name in ((stranger.mcp(mode), "oracle__riddle"), (client, "archive_card")):
        with pytest.raises(MCPError, match="no such"):
            caller.prompt(name, card=card)
