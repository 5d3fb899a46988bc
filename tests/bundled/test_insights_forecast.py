"""Forecasts: what they promise, what they may know, and what they say of themselves."""

from datetime import date

import numpy as np
import pytest

from otter_platform.testing import CallError
from otter_plugins.insights.simulation import Pace, replay
from tests.support.histories import finished_daily, imported

pytestmark = pytest.mark.plugin("insights")

TODAY = "2027-03-07"  # a Sunday
WEEKDAYS = [1, 1, 1, 1, 1, 0, 0]
OPEN = {"list_id": "To do", "created_at": "2026-01-01T00:00Z"}


@pytest.fixture(autouse=True)
def today(time_travel):
    time_travel(f"{TODAY}T12:00Z")


@pytest.fixture
def steady(owner):
    """A board that has finished one card every working day for half a year."""
    return imported(owner, finished_daily(WEEKDAYS * 26, TODAY))


@pytest.mark.storage
def test_a_steady_team_gets_the_date_that_arithmetic_gives(owner, assistant, steady):
    found = owner.call("forecast", board=steady, cards=20, by="2027-04-02")
    assert found["p50"] == "2027-04-02" < found["p85"] < found["p95"] < "2027-04-20"
    assert all(date.fromisoformat(found[name]).weekday() < 5 for name in ("p85", "p95"))
    assert 0.5 <= found["chance"] < 0.65
    assert found["track_record"]["text"] == "Of 20 such forecasts, 20 held."
    assert "no new scope" in found["note"]
    assert assistant.call("forecast", board=steady, cards=20, by="2027-04-02") == found

    def chance(by):
        return owner.call("forecast", board=steady, cards=20, by=by)["chance"]

    assert chance(found["p85"]) >= 0.85
    assert (chance("2027-03-01"), chance("9999-12-31")) == (0, 1)
    beyond = owner.call("forecast", board=steady, cards=1_000_000)
    assert (beyond["p50"], "5 years" in beyond["note"]) == (None, True)


@pytest.mark.parametrize("counts", [[], [1] * 9 + [0] * 30, [30] * 6, [1] * 30 + [0] * 400])
def test_too_little_history_gives_no_date(owner, counts):
    found = owner.call("forecast", board=imported(owner, finished_daily(counts, TODAY)), cards=5, by="2028-01-01")
    assert [found[name] for name in ("p50", "p85", "p95", "chance", "track_record")] == [None] * 5
    assert "too little history" in found["note"]


@pytest.mark.storage
def test_nothing_that_happens_after_as_of_changes_the_answer(owner, time_travel):
    counts = np.random.default_rng(1).poisson(0.6, 120).tolist()
    bugs = finished_daily(counts[::-1], TODAY, labels=["bug"]) + [OPEN | {"labels": ["bug"]}] * 6
    board = imported(owner, [*bugs, *finished_daily(counts, TODAY), OPEN])
    questions = ({"cards": 12}, {"q": "label:bug is:open", "by": "2027-03-20"}, {})
    questions += ({"q": 'list:"To do"'}, {"q": "kind:started"}, {"q": "is:done"}, {"q": "label:bug completed:none"})
    for card in (len(bugs) - 3, len(bugs) - 4):
        owner.call("move_card", board=board, card=card, list_name="Doing")
    dropped, shelved, ticked = (owner.call("add_card", board=board, title=each, labels=["bug"])["id"] for each in "ABC")
    owner.call("edit_card", card=ticked, done=True)
    owner.call("move_card", card=dropped, list_name="Dropped")
    owner.call("archive_card", card=shelved)
    answers = [owner.call("forecast", board=board, **each) for each in questions]
    assert [each["cards"] for each in answers] == [12, 6, 7, 5, 2, 0, 6]

    time_travel("2027-03-08T00:00Z")
    last = len(bugs)
    for card, place in ((last, "Done"), (last - 1, "Dropped"), (last - 6, "Doing"), (last - 7, "Dropped")):
        owner.call("move_card", board=board, card=card, list_name=place)
    for place in ("Doing", "Done", "Doing"):
        owner.call("move_card", board=board, card=last - 8, list_name=place)
    owner.call("archive_card", board=board, card=last - 2)
    owner.call("add_card", board=board, title="New", labels=["bug"])
    owner.call("move_card", board=board, card=last - 3, list_name="Done")
    owner.call("move_card", card=dropped, list_name="To do")
    owner.call("restore_card", card=shelved)
    owner.call("edit_card", card=ticked, done=False)
    for question, answer in zip(questions, answers, strict=True):
        found = owner.call("forecast", board=board, as_of=TODAY, **question)
        assert found | {"note": ""} == answer | {"note": ""}
        assert found["note"].endswith(answer["note"])
        assert ("goes by today" in found["note"]) == ("q" in question)


@pytest.mark.storage
def test_as_of_places_imported_cards_by_their_times(owner):
    later = {"list_id": "Done", "created_at": OPEN["created_at"], "completed_at": "2027-03-05T10:00Z"}
    cards = [later, later, later | {"started_at": "2027-02-01T10:00Z"}, OPEN | {"created_at": "2027-03-02T00:00Z"}]
    board = imported(owner, [*cards, OPEN, OPEN | {"list_id": "Done"}])
    searches = {"": 4, 'list:"To do"': 3, "list:Doing": 1, "list:Done": 0, "completed:any": 0, "Card is:ready": 4}
    assert {q: owner.call("forecast", board=board, q=q, as_of="2027-03-01")["cards"] for q in searches} == searches


def test_a_subset_gets_its_recent_share_of_the_pace_and_says_so(owner):
    past = finished_daily(WEEKDAYS * 20, TODAY, labels=["bug"]) + finished_daily([3, 3, 3, 3, 3, 0, 0] * 20, TODAY)
    board = imported(owner, past + [OPEN | {"labels": ["bug"]}] * 10 + [OPEN | {"labels": ["new"]}] * 8)
    bugs, new = (owner.call("forecast", board=board, q=q) for q in ("label:bug", "label:new"))
    assert (bugs["cards"], bugs["share"], "share of 25%" in bugs["note"]) == (10, 0.25, True)
    assert "2027-03-18" <= bugs["p50"] <= "2027-03-22"
    assert owner.call("forecast", board=board, q="-is:done label:bug") == bugs
    assert (new["share"], "best case" in new["note"]) == (1, True)
    assert owner.call("forecast", board=board, q="label:new", share=0.1)["p50"] > bugs["p50"] > new["p50"]
    nothing = owner.call("forecast", board=board, q="label:bgu")
    assert (nothing["p50"], "bgu" in nothing["note"]) == (None, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"cards": 3, "q": "x"}, "only one"), ({"as_of": "2027-03-08"}, "as_of"), ({"cards": 0}, "cards")],
)
def test_a_mistaken_question_is_refused(owner, board, arguments, cause):
    with pytest.raises(CallError, match=cause) as refused:
        owner.call("forecast", board=board, **arguments)
    assert refused.value.status == 400


def test_the_track_record_owns_up_to_a_team_that_slowed_down():
    held = replay(np.array([2] * 200 + [1, 0, 0] * 30), 20)
    assert (len(held), held[0], held[-1]) == (20, False, True)


def test_the_85_percent_date_holds_about_that_often_when_the_pace_drifts():
    random, held = np.random.default_rng(7), []
    for _ in range(200):
        daily = random.poisson(np.repeat(np.exp(random.normal(-0.4, 0.4, 12)), 45))
        known = random.integers(200, 400)
        trials = Pace(daily[:known]).trials(20)
        held.append([daily[known:][: trials.days_at(percent)].sum() >= 20 for percent in (50, 85)])
    at_50, at_85 = np.mean(held, axis=0)
    assert 0.4 <= at_50 <= 0.6
    assert 0.8 <= at_85 <= 0.92
