"""Undo when a card has been on another board, where people have worked on it."""

import pytest

from tests.boards.helpers import looks, tables_holding, undo_the_move

pytestmark = [pytest.mark.plugin("checklists", "comments", "blockers", "fields"), pytest.mark.storage]


@pytest.fixture
def other(owner, member):
    """A second board with the same people."""
    board = owner.call("create_board", title="Other")["id"]
    owner.call("add_member", board=board, email=member.email)
    return board


@pytest.fixture
def full(owner, add):
    card = add("Plan", description="All of it", labels=["bug"], due_date="2030-01-01", priority="high")
    owner.call("save_checklist", card=card, items=["Read"])
    return card


def test_what_a_person_did_on_the_other_board_survives(owner, member, assistant, board, other, card):
    assistant.call("edit_card", card=card, description="The assistant's", priority="low", estimate=1)
    member.call("move_card_to_board", card=card, to_board=other)
    member.call("edit_card", card=card, description="Mine", priority="high")
    member.call("move_card_to_board", card=card, to_board=board)
    skipped = assistant.call("undo", board=board)["skipped"]
    assert [each["reason"] for each in skipped] == [
        "Since then, the card was changed while it was on another board."
    ] * 2
    now = owner.call("show_card", card=card)
    assert (now["description"], now["priority"], now["estimate"]) == ("Mine", "high", None)


def test_a_move_is_undone_and_redone_again_and_again_and_follows_a_label(owner, assistant, board, other, full):
    assistant.call("move_card_to_board", card=full, to_board=other)
    run = owner.call("list_runs", board=board)["runs"][0]["id"]
    owner.call("edit_label", board=board, label="bug", name="defect")
    for name, where in [("undo", board), ("redo", other)] * 2 + [("undo", board)]:
        assert owner.call(name, board=board, run=run)["skipped"] == []
        assert owner.call("show_card", card=full)["board_id"] == where
    assert owner.call("show_card", card=full)["labels"] == ["defect"]


def test_undoing_on_the_new_board_also_ties_the_card_again(owner, assistant, board, other, card, add):
    owner.call("add_blocker", card=card, blocked_by=add("First"))
    assistant.call("move_card_to_board", card=card, to_board=other)
    assert assistant.call("undo", board=other)["skipped"] == []
    assert [each["title"] for each in owner.call("what_is_blocking", card=card)["open_blockers"]] == ["First"]


def test_getting_a_card_back_leaves_all_the_edits_and_none_of_its_own_text(server, owner, member, board, other, full):
    owner.call("edit_card", card=full, title="sk-quoll", description="sk-quoll")
    before = looks(owner, full)
    member.call("move_card_to_board", card=full, to_board=other)
    member.call("edit_card", card=full, due_date="2031-01-01", priority="low", add_labels=["theirs"])
    member.call("edit_checklist_item", card=full, item="Read", text="Reworded")
    undo_the_move(owner, board)
    assert looks(owner, full) == before
    left = member.call("show_card", board=other, card=2)
    assert (left["due_date"], left["priority"], left["checklist"][0]["text"]) == ("2031-01-01", "low", "Reworded")
    assert "theirs" in left["labels"]
    owner.call("erase_card", card=full)
    assert tables_holding(server, "sk-quoll") == set()


def test_a_card_that_came_back_damaged_is_made_whole(owner, member, board, other, full):
    before = looks(owner, full)
    member.call("move_card_to_board", card=full, to_board=other)
    member.call("edit_card", card=full, labels=[], due_date=None, priority="low")
    member.call("edit_checklist_item", card=full, item="Read", text="Burn")
    member.call("move_card_to_board", card=full, to_board=board)
    owner.call("edit_card", card=full, title="Edited here")
    assert undo_the_move(owner, board)["skipped"] == []
    assert looks(owner, full) == before | {"title": "Edited here", "number": 2}


def test_an_assistant_asks_before_it_takes_a_card_back(owner, member, assistant, board, other, card):
    member.call("move_card_to_board", card=card, to_board=other)
    member.call("edit_card", card=card, description="Begun")
    bound = owner.connect(board=board)
    assert "may not change" in owner.approved(undo_the_move(bound, board))["skipped"][0]["reason"]
    reply = undo_the_move(assistant, board)
    assert (reply["approval"]["status"], owner.call("show_card", card=card)["board_id"]) == ("pending", other)
    owner.approved(reply)
    assert owner.call("show_card", card=card)["board_id"] == board


def test_a_former_member_cannot_take_a_card_that_once_visited_their_board(owner, member, board, card):
    theirs = member.call("create_board", title="Mine")["id"]
    for where in (theirs, board):
        member.call("move_card_to_board", card=card, to_board=where)
    owner.call("remove_member", board=board, email=member.email)
    assert undo_the_move(member, theirs)["undone"] == []
    assert owner.call("show_card", card=card)["board_id"] == board


def test_erasing_another_card_keeps_the_reasons(owner, member, assistant, board, card, add):
    unrelated = add("Unrelated")
    assistant.call("edit_card", card=card, title="Theirs")
    member.call("edit_card", card=card, title="Mine")
    [left] = assistant.call("undo", board=board)["skipped"]
    owner.call("erase_card", card=unrelated)
    assert owner.call("list_runs", board=board)["runs"][0]["left"][0]["left_because"] == left["reason"]


def test_a_field_whose_plugin_is_off_is_left_and_listed(owner, assistant, board, card):
    assistant.call("edit_card", card=card, priority="high")
    owner.call("set_plugin", board=board, name="fields", enabled=False)
    assert "switched off" in assistant.call("undo", board=board)["skipped"][0]["reason"]


def test_erasing_is_asked_about_again_if_the_card_has_changed(owner, member, assistant, card):
    reply = assistant.call("erase_card", card=card)
    member.call("add_comment", card=card, text="Written since")
    again = owner.approved(reply)
    assert again["approval"]["status"] == "pending"
    assert owner.approved(again)["deleted"]
