"""Flow figures, against worked examples and against a plain recount of random histories."""

import csv
import io
import json
import math
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from otter_platform.testing import CallError
from tests.support.histories import imported

pytestmark = pytest.mark.plugin("insights")


@pytest.fixture(autouse=True)
def in_march(time_travel):
    time_travel("2027-03-01T12:00Z")  # a Monday


@pytest.fixture
def on(owner, time_travel):
    """Does something to a card at noon on that day of March."""

    def do(day, card, action):
        time_travel(f"2027-03-{day:02}T12:00Z")
        if action in ("archive_card", "restore_card"):
            return owner.call(action, card=card)
        if isinstance(action, bool):
            return owner.call("edit_card", card=card, done=action)
        return owner.call("move_card", card=card, list_name=action)

    return do


@pytest.fixture
def flow(owner, board):
    return lambda **arguments: owner.call("flow_metrics", **{"board": board, "since": "2027-03-01", **arguments})


def bands(flow):
    chart = flow["cumulative_flow"]
    return {each["name"]: each["cards"] for each in chart["lists"]} | {"Finished": chart["finished"]}


def list_times(flow):
    return {each["list"]: (each["cards"], each["mean_days"]) for each in flow["time_in_lists"]}


@pytest.mark.storage
def test_a_worked_example(owner, member, board, add, on, flow):
    first, second = add("First", assignee=member.email), add("Second", labels=["bug"])
    slow, ticked = add("Slow", assignee=member.email), add("Ticked")
    on(2, first, "Doing")
    on(3, second, "Doing")
    on(3, slow, "Doing")
    on(4, first, "Done")
    on(5, ticked, True)
    on(8, second, "Done")

    found = flow()
    assert found["finished"] == 3
    assert found["lead_time_days"] == {"p50": 4, "p85": 7, "cards": 3}
    assert found["cycle_time_days"] == {"p50": 2, "p85": 5, "cards": 2}
    assert found["throughput"] == [{"week": "2027-03-01", "finished": 2}, {"week": "2027-03-08", "finished": 1}]
    assert bands(found) == {
        "To do": [4, 3, 1, 1, 0, 0, 0, 0],
        "Doing": [0, 1, 3, 2, 2, 2, 2, 1],
        "Finished": [0, 0, 0, 1, 2, 2, 2, 3],
    }
    assert list_times(found) == {"To do": (3, 2.33), "Doing": (2, 3.5)}
    assert [(each["title"], each["age_days"]) for each in found["ageing"]] == [("Slow", 5)]
    assert [(each["person"], each["open"], each["in_progress"], each["finished"]) for each in found["load"]] == [
        (member.email, 1, 1, 1),
        (None, 0, 0, 2),
    ]
    assert [each["title"] for each in flow(q="label:bug")["finished_cards"]] == ["Second"]
    assert flow(since="2027-03-05", until="2027-03-07")["finished"] == 1


def test_a_reopened_card_counts_once_when_it_was_last_finished(card, on, flow):
    for day, place in ((2, "Doing"), (3, "Done"), (5, "Doing")):
        on(day, card, place)
    assert flow()["finished"] == 0
    on(9, card, "Done")
    found = flow()
    assert [each["finished"] for each in found["throughput"]] == [0, 1]
    assert (found["cycle_time_days"]["p50"], list_times(found)["Doing"]) == (7, (1, 5))
    assert bands(found)["Finished"] == [0, 0, 1, 1, 0, 0, 0, 0, 1]


def test_cancelled_and_abandoned_cards_count_nowhere_and_finished_ones_survive_archiving(owner, board, add, on, flow):
    owner.call("add_list", board=board, name="Dropped", kind="cancelled")
    cancelled, abandoned, finished = add("Cancelled"), add("Abandoned", list_name="Doing"), add("Finished")
    on(2, cancelled, "Dropped")
    on(2, abandoned, "archive_card")
    on(2, finished, "Done")
    on(3, finished, "archive_card")
    found = flow()
    assert (found["finished"], found["in_progress"]) == (1, 0)
    assert bands(found) == {"To do": [1, 0, 0], "Finished": [0, 1, 1]}
    assert flow(q="Finished")["finished"] == 1


@pytest.mark.storage
def test_an_undone_move_never_happened_and_a_redone_one_did(owner, board, card, on, flow, time_travel):
    on(2, card, "Doing")
    entry = owner.call("card_history", card=card)[-1]["id"]
    for day, operation, doing in ((4, "undo", None), (5, "redo", [0, 1, 1, 1, 1]), (6, "undo", None)):
        time_travel(f"2027-03-0{day}T12:00Z")
        owner.call(operation, board=board, entry=entry)
        assert bands(flow()).get("Doing") == doing


def test_a_card_that_changes_boards_takes_its_times_along(owner, card, on, flow):
    other = owner.call("create_board", title="Other")["id"]
    on(2, card, "Doing")
    on(3, card, "Doing")
    owner.call("move_card_to_board", card=card, to_board=other, list_name="Doing")
    on(5, card, "Done")
    here, there = flow(), flow(board=other)
    assert (here["finished"], there["finished"], there["cycle_time_days"]["p50"]) == (0, 1, 3)
    assert bands(there) == {"Doing": [0, 0, 1, 1, 0], "Finished": [0, 0, 0, 0, 1]}


@pytest.mark.storage
def test_an_imported_board_has_figures_at_once(owner, flow, time_travel):
    time_travel("2027-03-06T12:00Z")
    created, started, completed = (f"2027-03-0{day}T12:00:00Z" for day in (1, 3, 5))
    cards = [
        {"list_id": "Done", "created_at": created, "started_at": started, "completed_at": completed},
        {"list_id": "Done", "created_at": created, "completed_at": started},
        {"list_id": "Doing", "created_at": created, "started_at": completed},
        {"list_id": "Done", "created_at": created},
    ]
    found = flow(board=imported(owner, cards))
    assert (found["finished"], found["lead_time_days"]["p85"], found["cycle_time_days"]["p85"]) == (2, 4, 2)
    assert bands(found) == {"To do": [3, 3, 1, 1, 0, 0], "Doing": [0, 0, 1, 1, 1, 1], "Finished": [1, 1, 2, 2, 3, 3]}
    assert "no time of completion" in found["note"]


@pytest.mark.storage
def test_imported_moves_count_by_their_lists_names_and_an_unknown_list_loses_no_card(owner, flow, time_travel):
    time_travel("2027-03-05T12:00Z")
    created, started, reviewed, completed = (f"2027-03-0{day}T12:00:00Z" for day in (1, 2, 3, 5))
    card = {"list_id": "Done", "created_at": created, "started_at": started, "completed_at": completed}
    history = [
        {"at": at, "who": "Ann", "action": "moved", "card_id": "1", "type": "card.moved", "before": {"list": name}}
        for at, name in ((started, "To do"), (reviewed, "Gone"), (completed, "To do"))
    ]
    assert list_times(flow(board=imported(owner, [card], history=history))) == {"To do": (1, 3), "Doing": (1, 1)}


@dataclass
class Diary:
    """What a card did, kept by the test: each state with the moment from which it held."""

    id: str
    states: list[tuple[datetime, str, bool]] = field(default_factory=list)  # when, the list, and whether it is ticked
    archived: bool = False

    @property
    def finished_at(self):
        at = None
        for when, place, ticked in self.states:
            at = (at or when) if place == "Done" or (ticked and place != "Dropped") else None
        return at

    @property
    def started_at(self):
        return next((when for when, place, ticked in self.states if place in ("Doing", "Review") and not ticked), None)

    @property
    def counts(self):
        return self.states[-1][1] != "Dropped" and bool(self.finished_at or not self.archived)

    def band_at(self, moment):
        if self.finished_at and self.finished_at < moment:
            return "Finished"
        place = next((place for when, place, _ in reversed(self.states) if when < moment), None)
        return {"Done": "Finished", "Dropped": None}.get(place, place)


@pytest.mark.storage
@pytest.mark.parametrize(("seed", "zone"), [(1, "America/Santiago"), (4, "Pacific/Auckland"), (3, "Asia/Kathmandu")])
def test_a_random_history_against_a_plain_recount(owner, board, add, flow, time_travel, seed, zone):
    """The period holds the end of summer time in two of the zones, which in Santiago is at midnight."""
    rng, now, diaries = random.Random(seed), datetime(2027, 3, 18, tzinfo=UTC), []
    owner.call("edit_board", board=board, time_zone=zone)
    owner.call("add_list", board=board, name="Review", kind="started")
    owner.call("add_list", board=board, name="Dropped", kind="cancelled")
    for _ in range(100):
        now += timedelta(minutes=rng.randrange(1, 600))
        time_travel(now.isoformat())
        present, roll = [each for each in diaries if not each.archived], rng.random()
        if roll < 0.25 or not present:
            place = rng.choice(["To do", "To do", "Doing"])
            diaries.append(Diary(add("Card", list_name=place), [(now, place, False)]))
            continue
        diary = rng.choice(present[-5:])
        _, place, ticked = diary.states[-1]
        if roll < 0.3:
            diary.archived = owner.call("archive_card", card=diary.id)["archived"]
        elif roll < 0.38 and place not in ("Done", "Dropped"):
            owner.call("edit_card", card=diary.id, done=not ticked)
            diary.states.append((now, place, not ticked))
        else:
            to = rng.choice([each for each in ("To do", "Doing", "Review", "Done", "Done", "Dropped") if each != place])
            owner.call("move_card", card=diary.id, list_name=to)
            if roll < 0.5:
                time_travel((now := now + timedelta(hours=9)).isoformat())
                owner.call("undo", board=board, entry=owner.call("card_history", card=diary.id)[-1]["id"])
            else:
                diary.states.append((now, to, ticked))

    days = [date(2027, 3, 24) + timedelta(days=number) for number in range(17)]
    start, *ends = (datetime.combine(days[0] + timedelta(days=n), time(), ZoneInfo(zone)) for n in range(18))
    found = flow(since=str(days[0]), until=str(days[-1]))
    counted = [each for each in diaries if each.counts]
    finished = [each for each in counted if each.finished_at and start <= each.finished_at < ends[-1]]
    assert found["finished"] == len(finished) > 2

    local_days = (each.finished_at.astimezone(ZoneInfo(zone)).date() for each in finished)
    weeks = Counter(str(day - timedelta(days=day.weekday())) for day in local_days)
    assert {each["week"]: each["finished"] for each in found["throughput"] if each["finished"]} == weeks

    lead = [each.finished_at - each.states[0][0] for each in finished]
    cycle = [each.finished_at - each.started_at for each in finished if each.started_at]
    for name, times in (("lead_time_days", lead), ("cycle_time_days", cycle)):
        for percent in (50, 85):
            expected = sorted(times)[math.ceil(len(times) * percent / 100) - 1] / timedelta(days=1)
            assert found[name][f"p{percent}"] == pytest.approx(expected, abs=0.006)

    each_day = [Counter(each.band_at(end) for each in counted) for end in ends]
    names = {name for counts in each_day for name in counts if name} | {"Finished"}
    assert bands(found) == {name: [counts[name] for counts in each_day] for name in names}

    spent = defaultdict(Counter)
    for each in finished:
        for (began, place, _), (ended, _, _) in zip(each.states, [*each.states[1:], (now, "", False)], strict=True):
            if place not in ("Done", "Dropped") and began < each.finished_at:
                spent[place][each.id] += (min(ended, each.finished_at) - began) / timedelta(days=1)
    means = {name: (len(by), pytest.approx(by.total() / len(by), abs=0.006)) for name, by in spent.items()}
    assert list_times(found) == means


@pytest.mark.storage
def test_kept_totals_give_the_figures_that_counting_does(server, owner, time_travel):
    rng, first = random.Random(2), datetime(2027, 1, 1, tzinfo=UTC)
    times = (sorted(first + timedelta(hours=rng.randrange(1_400)) for _ in range(3)) for _ in range(40))
    names = ("created_at", "started_at", "completed_at")
    cards = [{"list_id": "Done", **dict(zip(names, map(str, each), strict=True))} for each in times]
    time_travel("2027-03-01T12:00Z")
    board = imported(owner, cards)

    def check(*, are_used):
        for period in ({}, {"since": "2027-01-20", "until": "2027-02-10"}):
            # Every card fits this search, but a search is always counted from history.
            counted = owner.call("flow_metrics", board=board, q="created:any", **period)
            assert owner.call("flow_metrics", board=board, **period) == counted
        with server.statements() as statements:
            owner.call("flow_metrics", board=board)
        assert any("completed_at IS NULL OR NOT" in each for each in statements) == are_used

    server.run_background_work("insights")
    owner.call("add_card", board=board, title="New")
    owner.call("move_card", board=board, card="New", list_name="Done")
    owner.call("archive_card", board=board, card=2)
    check(are_used=True)
    for tool, arguments in (
        ("move_card", {"card": 1, "list_name": "Doing"}),
        ("erase_card", {"card": 2}),
        ("edit_list", {"list_name": "Doing", "kind": "backlog"}),
        ("edit_board", {"time_zone": "Pacific/Auckland"}),
    ):
        owner.call(tool, board=board, **arguments)
        check(are_used=False)
        server.run_schedules("insights")
        check(are_used=True)


@pytest.mark.storage
def test_a_day_ends_at_the_boards_midnight_through_a_change_of_clocks(owner, flow, time_travel):
    time_travel("2027-04-02T12:00Z")
    moments = ("03-27T22:59:59.7", "03-27T23:00:00", "03-28T21:59:59.7", "03-28T22:00:00")
    cards = [{"list_id": "Done", "created_at": "2027-03-01T00:00Z", "completed_at": f"2027-{at}Z"} for at in moments]
    found = flow(board=imported(owner, cards, time_zone="Europe/Berlin"), since="2027-03-26", until="2027-03-30")
    assert bands(found) == {"To do": [4, 3, 1, 0, 0], "Finished": [0, 1, 3, 4, 4]}


def test_any_period_is_answered_or_refused_with_the_cause(card, flow):
    assert flow(since="0001-01-01", until="9999-12-31")["until"] == "2027-03-01"
    assert flow(since="1900-01-01", until="1971-01-01")["finished"] == 0
    for arguments, cause in (({"since": "2027-03-02"}, "since: is after today"), ({"q": "asignee:me"}, "asignee")):
        with pytest.raises(CallError, match=cause):
            flow(**arguments)
    assert "lable" in flow(q="label:lable")["note"]


def test_the_csv_has_every_card_and_no_formula(owner, board, add, on, flow):
    cards = [add(title) for title in ("=1+1", "Plain", "Third")]
    for card in cards:
        on(2, card, "Done")
    assert len(flow(limit=2)["finished_cards"]) == 2
    reply = owner.http.get(f"/api/boards/{board}/flow.csv")
    rows = list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [row[1] for row in rows] == ["Title", "'=1+1", "Plain", "Third"]
    assert rows[1][2:] == ["2027-03-02", "1.0", ""]


def test_the_page_shows_each_figure_with_its_definition_and_links_its_points(viewer, board, add, on, flow):
    card = add("<img src=x onerror=alert(1)>")
    on(2, card, "Done")
    page = viewer.http.get(f"/boards/{board}/views/insights").text
    assert f'<a href="/cards/{card}" tabindex="-1"><circle' in page
    assert "<img src=x" not in page
    assert all(text in page.replace("&#39;", "'") for text in flow()["definitions"].values())
    assert "must be a day" in viewer.http.get(f"/boards/{board}/views/insights?since=2027-02-30").text
    one_day = viewer.http.get(f"/boards/{board}/views/insights?since=2027-03-02").text
    assert "Throughput: 1 card finished" in one_day


@pytest.mark.storage
def test_a_card_older_than_most_gets_a_mark_until_it_is_finished(server, owner, board, add, on, time_travel):
    old, quick = add("Old", list_name="Doing"), [add("Quick", list_name="Doing") for _ in range(5)]
    for card in quick:
        on(3, card, "Done")
    add("Young", list_name="Doing")

    def marked():
        listed = owner.call("find_cards", board=board)["cards"]
        titles = [each["title"] for each in listed if "Ageing" in json.dumps(each.get("badges"))]
        assert titles == [each["title"] for each in owner.call("find_cards", board=board, q="is:ageing")["cards"]]
        return titles

    server.run_schedules("insights")
    assert marked() == []
    time_travel("2027-03-04T12:00Z")
    server.run_schedules("insights")
    assert marked() == ["Old"]
    on(4, old, "Done")
    assert marked() == []
