"""On SQLite, which plans without statistics: a small board gets the same plans as a large one."""

import re

import pytest
from sqlalchemy import event

from otter_platform.testing import Server

pytestmark = pytest.mark.storage

WALKS_MANY_CARDS = re.compile(r"SCAN (card|blockers|activity)|SEARCH cards .*\(board_id=\?\)")
# Whether a plugin's table is empty. It stops at the first row.
ASKS_FOR_ANY_ROW = re.compile(r"^SCALAR SUBQUERY \d+\nSCAN blockers_\w+$", re.MULTILINE)


def test_a_call_about_one_card_or_one_page_does_not_go_through_the_boards_cards(tmp_path):
    with Server(tmp_path) as server:
        owner, engine, statements = server.person(), server.platform.database.engine, []
        board = owner.call("create_board", title="Launch")["id"]
        card = owner.call("add_cards", board=board, cards=["A", "B", "C"])["cards"][0]["id"]
        calls = [("show_card", {"card": each} | on) for each in (card, "1", "#1", "A") for on in ({}, {"board": board})]
        calls += [
            ("show_board", {"board": board}),
            ("add_card", {"board": board, "title": "D", "labels": ["bug"], "assignee": "me"}),
            ("edit_card", {"card": card, "title": "E", "labels": ["bug"]}),
            ("move_card", {"card": card, "after": "B"}),
            ("move_card", {"card": card, "list_name": "Done"}),
            ("card_history", {"card": card}),
        ]
        if server.platform.registry.get("add_blocker"):
            calls += [("add_blocker", {"card": "B", "blocked_by": "C"}), ("what_is_blocking", {"card": "B"})]

        for each in server.platform.database.engines:
            event.listen(each, "before_cursor_execute", lambda _c, _k, sql, given, *_: statements.append((sql, given)))
        for name, arguments in calls:
            owner.call(name, **arguments)
        reads = [(sql, values) for sql, values in statements if sql.startswith(("SELECT", "WITH"))]
        assert len(reads) > len(calls)
        with engine.connect() as conn:
            for sql, values in reads:
                plan = "\n".join(row.detail for row in conn.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values))
                plan = ASKS_FOR_ANY_ROW.sub("", plan) if "(EXISTS (SELECT * \nFROM blockers_link))" in sql else plan
                assert not WALKS_MANY_CARDS.search(plan), f"{sql}\n{plan}"
