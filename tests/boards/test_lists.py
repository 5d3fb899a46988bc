from itertools import product

from tests.boards.helpers import columns, feed, found, refused


def test_a_new_list_goes_last(owner, board):
    assert owner.request("add_list", board=board, name="Review").status_code == 201
    assert list(columns(owner, board)) == ["To do", "Doing", "Done", "Review"]


def test_a_name_is_taken_whatever_its_case(owner, board):
    with refused(409, "name", "Doing"):
        owner.call("add_list", board=board, name=" doing")
    with refused(409, "name", "Doing"):
        owner.call("edit_list", board=board, list_name="Done", name="DOING")
    assert owner.call("edit_list", board=board, list_name="Doing", name="DOING")["name"] == "DOING"


def test_a_renamed_list_keeps_its_cards_and_stays_done(owner, board, add):
    card = add("Ship", list_name="Done")
    owner.call("edit_list", board=board, list_name="Done", name="Shipped")
    shown = owner.call("show_card", card=card)
    assert (shown["list"], shown["done"]) == ("Shipped", True)


def test_any_list_can_go_before_any_other_or_last(owner, board):
    order = ["To do", "Doing", "Done"]
    for moving, before in product(order, [*order, None]):
        owner.call("move_list", board=board, list_name=moving, before=before)
        if moving != before:
            order.remove(moving)
            order.insert(order.index(before) if before else len(order), moving)
        assert list(columns(owner, board)) == order


def test_marking_a_list_done_finishes_its_cards_until_it_is_unmarked(owner, board, add):
    card = add("Check", list_name="Doing")
    for done in (True, False):
        owner.call("edit_list", board=board, list_name="Doing", done=done)
        assert owner.call("show_card", card=card)["done"] is done


def test_an_archived_list_takes_its_cards_away_and_brings_back_only_those(owner, board, add):
    kept, dropped = add("Kept"), add("Dropped")
    owner.call("archive_card", card=dropped)
    owner.call("archive_list", board=board, list_name="To do")
    assert list(columns(owner, board)) == ["Doing", "Done"]
    assert owner.call("show_card", card=kept)["archived"]
    assert (found(owner, board, ""), found(owner, board, "is:archived")) == ([], ["Kept", "Dropped"])
    assert [each["archived"] for each in owner.call("list_lists", board=board)] == [True, False, False]
    owner.call("restore_list", board=board, list_name="To do")
    assert columns(owner, board) == {"To do": ["Kept"], "Doing": [], "Done": []}


def test_no_card_enters_or_leaves_an_archived_list(owner, board, add):
    inside, outside = add("Inside"), add("Outside", list_name="Doing")
    owner.call("archive_list", board=board, list_name="To do")
    for name, arguments in [
        ("add_card", {"board": board, "title": "New", "list_name": "To do"}),
        ("move_card", {"card": outside, "list_name": "To do"}),
        ("move_card", {"card": outside, "before": inside}),
        ("move_card", {"card": inside, "list_name": "Doing"}),
        ("restore_card", {"card": inside}),
        ("archive_card", {"card": inside}),
    ]:
        with refused(409, "archived", "To do"):
            owner.call(name, **arguments)
    assert owner.call("add_card", board=board, title="New")["list"] == "Doing"


def test_a_board_with_no_list_says_to_add_one(owner, board, add):
    for name in columns(owner, board):
        owner.call("archive_list", board=board, list_name=name)
    with refused(409, "Add a list"):
        add("Homeless")


def test_asking_for_what_already_is_records_nothing(owner, board):
    owner.call("edit_list", board=board, list_name="Done", name="Done", done=True)
    owner.call("move_list", board=board, list_name="Done")
    owner.call("move_list", board=board, list_name="To do", before="Doing")
    owner.call("restore_list", board=board, list_name="Done")
    assert feed(owner, board) == ["made the board"]
