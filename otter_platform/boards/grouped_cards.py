"""A page of a board's cards in groups, for the layouts that show them so: a few statements, however many groups."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Row, Text, cast, func, null, select

from otter_platform.boards.field_catalog import field_to_order_by
from otter_platform.boards.grouping import CORE_GROUPINGS, Grouping, grouping, groups_of
from otter_platform.boards.search_query import SEARCHED, Search
from otter_platform.boards.sorting import CORE_SORTS, Order
from otter_platform.boards.views import ListedCard, listed_cards
from otter_platform.model import limits
from otter_platform.model.card_fields import CardField
from otter_platform.model.query import parse
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import labels_of, lists_of
from otter_platform.storage.schema import cards

GROUPS = 12  # on a page
CARDS = 10  # of each group, or of each of its lists
CARDS_ALONE = 50  # when the page is of one group
_LAST_PAGE = 100_000


@dataclass
class CardGroup:
    value: Any  # as find_cards names the group: None for the cards that have no value
    title: str
    total: int = 0
    sums: Mapping[str, Any] = field(default_factory=dict)  # as a card has its values, for `CardField.value_in`
    cards: list[ListedCard] = field(default_factory=list)
    list_totals: dict[str, int] = field(default_factory=dict)  # by name, for the lists that have cards on this page

    @property
    def key(self) -> str:
        return json.dumps(self.value)


@dataclass(frozen=True)
class GroupedCards:
    groups: list[CardGroup]
    page: int
    pages: int
    is_cut: bool  # there are more groups than can be counted, and the last are left out


def grouped_cards(
    ctx: Context,
    q: str,
    group_by: str | None,
    *,
    sort: str = "list",
    page: int = 1,
    only: str | None = None,
    by_list: bool = False,
    with_empty: bool = False,
    limit: int = CARDS,
) -> GroupedCards:
    """The first cards of some of the groups. With `only`, a group's key, or with no grouping, pages are of its cards.

    With `by_list`, the limit is for each list of a group. `with_empty` adds the groups that a card could be put in.
    """
    search = Search(ctx, standalone=True)
    where = search.where(parse(q))
    by = group_by and (field_to_order_by(ctx, group_by, "group_by", CORE_GROUPINGS) or group_by)
    counted = groups_of(ctx, SEARCHED, by, where, {}) if by else []
    titles = _titles(ctx, by) if by else {}
    groups = [CardGroup(each["name"], "", each["total"], each) for each in counted] if by else [CardGroup(None, "")]
    if by and with_empty:
        found = {each.value: each for each in groups}
        values = dict.fromkeys([*titles, *(each for each in found if each is not None), *[None] * (by != "list")])
        offered = {value for value, (_, is_offered) in titles.items() if is_offered} | {None}
        groups = [found.get(each) or CardGroup(each, "") for each in values if each in found or each in offered]

    page, is_alone = min(max(page, 1), _LAST_PAGE), bool(only or not by)
    if is_alone:
        groups, limit = [each for each in groups if each.key == (only if by else "null")], max(limit, CARDS_ALONE)
    else:
        pages = max(1, -(-len(groups) // GROUPS))
        page = min(page, pages)
        groups = groups[(page - 1) * GROUPS : page * GROUPS]
    rows = _first_rows(ctx, where, by, groups, sort, by_list=by_list, skip=(page - 1) * limit * is_alone, limit=limit)
    by_name = {_stored_name(by, each): each for each in groups}
    listed = {each["id"]: each for each in listed_cards(ctx, list({row.id for row in rows}))}
    for row in rows:
        by_name[row.name].cards.append(listed[row.id])
        by_name[row.name].list_totals[row.list] = row.in_list
    if is_alone:
        pages = max([page, *(-(-(row.in_list if by_list else row.in_group) // limit) for row in rows)])
    if by:
        _give_titles(ctx, by, groups, {value: title for value, (title, _) in titles.items()})
    elif rows:
        groups[0].total = rows[0].in_group
    return GroupedCards(groups, page, pages, is_cut=len(counted) == limits.PAGE)


def _first_rows(
    ctx: Context,
    where: Sequence[Any],
    by: str | CardField | None,
    groups: Sequence[CardGroup],
    sort: str,
    *,
    by_list: bool,
    skip: int,
    limit: int,
) -> Sequence[Row[Any]]:
    sorted_by = field_to_order_by(ctx, sort.removeprefix("-"), "sort", CORE_SORTS)
    order = Order(SEARCHED, sort, sorted_by, [ctx.board.id])
    place = func.row_number().over(order_by=order.by).label("place")
    found = select(*SEARCHED.c["id", "board_id", "list", "list_position"], place).where(*where).subquery()
    source, name, _ = grouping(ctx, found, by) if by else Grouping(found, cast(null(), Text), null())
    each = select(*found.c["id", "list", "place"], name.label("name")).select_from(source).subquery()
    names = [_stored_name(by, group) for group in groups]
    of_list = each.c["name", "list"]
    ranked = select(
        each,
        func.row_number()
        .over(partition_by=list(of_list) if by_list else each.c.name, order_by=each.c.place)
        .label("at"),
        func.count().over(partition_by=list(of_list)).label("in_list"),
        func.count().over(partition_by=each.c.name).label("in_group"),
    ).where(each.c.name.in_(filter(None, names)) | (each.c.name.is_(None) & (None in names)))
    shown = ranked.subquery()
    query = select(shown).where(shown.c.at.between(skip + 1, skip + limit)).order_by(shown.c.place)
    return ctx.conn.execute(query).all()


def _stored_name(by: str | CardField | None, group: CardGroup) -> Any:
    return group.key if isinstance(by, CardField) and group.value is not None else group.value


def _titles(ctx: Context, by: str | CardField) -> dict[Any, tuple[str, bool]]:
    """The values that are known beforehand, in order. Each has its title, and whether a card can be given it."""
    if by == "assignee":
        people = sorted(ctx.members(), key=lambda each: (each.name or each.email).casefold())
        return {each.email: (each.name or each.email, each.active) for each in people}
    if isinstance(by, str):
        if by == "label":
            return {each.name: (each.name, True) for each in labels_of(ctx.conn, ctx.board.id)}
        return {each.name: (each.name, not each.archived) for each in lists_of(ctx.conn, ctx.board.id)}
    if by.kind == "flag":
        return {True: (by.title, True)}
    options = reversed(by.options) if by.highest_first else by.options
    return {each.name: (each.label or each.name, not each.closed) for each in options}


def _give_titles(ctx: Context, by: str | CardField, groups: Sequence[CardGroup], titles: dict[Any, str]) -> None:
    if isinstance(by, CardField) and by.kind == "card":
        wanted = (cards.c.board_id == ctx.board.id) & cards.c.number.in_(filter(None, (each.value for each in groups)))
        rows = ctx.conn.execute(select(*cards.c["number", "title"]).where(wanted))
        titles = {number: f"#{number} {title}" for number, title in rows}
    if isinstance(by, CardField):
        titles[None] = f"Not {by.title}" if by.kind == "flag" else f"No {by.noun if by.kind != 'person' else by.title}"
    for group in groups:
        group.title = titles.get(group.value) or (f"No {by}" if group.value is None else str(group.value))
