import html
import json
import re

import pytest

from bench.planning import LAYOUTS, document
from otter_platform.testing.round_trip import imported

pytestmark = [
    pytest.mark.interop,
    pytest.mark.plugin("views", "cycles", "timeline", "calendar", "blockers", "subcards"),
]


def board_of(owner, count):
    return imported(owner, json.dumps({"format": "otter-board", "title": "Large", **document(count)}))["board_id"]


def cards_on(page):
    return re.findall(r' data-card="(\w+)"', page)


def test_10000_cards_come_in_pages_that_take_no_more_statements_than_1000_do(server, owner):
    def read(board, path):
        with server.statements() as statements:
            page = owner.http.get(f"/boards/{board}{path}").raise_for_status().text
        return page, len(statements)

    small, large = board_of(owner, 1_000), board_of(owner, 10_000)
    for name, path in LAYOUTS.items():
        page, statements = read(large, path)
        assert 0 < len(cards_on(page)) <= 600, name
        if "page=" not in path:
            assert statements <= read(small, path)[1], name
        if name.startswith(("The timeline", "Lanes by parent", "One lane")):
            following = html.unescape(re.search(r'href="([^"]+)" data-visit rel="next"', page)[1])
            later = cards_on(owner.http.get(following).raise_for_status().text)
            assert later, name
            assert not set(later) & set(cards_on(page)), name
