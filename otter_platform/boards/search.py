"""Finding cards: by a query, by who has them, and by being late."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, NotRequired

from pydantic import Field
from sqlalchemy import Row, Select, func, select
from typing_extensions import TypedDict

from otter_platform.boards.field_catalog import FieldCatalog, field_to_order_by
from otter_platform.boards.first_cards import first_of_lists, whole_lists
from otter_platform.boards.grouping import CORE_GROUPINGS, Group, GroupBy, groups_of
from otter_platform.boards.search_about import MOST_RANKED, Method, near_matches, ranked
from otter_platform.boards.search_dates import DUE_SOON
from otter_platform.boards.search_query import SEARCHED, Search
from otter_platform.boards.search_terms import Condition
from otter_platform.boards.sorting import CORE_SORTS, Order, Sort
from otter_platform.boards.views import LISTED, ListedCard, ListedRow, listing
from otter_platform.host.core import core
from otter_platform.model import limits
from otter_platform.model.argument_types import Limit
from otter_platform.model.card_fields import CardField
from otter_platform.model.query import parse
from otter_platform.model.records import Board
from otter_platform.model.roles import VIEWER
from otter_platform.operations.context import Context

_COLUMNS = [SEARCHED.c[column.name] for column in LISTED.selected_columns]
_BOARD_ORDER = (SEARCHED.c.board_id, SEARCHED.c.list_position, SEARCHED.c.position)
_SOONEST_FIRST = (SEARCHED.c.due_date.asc().nulls_last(), *_BOARD_ORDER)

AnyBoard = Annotated[Board | None, Field(description="id or title; leave out for all your boards")]


class Found(TypedDict):
    cards: list[ListedCard]
    total: int
    groups: NotRequired[list[Group]]
    method: NotRequired[Method]  # how `about` ranked them
    near: NotRequired[list[ListedCard]]
    note: NotRequired[str]
    cursor: NotRequired[str]
    more: NotRequired[str]


class MyCards(TypedDict):
    overdue: list[ListedCard]
    due_soon: list[ListedCard]
    later: list[ListedCard]
    more: NotRequired[str]


class Overdue(TypedDict):
    count: int
    cards: list[ListedCard]
    more: NotRequired[str]


@core.operation("GET /api/boards/{board}/cards", "GET /api/cards", role=VIEWER, slow="about")
def find_cards(
    ctx: Context,
    board: AnyBoard = None,
    q: Annotated[str, Field(max_length=limits.QUERY)] = "",
    limit: Limit = 50,
    cursor: Annotated[str, Field(description="from the previous page")] = "",
    sort: Sort = "list",
    group_by: GroupBy = None,
    about: Annotated[str, Field(max_length=limits.QUERY, description="plain language; ranks what fits q")] = "",
) -> Found:
    """Search cards. q takes words in any order, "phrases", and terms: assignee:me (or a person, none), label:a,b,
    list:"To do", kind:started, due:week (or none, <2027-03-12), created:, updated:, completed:>-7d, is:open, done,
    overdue, archived, a card field (name:x, name:>=x). Also a OR b, (groups), -negation. No q finds all unarchived."""
    search, by = Search(ctx), field_to_order_by(ctx, sort.removeprefix("-"), "sort", CORE_SORTS)
    query, on = parse(q), tuple(FieldCatalog(ctx).boards_with(by)) if by else ()
    order, where, ranking = _order(sort, by, on, search.board_order), search.where(query), None
    if about.strip():
        ranking = ranked(ctx, about, where, search.values, may_wait=ctx.txn.holder is not None)
        where.append(SEARCHED.c.id.in_(ranking.ids))
        if sort == "list" and ranking.ids:
            order = Order(SEARCHED, "about", ranked=ranking.ids)
    rows: Sequence[ListedRow]
    if sort == "list" and ctx.board_id and not ranking and (whole := whole_lists(ctx, query)):
        rows, total = first_of_lists(ctx, whole, limit + 1, cursor), sum(each.card_count for each in whole)
    else:
        after = [order.after(cursor)] if cursor else []
        rows = ctx.conn.execute(_page(order, limit + 1, *where, *after), search.values).all()
        total = len(rows) if len(rows) <= limit and not cursor else _count(ctx, where, search.values)
    found = Found(cards=listing(ctx, rows[:limit]), total=total)
    if group_by:
        grouping = field_to_order_by(ctx, group_by, "group_by", CORE_GROUPINGS) or group_by
        found["groups"] = groups_of(ctx, SEARCHED, grouping, where, search.values)
    notes = [search.note]
    if ranking:
        found["method"] = ranking.method
        notes += [f"These are the best {MOST_RANKED}: narrow them with q."] * (len(ranking.ids) == MOST_RANKED)
    elif not found["total"] and _is_the_callers_own(ctx) and (near := near_matches(ctx, query, is_empty=True)):
        found["near"] = near
        notes.append("No card has exactly these words. Those in near come closest, and about finds more like them.")
    if note := " ".join(filter(None, notes)):
        found["note"] = note
    if len(rows) > limit:
        found["cursor"] = order.cursor_at(rows[limit - 1])
        found["more"] = "There are more: call again with this cursor."
    return found


@core.operation("GET /api/me/cards", role=VIEWER)
def my_cards(ctx: Context, board: AnyBoard = None, limit: Limit = 100) -> MyCards:
    """The open cards assigned to you: overdue, due within 7 days, and later or undated."""
    search = Search(ctx)
    mine, due = search.where(parse("assignee:me is:open")), SEARCHED.c.due_date
    groups: list[Callable[[Any], Condition]] = [
        lambda today: due < today,
        lambda today: due.between(today, today + DUE_SOON),
        lambda today: due.is_(None) | (due > today + DUE_SOON),
    ]
    rows = [_rows(ctx, [*mine, search.terms.by_today(group)], _SOONEST_FIRST, limit + 1) for group in groups]
    overdue, due_soon, later = (listing(ctx, each[:limit]) for each in rows)
    result = MyCards(overdue=overdue, due_soon=due_soon, later=later)
    if any(len(each) > limit for each in rows):
        result["more"] = f'Each group is cut at {limit}. find_cards with q "assignee:me is:open" pages through all.'
    return result


@core.operation("GET /api/overdue", role=VIEWER)
def overdue_cards(ctx: Context, board: AnyBoard = None, limit: Limit = 100) -> Overdue:
    """Everyone's overdue cards on your boards, the longest overdue first."""
    where = Search(ctx).where(parse("is:overdue"))
    result = Overdue(count=_count(ctx, where), cards=listing(ctx, _rows(ctx, where, _SOONEST_FIRST, limit)))
    if result["count"] > limit:
        result["more"] = f'Cut at {limit}. find_cards with q "is:overdue" pages through all.'
    return result


def _is_the_callers_own(ctx: Context) -> bool:
    """Whether the caller sent this search. A page or a plugin that searches on the way has no use for near matches."""
    request = ctx.invocation.request
    return request is not None and request.operation.function is find_cards


@lru_cache(maxsize=64)
def _order(sort: str, field: CardField | None, on: tuple[str, ...], boards: tuple[str, ...]) -> Order:
    return Order(SEARCHED, sort, field, on, boards)


@lru_cache(maxsize=32)
def _page(order: Order, limit: int, *where: Condition) -> Select[*tuple[Any, ...]]:
    return select(*_COLUMNS, *order.columns).where(*where).order_by(*order.by).limit(limit)


def _rows(ctx: Context, where: Sequence[Condition], order: Sequence[Any], limit: int) -> Sequence[Row[Any]]:
    return ctx.conn.execute(select(*_COLUMNS).where(*where).order_by(*order).limit(limit)).all()


def _count(ctx: Context, where: Sequence[Condition], values: Mapping[str, Any] | None = None) -> int:
    return ctx.conn.execute(select(func.count()).select_from(SEARCHED).where(*where), values).scalar_one()
