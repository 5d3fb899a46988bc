"""The one log: storing an entry with the call that reverses it, and reading entries back as events."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import Connection, insert, or_, select

from otter_platform.model.records import Event
from otter_platform.operations.author_mistakes import check_undo
from otter_platform.operations.calls import Call
from otter_platform.operations.registry import Registry
from otter_platform.operations.transaction import Transaction
from otter_platform.storage.schema import activity

UNDO_KEPT = timedelta(days=30)
EVENT_COLUMNS = tuple(activity.c[each.name] for each in fields(Event))
_ADD_ENTRY = insert(activity)


@dataclass(frozen=True, slots=True)
class Change:
    """What an operation says about a change that it has made."""

    card_id: str | None
    type: str
    action: str
    before: Mapping[str, Any]
    after: Mapping[str, Any]
    touched: list[str]
    undo: Call | None = None
    undo_parts: Mapping[str, Call] = field(default_factory=dict)


def next_event(txn: Transaction, board_id: str, change: Change, depth: int, undoes: int | None) -> Event:
    return Event(
        board_id=board_id,
        seq=txn.next_seq(board_id),
        card_id=change.card_id,
        at=txn.now,
        person_id=txn.caller.person.id,
        who=txn.caller.name_in_history,
        via=txn.caller.via,
        type=change.type,
        action=change.action,
        before=to_jsonable_python(change.before),
        after=to_jsonable_python(change.after),
        depth=depth,
        undoes=undoes,
    )


def store(txn: Transaction, registry: Registry, event: Event, change: Change, run: str | None) -> None:
    def stored(undo: Call) -> dict[str, Any]:
        name, arguments = undo.spelt_out(registry)
        check_undo(registry.find(name), arguments, event.type)
        return {"operation": name, "arguments": {"board": event.board_id, **arguments}}

    row = {column.name: getattr(event, column.name) for column in EVENT_COLUMNS}
    row |= {"touched": change.touched, "by_assistant": txn.caller.is_assistant, "run": run}
    row["connection_id"] = txn.caller.connection.id if txn.caller.connection else None
    row["call"] = txn.first_seq(event.board_id)
    row["undo"] = change.undo and stored(change.undo)
    if change.undo and len(change.undo_parts) > 1:
        row["undo"]["parts"] = {part: stored(each) for part, each in change.undo_parts.items()}
    txn.conn.execute(_ADD_ENTRY, row)


def events(
    conn: Connection, board_id: str, after_seq: int, since: datetime | None, types: Sequence[str], limit: int
) -> list[Event]:
    query = select(*EVENT_COLUMNS).where(activity.c.board_id == board_id, activity.c.seq > after_seq)
    if types:
        kind = activity.c.type
        fits = (kind.startswith(each[:-1], autoescape=True) if each.endswith("*") else kind == each for each in types)
        query = query.where(or_(*fits))
    if since:
        query = query.where(activity.c.at >= since)
    return [Event(*row) for row in conn.execute(query.order_by(activity.c.seq).limit(limit))]
