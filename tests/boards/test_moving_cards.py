from functools import partial
from itertools import product

import pytest

from tests.boards.helpers import actions, all_cards, at_once, columns, refused, titles

pytestmark = pytest.mark.storage


@pytest.fixture(params=["api", "mcp"])
def door(request, owner):
    return owner if request.param == "api" else owner.mcp()


def test_a_card_goes_last_unless_told_where(owner, board, add):
    a, b, c, d = map(add, "ABCD")
    owner.call("move_card", card=a, list_name="Doing")
    owner.call("move_card", card=b, list_name="Doing")
    owner.call("move_card", card=c, before=b)
    owner.call("move_card", card=d, list_name="Doing", top=True)
    assert columns(owner, board) == {"To do": [], "Doing": ["D", "A", "C", "B"], "Done": []}


def test_any_card_can_go_before_or_after_any_other_and_only_a_real_move_is_recorded(owner, board, add):
    order = list("ABC")
    ids = {title: add(title) for title in order}
    for moving, side, neighbour in product("ABC", ("before", "after"), "ABC"):
        old, entries = list(order), len(actions(owner, ids[moving]))
        owner.call("move_card", card=ids[moving], **{side: ids[neighbour]})
        if moving != neighbour:
            order.remove(moving)
            order.insert(order.index(neighbour) + (side == "after"), moving)
        assert columns(owner, board)["To do"] == order
        assert len(actions(owner, ids[moving])) == entries + (order != old)


def test_passing_only_archived_cards_is_not_a_move(owner, add):
    first, card, last = map(add, "ABC")
    owner.call("archive_card", card=first)
    owner.call("archive_card", card=last)
    owner.call("move_card", card=card, list_name="To do")
    owner.call("move_card", card=card, top=True)
    assert actions(owner, card) == ["added the card to To do"]


def test_a_place_that_contradicts_itself_is_refused(owner, add):
    a, b = add("A"), add("B")
    with refused(400, "before", "To do", "Doing"):
        owner.call("move_card", card=a, list_name="Doing", before=b)
    with refused(400, "only one"):
        owner.call("move_card", card=a, after=b, top=True)


@pytest.mark.interop
def test_1100_inserts_at_the_top_keep_their_order(door, board, add):
    top = add("0")
    for number in range(1, 1101):
        top = door.call("add_card", board=board, title=str(number), before=top)["id"]
    assert titles(all_cards(door, board=board, limit=1000)) == [str(number) for number in range(1100, -1, -1)]


def test_100_inserts_straight_after_one_card_keep_their_order(door, board, add):
    first, _ = add("First"), add("Last")
    for number in range(100):
        door.call("add_card", board=board, title=str(number), after=first)
    assert columns(door, board)["To do"] == ["First", *map(str, range(99, -1, -1)), "Last"]


def test_simultaneous_moves_into_one_gap_stand_in_the_order_they_were_made(owner, door, board, add):
    _, last = add("First"), add("Last")
    cards = [add(f"M{number}", list_name="Doing") for number in range(6)]
    at_once(*(partial(door.call, "move_card", card=card, before=last) for card in cards))
    moves = [entry["card"] for entry in owner.call("board_activity", board=board, limit=6)["entries"]]
    assert columns(door, board) == {"To do": ["First", *titles(moves), "Last"], "Doing": [], "Done": []}


def test_a_move_writes_one_card(server, owner, board):
    cards = owner.call("add_cards", board=board, cards=list("ABCDEFGH"))["cards"]
    with server.statements() as seen:
        owner.call("move_card", card=cards[-1]["id"], before=cards[1]["id"])
    assert sum(each.startswith("UPDATE cards") for each in seen) == 1
