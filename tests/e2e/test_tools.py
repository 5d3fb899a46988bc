"""The published tools, through the SDK's client, with the handshake and without."""

import json

import pytest

from otter_platform.testing import CallError
from tests.e2e.outside import created, ok, refused, titles


def test_every_read_gives_the_same_json_at_both_doors(ann, board, add, assistant):
    add("Design", assignee="me", due_date="2001-01-01", labels=["bug"])
    card = add("Änderung 发票 🦦", description='"quoted"\n')
    created(ann.post(f"{card}/blockers", json={"blocked_by": 1}))
    robot = assistant(ann)
    reads = [
        ("/api/me", "whoami", {}),
        ("/api/boards", "my_boards", {}),
        (f"{board}?limit=1", "show_board", {"board": "launch", "limit": 1}),
        (f"{board}/members", "list_members", {"board": "Launch"}),
        (f"{board}/cards?q=label:bug", "find_cards", {"board": "Launch", "q": "label:bug"}),
        ("/api/cards", "find_cards", {}),
        (card, "show_card", {"card": 2}),
        (f"{card}/history", "card_history", {"card": "#2", "board": "Launch"}),
        (f"{card}/blockers", "what_is_blocking", {"card": "2"}),
        ("/api/me/cards", "my_cards", {}),
        ("/api/overdue", "overdue_cards", {}),
        ("/api/tools?pattern=label", "discover_tools", {"pattern": "label"}),
    ]
    for path, tool, arguments in reads:
        body, result = ok(ann.get(path)), robot.request(tool, **arguments)
        expected = {"result": body} if isinstance(body, list) else body
        assert result.structured_content == expected, tool
        compact = json.dumps(expected, separators=(",", ":"), ensure_ascii=False)
        assert [each.text for each in result.content] == [compact]


def test_an_assistant_sets_up_a_board(ann, bo, assistant):
    def approved(reply):
        return ok(ann.post(f"/api/approvals/{reply['approval']['id']}/answer", json={"action": "accept"}))["result"]

    call = assistant(ann).call
    assert call("create_board", title="Plan") == ok(ann.get("/api/boards/Plan"))
    assert approved(call("add_member", board="Plan", email=bo.email)) == ok(ann.get("/api/boards/Plan/members"))[1]
    call("add_list", board="Plan", name="Check")
    call("edit_list", board="Plan", list_name="check", name="Review")
    call("move_list", board="Plan", list_name="Review", before="Done")
    call("remove_member", board="Plan", email=bo.email)
    approved(call("set_plugin", board="Plan", name="blockers", enabled=False))
    board = ok(ann.get("/api/boards/Plan"))
    assert [each["name"] for each in board["lists"]] == ["To do", "Doing", "Review", "Done"]
    assert len(board["members"]) == 1
    assert "blockers" not in board["plugins"]


def test_an_assistant_carries_on_with_the_same_cards(ann, add, assistant):
    add("Design")
    call = assistant(ann).call
    writes = [
        ("add_card", {"board": "Launch", "title": "Build", "assignee": "me", "due_date": "2027-01-08"}),
        ("move_card", {"card": "build", "list_name": "Doing"}),
        ("edit_card", {"card": 2, "due_date": ""}),
        ("add_blocker", {"card": "#2", "blocked_by": "Design"}),
        ("archive_card", {"card": "2"}),
        ("restore_card", {"card": 2}),
    ]
    for tool, arguments in writes:
        assert call(tool, **arguments) == ok(ann.get("/api/cards/2")), tool
    history = ok(ann.get("/api/cards/2/history"))
    assert len(history) == len(writes)
    assert history[2]["action"] == "cleared due date (was 2027-01-08)"
    assert {(entry["who"], entry["via"]) for entry in history} == {(ann.email, "Robot")}


def test_a_refusal_has_the_same_message_at_both_doors(ann, bo, board, add, assistant):
    card = add("Design")
    created(ann.post(f"{board}/members", json={"email": bo.email, "role": "viewer"}))
    robots = {ann: assistant(ann), bo: assistant(bo)}
    cases = [
        (ann, f"{card}/move", "move_card", {"colour": "red"}, 400),
        (bo, f"{card}/archive", "archive_card", {}, 403),
        (ann, f"{card}/move", "move_card", {"list_name": "Nowhere"}, 404),
        (ann, f"{card}/blockers", "add_blocker", {"blocked_by": 1}, 409),
    ]
    for who, path, tool, arguments, status in cases:
        result = robots[who].request(tool, card=1, **arguments)
        assert result.is_error
        assert [each.text for each in result.content] == [refused(who.post(path, json=arguments), status)]


def test_a_removed_member_loses_the_board_at_once(ann, bo, board, add, assistant):
    card = add("Secret")
    created(ann.post(f"{board}/members", json={"email": bo.email}))
    robot = assistant(bo)
    for _ in range(5):  # so that every worker has seen them on the board
        assert titles(robot.call("find_cards")["cards"]) == [ok(bo.get(card))["title"]]
    ok(ann.delete(f"{board}/members/{bo.email}"))
    for _ in range(5):
        assert refused(bo.get(board), 404).startswith("no such board")
        assert refused(bo.patch(card, json={"title": "Mine"}), 404).startswith("no such card")
    assert robot.call("my_boards") == robot.call("find_cards")["cards"] == []
    with pytest.raises(CallError, match=r"^no such board"):
        robot.call("show_board", board="Launch")


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ({"jsonrpc": "1.0", "method": "tools/list"}, -32600),
        ({"jsonrpc": "2.0", "method": "no/such/method"}, -32601),
        ({"jsonrpc": "2.0", "method": "tools/call", "params": {}}, -32602),
    ],
)
def test_a_wrong_message_gets_its_json_rpc_code(ann, message, code):
    response = ann.post("/mcp", json={"id": 1, **message}, headers={"Accept": "application/json, text/event-stream"})
    assert response.json()["error"]["code"] == code
