"""Finishing a repeating card makes the next one."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from otter_platform.testing import CallError
from otter_plugins.recurring.rules import Rule
from tests.support.sample_plugins import new_plugin

pytestmark = pytest.mark.plugin("recurring")


@pytest.fixture(autouse=True)
def in_january(time_travel):
    time_travel("2027-01-15T12:00Z")


@pytest.fixture
def open_cards(server, owner, board):
    def found():
        server.run_background_work("recurring")
        return owner.call("find_cards", board=board, q="is:open")["cards"]

    return found


@pytest.fixture
def series(owner, add, open_cards):
    """The due dates of the cards that follow when each is finished in turn."""

    def finish(rule, due, times, **options):
        card, days = add("Rent", due_date=due), []
        owner.call("set_repeat", card=card, rule=rule, **options)
        for _ in range(times):
            owner.call("move_card", card=card, list_name="Done")
            if not (cards := open_cards()):
                break
            [(card, day)] = [(each["id"], each["due_date"]) for each in cards]
            days.append(day)
        return days

    return finish


@pytest.mark.parametrize(
    ("rule", "due", "days"),
    [
        ("monthly", "2027-01-31", ["2027-02-28", "2027-03-31", "2027-04-30"]),
        ("monthly", "2027-02-28", ["2027-03-28", "2027-04-28", "2027-05-28"]),
        ("FREQ=MONTHLY;BYMONTHDAY=31", "2027-01-31", ["2027-03-31", "2027-05-31", "2027-07-31"]),
        ("yearly", "2028-02-29", ["2029-02-28", "2030-02-28", "2031-02-28", "2032-02-29"]),
        ("RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR", "2027-01-18", ["2027-01-22", "2027-02-01", "2027-02-05"]),
        ("Daily", "2026-12-25", ["2027-01-16"]),  # three weeks late, and no flood
        ("weekly", None, ["2027-01-22", "2027-01-29"]),
    ],
)
def test_the_next_due_dates(series, rule, due, days):
    assert series(rule, due, len(days)) == days


@pytest.mark.parametrize("rule", ["FREQ=DAILY;COUNT=3", "FREQ=DAILY;UNTIL=20270203T000000Z"])
def test_a_series_can_end(series, rule):
    assert series(rule, "2027-02-01", 5) == ["2027-02-02", "2027-02-03"]


@pytest.mark.parametrize(
    ("zone", "moment", "day"),
    [("Pacific/Auckland", "2027-04-03T11:30Z", "2027-04-05"), ("America/Santiago", "2027-09-05T03:30Z", "2027-09-05")],
)
def test_from_done_counts_from_the_boards_day_across_summer_time(owner, board, series, time_travel, zone, moment, day):
    time_travel(moment)
    owner.call("edit_board", board=board, time_zone=zone)
    assert series("daily", "2028-01-01", 1, from_done=True) == [day]


@pytest.mark.parametrize(
    "rule",
    [
        *("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "FREQ=MONTHLY;BYDAY=40MO"),
        *("FREQ=DAILY;INTERVAL=7;BYDAY=TU", "FREQ=WEEKLY;BYSETPOS=9", "FREQ=DAILY;BYMONTH=13", "FREQ=DAILY;COUNT=0"),
        *("FREQ=SECONDLY", "FREQ=DAILY;BYHOUR=9", "FREQ=DAILY;INTERVAL=0", "FREQ=DAILY;UNTIL=20270230", "often", ""),
    ],
)
def test_a_rule_that_cannot_work_is_refused(owner, add, rule):
    with pytest.raises(CallError, match=r"^rule: ") as refused:
        owner.call("set_repeat", card=add("A", due_date="2027-02-01"), rule=rule)
    assert refused.value.status == 400


def test_every_start_has_a_late_year_to_try_a_rule_in():
    starts = [date(year, month, 1) for year in range(2020, 2050) for month in (1, 3)]
    assert all(Rule.parse("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29").next_day(each, each) for each in starts)


@pytest.mark.plugin("checklists", "fields")
def test_the_next_card_is_a_fresh_copy_that_the_plugin_made(owner, member, board, add, open_cards):
    kept = {"description": "Text", "assignees": [member.email], "labels": ["ops"], "priority": "high", "estimate": 2}
    card = add("Backup", list_name="Doing", due_date="2027-01-20", start_date="2027-01-18", **kept)
    [item] = owner.call("save_checklist", card=card, items=["Test it"])["checklist"]
    owner.call("edit_checklist_item", card=card, item=item["id"], done=True)
    owner.call("set_repeat", card=card, rule="weekly")
    member.call("edit_card", card=card, done=True)

    new = owner.call("show_card", card=open_cards()[0]["id"])
    assert {name: new[name] for name in kept} == kept
    assert (new["list"], new["start_date"], new["repeat"]["rule"]) == ("Doing", "2027-01-25", "weekly")
    assert [(each["text"], each["done"]) for each in new["checklist"]] == [("Test it", False)]
    assert "repeat" not in owner.call("show_card", card=card)
    assert "Repeating cards" in owner.call("card_history", card=new["id"])[0]["who"]


def test_the_plugins_run_can_be_undone_and_stays_undone(owner, board, series, open_cards):
    series("weekly", "2027-01-20", 1)
    run = owner.call("board_activity", board=board, limit=1)["entries"][0]["run"]
    assert owner.call("undo", board=board, run=run)["skipped"] == []
    owner.call("move_card", card=owner.call("add_card", board=board, title="Other")["id"], list_name="Done")
    assert open_cards() == []
    assert owner.call("find_cards", board=board, q="is:repeating")["cards"][0]["number"] == 1


def test_undoing_the_finishing_waits_for_the_next_card_to_be_undone(owner, assistant, board, card, open_cards):
    owner.call("set_repeat", card=card, rule="weekly")
    assistant.call("move_card", card=card, list_name="Done")
    open_cards()
    run = owner.call("board_activity", board=board, limit=1)["entries"][0]["run"]
    assert "made the next card, #2" in assistant.call("undo", board=board)["skipped"][0]["reason"]
    owner.call("undo", board=board, run=run)
    assert assistant.call("undo", board=board)["skipped"] == []
    assert [(each["id"], each["repeat"]["rule"]) for each in open_cards()] == [(card, "weekly")]


def test_finishing_twice_with_two_workers_makes_one_card(server, owner, board, card, open_cards):
    owner.call("set_repeat", card=card, rule="daily")
    for name in ("Done", "To do"):
        owner.call("move_card", card=card, list_name=name)
    assert len(open_cards()) == 1  # reopened in time
    owner.call("move_card", card=card, list_name="Done")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: server.run_schedules("recurring"), range(2)))
    for name in ("To do", "Done"):
        owner.call("move_card", card=card, list_name=name)
    assert [each["number"] for each in open_cards()] == [2]


def test_a_renamed_list_and_a_far_start_date_do_not_matter(owner, board, add, open_cards):
    card = add("Odd", list_name="Doing", due_date="2027-01-31", start_date="9999-12-31")
    owner.call("set_repeat", card=card, rule="weekly")
    owner.call("edit_list", board=board, list_name="Doing", name="Under way")
    owner.call("edit_card", card=card, done=True)
    assert [each["list"] for each in open_cards()] == ["Under way"]


def test_another_plugins_background_work_can_change_the_new_card(start_server):
    labeller = new_plugin("labeller")

    @labeller.hook(events=["card.added"])
    def otter_after_commit(work, event):
        with work.writing() as ctx:
            ctx.call("edit_card", card=event.card_id, add_labels=[f"seen {ctx.card(event.card_id).number}"])

    server = start_server(plugins=[labeller])
    owner = server.person()
    card = owner.call("add_card", board=owner.call("create_board", title="Plans")["id"], title="A")["id"]
    owner.call("set_repeat", card=card, rule="daily")
    owner.call("edit_card", card=card, done=True)
    server.run_background_work("recurring", "labeller")
    entry = owner.call("card_history", card=2)[-1]
    assert (entry["who"], entry["via"], entry["action"]) == ("Repeating cards", "labeller", "added label seen 2")
    assert owner.request("add_member", board="Plans", email="recurring@Plugin.invalid").status_code == 400


def test_marking_a_list_done_finishes_its_cards(owner, board, card, open_cards):
    owner.call("set_repeat", card=card, rule="daily")
    owner.call("edit_list", board=board, list_name="To do", done=True)
    assert [each["list"] for each in open_cards()] == ["Doing"]


@pytest.mark.plugin("wip_limits", "notifications")
def test_a_card_that_is_refused_is_reported_once_and_made_later(server, owner, board, card, add, open_cards):
    owner.call("set_repeat", card=card, rule="daily")
    owner.call("set_plugin", board=board, name="wip_limits", enabled=True)
    other = add("In the way")
    owner.call("set_wip_limit", board=board, list_name="To do", limit=1)
    owner.call("move_card", card=card, list_name="Done")
    assert len(open_cards()) == 1
    server.run_schedules("recurring")
    assert sum("could not make" in each["action"] for each in owner.call("card_history", card=card)) == 1
    [entry] = owner.call("my_notifications")["notifications"]
    assert (entry["kind"], entry["cards"][0]["id"]) == ("repeat_failed", card)
    owner.call("move_card", card=other, list_name="Doing")
    assert len(open_cards()) == 2
