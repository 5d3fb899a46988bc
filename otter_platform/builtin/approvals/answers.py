"""Taking a person's answer to a waiting call, and running the call with it as whoever made it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection as Database
from sqlalchemy import Row, select, update

from otter_platform.accounts.idle_time import has_lapsed
from otter_platform.builtin.approvals.call_gate import CallGate
from otter_platform.builtin.approvals.store import ABANDONED, made_by, pending, waiting_on
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.errors import Conflict, Forbidden, NotFound, OtterError
from otter_platform.model.questions import Action, Question, Waiting
from otter_platform.model.records import Caller, Connection, Person
from otter_platform.operations.interceptors import Request
from otter_platform.operations.validation import check_storable
from otter_platform.storage.database import DatabaseUnavailableError
from otter_platform.storage.people import PERSON_COLUMNS
from otter_platform.storage.schema import connections
from otter_platform.storage.schema.approvals import approvals

# The worker that runs an approved call keeps renewing this, so a call whose worker has died soon shows as failed.
LEASE = timedelta(seconds=30)
NO_SUCH_APPROVAL = "no such approval. One is kept for a week, and one that waits ends when its connection is closed."
_HIDDEN = "It was done. Its reply held a secret, so it was shown once, to whoever answered, and not kept."
_FAILED_HIDDEN = "The script failed after a call had given it a secret, so its message was not kept."


@dataclass(frozen=True)
class Outcome:
    """`reply` is the call's own, or a Pending if it has asked something more."""

    reply: Any = None
    error: OtterError | None = None


def find_approval(conn: Database, caller: Caller, approval_id: str) -> Row[Any]:
    """A person sees all of theirs, and a connection only those that it asked for."""
    whose = approvals.c.person_id == caller.person.id if caller.in_person else made_by(caller)
    if row := conn.execute(select(approvals).where(approvals.c.id == approval_id, whose, ~ABANDONED)).first():
        return row
    raise NotFound(NO_SUCH_APPROVAL)


def status_of(row: Row[Any], now: datetime) -> str:
    if row.expires_at <= now:
        # A running call keeps renewing `expires_at`, so if that has passed, its worker has died.
        return {"pending": "expired", "running": "failed"}.get(row.status, str(row.status))
    return str(row.status)


def answer(
    platform: Platform, by: Caller, approval_id: str, step: int, action: Action, data: dict[str, Any] | None = None
) -> Outcome:
    """Apply a person's answer. Raises if the answer is refused; the call's own result or error is in the Outcome."""
    check_storable(data, "answer")
    row, caller = _claim(platform, by, approval_id, step)
    question = Question(**row.question)
    operation = platform.registry.get(row.operation)
    is_secret = bool(operation and operation.secret)
    over: dict[str, Any] = {"call": None, "relayed": None}
    # A secret operation's arguments, such as a webhook's address, are removed from the stored question too.
    without_arguments = {"question": row.question | {"details": [], "comparisons": [], "script": None}}
    over |= without_arguments if is_secret else {}
    if action != "accept" and question.form is None:
        _save(platform, row, over | {"status": "declined", "progress": row.progress})
        return Outcome(error=declined(row))

    call = row.call
    given = {"action": action, "data": data or {}, "approves": question.form is None}
    answers = dict(call["answers"]) | {question.key: given}
    gate = CallGate(platform, caller, None, resumes=True, answers=answers, paused=call["paused"])
    try:
        operation = platform.registry.find(row.operation)
        request = gate.request = Request(caller, operation, call["arguments"], row.idempotency_key, call["pins"])
        with _lease_renewed(platform, row.id):
            reply = platform.dispatcher.send(request, [gate])
    except Waiting as waiting:
        again = waiting.question
        next_step = step if again.key == question.key and again.problem else step + 1
        _save(platform, row, waiting_on(again, request, gate) | {"step": next_step})
        return Outcome(pending(platform, row.id, again, gate.progress))
    except OtterError as error:
        # A script's error quotes what it printed and raised, so it is not stored if the script has seen a secret.
        kept = type(error)(_FAILED_HIDDEN, **error.details) if gate.saw_secret else error
        over |= without_arguments if gate.saw_secret else {}
        _save(platform, row, over | {"status": "failed", "progress": None, "outcome": kept.as_json()})
        return Outcome(error=error)
    over |= {"outcome": {"result": reply}}
    if is_secret or gate.saw_secret:
        over |= without_arguments | {"outcome": {"note": _HIDDEN}}
    _save(platform, row, over | {"status": "done", "progress": None})
    return Outcome(reply)


def declined(row: Row[Any]) -> OtterError:
    return Forbidden(f"The person declined, so this was not done. Do not ask again unless they say so.{_so_far(row)}")


def not_pending(row: Row[Any], status: str) -> OtterError:
    if status == "expired":
        return Conflict(f"This approval has expired, so this was not done. Make the call again.{_so_far(row)}")
    return Conflict(f"This has already been answered, and an answer counts once. approval_status of {row.id} has more.")


def _claim(platform: Platform, by: Caller, approval_id: str, step: int) -> tuple[Row[Any], Caller]:
    """Mark the approval as running. If several answers arrive at once, only one succeeds and the others raise."""
    with platform.database.write() as conn:
        conn.execute(select(approvals.c.id).where(approvals.c.id == approval_id).with_for_update())
        row, now = find_approval(conn, by, approval_id), clock.now()
        if row.question["in_browser"] and not by.in_person:
            raise Forbidden("This gives someone access, so it can be approved only in the browser.")
        if (status := status_of(row, now)) != "pending" or row.step != step:
            raise not_pending(row, status)
        caller = Caller(_asker_of(conn, row) or by.person, _connection_of(conn, row, now), row.by_assistant)
        # A script's stored progress is out of date once it resumes. Keep only its run, which finds its changes in
        # history.
        progress = {"run": row.call["paused"]["run"]} if row.call["paused"] else None
        running = {"status": "running", "expires_at": now + LEASE, "progress": progress}
        conn.execute(update(approvals).where(approvals.c.id == row.id).values(running))
    return row, replace(caller, run=row.call["run"], assistant_name=row.call.get("assistant_name"))


@contextmanager
def _lease_renewed(platform: Platform, approval_id: str) -> Iterator[None]:
    ended = threading.Event()
    renewal = update(approvals).where(approvals.c.id == approval_id, approvals.c.status == "running")

    def renew() -> None:
        while not ended.wait(LEASE.total_seconds() / 6):
            with suppress(DatabaseUnavailableError), platform.database.write() as conn:
                conn.execute(renewal.values(expires_at=clock.now() + LEASE))

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _asker_of(conn: Database, approval: Row[Any]) -> Person | None:
    """Whom its connection acts as. That is an agent when the one who approves only answers for it."""
    holder = select(*PERSON_COLUMNS).join(connections).where(connections.c.id == approval.connection_id)
    return Person(*row) if (row := conn.execute(holder).first()) else None


def _connection_of(conn: Database, approval: Row[Any], now: datetime) -> Connection | None:
    if approval.connection_id is None:
        return None
    row = conn.execute(select(connections).where(connections.c.id == approval.connection_id)).first()
    if row is None or has_lapsed(row, now):
        raise Conflict("The connection that asked for this has expired, so it can no longer be done.")
    return Connection(row.id, row.name, row.board_id, row.read_only)


def _save(platform: Platform, row: Row[Any], values: dict[str, Any]) -> None:
    with platform.database.write() as conn:
        conn.execute(update(approvals).where(approvals.c.id == row.id).values(values))


def _so_far(row: Row[Any]) -> str:
    return f" {row.progress['summary']}" if row.progress and "summary" in row.progress else ""
