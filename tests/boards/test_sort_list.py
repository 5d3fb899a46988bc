import pytest

from otter_platform.model import limits


def titles(owner, board):
    return [card["title"] for card in owner.call("show_board", board=board)["lists"][0]["cards"]]


@pytest.mark.storage
def test_a_list_is_sorted_as_one_change_which_can_be_undone(owner, board, add, monkeypatch):
    monkeypatch.setattr(limits, "PAGE", 2)
    add("Never"), add("Later", due_date="2031-02-01"), add("Soon", due_date="2031-01-01")
    owner.call("sort_list", board=board, list_name="To do", by="due")
    assert titles(owner, board) == ["Soon", "Later", "Never"]
    owner.call("sort_list", board=board, list_name="To do", by="due")
    *_, before, last = owner.call("board_activity", board=board)["entries"]
    assert (before["type"], last["action"]) == ("card.added", "sorted the list To do by due")

    add("New")
    owner.call("undo", board=board, entry=last["id"])
    assert titles(owner, board) == ["Never", "Later", "Soon", "New"]


def test_an_order_moves_only_the_cards_of_that_list_that_it_names(owner, board, add):
    ant, _, cat, elsewhere = add("Ant"), add("Bee"), add("Cat"), add("Dog", list_name="Doing")
    owner.call("sort_list", board=board, list_name="To do", order=[elsewhere, cat, ant, cat])
    assert titles(owner, board) == ["Cat", "Bee", "Ant"]
    assert owner.call("show_card", card=elsewhere)["list"] == "Doing"
