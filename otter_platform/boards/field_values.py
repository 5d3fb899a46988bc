"""Storing and reading the values of the card fields that plugins declare."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, delete, exists, insert, select

from otter_platform.host.platform import platform_of
from otter_platform.model.card_fields import CardField
from otter_platform.model.errors import BadInput
from otter_platform.model.records import Card
from otter_platform.model.text import fold
from otter_platform.operations.context import Context
from otter_platform.storage.among import among
from otter_platform.storage.schema import cards
from otter_platform.storage.schema.content import card_values

_OF_CARDS = select(*card_values.c["card_id", "plugin", "field", "value"]).where(among(card_values.c.card_id))
_INSERT = insert(card_values)
# A card's id, "plugin.field", and the value as JSON.
StoredValue = tuple[str, str, str]


def fields_on(ctx: Context) -> dict[str, CardField]:
    """By name: the fields of the plugins that are on for this call's board, or for any of the caller's."""
    on = {name for board in ctx.boards() for name in board.plugins}
    return {each.name: each for each in platform_of(ctx).plugins.card_fields if each.plugin in on}


def fields_in_use(ctx: Context) -> list[CardField]:
    """Those of `fields_on` that some card has a value for."""
    fields, boards = fields_on(ctx).values(), ctx.boards()
    any_value = select(card_values.c.card_id).join(cards)
    questions = [
        exists(any_value.where(is_of(each), cards.c.board_id.in_([b.id for b in boards if each.plugin in b.plugins])))
        for each in fields
    ]
    answers = ctx.conn.execute(select(*questions)).one() if questions else ()
    return [each for each, is_used in zip(fields, answers, strict=True) if is_used]


def is_of(field: CardField) -> ColumnElement[bool]:
    return (card_values.c.plugin == field.plugin) & (card_values.c.field == field.name)


def stored_values(ctx: Context, card_ids: Sequence[str]) -> dict[str, dict[str, Any]]:
    """By card id, then by field name, for the fields that are on for this call's board."""
    rows = ctx.conn.execute(_OF_CARDS, {"ids": card_ids}).all()
    return values_in(ctx, ((card_id, f"{plugin}.{name}", value) for card_id, plugin, name, value in rows))


def values_in(ctx: Context, rows: Iterable[StoredValue]) -> dict[str, dict[str, Any]]:
    on = {f"{each.plugin}.{name}": name for name, each in fields_on(ctx).items()}
    found: dict[str, dict[str, Any]] = defaultdict(dict)
    for card_id, field, value in rows:
        if field in on:
            found[card_id][on[field]] = json.loads(value)
    return found


def field_values(ctx: Context, card: Card) -> dict[str, Any]:
    """The card's values for the card fields that are on, by name, as `add_card` and `edit_card` take them."""
    return stored_values(ctx, [card.id])[card.id]


def sent_values(ctx: Context, values: Mapping[str, Any]) -> dict[str, Any]:
    """Validated arguments as they are stored. Refuses a value for a field whose plugin is off."""
    sent = {}
    for each in platform_of(ctx).plugins.card_fields if values else ():
        if each.name in values and each.plugin in ctx.board.plugins:
            sent[each.name] = each.plain(values[each.name])
        elif values.get(each.name) is not None or (each.name in values and ctx.cause.undoes):
            off = f"belongs to the plugin {each.plugin}, which is switched off on this board"
            raise BadInput(f"{each.name}: {off}. An owner can switch it on.", field=each.name)
    return sent


def store_values(ctx: Context, card_id: str, values: Mapping[str, Any], *, is_new: bool = False) -> None:
    """None clears a field."""
    fields = fields_on(ctx) if values else {}
    for name, value in values.items():
        if not is_new:
            ctx.conn.execute(delete(card_values).where(card_values.c.card_id == card_id, is_of(fields[name])))
        if value is not None:
            ctx.conn.execute(_INSERT, value_row(fields[name], card_id, value))


def value_row(field: CardField, card_id: str, value: Any) -> dict[str, Any]:
    compared = comparable(field, value)
    columns = {"number": None, "text": compared} if isinstance(compared, str) else {"number": compared, "text": None}
    return {"card_id": card_id, "plugin": field.plugin, "field": field.name, "value": json.dumps(value), **columns}


def comparable(field: CardField, value: Any) -> float | str:
    """What search and sorting compare in place of a stored value."""
    if field.kind == "day":
        return date.fromisoformat(value).toordinal()
    return fold(value) if field.kind == "text" else value if field.kind == "choice" else float(value)
