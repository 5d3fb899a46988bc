"""Undo takes back all of an assistant's work and nothing else, down to one label, one assignee or one item."""

import pytest

from tests.boards.helpers import columns, refused


@pytest.fixture
def robot(owner):
    return owner.connect(name="Claude")


def shown(client, card, field):
    return client.call("show_card", card=card)[field]


def test_a_label_and_an_assignee_go_and_a_persons_stay(owner, member, viewer, robot, board, add):
    card = add("Crash", labels=["old"], assignee=viewer.email)
    robot.call("edit_card", card=card, labels=["A"], add_assignees=["me"])
    member.call("edit_card", card=card, add_labels=["B"], add_assignees=["me"])
    assert robot.call("undo", board=board)["skipped"] == []
    assert shown(owner, card, "labels") == ["old", "B"]
    assert shown(owner, card, "assignees") == [viewer.email, member.email]


def test_a_label_that_a_person_took_off_and_put_back_is_theirs(owner, member, robot, board, card):
    robot.call("edit_card", card=card, labels=["A", "C"])
    member.call("edit_card", card=card, remove_labels=["A"])
    member.call("edit_card", card=card, add_labels=["A"])
    outcome = robot.call("undo", board=board)
    assert (outcome["summary"], shown(owner, card, "labels")) == ("Undid 0 of 1 change, and a part of 1 more.", ["A"])
    assert "removed label A" in outcome["skipped"][0]["reason"]


def test_a_label_that_a_person_has_deleted_is_not_made_again(owner, robot, board, add):
    card = add("Crash", labels=["A", "B"])
    robot.call("edit_card", card=card, labels=[])
    owner.call("remove_label", board=board, label="A")
    assert "removed the label A" in robot.call("undo", board=board)["skipped"][0]["reason"]
    assert shown(owner, card, "labels") == ["B"]


def test_renamed_labels_are_followed(owner, robot, board, add):
    card = add("Crash", labels=["bug"])
    robot.call("edit_card", card=card, labels=["urgent"])
    robot.call("edit_label", board=board, label="bug", color="gray")
    for old, new in (("bug", "defect"), ("urgent", "bug")):
        owner.call("edit_label", board=board, label=old, name=new)
    assert robot.call("undo", board=board)["skipped"] == []
    assert shown(owner, card, "labels") == ["defect"]
    assert "gray" not in [each["color"] for each in owner.call("show_board", board=board)["labels"]]


@pytest.mark.plugin("checklists")
def test_of_three_items_the_ticked_one_stays_until_that_is_undone(owner, member, robot, board, card):
    robot.call("add_checklist_items", card=card, items=["Pack", "Post", "Pay"])
    run = owner.call("list_runs", board=board)["runs"][0]["id"]
    member.call("edit_checklist_item", card=card, item="Post", done=True)
    assert 'ticked "Post"' in robot.call("undo", board=board)["skipped"][0]["reason"]
    assert [(each["text"], each["done"]) for each in shown(owner, card, "checklist")] == [("Post", True)]

    member.call("undo", board=board)
    assert (owner.call("undo", board=board, run=run)["skipped"], shown(owner, card, "checklist")) == ([], [])
    owner.call("redo", board=board, run=run)
    assert [each["text"] for each in shown(owner, card, "checklist")] == ["Pack", "Post", "Pay"]


@pytest.mark.parametrize("how", ["restored", "brought", "in a restored list"])
def test_a_card_that_a_person_has_worked_on_does_not_vanish(owner, member, board, add, how):
    script, other = owner.connect(unattended=True), owner.call("create_board", title="Other")["id"]
    card = owner.call("add_card", board=other if how == "brought" else board, title="Back")["id"]
    if how == "brought":
        script.call("move_card_to_board", card=card, to_board=board)
    else:
        thing, which = ("card", {"card": card}) if how == "restored" else ("list", {"list_name": "To do"})
        owner.call(f"archive_{thing}", board=board, **which)
        script.call(f"restore_{thing}", board=board, **which)
    member.call("edit_card", card=card, description="My work")
    assert "added the description" in script.call("undo", board=board)["skipped"][0]["reason"]
    assert columns(owner, board)["To do"] == ["Back"]


@pytest.mark.plugin("blockers")
def test_an_added_card_that_became_a_blocker_stays(owner, member, robot, board, card):
    added = robot.call("add_card", board=board, title="First")["id"]
    member.call("add_blocker", card=card, blocked_by=added)
    assert "blocked by #2" in robot.call("undo", board=board)["skipped"][0]["reason"]
    assert not shown(owner, added, "archived")


def test_reasons_are_kept_a_run_is_redone_in_one_step_and_later_calls_start_anew(owner, member, robot, board):
    robot.call("add_cards", board=board, cards=["Kept", "Gone"])
    run = owner.call("list_runs", board=board)["runs"][0]["id"]
    member.call("edit_card", board=board, card="Kept", description="Mine")
    owner.call("undo", board=board, run=run)
    for page in ("assistants", "activity"):
        assert f"Since then, {member.email} added the description" in owner.http.get(f"/boards/{board}/{page}").text

    robot.call("add_card", board=board, title="Later")
    assert [each["changes"] for each in owner.call("list_runs", board=board)["runs"]] == [1, 2]
    assert owner.call("redo", board=board, run=run)["summary"] == "Redid 1 of 1 change."
    assert columns(owner, board)["To do"] == ["Kept", "Gone", "Later"]
    with refused(409, "nothing to redo"):
        owner.call("redo", board=board, run=run)


def test_an_undone_list_frees_its_name(owner, robot, board):
    for _ in range(3):
        robot.call("add_list", board=board, name="Review")
        undone = robot.call("undo", board=board)["run"]
    assert list(columns(owner, board)) == ["To do", "Doing", "Done"]
    robot.call("undo", board=board, run=undone)
    assert list(columns(owner, board))[-1] == "Review"


def test_the_last_call_can_be_undone_alone_and_then_the_one_before(owner, robot, board, time_travel):
    time_travel(minutes=0)  # calls at one moment are still told apart
    for titles in (["A"], ["B", "C"], ["D", "E"]):
        robot.call("add_cards", board=board, cards=titles)
    for left in (["A", "B", "C"], ["A"], []):
        robot.call("undo", board=board, last_call=True)
        assert columns(owner, board)["To do"] == left
    with refused(404, "none left"):
        robot.call("undo", board=board, last_call=True)
