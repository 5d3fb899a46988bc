from functools import partial

import pytest

from otter_platform.testing import CallError
from tests.boards.helpers import at_once, columns, found, refused, state, titles


def test_a_card_comes_back_exactly_as_sent(owner, member, board):
    sent = {
        "title": "  <b>Cafe\u0301</b> 请 🦦 ",
        "description": "# Plan\r\n\n\t- [ ] one  \n",
        "assignees": [member.email, owner.email],
        "due_date": "2999-03-12",
        "labels": ["zebra", "Apple"],
    }
    response = owner.request("add_card", board=board, list_name="doing", **sent)
    card = response.json()
    assert response.status_code == 201
    place = {"number": 1, "board": "Launch", "board_id": board, "list": "Doing", "assignee": member.email}
    assert card.items() >= (sent | place | {"done": False, "overdue": False, "archived": False, "version": 1}).items()
    assert owner.call("show_card", card=card["id"]) == card == owner.mcp().call("show_card", card=card["id"])


def test_a_listing_has_only_the_short_fields_that_are_set(owner, board, add):
    bare = add("Bare", description="Long text")
    add("Full", assignee="me", labels=["bug"], due_date="2999-01-01")
    first, second = owner.call("show_board", board=board)["lists"][0]["cards"]
    assert first == {"id": bare, "number": 1, "title": "Bare"}
    assert (second["assignees"], second["labels"], second["due_date"]) == ([owner.email], ["bug"], "2999-01-01")


def test_numbers_count_from_one_on_each_board_and_are_never_reused(owner, board, add):
    add("One")
    owner.call("erase_card", card=add("Two"))
    other = owner.call("create_board", title="Other")["id"]
    assert [owner.call("add_card", board=each, title="Next")["number"] for each in (board, other)] == [3, 1]


def test_a_card_added_while_filtering_goes_after_the_hidden_ones(owner, board, add):
    add("A", labels=["red"]), add("B"), add("C")
    assert found(owner, board, "label:red") == ["A"]
    add("D")
    assert columns(owner, board)["To do"] == ["A", "B", "C", "D"]


def test_assignee_and_assignees_must_agree(owner, member, add):
    with refused(400, "assignee"):
        add("Plan", assignee=owner.email, assignees=[member.email])
    card = add("Plan", assignee="me", assignees=[owner.email, member.email, "me"])
    assert owner.call("show_card", card=card)["assignees"] == [owner.email, member.email]


def test_a_batch_is_added_in_order(owner, board):
    cards = ["One", {"title": "Two", "list_name": "Done", "assignee": "me"}, {"title": "Three", "due_date": None}]
    added = owner.call("add_cards", board=board, list_name="Doing", cards=cards)["cards"]
    assert [(card["number"], card["title"]) for card in added] == [(1, "One"), (2, "Two"), (3, "Three")]
    assert added[1]["assignee"] == owner.email
    assert columns(owner, board) == {"To do": [], "Doing": ["One", "Three"], "Done": ["Two"]}


@pytest.mark.parametrize(
    ("fault", "status"),
    [
        ({"title": ""}, 400),
        ({"due_date": "soon"}, 400),
        ({"colour": "red"}, 400),
        ({"list_name": "Nope"}, 404),
        ({"assignee": "nobody"}, 404),
    ],
)
def test_one_bad_card_stops_the_whole_batch_and_is_pointed_at(owner, board, add, fault, status):
    before = state(owner, board)
    with refused(status, "cards[1]"):
        owner.call("add_cards", board=board, cards=[{"title": "Good", "labels": ["new"]}, {"title": "Bad"} | fault])
    assert state(owner, board) == before
    assert owner.call("show_card", card=add("First"))["number"] == 1


def test_eight_writers_meet_no_lock_error_and_only_their_successes_are_stored(server, owner, board):
    def write(writer):
        client, kept = server.client(owner.headers), []
        for turn in range(6):
            cards = [f"{writer}.{turn}", *([{"title": "Bad", "list_name": "Nope"}] if turn % 3 == 0 else [])]
            response = client.request("add_cards", board=board, cards=cards)
            assert response.status_code == (404 if turn % 3 == 0 else 201)
            kept += titles(response.json().get("cards", []))
        return kept

    results = at_once(*(partial(write, writer) for writer in range(8)))
    assert not any(isinstance(each, CallError) for each in results)
    stored = owner.call("find_cards", board=board)["cards"]
    assert sorted(titles(stored)) == sorted(title for kept in results for title in kept)
    assert [card["number"] for card in stored] == list(range(1, 33))
