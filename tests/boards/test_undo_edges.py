"""Undo where more has happened than the entry says: other boards, renames, imports and earlier undos."""

import time

import pytest

from tests.boards.helpers import columns


def reasons(outcome):
    return [each["reason"] for each in outcome["skipped"]]


@pytest.mark.plugin("blockers")
def test_a_blocked_card_comes_back_from_another_board_even_if_that_is_gone(owner, board, card, add):
    other = owner.call("create_board", title="Other")["id"]
    owner.call("add_blocker", card=card, blocked_by=add("First"))
    owner.call("move_card_to_board", card=card, to_board=other)
    assert owner.call("undo", board=board)["skipped"] == []
    assert [each["title"] for each in owner.call("what_is_blocking", card=card)["open_blockers"]] == ["First"]

    owner.call("move_card_to_board", card="First", board=board, to_board=other)
    owner.call("delete_board", board=other)
    assert owner.call("undo", board=board)["skipped"] == []
    assert [each["title"] for each in owner.call("what_is_blocking", card=card)["open_blockers"]] == ["First"]


def test_a_renamed_label_and_a_new_member_who_has_cards_stay(owner, stranger, board, add):
    card, script = add("Crash", labels=["bug"]), owner.connect(unattended=True)
    script.call("edit_card", card=card, add_labels=["urgent"])
    script.call("add_member", board=board, email=stranger.email)
    owner.call("edit_label", board=board, label="bug", name="defect")
    owner.call("edit_card", card=card, assignee=stranger.email)
    outcome = script.call("undo", board=board)
    assert [reason.partition(".")[0] for reason in reasons(outcome)] == ["Cards are assigned to them"]
    shown = owner.call("show_card", card=card)
    assert (shown["labels"], shown["assignees"]) == (["defect"], [stranger.email])


def test_an_assistant_that_takes_back_its_first_changes_keeps_the_board_it_made(owner):
    robot = owner.connect()
    board = robot.call("create_board", title="New")["id"]
    robot.call("add_card", board=board, title="Slip")
    assert robot.call("undo", board=board)["summary"] == "Undid 1 of 1 change."
    assert not owner.call("show_board", board=board)["archived"]


@pytest.mark.plugin("scripts")
def test_what_a_script_itself_undid_stays_undone(owner, board):
    code = "add_card(board='Launch', title='Slip')\nundo(board='Launch')\nadd_card(board='Launch', title='Meant')"
    robot = owner.connect()
    robot.call("undo", board=board, run=robot.call("execute", code=code)["run"])
    assert columns(owner, board)["To do"] == []


def test_imported_history_is_listed_as_left(owner, board, card):
    owner.call("add_list", board=board, name="Review")
    exported = owner.request("export_board", board=board).text
    started = owner.call("start_import", file={"name": "board.json", "text": exported})
    while (status := owner.call("show_import", id=started["id"]))["state"] == "running":
        time.sleep(0.02)
    copy = status["report"]["board_id"]
    imported = [each["id"] for each in owner.call("board_activity", board=copy)["entries"] if each.get("imported")]
    outcomes = [owner.call("undo", board=copy, entry=each) for each in imported]
    assert {reason for each in outcomes for reason in reasons(each)} == {"Imported history cannot be undone."}


@pytest.mark.plugin("comments")
@pytest.mark.plugin("attachments")
@pytest.mark.plugin("checklists")
def test_an_owner_undoes_and_redoes_anothers_work_in_plugins(owner, member, board, card):
    def shown():
        view = owner.call("show_card", card=card)
        return [view.get(field) for field in ("comments", "attachments", "checklist")]

    robot, before = member.connect(name="Claude"), shown()
    comment = robot.call("add_comment", card=card, text="Draft")["id"]
    robot.call("edit_comment", comment=comment, text="Final")
    robot.call("attach_link", card=card, url="https://example.com/plan")
    robot.call("save_checklist", card=card, items=["Pack", "Go"])
    robot.call("edit_checklist_item", card=card, item="Pack", done=True)
    after, run = shown(), owner.call("list_runs", board=board)["runs"][0]["id"]
    for expected in (before, after, before):
        outcome = owner.call("undo", board=board, run=run)
        assert (outcome["skipped"], shown()) == ([], expected)
        run = outcome["run"]
