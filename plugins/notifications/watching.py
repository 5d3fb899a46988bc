"""Watching a card: hearing of its comments and changes without being assigned to it."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import ColumnElement, FromClause, bindparam, delete, exists, select
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, VIEWER, BadInput, Call, Card, Context, Member, call
from otter_plugins.notifications.model import Watcher, plugin

_WATCHERS = select(Watcher.person_id).where(Watcher.card_id == bindparam("card"))


class Watchers(TypedDict):
    watchers: list[str]
    watching: bool


def watchers_of(ctx: Context, card_id: str) -> list[Member]:
    """Those who are on the card's board."""
    ids = set(ctx.conn.scalars(_WATCHERS, {"card": card_id}))
    return [each for each in ctx.members() if each.id in ids] if ids else []


@plugin.operation("GET /api/cards/{card}/watchers", role=VIEWER, listed=False, yields=True)
def list_watchers(ctx: Context, card: Card) -> Watchers:
    """Who watches a card, and whether you do."""
    emails = [each.email for each in watchers_of(ctx, card.id)]
    return Watchers(watchers=emails, watching=ctx.person.email in emails)


@plugin.operation("PUT /api/cards/{card}/watch", role=VIEWER, listed=False, yields=True)
def watch_card(ctx: Context, card: Card, watching: bool = True) -> Watchers:
    """Watch (follow, subscribe to) a card, or stop. Its comments, moves and edits then reach your inbox."""
    row = ctx.db.get(Watcher, (card.id, ctx.person.id))
    if watching != bool(row):
        if row:
            ctx.db.delete(row)
        else:
            ctx.db.add(Watcher(card_id=card.id, person_id=ctx.person.id))
        ctx.record(
            card,
            f"{'started' if watching else 'stopped'} watching the card",
            after={"watching": watching},
            touches=[f"watcher.{ctx.person.id}"],
            undo=call(watch_card, card=card, watching=not watching),
        )
    return list_watchers(ctx, card)


@plugin.operation("POST /api/cards/{card}/watchers/move", role=MEMBER, destructive=True, listed=False, yields=True)
def move_watchers(
    ctx: Context,
    card: Card,
    to: Card,
    only: Annotated[list[str] | None, Field(description="emails; by default all")] = None,
) -> Watchers:
    """Have those who watch a card watch another instead. merge_cards calls this."""
    if to.id == card.id:
        raise BadInput("to: must be another card.", field="to")
    already = watchers_of(ctx, to.id)
    moved = [each for each in watchers_of(ctx, card.id) if each not in already and (only is None or each.email in only)]
    if moved:
        ctx.db.execute(delete(Watcher).where(Watcher.card_id == card.id, Watcher.person_id.in_([p.id for p in moved])))
        ctx.db.add_all(Watcher(card_id=to.id, person_id=each.id) for each in moved)
        ctx.record(
            to,
            f"moved {len(moved)} watcher{'s' * (len(moved) > 1)} here from #{card.number}",
            after={"from_id": card.id},
            touches=[f"watcher.{each.id}" for each in moved],
            undo=call(move_watchers, card=to, to=card, only=moved),
        )
    return list_watchers(ctx, to)


@plugin.hook(optionalhook=True)
def links_merging(card: Card, into: Card) -> Iterator[Call]:
    yield call(move_watchers, card=card, to=into)


@plugin.search_term("is:watched")
def is_watched(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """Watched by you."""
    return exists().where(Watcher.card_id == cards.c.id, Watcher.person_id == ctx.person.id)


@plugin.panel("card_sidebar", "watch.html")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    watchers = watchers_of(ctx, card.id)
    return {"watchers": watchers, "watching": any(each.id == ctx.person.id for each in watchers)}
