"""The secret addresses that calendar apps fetch."""

from datetime import date

import pytest
from icalendar import Calendar

from otter_platform.testing import CallError
from tests.support.admin import make_admin

pytestmark = pytest.mark.plugin("calendar")


@pytest.fixture
def fetch(server):
    return lambda feed, **headers: server.client().http.get(feed["url"], headers=headers)


def events(response):
    return {str(each["summary"]): each for each in Calendar.from_ical(response.raise_for_status().content).events}


def test_cards_are_all_day_events_that_keep_their_uid(owner, board, add, fetch):
    card = add("é" * 40, due_date="2027-01-31")
    add("Far; away,\r\nEND:VEVENT", due_date="9999-12-31")
    add("Undated")
    owner.call("archive_card", card=add("Archived", due_date="2027-01-31"))
    feed = owner.call("add_calendar_feed", board=board)
    response = fetch(feed)
    assert response.headers["content-type"] == "text/calendar; charset=utf-8"
    assert all(len(line) <= 75 and line.decode() for line in response.content.split(b"\r\n")[:-1])
    found = events(response)
    assert set(found) == {"é" * 40, "Far; away, END:VEVENT"}
    assert (found["é" * 40].start, found["é" * 40].end) == (date(2027, 1, 31), date(2027, 2, 1))
    assert fetch(feed, **{"If-None-Match": response.headers["etag"]}).status_code == 304
    owner.call("edit_card", card=card, title="Renamed")
    assert events(fetch(feed))["Renamed"]["uid"] == found["é" * 40]["uid"]


def test_a_feed_shows_what_its_person_may_see_today(server, owner, member, board, add, fetch):
    add("Mine", due_date="2027-01-31", assignee=member.email)
    add("Not mine", due_date="2027-01-31")
    mine, whole = member.call("add_calendar_feed"), member.call("add_calendar_feed", board=board)
    assert (set(events(fetch(mine))), len(events(fetch(whole)))) == ({"Mine"}, 2)
    owner.call("set_plugin", board=board, name="calendar", enabled=False)
    assert (events(fetch(mine)), fetch(whole).status_code) == ({}, 404)
    owner.call("set_plugin", board=board, name="calendar", enabled=True)
    owner.call("remove_member", board=board, email=member.email)
    assert (events(fetch(mine)), fetch(whole).status_code) == ({}, 404)
    make_admin(server, server.person("ada")).call("edit_person", email=member.email, active=False)
    assert fetch(mine).status_code == 404


def test_only_its_person_revokes_a_feed_and_no_token_makes_one(owner, viewer, board, fetch):
    feed = viewer.call("add_calendar_feed", board=board)
    with pytest.raises(CallError, match="no such calendar feed"):
        owner.call("revoke_calendar_feed", id=feed["id"])
    assert owner.connect().request("add_calendar_feed").status_code == 403
    assert [each["id"] for each in viewer.call("list_calendar_feeds")] == [feed["id"]]
    viewer.call("revoke_calendar_feed", id=feed["id"])
    assert fetch(feed).status_code == 404
