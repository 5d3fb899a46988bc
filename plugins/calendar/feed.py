"""The public address that calendar apps fetch. It shows what the feed's person may see at that moment."""

import re
from datetime import date, timedelta
from typing import Any

from flask import Blueprint, Response, request
from icalendar import Calendar, Event, vDuration
from sqlalchemy import select

from otter_platform.api import Context, NotFound, among, work_on
from otter_plugins.calendar.model import Feed, hashed, plugin
from otter_plugins.calendar.operations import CARDS

MOST_CARDS = 1_000  # of the open ones that are due from today on, and as many again of each other kind
DONE_KEPT = timedelta(days=30)
REFRESH = timedelta(hours=1)
_NOT_IN_TEXT = re.compile(r"[\x00-\x1f\x7f]+")

routes = Blueprint("feeds", __name__)
plugin.blueprint(routes, public=True, max_bytes=0, per_minute=300)


@routes.get("/feeds/<secret>.ics")
def feed(secret: str) -> Any:
    with work_on() as work, work.reading() as ctx:
        found = ctx.conn.execute(select(Feed.person_id, Feed.board_id).filter_by(secret_hash=hashed(secret))).first()
    if found is None:
        raise NotFound("no such calendar feed. It may have been revoked.")
    with work_on(found.board_id, person=found.person_id) as work, work.reading() as ctx:
        response = Response(_calendar(ctx).to_ical(), mimetype="text/calendar")
    response.cache_control.private, response.cache_control.no_cache = True, True
    response.add_etag()
    return response.make_conditional(request)


def _calendar(ctx: Context) -> Calendar:
    calendar, name = Calendar(), _one_line(ctx.board.title) if ctx.board_id else "My cards"
    calendar.add("prodid", "-//Otter Boards//Calendar//EN")
    calendar.add("version", "2.0")
    calendar.add("name", name)
    calendar.add("x-wr-calname", name)
    calendar.add("refresh-interval", vDuration(REFRESH), parameters={"VALUE": "DURATION"})
    for board in ctx.boards():
        listed = _due_cards(ctx.on(board), "" if ctx.board_id else "assignee:me")
        for card in ctx.conn.execute(select(CARDS).where(among(CARDS.c.id)).order_by(CARDS.c.number), {"ids": listed}):
            calendar.add_component(_event(ctx, board.title, card))
    return calendar


def _due_cards(ctx: Context, whose: str) -> list[str]:
    """Of each kind, those nearest to today."""
    today = ctx.board.today
    kinds = {"is:open due:>=today": "due", "is:open due:<today": "-due", f"is:done due:>={today - DONE_KEPT}": "due"}
    pages = (ctx.call("find_cards", q=f"{terms} {whose}", sort=sort, limit=MOST_CARDS) for terms, sort in kinds.items())
    return [card["id"] for page in pages for card in page["cards"]]


def _event(ctx: Context, board_title: str, card: Any) -> Event:
    event, url = Event(), ctx.url(f"/cards/{card.id}")
    event.add("uid", f"{card.id}@otter-boards")
    event.add("dtstamp", card.updated_at)
    event.add("sequence", card.version)
    event.add("summary", "✓ " * card.done + _one_line(card.title))
    event.add("dtstart", card.due_date)
    if card.due_date < date.max:
        event.add("dtend", card.due_date + timedelta(days=1))  # the end is not part of the event
    event.add("description", _one_line(f"{board_title} #{card.number}, in {card.list}") + f"\n{url}")
    event.add("url", url)
    event.add("transp", "TRANSPARENT")  # a due date does not make anyone busy
    return event


def _one_line(text: str) -> str:
    return _NOT_IN_TEXT.sub(" ", text)
