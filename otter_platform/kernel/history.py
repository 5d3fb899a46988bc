"""Writing a change into the one log, and letting the plugins refuse it or follow it."""

import logging
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, cast

from pydantic_core import to_jsonable_python
from sqlalchemy import bindparam, insert, select, update
from werkzeug.local import LocalProxy

from otter_platform.kernel.calls import Call
from otter_platform.kernel.errors import OtterError, Refused
from otter_platform.kernel.records import Event
from otter_platform.kernel.runs import run_of
from otter_platform.storage.schema import activity, jobs

if TYPE_CHECKING:
    from otter_platform.kernel.context import Context
    from otter_platform.kernel.transaction import Transaction

log = logging.getLogger(__name__)

EVENT_COLUMNS = tuple(activity.c[field.name] for field in fields(Event))
_ADD_ENTRY = insert(activity)
_ADD_JOB = insert(jobs)
# Writing to the waiting job also keeps a worker from starting it before this change is committed.
_JOIN_JOB = update(jobs).where(
    jobs.c.plugin == bindparam("name"), jobs.c.board_id == bindparam("board"), jobs.c.attempts == 0
)
GATHERING = timedelta(seconds=2)


@dataclass(frozen=True, slots=True)
class Change:
    card_id: str | None
    type: str
    action: str
    before: Mapping[str, Any]
    after: Mapping[str, Any]
    touched: list[str]
    undo: Call | None
    undo_parts: Mapping[str, Call]


def record(ctx: "Context", change: Change, *, vetoable: bool = True) -> Event:
    ctx.txn.flush()
    connection = ctx.caller.connection
    event = Event(
        board_id=ctx.board.id,
        seq=ctx.txn.next_seq(ctx.board.id),
        card_id=change.card_id,
        at=ctx.now,
        person_id=ctx.caller.person.id,
        who=ctx.caller.person.email,
        via=connection.name if connection else ctx.caller.through,
        type=change.type,
        action=change.action,
        before=to_jsonable_python(change.before),
        after=to_jsonable_python(change.after),
    )
    if vetoable and ctx.txn.vetoable:
        _check(ctx, event)
    _store(ctx, event, change)
    _tell_plugins(ctx, event)
    _queue_work(ctx, event)
    return event


def events(ctx: "Context", after_seq: int, since: datetime | None, limit: int) -> list[Event]:
    query = select(*EVENT_COLUMNS).where(activity.c.board_id == ctx.board.id, activity.c.seq > after_seq)
    if since:
        query = query.where(activity.c.at >= since)
    return [Event(*row) for row in ctx.conn.execute(query.order_by(activity.c.seq).limit(limit))]


def _check(ctx: "Context", event: Event) -> None:
    plugins = ctx.txn.platform.plugins
    if broken := plugins.broken_guard(ctx.board, event.type):
        raise Refused(
            f"The plugin {broken} has a rule about this change, but could not be loaded. "
            "An admin can repair it, or an owner can switch it off for this board."
        )
    for hook in plugins.hooks("otter_check_change", ctx.board, event.type):
        try:
            reason = hook(ctx=ctx.for_plugin(hook.plugin), event=event)
        except OtterError:
            raise
        except Exception as error:
            # A rule that cannot be checked is not a rule that has passed.
            log.exception("The plugin %s failed in otter_check_change", hook.plugin)
            raise Refused(
                f"The plugin {hook.plugin} failed while checking this change. An owner can switch it off."
            ) from error
        if reason:
            raise Refused(str(reason), plugin=hook.plugin)


def _store(ctx: "Context", event: Event, change: Change) -> None:
    row = {column.name: getattr(event, column.name) for column in EVENT_COLUMNS}
    row |= {"touched": change.touched, "by_assistant": ctx.caller.is_assistant, "undo": None}
    row |= {"run": run_of(ctx.txn, event.board_id), "undoes": ctx.txn.undoing}
    row["connection_id"] = ctx.caller.connection.id if ctx.caller.connection else None
    row["call"] = ctx.txn.stored_seq(event.board_id) + 1
    if change.undo:
        row["undo"] = _stored(ctx, change.undo)
        if len(change.undo_parts) > 1:
            row["undo"]["parts"] = {part: _stored(ctx, each) for part, each in change.undo_parts.items()}
    ctx.conn.execute(_ADD_ENTRY, row)


def _stored(ctx: "Context", undo: Call) -> dict[str, Any]:
    name, arguments = undo.spelt_out(ctx.txn.platform)
    return {"operation": name, "arguments": {"board": ctx.board.id, **arguments}}


def _tell_plugins(ctx: "Context", event: Event) -> None:
    for hook in ctx.txn.platform.plugins.hooks("otter_on_event", ctx.board, event.type):
        try:
            with ExitStack() as stack:
                hook(ctx=_within_savepoint(ctx.for_plugin(hook.plugin), stack), event=event)
        except Exception:
            log.exception("The plugin %s failed in otter_on_event; its part was rolled back", hook.plugin)


def _within_savepoint(ctx: "Context", stack: ExitStack) -> "Context":
    """Most listeners look at the event and do nothing, so the savepoint waits until one turns to its context."""
    txn = ctx.txn

    def begin() -> "Transaction":
        if ctx.txn is not txn:
            stack.enter_context(txn.savepoint())
            ctx.txn = txn
        return txn

    ctx.txn = cast("Transaction", LocalProxy(begin))
    return ctx


def _queue_work(ctx: "Context", event: Event) -> None:
    for entry in ctx.txn.platform.plugins.followers(ctx.board, event.type):
        job = {"plugin": entry.name, "board_id": event.board_id, "seq": event.seq, "created_at": ctx.now}
        if not (entry.plugin and entry.plugin.gathers):
            ctx.conn.execute(_ADD_JOB, {**job, "run_at": ctx.now})
            ctx.txn.queued_work = True
        elif not ctx.conn.execute(_JOIN_JOB, {"name": entry.name, "board": event.board_id, "seq": event.seq}).rowcount:
            ctx.conn.execute(_ADD_JOB, {**job, "run_at": ctx.now + GATHERING})
