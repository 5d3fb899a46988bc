"""An approval is for exactly one call, once, for a while, and by one person."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from otter_platform.builtin.approvals import store as kept
from otter_platform.storage.schema.approvals import approvals
from otter_platform.testing import CallError
from tests.approvals.helpers import accept, question, roles, titles, waiting


def test_only_its_person_in_the_browser_can_answer(owner, member, robot, board):
    owner.call("change_role", board=board, email=member.email, role="owner")
    approval = waiting(robot, "add_member", board=board, email="eve@otter.test")
    for caller, status in ((robot, 403), (owner.connect(unattended=True), 403), (member, 404)):
        assert caller.request("answer_approval", id=approval, action="accept").status_code == status
    for door in (robot.mcp(), owner.mcp()):
        with pytest.raises(CallError, match="browser"):
            door.call("run_tool", name="answer_approval", arguments={"id": approval, "action": "accept"})
    assert owner.connect().request("approval_status", id=approval).status_code == 404
    assert member.http.get(f"/approvals/{approval}").status_code == 404
    assert robot.http.get(f"/approvals/{approval}").status_code == 403
    assert "eve@otter.test" not in roles(owner, board)


def test_eight_answers_at_once_run_it_once(owner, robot, board, asks_first):
    approval = waiting(robot, "add_card", board=board, title="Once")
    with ThreadPoolExecutor(8) as threads:
        answers = threads.map(lambda _: owner.request("answer_approval", id=approval, action="accept"), range(8))
        assert sorted(each.status_code for each in answers) == [200, *[409] * 7]
    assert titles(owner, board) == ["Once"]
    assert waiting(robot, "add_card", board=board, title="Once") != approval


def test_it_is_for_the_things_that_were_shown(owner, robot, board, add, asks_first):
    shown = add("Old plan")
    approval = waiting(robot, "archive_card", card="Old plan")
    owner.call("edit_card", card=shown, title="Older plan")
    add("Old plan")
    assert accept(owner, approval)["result"]["id"] == shown
    assert titles(owner, board) == ["Old plan"]


def test_it_asks_again_when_the_same_call_would_now_do_something_else(owner, robot, board, asks_first):
    owner.approved(robot.call("add_card", board=board, title="First"))
    approval = waiting(robot, "undo", board=board)
    owner.approved(robot.call("add_card", board=board, title="Second"))

    assert accept(owner, approval)["status"] == "pending"
    assert titles(owner, board) == ["First", "Second"]
    assert "Second" in question(owner, approval)["changes"][0]
    assert "changed" in question(owner, approval)["problem"]
    with pytest.raises(CallError, match="already been answered"):
        accept(owner, approval)  # a second click on the old page
    assert accept(owner, approval, step=2)["status"] == "done"
    assert titles(owner, board) == []


def test_roles_and_the_rule_are_checked_again(owner, member, board, asks_first):
    robot = member.connect()
    first, second, third = (waiting(robot, "add_card", board=board, title=title) for title in "abc")
    owner.call("set_assistants", board=board, rule="read")
    assert "can only read" in accept(member, first)["error"]["message"]
    owner.call("change_role", board=board, email=member.email, role="viewer")
    assert "viewers" in accept(member, second)["error"]["message"]
    assert robot.call("approval_status", id=second)["status"] == "failed"
    owner.call("remove_member", board=board, email=member.email)
    assert member.request("show_approval", id=third).status_code == 404
    assert member.request("answer_approval", id=third, action="accept").status_code == 404
    assert (member.call("list_approvals"), titles(owner, board)) == ([], [])


def test_it_ends_with_its_connection_and_with_time(server, owner, robot, board, asks_first, time_travel):
    closed = waiting(owner.connect(name="Closed"), "add_card", board=board, title="a")
    idle = waiting(owner.connect(idle_minutes=5), "add_card", board=board, title="b")
    late = waiting(robot, "add_card", board=board, title="c")
    owner.call(
        "close_connection", id=next(each["id"] for each in owner.call("list_connections") if each["name"] == "Closed")
    )
    for approval, minutes, phrase in ((closed, 0, "no such"), (idle, 6, "connection"), (late, 55, "expired")):
        time_travel(minutes=minutes)
        with pytest.raises(CallError, match=phrase):
            accept(owner, approval)
    assert (robot.call("approval_status", id=late)["status"], titles(owner, board)) == ("expired", [])

    for days, left in ((0, [None]), (8, [])):
        time_travel(days=days)
        kept.sweep_approvals(server.platform)
        with server.platform.database.read() as conn:
            assert conn.scalars(select(approvals.c.call).where(approvals.c.id == late)).all() == left


def test_a_repeat_gets_the_same_approval_and_with_a_key_the_same_result(owner, robot, board, asks_first):
    call = {"board": board, "title": "Once", "idempotency_key": "k1"}
    with ThreadPoolExecutor(4) as threads:
        (approval,) = set(threads.map(lambda _: waiting(robot, "add_card", **call), range(4)))
    assert robot.request("add_card", **call | {"title": "Other"}).status_code == 409
    made = accept(owner, approval)["result"]
    assert robot.call("add_card", **call) == made
    assert titles(owner, board) == ["Once"]
    assert len({waiting(robot, "archive_card", card=made["id"]) for _ in range(2)}) == 1


def test_a_connection_cannot_bury_its_person_in_questions(owner, robot, board, asks_first, monkeypatch):
    monkeypatch.setattr(kept, "MOST_WAITING", 2)
    assert [robot.request("add_card", board=board, title=title).status_code for title in "abc"] == [202, 202, 429]


def test_a_form_is_checked_and_its_call_is_rolled_back_meanwhile(owner, robot, board, card):
    for caller in (robot, owner):
        approval = waiting(caller, "asking__estimate", card=card)
        assert list(question(owner, approval)["form"]["properties"]) == ["points", "risk", "teams", "urgent", "note"]
        assert owner.call("show_card", card=card)["labels"] == []
        with pytest.raises(CallError, match="points: is not on the scale"):
            accept(owner, approval, answer={"points": 4})
        assert accept(owner, approval, answer={"points": 5, "teams": ["web"]})["result"]["data"]["teams"] == ["web"]
        assert owner.call("edit_card", card=card, labels=[])["description"] == "5 points"

    declined = owner.call("answer_approval", id=waiting(robot, "asking__estimate", card=card), action="decline")
    assert declined["result"] == {"action": "decline", "data": None}
    assert owner.connect(unattended=True).call("asking__estimate", card=card)["action"] == "cancel"


def test_a_form_on_an_ask_first_board_is_followed_by_the_approval(owner, robot, card, asks_first):
    approval = waiting(robot, "asking__estimate", card=card)
    assert accept(owner, approval, answer={"points": 3})["status"] == "pending"
    assert (len(question(owner, approval)["changes"]), question(owner, approval)["problem"]) == (2, None)
    assert accept(owner, approval, step=2)["result"]["data"]["points"] == 3
