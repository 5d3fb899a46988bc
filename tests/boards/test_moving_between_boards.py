import pytest

from tests.boards.helpers import actions, columns, feed, refused, state


@pytest.fixture
def other(owner):
    other = owner.call("create_board", title="Elsewhere")["id"]
    owner.call("add_card", board=other, title="Resident", list_name="Doing", labels=["BUG"])
    return other


def test_a_card_keeps_its_id_and_labels_and_gets_a_new_number(owner, board, other, add):
    card = add("Traveller", description="Notes", labels=["new", "bug"])
    moved = owner.call("move_card_to_board", card=card, to_board="Elsewhere", list_name="Doing", before="Resident")
    assert (moved["id"], moved["number"], moved["board_id"], moved["description"]) == (card, 2, other, "Notes")
    assert moved["labels"] == ["new", "BUG"]
    assert (columns(owner, board)["To do"], columns(owner, other)["Doing"]) == ([], ["Traveller", "Resident"])
    owner.call("remove_label", board=board, label="new")
    assert owner.call("show_card", card=card) == moved


def test_it_loses_the_people_who_are_not_there_and_they_lose_it(owner, member, other, add):
    card = add("Traveller", assignees=[member.email, "me"])
    assert owner.call("move_card_to_board", card=card, to_board=other)["assignees"] == [owner.email]
    assert f"unassigned {member.email}" in actions(owner, card)
    with refused(404, "no such card"):
        member.call("show_card", card=card)


def test_neither_board_learns_anything_of_the_other(owner, member, stranger, board, other, add):
    card = add("Old secret")
    owner.call("edit_card", card=card, title="Traveller")
    owner.call("add_member", board=other, email=stranger.email)
    owner.call("move_card_to_board", card=card, to_board=other)
    owner.call("edit_card", card=card, title="New secret")
    assert actions(stranger, card) == [
        "moved the card from another board to To do",
        "changed title from Traveller to New secret",
    ]
    left_behind = str(member.call("board_activity", board=board))
    assert not any(text in left_behind for text in ("New secret", "Elsewhere", other))
    assert feed(member, board)[-1] == 'moved #1 "Traveller" to another board'


def test_it_takes_a_member_of_both_boards(owner, member, board, other, add):
    card = add("Traveller")
    before = state(owner, board)
    with refused(404, "no such board"):
        member.call("move_card_to_board", card=card, to_board=other)
    owner.call("add_member", board=other, email=member.email, role="viewer")
    with refused(403, "viewers"):
        member.call("move_card_to_board", card=card, to_board=other)
    with refused(400, "to_board"):
        member.call("move_card_to_board", card=card, to_board=board)
    assert state(owner, board) == before
