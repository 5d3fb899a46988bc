"""Reading notifications as entries. Many of one topic are one entry, so that a bulk change is not a flood."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import groupby
from typing import Any, NotRequired

from sqlalchemy import ColumnElement, Row, Select, bindparam, func, select
from typing_extensions import TypedDict

from otter_platform.api import Board, Context, card_rows
from otter_plugins.notifications.model import ASSIGNED, CHANGED, COMMENTED, DUE_SOON, MENTIONED, UNBLOCKED, Notification

CARDS_IN_AN_ENTRY = 5

CARDS = card_rows()
UNREAD = Notification.read_at.is_(None)
# A reminder lapses when its card is finished or gets another date.
_STILL_TRUE = (Notification.kind != DUE_SOON) | ((Notification.due_date == CARDS.c.due_date) & ~CARDS.c.done)


class About(TypedDict):
    id: str
    number: int
    title: str


class Entry(TypedDict):
    id: str
    kind: str
    text: str
    excerpt: NotRequired[str]
    board: str
    board_id: str
    cards: list[About]
    more_cards: NotRequired[int]
    at: datetime
    read: bool


def current(*columns: Any) -> Select[*tuple[Any, ...]]:
    """A query for the notifications that still apply. Run it with the board ids as the parameter `boards`."""
    on_boards = CARDS.c.board_id.in_(bindparam("boards", expanding=True))
    query = select(*columns).join_from(Notification, CARDS, CARDS.c.id == Notification.card_id)
    return query.where(on_boards, ~CARDS.c.archived | (Notification.kind == CHANGED), _STILL_TRUE)


_TOPICS = current(Notification.topic, CARDS.c.board_id).where(Notification.person_id == bindparam("person"), UNREAD)
_UNREAD_COUNT = select(func.count()).select_from(_TOPICS.distinct().subquery())


def unread_count(ctx: Context, boards: Sequence[Board]) -> int:
    values = {"person": ctx.person.id, "boards": [board.id for board in boards]}
    return ctx.conn.execute(_UNREAD_COUNT, values).scalar_one()


def entries(
    ctx: Context, boards: Sequence[Board], *which: ColumnElement[bool], limit: int, offset: int = 0
) -> list[Entry]:
    """The unread first, then the newest."""
    entry = (Notification.topic, Notification.read_at, CARDS.c.board_id)
    found = current(
        Notification.__table__,
        *CARDS.c["board_id", "number", "title"],
        func.count().over(partition_by=entry).label("total"),
        func.max(Notification.at).over(partition_by=entry).label("latest"),
        func.row_number().over(partition_by=entry, order_by=(Notification.at.desc(), CARDS.c.number)).label("place"),
    )
    rows = found.where(*which).subquery()
    order = (rows.c.read_at.is_not(None), rows.c.latest.desc(), *rows.c["topic", "read_at", "board_id"])
    numbered = select(rows, func.dense_rank().over(order_by=order).label("entry"))
    page = numbered.where(rows.c.place <= CARDS_IN_AN_ENTRY).subquery()
    query = select(page).where(page.c.entry.between(offset + 1, offset + limit)).order_by(*page.c["entry", "place"])
    by_id = {board.id: board for board in boards}
    groups = groupby(ctx.conn.execute(query, {"boards": list(by_id)}), lambda row: row.entry)
    return [_entry(group, by_id[group[0].board_id]) for group in (list(each) for _, each in groups)]


def _entry(rows: Sequence[Row[*tuple[Any, ...]]], board: Board) -> Entry:
    newest = rows[0]
    cards = {row.card_id: About(id=row.card_id, number=row.number, title=row.title) for row in rows}
    entry = Entry(
        id=newest.id,
        kind=newest.kind,
        text=_sentence(newest, board.today),
        board=board.title,
        board_id=board.id,
        cards=list(cards.values()),
        at=newest.at,
        read=newest.read_at is not None,
    )
    if newest.excerpt and "comments" in board.plugins:
        entry["excerpt"] = newest.excerpt
    if newest.total > len(rows) and not newest.comment_id and newest.kind not in (CHANGED, MENTIONED):
        entry["more_cards"] = newest.total - len(rows)
    return entry


def _sentence(newest: Row[*tuple[Any, ...]], today: date) -> str:
    who, total = newest.who, newest.total
    if newest.kind == CHANGED and total > 1:
        return f"{total:,} changes. The latest: {newest.text}"
    if newest.text:
        return str(newest.text)
    if newest.kind == DUE_SOON:
        day = newest.due_date
        when = {0: "today", 1: "tomorrow"}.get((day - today).days, f"on {day.day} {day:%b}")
        one, many = ("is", "are") if day >= today else ("was", "were")
        return f"A card of yours {one} due {when}" if total == 1 else f"{total:,} of your cards {many} due {when}"
    one, many = {
        ASSIGNED: (f"{who} assigned you a card", f"{who} assigned you {total:,} cards"),
        MENTIONED: (f"{who} mentioned you",) * 2,
        COMMENTED: (f"{who} commented", f"{total:,} comments, the latest by {who}"),
        UNBLOCKED: (f"{who} unblocked a card of yours", f"{who} unblocked {total:,} of your cards"),
    }[newest.kind]
    return one if total == 1 else many
