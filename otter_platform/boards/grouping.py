"""Counting found cards by list, assignee, label or card field, with the totals of the fields that have them."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, with_config
from sqlalchemy import ColumnElement, FromClause, func, select
from typing_extensions import TypedDict

from otter_platform.boards.field_search import rank, value_of
from otter_platform.boards.field_values import fields_on, is_of
from otter_platform.model import limits
from otter_platform.model.card_fields import CardField
from otter_platform.operations.context import Context
from otter_platform.operations.signature import ByCardFields
from otter_platform.storage.collation import ByCodePoint
from otter_platform.storage.schema import card_assignees, card_labels, labels, people
from otter_platform.storage.schema.content import card_values


def _groupings(fields: Sequence[CardField]) -> Any:
    return Literal["list", "assignee", "label", *(each.name for each in fields)]


GroupBy = Annotated[str | None, ByCardFields(_groupings), Field(description="adds counts and totals by group")]


@with_config(ConfigDict(extra="allow"))
class Group(TypedDict):
    """`name` is null for the cards that have no value. A card field with a total adds that under its own name."""

    name: Any
    total: int


def groups_of(
    ctx: Context, cards: FromClause, by: str | CardField, where: Sequence[Any], values: Mapping[str, Any]
) -> list[Group]:
    """A card with two assignees, or two labels, counts in both groups."""

    def where_on(field: CardField) -> ColumnElement[bool]:
        return cards.c.board_id.in_([board.id for board in ctx.boards() if field.plugin in board.plugins])

    source: FromClause
    name: ColumnElement[Any]
    if isinstance(by, CardField):
        source = cards.outerjoin(card_values, (card_values.c.card_id == cards.c.id) & is_of(by) & where_on(by))
        name, place = card_values.c.value, rank(by)
    elif by == "assignee":
        source = cards.outerjoin(card_assignees, card_assignees.c.card_id == cards.c.id)
        source = source.outerjoin(people, people.c.id == card_assignees.c.person_id)
        name, place = people.c.email, ByCodePoint(people.c.email)
    elif by == "label":
        source = cards.outerjoin(card_labels, card_labels.c.card_id == cards.c.id)
        source = source.outerjoin(labels, labels.c.id == card_labels.c.label_id)
        name, place = labels.c.name, ByCodePoint(labels.c.name_key)
    else:
        source, name, place = cards, cards.c.list, cards.c.list_position

    totalled = [each for each in fields_on(ctx).values() if each.totalled]
    amounts = (value_of(each, cards, card_values.c.number).where(where_on(each)).correlate(cards) for each in totalled)
    columns = (each.scalar_subquery().label(f"amount_{index}") for index, each in enumerate(amounts))
    found = select(name.label("name"), place.label("place"), *columns).select_from(source).where(*where).subquery()
    first = func.min(found.c.place)
    order = first.desc() if isinstance(by, CardField) and by.highest_first else first.asc()
    query = select(found.c.name, func.count(), *map(func.sum, list(found.c)[2:])).group_by(found.c.name)
    groups = []
    for text, total, *sums in ctx.conn.execute(query.order_by(order.nulls_last()).limit(limits.PAGE), values):
        group: Any = Group(name=json.loads(text) if text and isinstance(by, CardField) else text, total=total)
        # Rounding hides the error of adding fractions such as 0.1 in binary.
        group |= {each.name: each.plain(round(amount or 0.0, 9)) for each, amount in zip(totalled, sums, strict=True)}
        groups.append(group)
    return groups
