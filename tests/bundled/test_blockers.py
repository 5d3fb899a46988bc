from functools import partial
from itertools import pairwise

import pytest

from otter_platform.testing import CallError
from tests.boards.helpers import actions, at_once, columns, found, refused, state, titles

pytestmark = pytest.mark.plugin("blockers")

WAYS_TO_FINISH = [
    ("move_card", {"card": "Ship", "list_name": "Done"}),
    ("edit_card", {"card": "Ship", "done": True}),
    ("edit_list", {"list_name": "Doing", "done": True}),
]


@pytest.fixture
def chain(owner, add):
    """Adds cards, each blocked by the next."""

    def make(*names):
        cards = [add(name) for name in names]
        for card, blocker in pairwise(cards):
            owner.call("add_blocker", card=card, blocked_by=blocker)
        return cards

    return make


@pytest.fixture
def blocked(owner, chain):
    """Ship, in Doing, waits for Test, in To do."""
    cards = chain("Ship", "Test")
    owner.call("move_card", card="Ship", list_name="Doing")
    return cards


@pytest.fixture
def switch(owner, board):
    return lambda enabled: owner.call("set_plugin", board=board, name="blockers", enabled=enabled)


def blocking(client, card):
    return {group: titles(cards) for group, cards in client.call("what_is_blocking", card=card).items()}


def test_a_blocker_is_added_and_removed_once_each_with_history(owner, add):
    card, _ = add("Ship"), add("Test")
    for name, numbers in (("add_blocker", [2]), ("remove_blocker", [])):
        for client in (owner, owner.mcp()):
            shown = client.call(name, card="Ship", blocked_by="#2")
            assert (shown["blocked"], shown["blocked_by"]) == (bool(numbers), numbers)
    assert actions(owner, card)[1:] == ["marked the card as blocked by #2", "removed the blocker #2"]


def test_a_blocked_card_wears_a_badge_whole_and_in_listings(owner, board, blocked):
    badge = [{"text": "Blocked", "tone": "danger"}]
    assert owner.call("show_card", card="Ship")["badges"] == badge
    test, ship = owner.call("find_cards", board=board)["cards"]
    assert (ship["badges"], ship["blocked_by"]) == (badge, [2])
    assert not {"badges", "blocked", "blocked_by"} & set(test)


def test_the_chain_behind_a_card_names_each_card_once_and_ends_at_a_done_one(owner, viewer, chain):
    a, b, c, d, _ = chain(*"ABCDE")
    owner.call("add_blocker", card=a, blocked_by=c)
    assert blocking(viewer, a) == {"open_blockers": ["B", "C"], "chain": ["D", "E"], "blocks": []}
    assert blocking(viewer, c) == {"open_blockers": ["D"], "chain": ["E"], "blocks": ["A", "B"]}
    owner.call("archive_card", card=d)
    assert blocking(viewer, b) == {"open_blockers": ["C"], "chain": [], "blocks": ["A"]}


def test_a_loop_is_refused_with_its_path_even_through_a_card_that_is_archived(owner, board, chain):
    a, b, c = chain(*"ABC")
    owner.call("archive_card", card=b)
    before = state(owner, board)
    with refused(409, "itself"):
        owner.call("add_blocker", card=a, blocked_by=a)
    with refused(409, "itself", '#3 "C" → #1 "A" → #2 "B" → #3 "C"'):
        owner.call("add_blocker", card=c, blocked_by=a)
    assert state(owner, board) == before


@pytest.mark.parametrize("length", [2, 4])
def test_of_links_sent_at_once_that_would_make_a_loop_one_is_refused(owner, add, length):
    for _ in range(5):
        cards = [add("Card") for _ in range(length)]
        links = pairwise([*cards, cards[0]])
        results = at_once(*(partial(owner.call, "add_blocker", card=card, blocked_by=other) for card, other in links))
        assert ["itself" in each.message for each in results if isinstance(each, CallError)] == [True]


def test_a_blocker_must_be_a_card_that_the_caller_can_see_and_added_by_a_member(owner, viewer, blocked):
    far = viewer.call("add_card", board=viewer.call("create_board", title="Other")["id"], title="Far")["id"]
    with refused(404, "no such card", "blocked_by"):
        owner.call("add_blocker", card="Ship", blocked_by=far)
    with refused(403, "viewers"):
        viewer.call("remove_blocker", card="Ship", blocked_by="Test")


@pytest.mark.parametrize(
    ("finish", "reopen"),
    [
        (("move_card", {"list_name": "Done"}), ("move_card", {"list_name": "To do"})),
        (("edit_card", {"done": True}), ("edit_card", {"done": False})),
        (("archive_card", {}), ("restore_card", {})),
    ],
)
def test_a_card_is_ready_only_while_its_blockers_are_done_or_archived(owner, board, blocked, finish, reopen):
    owner.call(finish[0], card="Test", **finish[1])
    assert [found(owner, board, q) for q in ("is:blocked", "is:ready")] == [[], ["Ship"]]
    assert not owner.call("show_card", card="Ship")["blocked"]
    owner.call(reopen[0], card="Test", **reopen[1])
    assert [found(owner, board, q) for q in ("is:blocked", "is:ready")] == [["Ship"], ["Test"]]
    assert [found(owner, board, q) for q in ("-is:blocked", "-is:ready")] == [["Test"], ["Ship"]]


@pytest.mark.parametrize(("name", "arguments"), WAYS_TO_FINISH)
def test_a_blocked_card_cannot_become_done_until_its_blocker_is(owner, board, blocked, name, arguments):
    before = state(owner, board)
    with refused(409, "#1 cannot be done", '#2 "Test"'):
        owner.call(name, board=board, **arguments)
    assert state(owner, board) == before
    owner.call("move_card", card="Test", list_name="Done")
    owner.call(name, board=board, **arguments)
    assert owner.call("show_card", card="Ship")["done"]


@pytest.mark.parametrize(("name", "arguments"), WAYS_TO_FINISH)
def test_a_board_can_turn_that_rule_off_for_itself(owner, board, blocked, name, arguments):
    other = owner.call("create_board", title="Other")["id"]
    owner.call("configure_plugin", board=other, name="blockers", settings={"enforce": False})
    with refused(409, "cannot be done"):
        owner.call(name, board=board, **arguments)
    owner.call("configure_plugin", board=board, name="blockers", settings={"enforce": False})
    assert owner.call("show_card", card="Ship")["blocked"]
    owner.call(name, board=board, **arguments)
    assert owner.call("show_card", card="Ship")["done"]


def test_a_blocked_card_cannot_be_ticked_off_while_archived(owner, blocked):
    owner.call("archive_card", card="Ship")
    with refused(409, "cannot be done"):
        owner.call("edit_card", card="Ship", done=True)


def test_a_list_can_be_marked_done_when_that_finishes_no_card_ahead_of_its_blocker(owner, board, add, chain):
    chain("Together", "Also together")
    outside, ticked, archived = add("Outside", list_name="Doing"), add("Ticked"), add("Archived")
    owner.call("edit_card", card=ticked, done=True)
    owner.call("archive_card", card=archived)
    for card in (ticked, archived):
        owner.call("add_blocker", card=card, blocked_by=outside)
    assert owner.call("edit_list", board=board, list_name="To do", done=True)["done"]


def test_switching_off_lifts_everything_and_keeps_the_links(owner, board, blocked, switch):
    switch(False)
    assert "blocked" not in owner.call("show_card", card="Ship")
    with refused(404, "switched off"):
        owner.call("what_is_blocking", card="Ship")
    with refused(400, "is:blocked", "switched off", "is:overdue"):
        found(owner, board, "is:blocked")
    for list_name in ("Done", "Doing"):
        owner.call("move_card", card="Ship", list_name=list_name)
    switch(True)
    assert blocking(owner, "Ship")["open_blockers"] == ["Test"]


def test_a_search_of_all_boards_asks_only_those_with_the_plugin_on(owner, blocked, switch):
    owner.call("add_card", board=owner.call("create_board", title="Other")["id"], title="Far")
    switch(False)
    assert titles(owner.call("find_cards", q="is:blocked")["cards"]) == []
    assert sorted(titles(owner.call("find_cards", q="is:ready")["cards"])) == ["Far", "Ship", "Test"]


def test_a_card_that_leaves_the_board_leaves_its_links_behind_with_history(owner, board, chain):
    a, b, c = chain(*"ABC")
    owner.call("move_card_to_board", card=b, to_board=owner.call("create_board", title="Other")["id"])
    owner.call("move_card_to_board", card=b, to_board=board)
    assert not any(cards for card in (a, b, c) for cards in blocking(owner, card).values())
    assert actions(owner, a)[-1] == "removed the blocker #2"


def test_a_card_that_left_while_the_plugin_was_off_neither_shows_nor_blocks(owner, board, chain, switch):
    a, b, c = chain(*"ABC")
    switch(False)
    owner.call("move_card_to_board", card=b, to_board=owner.call("create_board", title="Other")["id"])
    switch(True)
    assert not any(cards for card in (a, b, c) for cards in blocking(owner, card).values())
    assert owner.call("move_card", card=a, list_name="Done")["done"]


def test_such_a_card_cannot_close_a_loop_by_coming_back(owner, board, chain, switch):
    a, b, c = chain(*"ABC")
    switch(False)
    owner.call("move_card_to_board", card=b, to_board=owner.call("create_board", title="Other")["id"])
    switch(True)
    owner.call("add_blocker", card=c, blocked_by=a)
    owner.call("move_card_to_board", card=b, to_board=board)
    assert found(owner, board, "is:ready") == ["A"]


def test_erasing_a_blocker_frees_the_card_and_leaves_no_title_in_its_history(owner, board, blocked):
    owner.call("erase_card", card="Test")
    assert "Test" not in str(owner.call("board_activity", board=board))
    owner.call("move_card", card="Ship", list_name="Done")
    assert columns(owner, board)["Done"] == ["Ship"]
