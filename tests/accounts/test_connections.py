"""Tokens, and how far each reaches."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import update

from otter_platform.storage.database import DatabaseUnavailableError
from otter_platform.storage.schema import people
from tests.accounts.browsers import refusal


def test_history_names_the_person_and_the_connection(owner, board):
    card = owner.connect(name="Nightly").call("add_card", board=board, title="A")
    (entry,) = owner.call("card_history", card=card["id"])
    assert (entry["who"], entry["via"]) == (owner.email, "Nightly")


def test_an_expired_token_is_401_and_never_an_empty_list(owner, board, time_travel):
    script = owner.connect(idle_minutes=10)
    for _ in range(3):  # use keeps it alive
        time_travel(minutes=9)
        assert len(script.call("my_boards")) == 1
    time_travel(minutes=11)
    assert refusal(script, "my_boards").status == 401
    assert script.http.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"}).status_code == 401
    (shown,) = owner.call("list_connections")
    assert (shown["expired"], shown["idle_time"]) == (True, 660.0)


def test_a_connection_is_its_makers_alone(owner, member):
    made = owner.call("create_connection")["id"]
    assert member.call("list_connections") == []
    for name in ("show_connection", "close_connection"):
        assert refusal(member, name, id=made).status == 404
    assert owner.call("show_connection", id=made)["id"] == made


@pytest.mark.parametrize("unattended", [False, True])
def test_a_token_can_never_make_a_credential(owner, board, unattended):
    script = owner.connect(unattended=unattended)
    assert refusal(script, "create_connection").status == 403
    assert refusal(script, "list_connections").status == 403
    assert refusal(script, "create_invitation", board=board).status == 403
    for robot in (script.mcp(), owner.mcp()):
        assert "browser" in refusal(robot, "create_connection").message
    assert len(owner.call("list_connections")) == 1


def test_a_read_only_connection_is_shown_no_write_and_allowed_none(owner, board):
    script = owner.connect(read_only=True)
    robot = script.mcp(path="/mcp/all")
    assert all(tool.annotations.read_only_hint for tool in robot.tools().values())
    assert refusal(script, "add_card", board=board, title="A").status == 403
    assert "read-only" in refusal(robot, "add_card", board=board, title="A").message
    assert "read-only" in refusal(robot, "run_tool", name="delete_board", arguments={"board": board}).message
    assert script.call("find_cards", board=board)["total"] == 0


def test_a_bound_connection_sees_one_board(owner, board, add):
    other = owner.call("create_board", title="Private")["id"]
    hidden = owner.call("add_card", board=other, title="Layoffs", assignee="me", due_date="2001-01-01")["id"]
    script, card = owner.connect(board="Launch"), add("Public")
    assert [each["id"] for each in script.call("my_boards")] == [board]
    for name in ("find_cards", "my_cards", "overdue_cards"):
        assert "Layoffs" not in str(script.call(name))
    assert refusal(script, "show_board", board=other).status == 404
    assert refusal(script, "show_card", card=hidden).status == 404
    assert refusal(script, "move_card_to_board", card=card, to_board=other).status == 404
    assert refusal(script, "create_board", title="Escape").status == 403


def test_a_bound_connection_need_not_name_its_board(owner, board):
    robot = owner.connect(board=board).mcp()
    assert robot.tools()["add_card"].input_schema["required"] == ["title"]
    assert robot.call("add_card", title="A")["board_id"] == board


def test_a_bound_connection_has_no_more_than_its_maker(owner, board, viewer, stranger):
    assert refusal(stranger, "create_connection", board=board).status == 404
    script = viewer.connect(board=board)
    assert refusal(script, "add_card", board=board, title="A").status == 403
    owner.call("remove_member", board=board, email=viewer.email)
    assert refusal(script, "show_board", board=board).status == 404


def test_deleting_its_board_ends_a_bound_connection(owner, board):
    script = owner.connect(board=board)
    owner.call("delete_board", board=board)
    assert refusal(script, "my_boards").status == 401


def test_a_token_still_reads_when_the_disk_is_full(server, owner, monkeypatch):
    @contextmanager
    def full(**_options):
        raise DatabaseUnavailableError("has no disk space left")
        yield

    script = owner.connect()
    with monkeypatch.context() as patch:
        patch.setattr(server.platform.database, "write", full)
        assert script.call("my_boards") == []
        assert refusal(script, "create_board", title="A").status == 503


@pytest.mark.plugin("blockers")
def test_one_persons_connections_keep_apart_when_used_at_once(owner, board):
    other = owner.call("create_board", title="Other")["id"]
    owner.call("set_plugin", board=other, name="blockers", enabled=False)
    scopes = [{"board": board}, {"board": other}, {"read_only": True}]
    robots = [owner.connect(**scope).mcp(path="/mcp/all") for scope in scopes]

    def view(robot):
        return sorted(each["title"] for each in robot.call("my_boards")), "add_blocker" in robot.tools()

    with ThreadPoolExecutor(9) as pool:
        views = list(pool.map(view, robots * 3))
    assert views == [(["Launch"], True), (["Other"], False), (["Launch", "Other"], False)] * 3


def test_health_tells_admins_more(server, owner, time_travel):
    admin = server.person("ada")
    with server.platform.database.write() as conn:
        conn.execute(update(people).where(people.c.email == admin.email).values(is_admin=True))
    monitor = admin.connect(read_only=True)
    time_travel(days=400)  # past the idle expiry of other tests' connections
    before = monitor.http.get("/health").json()
    assert before["plugins"] == {name: entry.state for name, entry in server.platform.plugins.entries.items()}
    script = owner.connect(idle_minutes=1)
    assert admin.http.get("/health").json()["active_connections"] == before["active_connections"] + 1
    for other in (server.client(), owner, script):
        assert other.http.get("/health").json() == {"status": "healthy"}
    time_travel(minutes=2)
    assert admin.http.get("/health").json() == before
    assert script.http.get("/health").status_code == 401
