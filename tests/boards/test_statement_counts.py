"""A call's time is mostly its SQL statements, so each one that is added to the everyday calls is a decision."""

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
    "add_card": (16, {"title": "Pay", "list_name": "Doing", "labels": ["bug"]}),  # two queue the card's embedding
    "edit_card": (13, {"title": "Pay"}),  # likewise
    "move_card": (15, {"list_name": "Doing", "top": True}),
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
    locking = 2 * (name not in READS and not server.platform.database.is_sqlite)  # finding the board, and locking it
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


def test_a_filtered_page_runs_no_more_statements_for_more_lists(server, owner, board, add):
    def statements():
        owner.http.get(f"/boards/{board}?q=invoice")  # this also builds the index of words
        return counted(server, owner.http.get, f"/boards/{board}?q=invoice")

    add("Send the invoice")
    with_three = statements()
    for number in range(5):
        owner.call("add_list", board=board, name=f"List {number}")
        add("Pay the invoice", list_name=f"List {number}")
    assert statements() <= with_three + 1  # for the cards that have changed since the index was built
    assert owner.http.get(f"/boards/{board}?q=invoice").text.count("Pay the invoice") >= 5
