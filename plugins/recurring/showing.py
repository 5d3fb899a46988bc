"""A repeat on its card: in the JSON, on the face, in the sidebar and in search."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, FromClause, exists, select

from otter_platform.api import Badge, Card, Context, Facts, among
from otter_plugins.recurring.model import Repeat, plugin
from otter_plugins.recurring.operations import LONGEST_RULE, open_lists
from otter_plugins.recurring.rules import NAMED, Rule

_OF_CARDS = select(Repeat.card_id, Repeat.rule, Repeat.from_done).where(among(Repeat.card_id))


@plugin.hook(only_for=[Repeat.card_id])
def otter_card_facts(ctx: Context, card_ids: Sequence[str]) -> dict[str, Facts]:
    return {
        card_id: Facts({"repeat": {"rule": rule, "from_done": from_done}}, [_badge(rule)])
        for card_id, rule, from_done in ctx.conn.execute(_OF_CARDS, {"ids": card_ids})
    }


@plugin.search_term("is:repeating")
def is_repeating(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """Makes the next card when it is finished."""
    return exists().where(Repeat.card_id == cards.c.id)


@plugin.panel("card_sidebar", "repeat.html")
def sidebar(ctx: Context, card: Card) -> dict[str, Any] | None:
    """It appears once the card has a due date."""
    if not (repeat := ctx.db.get(Repeat, card.id)):
        may_repeat = card.due_date and not (card.done or card.archived)
        return {"named": NAMED, "longest": LONGEST_RULE, "is_empty": True} if may_repeat else None
    rule, today, next_due = Rule.parse(repeat.rule), ctx.board.today, None
    with suppress(ValueError):
        next_due = rule.next_day(today if repeat.from_done else card.due_date or today, today, repeat.day_of_month)
    shown = {"repeat": repeat, "words": rule.in_words, "next_due": next_due, "lists": open_lists(ctx)}
    return {"named": NAMED, "longest": LONGEST_RULE, **shown}


def _badge(rule: str) -> Badge:
    return Badge(f"↻ {Rule.parse(rule).in_words}", icon="repeat", short="")
