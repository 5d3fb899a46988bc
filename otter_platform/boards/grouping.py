"""Counting found cards by list, assignee, label or card field, with the totals of the fields that have them."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import ConfigDict, Field, with_config
from sqlalchemy import ColumnElement, FromClause, Integer, Text, cast, func, literal, or_, select, union_all
from typing_extensions import TypedDict

from otter_platform.boards.field_catalog import FieldCatalog, is_of
from otter_platform.boards.field_search import rank, value_of
from otter_platform.boards.field_values import Value, as_json, comparable
from otter_platform.model import limits
from otter_platform.model.card_fields import CardField
from otter_platform.operations.context import Context
from otter_platform.storage import schema
from otter_platform.storage.collation import ByCodePoint
from otter_platform.storage.schema import card_assignees, card_labels, labels, people
from otter_platform.storage.schema.content import card_values

CORE_GROUPINGS = ("list", "assignee", "label")
GroupBy = Annotated[
    str | None,
    Field(max_length=limits.QUERY, description="list, assignee, label or a card field: adds totals by group"),
]


@with_config(ConfigDict(extra="allow"))
class Group(TypedDict):
    """`name` is null for the cards that have no value. A card field with a total adds that, as a card has its value."""

    name: Any
    total: int


class Grouping(NamedTuple):
    source: FromClause  # the cards, each once for every group that it is in
    name: ColumnElement[Any]  # for a card field, its value as JSON
    place: ColumnElement[Any]  # what orders the groups


def grouping(ctx: Context, cards: FromClause, by: str | CardField) -> Grouping:
    if isinstance(by, CardField):
        return _by_field(cards, by, FieldCatalog(ctx).boards_with(by))
    if by == "assignee":
        source = cards.outerjoin(card_assignees, card_assignees.c.card_id == cards.c.id)
        source = source.outerjoin(people, people.c.id == card_assignees.c.person_id)
        return Grouping(source, people.c.email, ByCodePoint(people.c.email))
    if by == "label":
        source = cards.outerjoin(card_labels, card_labels.c.card_id == cards.c.id)
        source = source.outerjoin(labels, labels.c.id == card_labels.c.label_id)
        return Grouping(source, labels.c.name, ByCodePoint(labels.c.name_key))
    return Grouping(cards, cards.c.list, cards.c.list_position)


def groups_of(
    ctx: Context, cards: FromClause, by: str | CardField, where: Sequence[Any], values: Mapping[str, Any]
) -> list[Group]:
    """A card with two assignees, two labels or two choices counts in both groups."""
    # Narrowed first, because a condition may read the very tables that the grouping joins.
    cards = select(*cards.c["id", "board_id", "list", "list_position"]).where(*where).subquery()
    source, name, place = grouping(ctx, cards, by)
    catalog = FieldCatalog(ctx)
    own = catalog.own.values() if ctx.board_id else ()
    totalled = [each for each in (*catalog.declared.values(), *own) if each.totalled]
    amounts = (
        value_of(each, cards, card_values.c.number).where(cards.c.board_id.in_(catalog.boards_with(each)))
        for each in totalled
    )
    columns = (each.correlate(cards).scalar_subquery().label(f"amount_{index}") for index, each in enumerate(amounts))
    found = select(name.label("name"), place.label("place"), *columns).select_from(source).subquery()
    first = func.min(found.c.place)
    order = first.desc() if isinstance(by, CardField) and by.highest_first else first.asc()
    query = select(found.c.name, func.count(), *map(func.sum, list(found.c)[2:])).group_by(found.c.name)
    groups = []
    for text, total, *sums in ctx.conn.execute(query.order_by(order.nulls_last()).limit(limits.PAGE), values):
        group: Any = Group(name=json.loads(text) if text and isinstance(by, CardField) else text, total=total)
        rounded = map(_rounded, totalled, sums)
        groups.append(group | as_json(Value(each, None, sum) for each, sum in zip(totalled, rounded, strict=True)))
    return groups


def totals_by_list(ctx: Context, shown: Sequence[Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    """By list id: the sums of the totalled fields that some `shown` card has. Other boards pay nothing for this."""
    fields = {name: each for name, each in FieldCatalog(ctx).declared.items() if each.totalled}
    used = [each for name, each in fields.items() if any(name in card for card in shown)]
    if not used:
        return {}
    card, row = schema.cards.c, card_values.c
    query = select(card.list_id, row.field, func.sum(row.number)).join_from(schema.cards, card_values)
    query = query.where(card.board_id == ctx.board.id, ~card.archived, or_(*map(is_of, used)))
    totals: dict[str, dict[str, Any]] = defaultdict(dict)
    for list_id, name, amount in ctx.conn.execute(query.group_by(card.list_id, row.field)):
        totals[list_id][name] = _rounded(fields[name], amount)
    return totals


def _rounded(field: CardField, amount: float | None) -> Any:
    """Rounding hides the error of adding fractions such as 0.1 in binary."""
    return field.plain(round(amount or 0.0, 9))


def _by_field(cards: FromClause, field: CardField, boards: Sequence[str]) -> Grouping:
    its_row = (card_values.c.card_id == cards.c.id) & is_of(field) & cards.c.board_id.in_(boards)
    source = cards.outerjoin(card_values, its_row)
    if field.kind == "card":
        return Grouping(source, cast(rank(field), Text), rank(field))
    if not field.has_options:
        return Grouping(source, card_values.c.value, rank(field))
    if not field.options:
        return Grouping(cards, cast(rank(field), Text), rank(field))
    places = {name: place for place, name in enumerate(field.choices)}
    several = field.kind == "choices"
    rows = [
        select(
            literal(comparable(field, [each.id] if several else each.id), Text).label("text"),
            literal(json.dumps(each.name), Text).label("name"),
            literal(places[each.name], Integer).label("place"),
        )
        for each in field.options
    ]
    # SQLite takes at most 500 selects in one union.
    parts = (select(union_all(*rows[start : start + 400]).subquery()) for start in range(0, len(rows), 400))
    options, text = union_all(*parts).subquery(), card_values.c.text
    is_chosen = func.replace(text, options.c.text, "") != text if several else text == options.c.text
    return Grouping(source.outerjoin(options, is_chosen), options.c.name, options.c.place)
