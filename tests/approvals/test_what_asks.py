"""Which calls need the person, and which do not."""

from dataclasses import replace

import pytest

from otter_platform.model.records import Caller
from otter_platform.storage.people import find_person
from otter_platform.testing import CallError
from tests.approvals.helpers import accept, question, roles, titles, waiting
from tests.support.admin import make_admin
from tests.support.asking_plugin import DEPLOYED


def test_the_rule_is_set_by_an_owner_in_person_and_binds_only_assistants(server, owner, member, robot, board, card):
    unattended = owner.connect(unattended=True)
    for caller, phrase in ((robot, "browser"), (unattended, "browser"), (member, "owner")):
        with pytest.raises(CallError, match=phrase):
            caller.call("set_assistants", board=board, rule="write")
    assert owner.call("set_assistants", board=board, rule="read")["assistants"] == "read"

    elsewhere = robot.call("add_card", board=robot.call("create_board", title="Mine")["id"], title="Stray")["id"]
    for door in (robot, robot.mcp(), owner.mcp()):
        assert door.call("show_card", card=card)["id"] == card
        for name, arguments in [
            ("archive_card", {"card": card}),
            ("add_member", {"board": board, "email": "eve@otter.test"}),
            ("move_card_to_board", {"card": elsewhere, "to_board": board}),
            ("asking__tidy", {"board": board}),
        ]:
            with pytest.raises(CallError, match="Assistants can only read"):
                door.call(name, **arguments)

    with server.platform.database.read() as conn:
        background = Caller(find_person(conn, owner.email), is_assistant=True, through="asking")
    for rule in ("read", "ask"):
        owner.call("set_assistants", board=board, rule=rule)
        assert unattended.call("add_member", board=board, email=f"{rule}@otter.test")["role"] == "member"
        assert server.platform.dispatcher.call(background, "add_card", {"board": board, "title": rule})["number"]
    assert "approval" in server.platform.dispatcher.call(
        replace(background, through=None), "archive_card", {"card": card}
    )


def test_an_assistant_cannot_lift_the_rule_by_undoing_it(owner, robot, board, asks_first):
    entry = next(
        each for each in owner.call("board_activity", board=board)["entries"] if "assistants" in each["action"]
    )
    outcome = owner.approved(robot.call("undo", board=board, entry=entry["id"]))
    assert "browser" in outcome["skipped"][0]["reason"]
    assert owner.call("show_board", board=board)["assistants"] == "ask"


def test_on_an_ask_first_board_the_person_sees_the_very_changes(owner, robot, board, card, asks_first):
    approval = waiting(robot, "edit_card", card=card, title="Announce\u202e it", due_date="2027-01-08")
    asked = question(owner, approval)
    assert [change.partition(": ")[2][:13] for change in asked["changes"]] == ["changed title", "set due date "]
    assert ["title", "Announce<U+202E> it"] in asked["details"]
    assert not asked["in_browser"]
    assert titles(owner, board) == ["Write the announcement"]

    assert accept(owner, approval)["status"] == "done"
    assert robot.call("approval_status", id=approval)["result"] == owner.call("show_card", card=card)
    assert owner.call("card_history", card=card)[-1]["via"] == "Robot"
    assert accept(owner, waiting(robot, "asking__tidy", board=board))["status"] == "done"


def test_role_and_input_are_checked_before_anyone_is_asked(owner, member, viewer, robot, board, asks_first):
    for caller, name, arguments, status in [
        (viewer.connect(), "add_card", {"title": "x"}, 403),
        (member.connect(), "add_member", {"email": "eve@otter.test"}, 403),
        (robot, "add_member", {"email": "not an address"}, 400),
        (robot, "add_card", {"title": "x", "list_name": "Nowhere"}, 404),
        (robot, "add_list", {"name": "Doing"}, 409),
    ]:
        assert caller.request(name, board=board, **arguments).status_code == status
    assert [each.call("list_approvals") for each in (owner, member, viewer)] == [[], [], []]


def test_giving_access_asks_and_taking_it_away_does_not(owner, member, robot, board):
    assert robot.call("add_member", board=board, email=member.email)["role"] == "member"
    assert robot.call("change_role", board=board, email=member.email, role="viewer")["role"] == "viewer"
    for name, arguments in [
        ("add_member", {"email": "eve@otter.test"}),
        ("add_member", {"email": member.email, "role": "member"}),
        ("change_role", {"email": member.email, "role": "owner"}),
        ("undo", {}),
    ]:
        assert question(owner, waiting(robot, name, board=board, **arguments))["in_browser"]
    assert robot.call("remove_member", board=board, email=member.email)["removed"]
    assert roles(owner, board) == {owner.email: "owner"}

    undoing = waiting(robot, "undo", board=board)
    assert [sentence.split()[0] for sentence in question(owner, undoing)["asks"]] == ["Add", "Make"]
    assert len(accept(owner, undoing)["result"]["undone"]) == 2
    assert roles(owner, board)[member.email] == "member"


def test_moving_a_card_before_new_eyes_gives_access(owner, stranger, robot, card):
    private, shared = (owner.call("create_board", title=title)["id"] for title in ("Private", "Shared"))
    owner.call("add_member", board=shared, email=stranger.email)
    assert robot.call("move_card_to_board", card=card, to_board=private)["board_id"] == private
    asked = question(owner, waiting(robot, "move_card_to_board", card=card, to_board=shared))
    assert asked["in_browser"]
    assert stranger.email in asked["asks"][0]


def test_a_nested_call_makes_the_outer_one_ask_once_for_all_of_it(owner, robot, board):
    approval = waiting(robot, "asking__onboard", board=board, emails=["a@otter.test", "b@otter.test"])
    asked = question(owner, approval)
    assert (len(asked["asks"]), len(asked["changes"]), asked["in_browser"]) == (2, 4, True)
    assert titles(owner, board) == []
    assert accept(owner, approval)["result"] == {"added": 2}
    assert (len(titles(owner, board)), len(roles(owner, board))) == (2, 3)


def test_what_a_plugin_wants_confirmed_does_not_run_at_all_until_then(server, owner, robot, board, asks_first):
    approval = waiting(robot, "asking__deploy", board=board)
    assert board not in DEPLOYED
    assert accept(owner, approval)["status"] == "done"
    assert DEPLOYED.count(board) == 1

    admin = make_admin(server, server.person("ada"))
    assert question(admin, waiting(admin.connect(), "asking__reset"))["in_browser"]


def test_switching_a_plugin_and_deleting_for_good_ask_and_leave_no_text_behind(owner, robot, board, add):
    assert accept(owner, waiting(robot, "set_plugin", board=board, name="asking", enabled=False))["status"] == "done"
    card = add("hunter2")
    other = waiting(owner.connect(), "erase_card", card=card)
    assert accept(owner, waiting(robot, "erase_card", card=card))["result"] == {"id": card, "deleted": True}
    listed = owner.call("list_approvals")
    assert other not in str(listed)
    assert "hunter2" not in str([owner.call("show_approval", id=each["id"]) for each in listed])

    deleting = waiting(robot, "delete_board", board=board)
    accept(owner, deleting)
    assert robot.call("approval_status", id=deleting)["result"]["deleted"]
    last = owner.call("create_board", title="Last")["id"]
    assert accept(owner, waiting(owner.connect(board=last), "delete_board", board=last))["status"] == "done"


@pytest.mark.plugin("webhooks")
def test_a_webhook_is_approved_in_the_browser_and_its_secret_is_not_kept(owner, robot, board):
    owner.call("set_plugin", board=board, name="webhooks", enabled=True)
    approval = waiting(robot, "add_webhook", board=board, url="https://hooks.invalid/T0PSECRET", events=["card.moved"])
    assert question(owner, approval)["in_browser"]
    webhook = accept(owner, approval)["result"]
    kept = str([owner.call("show_approval", id=approval), robot.call("approval_status", id=approval)])
    assert webhook["secret"] not in kept
    assert "T0PSECRET" not in kept

    assert robot.call("edit_webhook", webhook=webhook["id"], enabled=False)["enabled"] is False
    for widening in ({"enabled": True}, {"events": ["*"]}):
        assert question(owner, waiting(robot, "edit_webhook", webhook=webhook["id"], **widening))["in_browser"]
    assert not question(owner, waiting(robot, "remove_webhook", webhook=webhook["id"]))["in_browser"]


def test_every_page_says_how_many_approvals_wait(owner, member, robot, board, asks_first):
    approval = waiting(robot, "add_card", board=board, title="Plan")
    notice = "waiting for your approval"
    assert [notice in each.http.get(f"/boards/{board}").text for each in (owner, member)] == [True, False]
    accept(owner, approval)
    assert notice not in owner.http.get("/").text
