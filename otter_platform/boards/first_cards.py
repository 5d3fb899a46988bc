"""The first cards of a board's lists, at a cost that does not grow with the cards that come after them."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from sqlalchemy import bindparam, func, select

from otter_platform.boards.cursors import Cursor
from otter_platform.boards.search_query import SEARCHED, Search
from otter_platform.boards.views import ListedRow, listed_cards
from otter_platform.model import limits
from otter_platform.model.errors import BadInput
from otter_platform.model.query import AllOf, Term, parse
from otter_platform.model.records import BoardList
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import lists_of
from otter_platform.operations.validation import check_storable
from otter_platform.storage.schema import cards

_BEFORE_ALL = -(2**63)
_SHARED = attrgetter("board_id", "name", "done", "archived", "kind", "position")
_OF_LIST = (
    select(*cards.c["id", "number", "title", "due_date", "ticked", "position"])
    .where(cards.c.list_id == bindparam("list"), cards.c.archived == False)  # noqa: E712 (the index needs "=")
    .where(cards.c.position > bindparam("after"))
    .order_by(cards.c.position)
    .limit(bindparam("limit"))
)


def first_of_list(ctx: Context, board_list: BoardList, limit: int, after: int = _BEFORE_ALL) -> Sequence[ListedRow]:
    """Each row has the columns of LISTED, and then the three parts of its Cursor."""
    if not limit:
        return []
    rows = ctx.conn.execute(_OF_LIST, {"list": board_list.id, "limit": limit, "after": after}).all()
    # What all the cards of a list share is filled in here, which is quicker than reading it for each.
    board_id, name, done, archived, kind, place = _SHARED(board_list)
    return [
        (card_id, board_id, number, title, due, name, ticked or done, archived, kind, board_id, place, position)
        for card_id, number, title, due, ticked, position in rows
    ]


def whole_lists(ctx: Context, query: AllOf) -> list[BoardList] | None:
    """The lists whose cards the query finds, if it is empty or only names a list by its id."""
    match query.parts:
        case []:
            return [each for each in lists_of(ctx.conn, ctx.board.id) if not each.archived]
        case [Term("list", [value])] if value.startswith("l_"):
            return [each for each in lists_of(ctx.conn, ctx.board.id) if each.id == value and not each.archived] or None
    return None


def first_of_lists(ctx: Context, its_lists: Sequence[BoardList], limit: int, cursor: str) -> list[ListedRow]:
    """List after list, from the cursor on. Each is read along its index, so nothing is sorted."""
    start = Cursor.parse(cursor) if cursor else Cursor(ctx.board.id, _BEFORE_ALL, _BEFORE_ALL)
    rows: list[ListedRow] = []
    for each in (each for each in its_lists if each.card_count):
        if (each.board_id, each.position) == start[:2]:
            rows += first_of_list(ctx, each, limit - len(rows), start.card_position)
        elif (each.board_id, each.position) > start[:2]:
            rows += first_of_list(ctx, each, limit - len(rows))
    return rows


def found_by_list(ctx: Context, q: str, limit: int) -> dict[str, dict[str, Any]]:
    """One search for all lists. By list id: its first `cards`, how many were `found`, and a `cursor` for the rest."""
    check_storable(q, "q")
    if len(q) > limits.QUERY:
        raise BadInput(f"q: is {len(q):,} characters long; shorten it to {limits.QUERY:,}.", field="q")
    search, card = Search(ctx), SEARCHED.c
    place = func.row_number().over(partition_by=card.list_id, order_by=card.position)
    total = func.count().over(partition_by=card.list_id, order_by=card.position, rows=(None, None))
    every = select(*card["id", "list_id", "list_position", "position"], place.label("place"), total.label("total"))
    ranked = every.where(*search.where(parse(q))).subquery()
    rows = ctx.conn.execute(select(ranked).where(ranked.c.place <= limit).order_by(ranked.c.place), search.values).all()
    found: dict[str, dict[str, Any]] = {}
    for row, listed in zip(rows, listed_cards(ctx, [row.id for row in rows]), strict=True):
        its = found.setdefault(row.list_id, {"cards": [], "found": row.total, "cursor": ""})
        its["cards"].append(listed)
        if row.place == limit < row.total:
            its["cursor"] = str(Cursor(ctx.board.id, row.list_position, row.position))
    return found
