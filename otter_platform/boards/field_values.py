"""Storing and reading the values of card fields."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import FromClause, delete, insert, select

from otter_platform.boards.field_catalog import FieldCatalog, is_of
from otter_platform.model.card_fields import CardField
from otter_platform.model.records import Card
from otter_platform.model.text import fold
from otter_platform.operations.context import Context
from otter_platform.storage.among import among
from otter_platform.storage.schema import cards
from otter_platform.storage.schema.content import card_values

_OWNER, _TARGET = cards.alias(), cards.alias()
# The number of the card that a row of card_values names, if that card is on the same board.
TARGET_NUMBER = (
    select(_TARGET.c.number)
    .where(
        _TARGET.c.id == card_values.c.target,
        _TARGET.c.board_id
        == select(_OWNER.c.board_id)
        .where(_OWNER.c.id == card_values.c.card_id)
        .correlate(card_values)
        .scalar_subquery(),
    )
    .correlate(card_values)
    .scalar_subquery()
)
ALL_VALUES = select(
    card_values.c.card_id,
    TARGET_NUMBER,
    card_values.c.plugin + "." + card_values.c.field,
    card_values.c.value,
)
VALUES = ALL_VALUES.where(among(card_values.c.card_id))
# A row of VALUES: a card's id, TARGET_NUMBER, "plugin.key", and the value as JSON.
StoredValue = tuple[str, int | None, str, str]
_INSERT = insert(card_values)


class Value(NamedTuple):
    field: CardField
    stored: Any  # with ids
    shown: Any  # with names and card numbers


def values_in(ctx: Context, rows: Iterable[StoredValue], *, even_off: bool = False) -> dict[str, dict[str, Value]]:
    """By card id, then by field key. A value that names something which this board no longer has is left out."""
    catalog = FieldCatalog(ctx, even_off=even_off)
    fields: dict[str, CardField | None] = {}
    found: dict[str, dict[str, Value]] = defaultdict(dict)
    for card_id, number, full_key, text in rows:
        if full_key not in fields:
            plugin, _, key = full_key.partition(".")
            fields[full_key] = catalog.get(key, plugin)
        if field := fields[full_key]:
            stored = json.loads(text)
            if (shown := number if field.kind == "card" else field.named(stored)) is not None:
                stored = [each for each in stored if each in field.by_id] if field.kind == "choices" else stored
                found[card_id][field.key] = Value(field, stored, shown)
    return found


def read_values(ctx: Context, card_ids: Sequence[str], *, even_off: bool = False) -> dict[str, dict[str, Value]]:
    return values_in(ctx, ctx.conn.execute(VALUES, {"ids": card_ids}).all(), even_off=even_off)


def shown_value(ctx: Context, field: CardField, stored: Any) -> Value:
    if field.kind == "card" and stored:
        number = select(cards.c.number).where(cards.c.id == stored, cards.c.board_id == ctx.board.id)
        return Value(field, stored, ctx.conn.scalar(number))
    return Value(field, stored, field.named(stored))


def as_json(values: Iterable[Value], *, with_ids: bool = False) -> dict[str, Any]:
    """As a card has them. `with_ids` adds such keys as `parent_id`, for history."""
    found: dict[str, Any] = {}
    for field, stored, shown in values:
        if field.within:
            found.setdefault(field.within, {})[field.title] = shown
        else:
            found[field.name] = shown
            if with_ids and field.holds_id:
                found[f"{field.name}_id"] = stored
    return found


def field_values(ctx: Context, card: Card) -> dict[str, Any]:
    """The card's values for the card fields that are on, as `add_card` and `edit_card` take them for a copy."""
    values = read_values(ctx, [card.id])[card.id].values()
    return as_json(each for each in values if not _is_closed(each))


def field_rows(plugin: str, name: str) -> FromClause:
    """The values of a declared field, to read in SQL: card_id, with `number` for a number, `text` for a Literal's
    choice, and `target` for the id of a card or an option.

    It holds every board's values. A target may have been deleted or have left the board, so join it to its table.
    """
    its = (card_values.c.plugin == plugin) & (card_values.c.field == name)
    return select(*card_values.c["card_id", "number", "text", "target"]).where(its).subquery()


def store_values(ctx: Context, card_id: str, values: Iterable[Value], *, is_new: bool = False) -> None:
    """None clears a field."""
    for field, stored, _ in values:
        if not is_new:
            ctx.conn.execute(delete(card_values).where(card_values.c.card_id == card_id, is_of(field)))
        if stored is not None:
            ctx.conn.execute(_INSERT, value_row(field, ctx.board.id, card_id, stored))


def value_row(field: CardField, board_id: str, card_id: str, value: Any) -> dict[str, Any]:
    compared = comparable(field, value)
    columns: Mapping[str, Any] = {"number": None, "text": None, "target": value if field.holds_id else None}
    columns = {**columns, "text" if isinstance(compared, str) else "number": compared}
    place = {"board_id": board_id, "card_id": card_id, "plugin": field.plugin, "field": field.key}
    return {**place, "value": json.dumps(value), **columns}


def comparable(field: CardField, value: Any) -> float | str:
    """What search and sorting compare in place of a stored value."""
    match field.kind:
        case "day":
            return date.fromisoformat(value).toordinal()
        case "text" | "url":
            return fold(value)
        case "choices":
            return "".join(f"\n{each}\n" for each in value)
        case "number" | "flag":
            return float(value)
    return str(value)


def _is_closed(value: Value) -> bool:
    return value.field.kind == "choice" and value.stored in value.field.by_id and value.field.by_id[value.stored].closed
