"""Card fields in SQL: the value to sort by, and the condition for a term such as `priority:>=high`."""

import operator
import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Integer, Select, case, cast, exists, false, null, or_, select

from otter_platform.boards.field_catalog import is_of
from otter_platform.boards.field_values import TARGET_NUMBER, comparable
from otter_platform.model.card_fields import CardField, Option
from otter_platform.model.days import parse_relative_day
from otter_platform.model.text import fold, name_key
from otter_platform.model.unknown_value import UnknownValue
from otter_platform.operations.context import Context
from otter_platform.storage import schema
from otter_platform.storage.collation import ByCodePoint
from otter_platform.storage.schema.content import card_values

COMPARISONS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "": operator.eq}
_CARD_NUMBER = re.compile(r"(?:#|(\w+)-)?(\d{1,9})", re.ASCII)


def split_comparison(text: str) -> tuple[Callable[[Any, Any], ColumnElement[bool]], str]:
    sign = next(sign for sign in COMPARISONS if text.startswith(sign))
    return COMPARISONS[sign], text.removeprefix(sign)


def rank(field: CardField) -> ColumnElement[Any]:
    """What orders a field's rows: null for a value that names something which is gone.

    Options are ranked as they are now, so they may be reordered. Several choices rank as the first of them.
    """
    if field.has_options and not field.options:
        return cast(null(), Integer)
    if field.has_options:
        places = {name: place for place, name in enumerate(field.choices)}
        return case(*((has_option(field, each), places[each.name]) for each in field.options))
    if field.kind == "card":
        return TARGET_NUMBER
    return ByCodePoint(card_values.c.text) if field.kind in ("text", "url") else card_values.c.number


def has_option(field: CardField, option: Option) -> ColumnElement[bool]:
    if field.kind == "choices":
        return card_values.c.text.contains(str(comparable(field, [option.id])), autoescape=True)
    return card_values.c.text == option.id


def value_of(field: CardField, cards: FromClause, column: ColumnElement[Any]) -> Select[Any]:
    return select(column).select_from(card_values).where(card_values.c.card_id == cards.c.id, is_of(field))


def field_condition(ctx: Context, field: CardField, cards: FromClause, text: str, today: date) -> ColumnElement[bool]:
    """Raises ValueError with a sentence that says what the field takes."""
    row, word = value_of(field, cards, card_values.c.card_id), text.casefold()
    is_option = bool(field.fitting(text))
    if not is_option and word in ("any", "none", *(("yes", "no") if field.kind == "flag" else ())):
        has_value = exists(row.where(rank(field).is_not(None)))
        return has_value if word in ("any", "yes") else ~has_value
    compare, rest = (operator.eq, text) if is_option else split_comparison(text)
    match field.kind:
        case "text" | "url":
            return exists(row.where(card_values.c.text.contains(fold(text), autoescape=True)))
        case "choice" | "choices" | "person":
            if not (named := field.fitting(rest)):
                raise UnknownValue(field.noun, rest, field.choices)
            if compare is not operator.eq:
                places = {name: place for place, name in enumerate(field.choices)}
                named = [o for o in field.options if any(compare(places[o.name], places[n.name]) for n in named)]
            return exists(row.where(or_(false(), *(has_option(field, each) for each in named))))
        case "card":
            return exists(row.where(card_values.c.target.in_(_cards(ctx, field, text)), TARGET_NUMBER.is_not(None)))
        case "number":
            return exists(row.where(compare(card_values.c.number, _number(rest))))
        case "day":
            day = parse_relative_day(rest, today)
            return exists(row.where(compare(card_values.c.number, comparable(field, day.isoformat()))))
    raise ValueError("use yes or no")


def _cards(ctx: Context, field: CardField, text: str) -> Sequence[str]:
    """The cards of the searched boards that have this id, number, key or title."""
    card, boards = schema.cards.c, ctx.boards()
    ids = select(card.id).where(card.board_id.in_([each.id for each in boards]))
    found = [*ctx.conn.scalars(ids.where((card.id == text) | (card.title_key == name_key(text))))]
    if number := _CARD_NUMBER.fullmatch(text):
        keyed = [each.id for each in boards if number[1] is None or number[1].upper() == each.key]
        found += ctx.conn.scalars(select(card.id).where(card.board_id.in_(keyed), card.number == int(number[2])))
    if not found:
        nearby = select(card.title).where(card.id.in_(select(card_values.c.target).where(is_of(field))))
        raise UnknownValue(
            "card", text, ctx.conn.scalars(nearby.where(card.board_id.in_([each.id for each in boards])).limit(200))
        )
    return found


def _number(text: str) -> float:
    if not re.fullmatch(r"-?\d{1,16}(\.\d{1,16})?", text, re.ASCII):
        raise ValueError("use none, any, or a number such as 3 or >2.5")
    return float(text)
