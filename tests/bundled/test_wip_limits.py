from functools import partial

import pytest

from otter_platform.testing import CallError
from tests.boards.helpers import at_once, columns, feed, refused, state

pytestmark = pytest.mark.plugin("wip_limits")


@pytest.fixture
def board_plugins():
    return ["wip_limits"]


@pytest.fixture
def limit(owner, board):
    return lambda most, name="Doing": owner.call("set_wip_limit", board=board, list_name=name, limit=most)


@pytest.fixture
def ways_in(owner, member, board, add):
    """For each way that a card can enter Doing, a call that a member can make."""
    archived = add("Archived", list_name="Doing")
    owner.call("archive_card", card=archived)
    foreign = member.call("add_card", board=member.call("create_board", title="Other")["id"], title="Foreign")["id"]
    return {
        "add_card": {"board": board, "title": "New", "list_name": "Doing"},
        "add_cards": {"board": board, "cards": [{"title": "Batched", "list_name": "Doing"}]},
        "move_card": {"card": add("Waiting"), "list_name": "Doing"},
        "restore_card": {"card": archived},
        "move_card_to_board": {"card": foreign, "to_board": board, "list_name": "Doing"},
    }


def limits(client, board):
    return [(each["list"], each["count"], each["limit"]) for each in client.call("list_wip_limits", board=board)]


def test_it_is_off_on_a_new_board(owner):
    with refused(404, "switched off"):
        owner.call("list_wip_limits", board=owner.call("create_board", title="Plain")["id"])


def test_a_limit_is_set_changed_and_cleared_with_one_entry_for_each_real_change(owner, board, limit):
    assert [limit(most)["limit"] for most in (2, 2, 3)] == [2, 2, 3]
    for _ in range(2):
        assert owner.call("clear_wip_limit", board=board, list_name="doing")["limit"] is None
    assert feed(owner, board)[2:] == [
        "set the limit of Doing to 2",
        "changed the limit of Doing from 2 to 3",
        "cleared the limit of Doing (was 3)",
    ]


def test_limits_are_listed_in_board_order_and_follow_their_list(owner, viewer, board, add, limit):
    add("One", list_name="Doing")
    for most, name in ((9, "Done"), (2, "Doing"), (5, "To do")):
        limit(most, name)
    owner.call("edit_list", board=board, list_name="Doing", name="Busy")
    owner.call("archive_list", board=board, list_name="Done")
    assert limits(viewer, board) == [("To do", 0, 5), ("Busy", 1, 2)]
    owner.call("restore_list", board=board, list_name="Done")
    assert limits(viewer, board)[-1] == ("Done", 0, 9)


@pytest.mark.parametrize("most", [0, -1, 10_001, 1.5, "many", None])
def test_a_limit_is_a_whole_number_in_range(limit, most):
    with refused(400, "limit"):
        limit(most)


@pytest.mark.parametrize("door", ["api", "mcp"])
def test_no_way_in_gets_past_a_full_list_and_each_works_once_there_is_room(member, board, add, limit, ways_in, door):
    caller = member.mcp() if door == "mcp" else member
    add("Already there", list_name="Doing")
    for count, (name, arguments) in enumerate(ways_in.items(), 1):
        limit(count)
        before = state(member, board), state(member, "Other")
        with refused(409 if door == "api" else None, '"Doing"', f"its limit is {count} card"):
            caller.call(name, **arguments)
        assert (state(member, board), state(member, "Other")) == before
        limit(count + 1)
        member.approved(caller.call(name, **arguments))
    assert limits(member, board) == [("Doing", 6, 6)]


def test_a_batch_that_does_not_fit_adds_nothing(owner, board, limit):
    limit(2)
    with refused(409, "cards[2]", "its limit is 2 cards"):
        owner.call("add_cards", board=board, list_name="Doing", cards=["A", "B", "C"])
    assert columns(owner, board)["Doing"] == []


def test_a_list_over_its_limit_can_be_reordered_edited_and_emptied(owner, board, add, limit):
    a, b, c = (add(title, list_name="Doing") for title in "ABC")
    limit(1)
    owner.call("move_card", card=c, top=True)
    owner.call("edit_card", card=a, title="A2")
    for name in ("archive_list", "restore_list"):
        owner.call(name, board=board, list_name="Doing")
    assert columns(owner, board)["Doing"] == ["C", "A2", "B"]
    owner.call("move_card", card=a, list_name="Done")
    owner.call("archive_card", card=b)
    owner.call("move_card_to_board", card=c, to_board=owner.call("create_board", title="Other")["id"])
    assert limits(owner, board) == [("Doing", 0, 1)]


def test_switching_off_lifts_the_limit_and_keeps_it(owner, board, add, limit):
    limit(1)
    owner.call("set_plugin", board=board, name="wip_limits", enabled=False)
    add("A", list_name="Doing")
    add("B", list_name="Doing")
    owner.call("set_plugin", board=board, name="wip_limits", enabled=True)
    assert limits(owner, board) == [("Doing", 2, 1)]


@pytest.mark.parametrize("room", [1, 3])
def test_callers_racing_at_both_doors_fill_the_list_exactly(member, board, add, limit, ways_in, room):
    limit(room)
    doors = [member, member.mcp()]
    calls = [*ways_in.items(), *(("move_card", {"card": add(f"Card {n}"), "list_name": "Doing"}) for n in range(7))]
    results = at_once(*(partial(doors[n % 2].call, name, **arguments) for n, (name, arguments) in enumerate(calls)))
    refusals = [each.message for each in results if isinstance(each, CallError)]
    assert len(refusals) == len(calls) - room
    assert all("has no room" in message for message in refusals)
    assert len(columns(member, board)["Doing"]) == room


def test_the_header_shows_the_count_to_all_and_the_control_to_owners(owner, member, board, add, limit):
    def page(client):
        return client.http.get(f"/boards/{board}").text

    assert 'data-plugin="wip_limits"' not in page(member)
    add("A", list_name="Doing")
    add("B", list_name="Doing")
    for most, shown in ((3, ">2/3<"), (2, ">2/2 · Full<"), (1, ">2/1 · Over<")):
        limit(most)
        assert shown in page(member)
    assert ["set_wip_limit" in page(each) for each in (owner, member)] == [True, False]
