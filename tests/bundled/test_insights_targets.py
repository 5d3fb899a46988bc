"""Parents and cycles: their burn-up, and the warning that they are likely to be late."""

import pytest

from tests.support.histories import finished_daily, imported

pytestmark = [pytest.mark.plugin("insights"), pytest.mark.plugin("subcards"), pytest.mark.plugin("cycles")]


@pytest.fixture
def board(server, owner, time_travel):
    """It has finished a card a day, and it is now noon on Monday, 1 March."""
    time_travel("2027-03-01T12:00Z")
    board = imported(owner, finished_daily([1] * 70, "2027-02-28"))
    owner.call("set_plugin", board=board, name="cycles", enabled=True)
    server.run_background_work("insights")
    return board


@pytest.fixture
def warnings(server, owner, board):
    def found():
        server.run_background_work("insights")
        return owner.call("board_summary", board=board)["facts"].get("notes", [])

    return found


def series(chart):
    return [(each["scope"], each["finished"]) for each in chart["days"]]


@pytest.mark.storage
def test_a_parent_that_is_likely_to_be_late_says_so_until_it_is_not(owner, board, add, warnings):
    def is_marked():
        return "Likely to be late" in [each["text"] for each in owner.call("show_card", card=parent)["badges"]]

    parent = add("Launch", due_date="2027-03-04")
    children = [add("Step", parent=parent) for _ in range(8)]
    assert warnings() == ["#71 is likely to miss 2027-03-04: the chance of finishing by then is under 1%."]
    assert is_marked()
    assert "The chance by its due date is under 1%" in owner.http.get(f"/cards/{parent}").text
    found = owner.call("forecast", board=board, q="parent:71")
    assert (found["cards"], found["by"], found["p50"]) == (8, "2027-03-04", "2027-03-09")

    owner.call("edit_card", card=parent, due_date="2027-04-01")
    assert not is_marked()
    assert warnings() == []
    owner.call("edit_card", card=parent, due_date="2027-03-04")
    assert (len(warnings()), is_marked()) == (1, True)
    for child in children[1:]:
        owner.call("move_card", card=child, list_name="Dropped")
    assert (warnings(), is_marked()) == ([], False)


@pytest.mark.storage
def test_a_parents_burn_up_follows_when_cards_joined_it(owner, board, add, time_travel):
    parent, late = add("Launch"), add("Joins later")
    first, cancelled = add("First", parent=parent), add("Cancelled", parent=parent)
    time_travel(days=1)
    owner.call("move_card", card=first, list_name="Done")
    owner.call("move_card", card=cancelled, list_name="Dropped")
    time_travel(days=1)
    owner.call("edit_card", card=late, parent=parent)
    assert series(owner.call("burn_up", board=board, q="parent:71")) == [(1, 0), (1, 1), (2, 1)]
    assert "Burn-up of #71" in owner.http.get(f"/boards/{board}/views/insights?q=parent:71").text
    assert "9999" in owner.call("burn_up", board=board, q="parent:9999")["note"]


def test_a_cycle_warns_and_keeps_its_burn_up_once_closed(owner, board, add, warnings, time_travel):
    cycle = owner.call("add_cycle", board=board, name="Sprint 1", starts="2027-03-01", ends="2027-03-03")["id"]
    owner.call("add_cycle", board=board, name="Sprint 2", starts="2027-03-04", ends="2027-03-30")
    cards, late = [add("Step", cycle="current") for _ in range(6)], add("Joins later")
    assert warnings()[0].startswith("The cycle Sprint 1 is likely to miss 2027-03-03")
    assert "Sprint 1 is likely to be late" in owner.http.get(f"/boards/{board}").text
    assert "Its cycle, Sprint 1, is likely to be late" in owner.http.get(f"/cards/{cards[0]}").text

    time_travel(days=1)
    owner.call("move_card", card=cards[0], list_name="Done")
    owner.call("edit_card", card=late, cycle="current")
    time_travel(days=1)
    assert series(owner.call("burn_up", board=board, q="cycle:current")) == [(6, 0), (7, 1), (7, 1)]
    owner.call("close_cycle", cycle=cycle)
    time_travel(days=2)
    owner.call("move_card", card=cards[1], list_name="Done")
    for q in ('cycle:"Sprint 1"', 'was_in:"Sprint 1"'):
        assert series(owner.call("burn_up", board=board, q=q)) == [(6, 0), (7, 1), (7, 1)]
    assert warnings() == []
    assert "likely to be late" not in owner.http.get(f"/boards/{board}").text


@pytest.mark.storage
def test_as_of_takes_a_parent_and_a_cycle_with_the_cards_that_they_had(owner, board, time_travel):
    def add(title, **fields):
        return owner.call("add_card", board=board, title=title, **fields)

    first = owner.call("add_cycle", board=board, name="One", starts="2027-03-01", ends="2027-03-05")["id"]
    owner.call("add_cycle", board=board, name="Two", starts="2027-03-06", ends="2027-03-12")
    parent, outside = add("Launch")["number"], [add(title) for title in "XY"]
    inside = [add(title, parent=parent, cycle="One") for title in "ABC"]
    time_travel("2027-03-06T12:00Z")
    owner.call("close_cycle", cycle=first)
    owner.call("edit_card", card=inside[0]["id"], parent=outside[0]["number"])
    for each in outside:
        owner.call("edit_card", card=each["id"], parent=parent)
    for q, by in ((f"parent:{parent}", None), ("cycle:One", "2027-03-05"), ("cycle:current", "2027-03-05")):
        found = owner.call("forecast", board=board, q=q, as_of="2027-03-02")
        assert (found["cards"], found["by"]) == (3, by)
    refused = owner.request("forecast", board=board, q="cycle:current", as_of="2027-02-01")
    assert (refused.status_code, "no cycle was running" in refused.text) == (400, True)
