import re

import pytest

pytestmark = pytest.mark.plugin("timeline")


@pytest.fixture
def board_plugins():
    return ["timeline"]


def titles(timeline):
    return [card["title"] for card in timeline["cards"]]


@pytest.mark.storage
def test_it_holds_the_cards_that_run_in_its_weeks_and_the_open_ones_with_no_dates(owner, board, add, time_travel):
    time_travel("2027-03-10T12:00Z")
    add("Before", start_date="2027-02-01", due_date="2027-02-28")
    add("Right through", start_date="2027-01-01", due_date="2027-12-31", labels=["long"])
    add("Only due", due_date="2027-03-01")
    add("Only starts", start_date="2027-04-11")
    add("After", start_date="2027-04-12")
    add("Undated")
    add("Undated and done", list_name="Done")

    timeline = owner.call("show_timeline", board=board)
    assert (timeline["first_day"], timeline["last_day"]) == ("2027-03-01", "2027-04-11")
    assert titles(timeline) == ["Only due", "Right through", "Only starts", "Undated"]
    assert titles(owner.call("show_timeline", board=board, q="label:long OR undated")) == ["Right through", "Undated"]
    first = owner.call("show_timeline", board=board, limit=3)
    assert titles(owner.call("show_timeline", board=board, limit=3, cursor=first["cursor"])) == ["Undated"]
    for wrong in ("first_day=9999-12-31", "first_day=March", "weeks=0", "after=nonsense"):
        assert owner.http.get(f"/boards/{board}/views/timeline?{wrong}").status_code == 400


def test_it_warns_of_a_card_due_before_its_blocker_and_marks_the_critical_path(owner, viewer, assistant, board, add):
    design = add("Design", due_date="2027-03-05", estimate=5)
    copy = add("Copy", due_date="2027-06-01", estimate=1)
    build = add("Build", start_date="2027-03-08", due_date="2027-03-12", estimate=3)
    launch = add("Launch", due_date="2027-03-19")
    for card, blocker in ((build, design), (launch, build), (launch, copy)):
        owner.call("add_blocker", card=card, blocked_by=blocker)

    timeline = assistant.call("show_timeline", board=board, first_day="2027-03-01")
    assert timeline["critical_path"] == [1, 3, 4]
    assert [(each["card"], each["waits_for"]) for each in timeline["warnings"]] == [(4, 2)]
    assert assistant.call("show_timeline", board=board, path_to="Build")["critical_path"] == [1, 3]
    page = viewer.http.get(f"/boards/{board}/views/timeline?first_day=2027-03-01").text
    assert re.findall(r'id="timeline-arrow-(\S+)" class="is-(\w+)"', page) == [("1-3", "critical"), ("3-4", "critical")]
    assert ("Due before its blocker #2" in page, "data-movable" in page) == (True, False)

    owner.call("edit_card", card=copy, done=True)
    assert assistant.call("show_timeline", board=board, first_day="2027-03-01")["warnings"] == []
    owner.call("set_plugin", board=board, name="blockers", enabled=False)
    assert assistant.call("show_timeline", board=board)["critical_path"] == []
