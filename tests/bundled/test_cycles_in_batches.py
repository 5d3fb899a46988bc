"""A large cycle carries its cards over in short transactions."""

import pytest

from otter_plugins.cycles import closing
from tests.boards.test_long_writes import pauses  # noqa: F401
from tests.bundled.test_cycles import FORTNIGHT, results, titles

pytestmark = [pytest.mark.plugin("cycles"), pytest.mark.storage]


@pytest.fixture
def board_plugins():
    return ["cycles"]


@pytest.fixture
def meanwhile(owner, board, time_travel, monkeypatch, request):
    """A cycle has five open cards and a finished one. Each function in this list is run in one pause."""
    time_travel("2027-03-03T12:00Z")
    monkeypatch.setattr(closing, "BATCH", 2)
    owner.call("add_cycle", board=board, name="Sprint 1", **FORTNIGHT)
    cards = [{"title": title, "cycle": "Sprint 1", "estimate": 2} for title in "ABCDEF"]
    cards[-1]["list_name"] = "Done"
    owner.call("add_cards", board=board, cards=cards)
    return request.getfixturevalue("pauses")


def test_what_others_do_meanwhile_counts_and_one_undo_takes_the_close_back(owner, member, board, meanwhile):
    meanwhile.append(lambda: member.call("edit_card", board=board, card="C", done=True))
    closed = owner.call("close_cycle", board=board, cycle="Sprint 1")
    assert closed["summary"] == "Closed Sprint 1: 2 of 6 finished, 4 carried over to Sprint 2."
    assert closed["cycle"]["committed"] == {"cards": 6, "estimate": 12}
    assert titles(owner, board, 'cycle:"Sprint 2"') == list("ABDE")
    owner.call("undo", board=board, last_call=True)
    assert sorted(titles(owner, board, 'cycle:"Sprint 1"')) == list("ABCDEF")


def test_a_close_that_is_cut_off_has_the_same_result_when_it_is_run_again(owner, board, meanwhile):
    meanwhile.append(lambda: 1 / 0)
    assert "A part of the work was done" in owner.request("close_cycle", board=board, cycle="Sprint 1").text
    assert titles(owner, board, 'cycle:"Sprint 2"') == list("AB")
    closed = owner.call("close_cycle", board=board, cycle="Sprint 1")
    assert closed["summary"] == "Closed Sprint 1: 1 of 6 finished, 5 carried over to Sprint 2."


def test_the_nightly_close_also_lets_others_write(server, owner, board, meanwhile, time_travel):
    time_travel("2027-03-15T00:01Z")
    meanwhile.append(lambda: owner.call("edit_card", board=board, card="E", done=True))
    server.run_schedules("cycles")
    assert results(owner, board) == {"Sprint 1": (2, 6), "Sprint 2": (0, 4)}


def test_a_card_that_came_back_and_was_then_taken_out_does_not_count(owner, board, meanwhile):
    meanwhile.append(lambda: 1 / 0)
    assert owner.request("close_cycle", board=board, cycle="Sprint 1").status_code == 500
    owner.call("undo", board=board, last_call=True)
    owner.call("edit_card", board=board, card="A", cycle="")
    assert owner.call("close_cycle", board=board, cycle="Sprint 1")["cycle"]["committed"]["cards"] == 5


def test_redoing_a_close_gives_its_result_again(owner, board, meanwhile):
    owner.call("close_cycle", board=board, cycle="Sprint 1")
    undone = owner.call("undo", board=board, last_call=True)
    owner.call("undo", board=board, run=undone["run"])
    assert results(owner, board) == {"Sprint 1": (1, 6), "Sprint 2": (0, 5)}
