"""The short cut for words gives what reading every card gives."""

from random import Random

import pytest

from otter_platform.boards import word_index
from tests.boards.helpers import found

pytestmark = pytest.mark.storage

WORDS = ("invoice", "voice", "Änderung", "发票", "50%", "a_b")


@pytest.mark.plugin("comments")
def test_through_any_changes_it_finds_what_a_scan_finds(server, owner, board, add, monkeypatch):
    random, other = Random(3), owner.call("create_board", title="Other")["id"]
    cards = [add(word) for word in WORDS] + [owner.call("add_card", board=other, title="invoice")["id"]]
    changes = [
        lambda card, text: owner.request("edit_card", card=card, title=text),
        lambda card, text: owner.request("add_comment", card=card, text=text),
        lambda card, text: cards.append(add("New", description=text)),
        lambda card, text: owner.request("move_card_to_board", card=card, to_board=random.choice([board, other])),
        lambda card, text: owner.request("set_plugin", board=board, name="comments", enabled=random.random() < 0.7),
    ]
    for _ in range(30):
        random.choice(changes)(random.choice(cards), random.choice(WORDS))
        query = random.choice([*WORDS, "ANDERUNG", "voice -invoice", "c_", "#2"])
        monkeypatch.setattr(word_index, "MOST_CANDIDATES", -1)
        expected = found(owner, board, query)
        monkeypatch.undo()
        assert found(owner, board, query) == expected, query

    with server.statements() as statements:
        found(owner, board, "voice")
    assert any("anon_1.id IN" in each or "anon_1.id = ANY" in each for each in statements)


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_CANDIDATES"])
def test_past_its_limits_the_board_is_scanned(owner, board, add, monkeypatch, limit):
    monkeypatch.setattr(word_index, limit, 2)
    for title in ("Tea one", "Tea two", "Tea three", "Cake"):
        add(title)
    assert found(owner, board, "tea") == ["Tea one", "Tea two", "Tea three"]
