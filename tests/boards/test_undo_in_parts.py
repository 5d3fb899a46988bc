"""A removal is undone with all its cards, and an undo that needs several calls says which call does the rest."""

import pytest

from otter_platform.api import MEMBER, Context, Plugin
from otter_platform.boards import untagging
from otter_platform.boards.undo import attempts, choosing

pytestmark = pytest.mark.storage


@pytest.fixture
def five(owner, member, board, monkeypatch):
    monkeypatch.setattr(attempts, "AT_ONCE", 2)
    monkeypatch.setattr(choosing, "MOST_LOADED", 4)
    monkeypatch.setattr(untagging, "BATCH", 2)
    owner.call("add_cards", board=board, cards=[{"title": "A", "labels": ["old"], "assignee": member.email}] * 5)


def count(person, board, q):
    return person.call("find_cards", board=board, q=q)["total"]


def to_the_end(person, name, **arguments):
    outcomes = [person.call(name, **arguments)]
    while "remaining" in outcomes[-1]:
        assert f"call {name} again with the same arguments" in outcomes[-1]["more"]
        outcomes.append(person.call(name, **arguments))
    assert [each for outcome in outcomes for each in outcome["skipped"]] == []


@pytest.mark.parametrize("what", ["label", "member"])
def test_the_entry_of_a_removal_stands_for_its_cards_too(owner, member, board, five, what):
    robot = owner.connect()
    robot.call("edit_card", board=board, card=1, title="In the same run")
    robot.call(f"remove_{what}", board=board, **{"label": "old"} if what == "label" else {"email": member.email})
    [removal] = owner.call("board_activity", board=board, type=f"{what}.removed")["entries"]
    for name in ("undo", "redo"):  # an undo that stopped halfway
        owner.call(name, board=board, entry=removal["id"])
    to_the_end(owner, "undo", board=board, entry=removal["id"])
    assert count(owner, board, f"label:old assignee:{member.email}") == 5
    assert member.call("show_board", board=board)["role"] == "member"
    assert owner.call("show_card", board=board, card=1)["title"] == "In the same run"
    to_the_end(owner, "redo", board=board, entry=removal["id"])
    assert count(owner, board, f"label:old assignee:{member.email}") == 0


def test_of_two_removals_in_one_call_each_is_undone_alone(start_server):
    plugin = Plugin("tidy", title="Tidy", api=1, on_by_default=True)

    @plugin.operation("POST /api/boards/{board}/tidy", role=MEMBER)
    def tidy(ctx: Context) -> None:
        """Remove two labels."""
        for label in ("first", "second"):
            ctx.call("remove_label", label=label)

    ada = start_server(plugins=[plugin]).person()
    board = ada.call("create_board", title="Own")["id"]
    card = ada.call("add_card", board=board, title="A", labels=["first", "second"])["id"]
    ada.call("tidy__tidy", board=board)
    ada.call("undo", board=board, entry=ada.call("board_activity", board=board)["entries"][-1]["id"])
    assert ada.call("show_card", card=card)["labels"] == ["second"]


def test_the_rest_of_one_call_is_not_the_rest_of_its_run(owner, assistant, board, five):
    assistant.call("edit_card", board=board, card=1, title="In the same run")
    assistant.call("remove_label", board=board, label="old")
    to_the_end(assistant, "undo", board=board, last_call=True)
    assert (count(owner, board, "label:old"), count(owner, board, "same")) == (5, 1)


def test_a_plain_undo_warns_that_another_would_take_it_back(owner, assistant, board, five):
    assistant.call("remove_label", board=board, label="old")
    assert "Without run, it would take this undo back." in assistant.call("undo", board=board)["more"]
    assert count(owner, board, "label:old") == 1
    assistant.call("undo", board=board)
    assert count(owner, board, "label:old") == 0
