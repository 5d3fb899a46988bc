"""A call's time is mostly its SQL statements, so each one that is added to the everyday calls is a decision."""

import pytest

from otter_platform.settings import Settings

pytestmark = [
    pytest.mark.storage,
    pytest.mark.skipif(bool(Settings().plugins_off), reason="the counts are with the default plugins"),
]

# With the look-up of the token, and one for each plugin that puts facts on a card. Only a whole card has links.
CALLS = {
    "show_card": (14, {}),
    "show_board": (17, {}),
    "find_cards": (12, {"q": "invoice"}),
    "add_card": (25, {"title": "Pay", "list_name": "Doing", "labels": ["bug"]}),
    "edit_card": (24, {"title": "Pay"}),  # one of them looks for watchers
    "move_card": (27, {"list_name": "Doing", "top": True}),  # two of them queue the job for repeating cards
}


@pytest.mark.parametrize("name", CALLS)
def test_an_everyday_call_runs_no_more_statements_than_it_did(server, owner, board, add, time_travel, name):
    time_travel(seconds=0)  # a token's use is noted once a second
    robot, card = owner.connect(), add("Send the invoice", labels=["bug"])
    time_travel(seconds=1)
    robot.call("find_cards", board=board, q="invoice")
    count, arguments = CALLS[name]
    operation = server.platform.registry.find(name)
    subject = {"card": card} if "card" in operation.parameters else {"board": board}
    count += operation.writes and not server.platform.database.is_sqlite  # the board's lock
    with server.statements() as statements:
        robot.call(name, **subject, **arguments)
    assert (
        len([each for each in statements if each.startswith(("SELECT", "WITH", "INSERT", "UPDATE", "DELETE"))]) <= count
    )
