"""Keeping a plugin's field or option, such as a cycle, that people have begun to use since it was added.

History does not say which of a plugin's entries add one. So the board's fields are compared before and after the undo.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, Text, cast, func, select

from otter_platform.boards.activity import undone_since
from otter_platform.boards.field_catalog import card_fields, is_of
from otter_platform.model.card_fields import CardField
from otter_platform.model.errors import Conflict
from otter_platform.model.text import quoted, shorten
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity, cards
from otter_platform.storage.schema.content import card_values

_BRINGS_VALUES = ("card.added", "card.arrived", "card.restored")
_TOUCHED = cast(activity.c.touched, Text)


@contextmanager
def keeping_fields_in_use(ctx: Context, entry: Row[Any]) -> Iterator[None]:
    """Takes the block's changes back, and raises Conflict, if they remove one that was used after the entry."""
    before = card_fields(ctx)
    with ctx.savepoint():
        yield
        after = {(each.plugin, each.key): each for each in card_fields(ctx)}
        for field in before:
            if reason := _loss(ctx, entry, field, after.get((field.plugin, field.key))):
                raise Conflict(reason)


def _loss(ctx: Context, entry: Row[Any], field: CardField, now: CardField | None) -> str | None:
    if now is None:
        is_used = _first_standing(ctx, entry, _giving_values(ctx, field))
        return f"Cards still have a value for {quoted(field.title)}." if is_used else None
    for option in (each for each in field.options if each.id not in now.by_id):
        is_chosen = card_values.c.value.contains(json.dumps(option.id), autoescape=True)
        if _first_standing(ctx, entry, _giving_values(ctx, field, is_chosen)):
            return f"Cards still have the {field.noun} {quoted(option.name)}."
        # Such as a person's capacity in a cycle.
        about_it = activity.c.card_id.is_(None) & _TOUCHED.contains(f".{option.id}.", autoescape=True)
        if later := _first_standing(ctx, entry, about_it):
            return f"Since then, {later.who} {shorten(later.action, 120)}."
    return None


def _giving_values(ctx: Context, field: CardField, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """The entries by which an open card may have come by such a value, if it has it now."""
    holders: Select[str] = select(card_values.c.card_id).join(cards).where(is_of(field), ~cards.c.archived, *conditions)
    sets_it = activity.c.type.in_(_BRINGS_VALUES) | _TOUCHED.contains(f':{field.key}"', autoescape=True)
    return activity.c.card_id.in_(holders.where(card_values.c.board_id == ctx.board.id)) & sets_it


def _first_standing(ctx: Context, entry: Row[Any], condition: ColumnElement[bool]) -> Row[Any] | None:
    """Of the changes after the entry. A change and its undo cancel out."""
    later = select(*activity.c["serial", "who", "action"]).where(
        activity.c.board_id == ctx.board.id,
        activity.c.seq > entry.seq,
        func.coalesce(activity.c.undoes, 0) < entry.serial,
        condition,
    )
    undone = undone_since(ctx, entry.seq)
    with ctx.conn.execute(later) as rows:
        return next((each for each in rows if each.serial not in undone), None)
