"""Keeping a call that waits, until its person answers or it expires."""

import json
from base64 import b64decode
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import ColumnElement, Connection, Row, Text, cast, delete, select, update

from otter_platform.background.periodic import periodic
from otter_platform.builtin.approvals.gate import ApprovalGate
from otter_platform.builtin.approvals.wording import pins_of
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.erasure import Erasure
from otter_platform.model.errors import Conflict, TooOften
from otter_platform.model.ids import new_id
from otter_platform.model.questions import Pending, Question, digest
from otter_platform.model.records import Caller
from otter_platform.operations.interceptors import Request
from otter_platform.storage.schema import people
from otter_platform.storage.schema.approvals import approvals

LIFETIME = timedelta(hours=1)
KEPT = timedelta(days=7)
MOST_WAITING = 50  # for one connection
_TOO_COMMON = 3  # a text this short could appear in any script by chance
ERASED = asdict(Question("", ["A request whose text has been erased."]))
_CONNECTION_CLOSED = approvals.c.connection_id.is_(None) & approvals.c.via.is_not(None)
# A call that was still waiting ends with its connection. One that was answered stays on record.
ABANDONED = _CONNECTION_CLOSED & (approvals.c.status == "pending")


def keep(platform: Platform, request: Request, gate: ApprovalGate, question: Question) -> Pending:
    """Store the call. A repeat of one that is still waiting gets the same approval."""
    caller, name, key = request.caller, request.operation.name, request.idempotency_key
    fingerprint = digest(name, to_jsonable_python(request.arguments))
    with platform.database.write() as conn:
        # Locking the person makes two identical calls run one after the other, so that the second finds the first.
        conn.execute(select(people.c.id).where(people.c.id == caller.person.id).with_for_update(key_share=True))
        columns = approvals.c["id", "fingerprint", "idempotency_key", "question", "status", "progress"]
        is_open = approvals.c.status.in_(("pending", "running")) & (approvals.c.expires_at > clock.now())
        waiting = conn.execute(select(*columns).where(made_by(caller), is_open)).all()
        for row in waiting:
            if key and row.idempotency_key == key and row.fingerprint != fingerprint:
                raise Conflict("This idempotency key was used for a different call. Use a new key for each change.")
            # A script that has already changed something never counts as a repeat, because it must resume and finish
            # its work.
            is_repeat = row.status == "pending" and row.question["key"] == question.key and not _has_begun(gate)
            if (row.fingerprint, row.idempotency_key) == (fingerprint, key) and (key or is_repeat):
                return pending(platform, row.id, Question(**row.question), row.progress)
        if len(waiting) >= MOST_WAITING and not _has_begun(gate):
            raise TooOften(
                f"{MOST_WAITING} calls are waiting for an answer already, at {platform.settings.base_url}/approvals."
            )
        approval_id = new_id("a")
        conn.execute(
            approvals.insert().values(
                id=approval_id,
                person_id=caller.approver_id,
                connection_id=caller.connection.id if caller.connection else None,
                via=caller.connection.name if caller.connection else None,
                by_assistant=caller.is_assistant,
                operation=name,
                fingerprint=fingerprint,
                idempotency_key=key,
                step=1,
                created_at=clock.now(),
                **waiting_on(question, request, gate),
            )
        )
    return pending(platform, approval_id, question, gate.progress)


def waiting_on(question: Question, request: Request, gate: ApprovalGate) -> dict[str, Any]:
    pins = pins_of(gate.call) if gate.call else request.pins
    # The answers are stored as a list of pairs, because their order matters.
    given: dict[str, Any] = {"answers": list(gate.answers.items()), "pins": pins, "paused": gate.paused}
    given["assistant_name"] = request.caller.assistant_name
    return {
        "status": "pending",
        "board_id": question.board_id,
        "question": asdict(question),
        "call": {"arguments": to_jsonable_python(request.arguments), "run": request.caller.run, **given},
        "progress": gate.progress,
        "relayed": None,
        "expires_at": clock.now() + LIFETIME,
    }


def pending(platform: Platform, approval_id: str, question: Question, progress: dict[str, Any] | None) -> Pending:
    approval: dict[str, Any] = {"id": approval_id, "status": "pending", "url": url_of(platform, approval_id)}
    approval["asks"] = " ".join(question.asks)
    approval["next"] = "Give the person this url to answer at. Do not call again: approval_status has the outcome."
    return Pending(approval=approval | ({"progress": progress} if progress else {}))


def url_of(platform: Platform, approval_id: str) -> str:
    return f"{platform.settings.base_url}/approvals/{approval_id}"


def made_by(caller: Caller) -> ColumnElement[bool]:
    connection_id = caller.connection.id if caller.connection else None
    same_way = (approvals.c.connection_id == connection_id) & (approvals.c.by_assistant == caller.is_assistant)
    return (approvals.c.person_id == caller.approver_id) & same_way & ~_CONNECTION_CLOSED


def forget_approvals(conn: Connection, erasure: Erasure) -> None:
    """Blank the past approvals that may quote what is being erased, and drop the waiting ones that do."""
    here = approvals.c.board_id == erasure.board_id
    waits = (approvals.c.status == "pending") & (approvals.c.expires_at > clock.now())
    blank = {"question": ERASED, "call": None, "outcome": None, "progress": None}
    conn.execute(update(approvals).where(here, ~waits).values(blank))
    boards = {erasure.board_id, *(board_id for board_id, _ in erasure.numbers)}
    # A script may have read the card, and then have stopped to ask about another board.
    candidates = approvals.c.board_id.in_(boards) | (waits & approvals.c.progress.is_not(None))
    candidates |= cast(approvals.c.outcome, Text).contains(erasure.id, autoescape=True)
    for row in conn.execute(select(approvals, waits.label("waits")).where(candidates)).all():
        if _quotes(row, erasure):
            this = approvals.c.id == row.id
            conn.execute(delete(approvals).where(this) if row.waits else update(approvals).where(this).values(blank))


def _quotes(row: Row[Any], erasure: Erasure) -> bool:
    """The card's id identifies it anywhere. Its number and its text do so only on a board that it has been on."""
    state = b64decode(((row.call or {}).get("paused") or {}).get("state", ""))
    stored = json.dumps([row.question, row.call, row.outcome, row.progress])
    if erasure.id in stored or erasure.id.encode() in state:
        return True
    numbers = [number for board_id, number in erasure.numbers if board_id == row.board_id]
    texts = [text for text in erasure.texts if numbers and len(text) > _TOO_COMMON]
    # A waiting call that only has the same words, such as a new card of that title, is about something else.
    in_stored = not row.waits and any(json.dumps(text)[1:-1] in stored for text in texts)
    return in_stored or any(text.encode() in state for text in texts) or any(f'"#{n} ' in stored for n in numbers)


@periodic(seconds=600)
def sweep_approvals(platform: Platform) -> None:
    now = clock.now()
    with platform.database.write() as conn:
        conn.execute(delete(approvals).where(ABANDONED | (approvals.c.expires_at < now - KEPT)))
        expired = (approvals.c.expires_at < now) & approvals.c.call.is_not(None)
        conn.execute(update(approvals).where(expired).values(call=None))


def _has_begun(gate: ApprovalGate) -> bool:
    return bool(gate.paused and gate.paused["changed"])
