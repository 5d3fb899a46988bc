import re

import pytest

pytestmark = pytest.mark.plugin("calendar")


def test_a_month_holds_its_own_days_in_the_boards_time_zone(owner, board, add, time_travel):
    for title, day in {"Before": "2028-01-31", "First": "2028-02-01", "Leap": "2028-02-29", "Undated": None}.items():
        add(title, due_date=day)
    owner.call("archive_card", card=add("Archived", due_date="2028-02-01"))
    owner.call("edit_board", board=board, time_zone="Pacific/Auckland")
    time_travel("2028-01-31T12:00:00Z")

    month = owner.call("show_calendar", board=board)
    assert (month["month"], month["today"]) == ("2028-02", "2028-02-01")
    days = {day["date"]: [card["title"] for card in day["cards"]] for day in month["days"]}
    assert days == {"2028-02-01": ["First"], "2028-02-29": ["Leap"]}
    for wrong in ("2028-13", "February", "0000-01", "9999-12"):
        assert owner.request("show_calendar", board=board, month=wrong).status_code == 400
    assert owner.http.get(f"/boards/{board}/views/calendar?month=2028-13").status_code == 400


def test_a_full_day_is_cut_but_keeps_the_card_that_was_just_moved_there(server, owner, viewer, board, add):
    def view():
        with server.statements() as statements:
            page = viewer.http.get(f"/boards/{board}/views/calendar?month=2027-03").raise_for_status().text
        return page, len(statements)

    moved, _ = add("Moved"), add("Other", due_date="2027-03-02")
    _, few = view()
    cards = [{"title": "Due", "due_date": "2027-03-12"}] * 9 + [{"title": "Undated"}] * 45
    owner.call("add_cards", board=board, cards=cards)
    owner.call("edit_card", card=moved, due_date="2027-03-12")

    page, many = view()
    assert many == few
    assert len(re.findall('class="calendar-card ', page)) == 1 + 6 + 40
    assert all(each in page for each in (moved, 'q=due%3A2027-03-12">4 more', ">5 more"))
    assert "data-movable" not in page
    month = owner.call("show_calendar", board=board, month="2027-03", per_day=2)
    assert (month["days"][1]["total"], len(month["days"][1]["cards"]), "more" in month) == (10, 2, True)

    owner.call("configure_plugin", board=board, name="calendar", settings={"week_starts_on": "Sunday"})
    assert [re.search(r'data-day="(.*?)"', each)[1] for each in (page, view()[0])] == ["2027-03-01", "2027-02-28"]


def test_it_takes_the_filter_and_can_show_the_coming_weeks(owner, board, add, time_travel):
    time_travel("2027-03-31T12:00Z")
    for title, day in {"Last week": "2027-03-28", "Monday": "2027-03-29", "In April": "2027-04-11"}.items():
        add(title, due_date=day, labels=["launch"])
    add("Other", due_date="2027-04-01")

    coming = owner.call("show_calendar", board=board, weeks=2, q="label:launch")
    assert [day["date"] for day in coming["days"]] == ["2027-03-29", "2027-04-11"]
    assert "launch" in owner.call("show_calendar", board=board, q="label:lunch")["note"]
    page = owner.http.get(f"/boards/{board}/views/calendar?weeks=2&q=label:launch").text
    assert re.findall(r'"calendar-title">(.*?)<', page) == ["Monday", "In April"]
    if "views" in owner.call("show_board", board=board)["plugins"]:
        saved = owner.call("save_view", board=board, name="Soon", layout="calendar", weeks=2, q="label:launch")
        assert re.findall(r'"calendar-title">(.*?)<', owner.http.get(saved["url"]).text) == ["Monday", "In April"]
    assert "Not filtered" in owner.http.get(f"/boards/{board}/views/calendar?q=labl:x").raise_for_status().text
    for wrong in ("weeks=54", "weeks=x", "weeks=2&day=9999-12-31"):
        assert owner.http.get(f"/boards/{board}/views/calendar?{wrong}").status_code == 400
