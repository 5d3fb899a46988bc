"""Card fields in SQL: the value to sort by, and the condition for a term such as `priority:>=high`."""

import operator
import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select, case, exists, false, or_, select

from otter_platform.boards.field_values import comparable, is_of
from otter_platform.model.argument_types import parse_day
from otter_platform.model.card_fields import CardField
from otter_platform.model.text import fold, quoted
from otter_platform.storage.collation import ByCodePoint
from otter_platform.storage.schema.content import card_values

COMPARISONS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "": operator.eq}
NEAR_DAYS = {"today": 0, "tomorrow": 1}


class UnknownChoiceError(ValueError):
    """A search for it finds no cards, and says why."""


def split_comparison(text: str) -> tuple[Callable[[Any, Any], ColumnElement[bool]], str]:
    sign = next(sign for sign in COMPARISONS if text.startswith(sign))
    return COMPARISONS[sign], text.removeprefix(sign)


def rank(field: CardField) -> ColumnElement[Any]:
    """What orders a field's rows. Choices are ranked as they are declared now, so a plugin may reorder them."""
    if field.choices:
        return case({each: place for place, each in enumerate(field.choices)}, value=card_values.c.text)
    return ByCodePoint(card_values.c.text) if field.kind == "text" else card_values.c.number


def value_of(field: CardField, cards: FromClause, column: ColumnElement[Any]) -> Select[Any]:
    return select(column).select_from(card_values).where(card_values.c.card_id == cards.c.id, is_of(field))


def field_condition(field: CardField, cards: FromClause, text: str, today: date) -> ColumnElement[bool]:
    """Raises ValueError with a sentence that says what the field takes."""
    row, word = value_of(field, cards, card_values.c.card_id), text.casefold()
    is_choice = field.as_declared(text) in field.choices
    if not is_choice and word in ("any", "none", *(("yes", "no") if field.kind == "flag" else ())):
        return exists(row) if word in ("any", "yes") else ~exists(row)
    compare, rest = (operator.eq, text) if is_choice else split_comparison(text)
    match field.kind:
        case "text":
            return exists(row.where(card_values.c.text.contains(fold(text), autoescape=True)))
        case "choice":
            places = _places(field, [rest] if field.as_declared(rest) in field.choices else rest.split(","))
            return exists(row.where(or_(false(), *(compare(rank(field), place) for place in places))))
        case "number":
            return exists(row.where(compare(card_values.c.number, _number(rest))))
        case "day":
            near = NEAR_DAYS.get(rest.casefold())
            day = parse_day(rest) if near is None else today + timedelta(days=near)
            return exists(row.where(compare(card_values.c.number, comparable(field, day.isoformat()))))
    raise ValueError("use yes or no")


def _places(field: CardField, names: Sequence[str]) -> list[int]:
    for name in names:
        if field.as_declared(name) not in field.choices:
            raise UnknownChoiceError(f"{quoted(name)} is no {field.name}. It can be: {', '.join(field.choices)}.")
    return [field.choices.index(field.as_declared(name)) for name in names]


def _number(text: str) -> float:
    if not re.fullmatch(r"-?\d{1,16}(\.\d{1,16})?", text, re.ASCII):
        raise ValueError("use none, any, or a number such as 3 or >2.5")
    return float(text)
