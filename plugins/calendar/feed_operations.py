"""Making, listing and revoking one's calendar feeds."""

import secrets
from datetime import datetime
from typing import Annotated

from pydantic import Field
from sqlalchemy import delete, select
from typing_extensions import TypedDict

from otter_platform.api import ANYONE, VIEWER, Board, Conflict, Context, NotFound
from otter_plugins.calendar.model import Feed, hashed, plugin

ROUTE = "/api/me/calendar-feeds"
MOST_FEEDS = 50


class NewFeed(TypedDict):
    id: str
    url: str


class FeedView(TypedDict):
    id: str
    board_id: str | None
    created_at: datetime


@plugin.operation(
    f"POST {ROUTE}",
    role=VIEWER,
    creates=True,
    in_person=True,
    secret=True,
    irreversible=True,
    on_archived=True,
    yields=True,
)
def add_calendar_feed(
    ctx: Context, board: Annotated[Board | None, Field(description="leave out for the cards assigned to you")] = None
) -> NewFeed:
    """Make a secret address for a calendar app. It needs no sign-in, and is shown only this once."""
    if len(list_calendar_feeds(ctx)) >= MOST_FEEDS:
        raise Conflict(f"You have {MOST_FEEDS} calendar feeds. Revoke one that you no longer use.")
    secret = secrets.token_urlsafe(32)
    feed = Feed(person_id=ctx.person.id, board_id=board and board.id, secret_hash=hashed(secret), created_at=ctx.now)
    ctx.db.add(feed)
    ctx.db.flush()
    if board:
        ctx.record(board, "made a calendar feed of the board", touches=[f"feed.{feed.id}"], undo=None)
    return NewFeed(id=feed.id, url=ctx.url(f"/plugins/calendar/feeds/{secret}.ics"))


@plugin.operation(f"GET {ROUTE}", role=ANYONE, in_person=True, yields=True)
def list_calendar_feeds(ctx: Context) -> list[FeedView]:
    """Your calendar feeds, oldest first, without their addresses."""
    feeds = ctx.db.scalars(select(Feed).where(Feed.person_id == ctx.person.id).order_by(Feed.created_at, Feed.id))
    return [FeedView(id=each.id, board_id=each.board_id, created_at=each.created_at) for each in feeds]


@plugin.operation(f"DELETE {ROUTE}/{{id}}", role=ANYONE, in_person=True, irreversible=True, yields=True)
def revoke_calendar_feed(ctx: Context, id: str) -> FeedView:
    """Make a feed's address stop working."""
    if not (feed := next((each for each in list_calendar_feeds(ctx) if each["id"] == id), None)):
        raise NotFound("no such calendar feed.")
    ctx.db.execute(delete(Feed).where(Feed.id == id))
    return feed
