from itertools import pairwise

import pytest
from sqlalchemy import column, insert, table

from otter_platform.model import limits
from tests.boards.helpers import all_cards

LINKS = table("blockers_link", column("card_id"), column("blocker_id"))


def grow(server, owner, board, count):
    new = {"title": "Card", "labels": ["red", "blue"], "assignee": "me", "due_date": "2001-01-01"}
    ids = []
    while len(ids) < count:
        batch = [new] * min(limits.BATCH, count - len(ids))
        ids += [card["id"] for card in owner.call("add_cards", board=board, cards=batch)["cards"]]
    if server.platform.registry.get("add_blocker"):
        # Written directly, because thousands of calls would take most of the suite's time.
        with server.platform.database.write() as conn:
            conn.execute(insert(LINKS), [{"card_id": card, "blocker_id": blocker} for card, blocker in pairwise(ids)])
    return ids


def statement_counts(server, owner, board, card):
    calls = [
        ("show_board", {"board": board, "limit": 1000}),
        ("find_cards", {"board": board, "q": "card label:red assignee:me", "limit": 3}),
        ("show_card", {"card": card}),
        ("my_cards", {"limit": 1000}),
        ("overdue_cards", {"limit": 1000}),
        ("my_boards", {}),
        ("board_activity", {"board": board, "limit": 1000}),
        ("add_card", {"board": board, "title": "New", "list_name": "Doing"}),
        ("move_card", {"card": card, "list_name": "Doing"}),
        ("move_card", {"card": card, "list_name": "To do", "top": True}),
    ]
    if server.platform.registry.get("add_blocker"):
        calls += [("what_is_blocking", {"card": card}), ("find_cards", {"q": "is:blocked", "limit": 3})]
    server.run_background_work("recurring")  # a move takes one statement fewer while its job is waiting
    counts = []
    for name, arguments in calls:
        with server.statements() as seen:
            owner.call(name, **arguments)
        counts.append((name, len(seen)))
    return counts


@pytest.mark.interop
def test_4000_cards_take_no_more_statements_than_ten_and_come_in_pages(server, owner, board):
    few = statement_counts(server, owner, board, grow(server, owner, board, 10)[0])
    assert statement_counts(server, owner, board, grow(server, owner, board, 3990)[0]) == few

    first = owner.call("show_board", board=board)["lists"][0]
    assert (first["total"], len(first["cards"])) == (4000, 30)
    assert first["more"].startswith("3970 more")
    page = owner.call("find_cards", board=board, q="label:red")
    assert (page["total"], len(page["cards"]), "more" in page) == (4000, 50, True)
    assert len({card["id"] for card in all_cards(owner, board=board, q="label:red", limit=1000)}) == 4000
