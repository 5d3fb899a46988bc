"""A call's time is mostly its SQL statements, so each one that is added to the everyday calls is a decision."""

import html
import re

import pytest

from otter_platform.settings import Settings

pytestmark = [
    pytest.mark.storage,
    pytest.mark.skipif(bool(Settings().plugins_off), reason="the counts are with the default plugins"),
]

# With the look-up of the token.
CALLS = {
    "show_card": (4, {}),
    "show_board": (9, {}),
    "find_cards": (4, {"q": "invoice"}),
    "add_card": (15, {"title": "Pay", "list_name": "Doing", "labels": ["bug"]}),  # two queue the card's embedding
    "edit_card": (11, {"title": "Pay"}),  # likewise
    "move_card": (13, {"list_name": "Doing", "top": True}),
}
READS = ("show_card", "show_board", "find_cards")


def counted(server, call, *arguments, **keywords):
    with server.statements() as statements:
        call(*arguments, **keywords)
    return sum(not each.startswith("BEGIN") for each in statements)


def count_of(server, robot, name, board, card):
    operation = server.platform.registry.find(name)
    subject = {"card": card} if "card" in operation.parameters else {"board": board}
    return counted(server, robot.call, name, **subject, **CALLS[name][1])


def robot_on_a_board(server, time_travel, *, every_plugin=False):
    time_travel(seconds=0)  # a token's use is noted once a second
    owner = server.person()
    board = owner.call("create_board", title="Plans")["id"]
    for name in server.platform.plugins.switchable if every_plugin else ():
        owner.call("set_plugin", board=board, name=name, enabled=True)
    card = owner.call("add_card", board=board, title="Send the invoice", labels=["bug"])["id"]
    robot = owner.connect()
    time_travel(seconds=1)
    robot.call("find_cards", board=board, q="invoice")
    return robot, board, card


@pytest.mark.parametrize("name", CALLS)
def test_an_everyday_call_runs_no_more_statements_than_it_did(server, time_travel, name):
    robot, board, card = robot_on_a_board(server, time_travel)
    locking = name not in READS and not server.platform.database.is_sqlite
    assert count_of(server, robot, name, board, card) <= CALLS[name][0] + locking


def test_a_read_runs_as_many_statements_with_every_plugin_as_with_none(server, start_server, time_travel):
    counts = []
    for each in (server, start_server(plugins_off=frozenset(server.platform.plugins.entries))):
        robot, board, card = robot_on_a_board(each, time_travel, every_plugin=True)
        counts.append({name: count_of(each, robot, name, board, card) for name in READS})
    assert counts[0] == counts[1]


def test_only_the_plugins_that_have_something_on_a_card_are_asked(server, time_travel):
    robot, board, card = robot_on_a_board(server, time_travel)
    other = robot.call("add_card", board=board, title="Other")["id"]
    plain = count_of(server, robot, "show_card", board, card)
    robot.call("save_checklist", card=other, items=["One"])
    assert count_of(server, robot, "show_card", board, card) == plain
    savepoint = 0 if server.platform.database.is_sqlite else 2
    assert count_of(server, robot, "show_card", board, other) == plain + 1 + savepoint


def test_a_filtered_page_runs_no_more_queries_for_more_lists(server, owner, board, add):
    def queries_after_adding(names):
        for name in names:
            owner.call("add_list", board=board, name=name)
            add(f"Invoice for {name}", list_name=name, labels=["bug"])
        with server.statements() as statements:
            page = owner.http.get(f"/boards/{board}?q=label:bug").text
        assert all(f"Invoice for {name}" in page for name in names)
        return sum(each.startswith("SELECT") for each in statements)

    assert queries_after_adding("AB") >= queries_after_adding("CDEFG")


def test_a_filtered_column_and_pages_across_lists_lose_no_card(owner, board):
    new = [{"title": f"Task {number:02}.", "labels": ["bug"] * (number != 3)} for number in range(33)]
    owner.call("add_cards", board=board, cards=[*new, {"title": "Last", "list_name": "Done"}])
    page = owner.http.get(f"/boards/{board}?q=label:bug").text
    assert "32 of 33" in page
    assert [title in page for title in ("Task 03.", "Task 30.", "Task 31.")] == [False, True, False]
    rest = owner.http.get(html.unescape(re.findall(r'data-more="([^"]+)', page)[0])).text
    assert [title in rest for title in ("Task 30.", "Task 31.", "Task 32.")] == [False, True, True]

    first = owner.call("find_cards", board=board, limit=32)
    second = owner.call("find_cards", board=board, limit=32, cursor=first["cursor"])
    assert (first["total"], second["total"], "cursor" in second) == (34, 34, False)
    assert [card["title"] for card in second["cards"]] == ["Task 32.", "Last"]
