"""Reading history: one card's, and a board's feed."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, NotRequired, cast

from pydantic import Field
from sqlalchemy import Row, exists, select
from typing_extensions import TypedDict

from otter_platform.boards.activity_filters import from_moment, made_by, of_types, unknown_types
from otter_platform.host.core import core
from otter_platform.model.argument_types import Limit
from otter_platform.model.errors import BadInput
from otter_platform.model.records import PLUGIN_ID_PREFIX, Card
from otter_platform.model.roles import VIEWER
from otter_platform.operations.context import Context
from otter_platform.operations.visibility import IS_CALLERS, caller_values
from otter_platform.storage.schema import activity, cards, members

_ENTRIES = select(
    *activity.c["board_id", "seq", "at", "who", "via", "type", "action", "run", "imported", "undoes", "person_id"]
)
WITH_CARD = activity.outerjoin(cards, (cards.c.id == activity.c.card_id) & (cards.c.board_id == activity.c.board_id))
_REVERSIBLE = activity.c.undo.is_not(None) | ((activity.c.type == "card.left") & ~activity.c.imported)
FEED_ENTRIES = _ENTRIES.select_from(WITH_CARD).add_columns(
    *cards.c["id", "number", "title"], *activity.c["serial", "left_because"], _REVERSIBLE.label("reversible")
)
Earlier = Annotated[str, Field(description="an entry's id, to get those before it")]


class Entry(TypedDict):
    id: str
    at: datetime
    who: str
    via: str | None
    type: str
    action: str
    run: str | None
    imported: NotRequired[bool]
    is_undo: NotRequired[bool]
    by_plugin: NotRequired[bool]  # `who` is then the plugin's title


class EntryCard(TypedDict):
    id: str
    number: int
    title: str


class FeedEntry(Entry):
    card: NotRequired[EntryCard]
    undone: NotRequired[bool]
    left_because: NotRequired[str]  # why an undo left it; with `undone`, why it left a part
    irreversible: NotRequired[bool]


class Feed(TypedDict):
    entries: list[FeedEntry]
    note: NotRequired[str]
    more: NotRequired[str]


@core.operation("GET /api/cards/{card}/history", role=VIEWER)
def card_history(ctx: Context, card: Card, before: Earlier = "", limit: Limit = 100) -> list[Entry]:
    """Who changed a card, and when: the latest entries, oldest first. A full page may have more before it."""
    # What happened to the card on another board is shown only to that board's people.
    is_theirs = exists().where(members.c.board_id == activity.c.board_id, IS_CALLERS)
    query = _ENTRIES.where(activity.c.card_id == card.id, (activity.c.board_id == ctx.board.id) | is_theirs)
    if before:
        board_id, seq = parse_entry_id(before)
        mark = query.with_only_columns(activity.c.serial).where(activity.c.board_id == board_id, activity.c.seq == seq)
        if (serial := ctx.conn.scalar(mark, caller_values(ctx.caller))) is None:
            raise BadInput("before: is not an entry of this card's history.", field="before")
        query = query.where(activity.c.serial < serial)
    rows = ctx.conn.execute(query.order_by(activity.c.serial.desc()).limit(limit), caller_values(ctx.caller)).all()
    return [_entry(row) for row in reversed(rows)]


@core.operation("GET /api/boards/{board}/activity", role=VIEWER)
def board_activity(
    ctx: Context,
    since: Annotated[str, Field(description="2027-03-12, a time, monday, -3d")] = "",
    person: Annotated[str, Field(max_length=254)] = "",
    type: Annotated[str, Field(max_length=500, description="such as card.moved,comments.* or -claims.*")] = "",
    card: Card | None = None,
    run: Annotated[str, Field(description="only this run's")] = "",
    before: Earlier = "",
    limit: Limit = 100,
) -> Feed:
    """What changed on a board, and who changed it: the latest entries, oldest first."""
    query = FEED_ENTRIES.where(activity.c.board_id == ctx.board.id, *of_types(type))
    if person.strip():
        query = query.where(made_by(ctx, person))
    if card:
        query = query.where(activity.c.card_id == card.id)
    if run:
        query = query.where(activity.c.run == run)
    if since:
        query = query.where(from_moment(ctx, since))
    if before:
        query = query.where(activity.c.seq < seq_on_board(ctx, before))
    rows = ctx.conn.execute(query.order_by(activity.c.seq.desc()).limit(limit + 1)).all()
    shown = rows[:limit][::-1]
    feed = Feed(entries=feed_entries(shown, undone_since(ctx, shown[0].seq)) if shown else [])
    if not rows and (note := unknown_types(ctx, type)):
        feed["note"] = note
    if len(rows) > limit:
        feed["more"] = f'There are earlier entries: call again with before "{feed["entries"][0]["id"]}".'
    return feed


def feed_entries(rows: Sequence[Row[Any]], undone: set[int]) -> list[FeedEntry]:
    entries = [cast(FeedEntry, _entry(row)) for row in rows]
    for row, entry in zip(rows, entries, strict=True):
        if row.id:
            entry["card"] = EntryCard(id=row.id, number=row.number, title=row.title)
        if row.serial in undone:
            entry["undone"] = True
        if row.left_because:
            entry["left_because"] = row.left_because
        if not row.reversible:
            entry["irreversible"] = True
    return entries


def undone_since(ctx: Context, seq: int) -> set[int]:
    """The serials of the entries after `seq` that have been undone, and not redone."""
    undoing = select(activity.c.serial, activity.c.undoes).where(activity.c.undoes.is_not(None))
    undoing = undoing.where(activity.c.board_id == ctx.board.id, activity.c.seq > seq)
    undone: set[int] = set()
    for serial, undoes in ctx.conn.execute(undoing.order_by(activity.c.seq.desc())):
        if serial not in undone:
            undone.add(undoes)
    return undone


def seq_on_board(ctx: Context, before: str) -> int:
    board_id, seq = parse_entry_id(before)
    if board_id != ctx.board.id:
        raise BadInput("before: is not an entry of this board's history.", field="before")
    return seq


def parse_entry_id(text: str, field: str = "before") -> tuple[str, int]:
    if not (match := re.fullmatch(r"(\w{1,40})\.(\d{1,18})", text, re.ASCII)):
        raise BadInput(f"{field}: must be the id of a history entry, as a reply gave it.", field=field)
    return match[1], int(match[2])


def _entry(row: Row[Any]) -> Entry:
    entry = Entry(
        id=f"{row.board_id}.{row.seq}",
        at=row.at,
        who=row.who,
        via=row.via,
        type=row.type,
        action=row.action,
        run=row.run,
    )
    if row.imported:
        entry["imported"] = True
    if row.person_id.startswith(PLUGIN_ID_PREFIX):
        entry["by_plugin"] = True
    if row.undoes:
        entry["is_undo"] = True
    return entry
