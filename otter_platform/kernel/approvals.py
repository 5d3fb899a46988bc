"""Keeping a call that waits, until its person answers or it expires."""

import json
from base64 import b64decode
from collections.abc import Mapping
from dataclasses import asdict
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from sqlalchemy import ColumnElement, Connection, Row, Text, cast, delete, select, update

from otter_platform.kernel import clock
from otter_platform.kernel.chores import chore
from otter_platform.kernel.consent import Consent
from otter_platform.kernel.errors import Conflict, TooOften
from otter_platform.kernel.ids import new_id
from otter_platform.kernel.questions import Pending, Question, digest
from otter_platform.kernel.records import Caller, Card
from otter_platform.storage.schema import people
from otter_platform.storage.schema.approvals import approvals

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

LIFETIME = timedelta(hours=1)
KEPT = timedelta(days=7)
MOST_WAITING = 50  # for one connection
_TOO_COMMON = 3  # any script may hold so few characters by chance
ERASED = asdict(Question("", ["A request whose text has been erased."]))


def keep(
    platform: "Platform", caller: Caller, name: str, arguments: Mapping[str, Any], consent: Consent, question: Question
) -> Pending:
    """Store the call. A repeat of one that is still waiting gets the same approval."""
    fingerprint, key = digest(name, arguments), consent.idempotency_key
    with platform.database.write() as conn:
        # Twins take turns here, so that the second finds the first.
        conn.execute(select(people.c.id).where(people.c.id == caller.person.id).with_for_update(key_share=True))
        columns = approvals.c["id", "fingerprint", "idempotency_key", "question", "status", "progress"]
        is_open = approvals.c.status.in_(("pending", "running")) & (approvals.c.expires_at > clock.now())
        waiting = conn.execute(select(*columns).where(made_by(caller), is_open)).all()
        for row in waiting:
            if key and row.idempotency_key == key and row.fingerprint != fingerprint:
                raise Conflict("This idempotency key was used for a different call. Use a new key for each change.")
            # A script that has changed something is not the twin of another: each has its own work to finish.
            is_twin = row.status == "pending" and row.question["key"] == question.key and not _has_begun(consent)
            if (row.fingerprint, row.idempotency_key) == (fingerprint, key) and (key or is_twin):
                return pending(platform, row.id, Question(**row.question), row.progress)
        if len(waiting) >= MOST_WAITING and not _has_begun(consent):
            raise TooOften(
                f"{MOST_WAITING} calls are waiting for an answer already, at {platform.settings.base_url}/approvals."
            )
        approval_id = new_id("a")
        conn.execute(
            approvals.insert().values(
                id=approval_id,
                person_id=caller.person.id,
                connection_id=caller.connection.id if caller.connection else None,
                by_assistant=caller.is_assistant,
                operation=name,
                fingerprint=fingerprint,
                idempotency_key=key,
                step=1,
                created_at=clock.now(),
                **waiting_on(question, arguments, caller, consent),
            )
        )
    return pending(platform, approval_id, question, consent.progress)


def waiting_on(question: Question, arguments: Mapping[str, Any], caller: Caller, consent: Consent) -> dict[str, Any]:
    pins = consent.call.pins() if consent.call else consent.pins
    # The answers as pairs, since their order counts.
    given = {"answers": list(consent.answers.items()), "pins": pins, "paused": consent.paused}
    return {
        "status": "pending",
        "board_id": question.board_id,
        "question": asdict(question),
        "call": {"arguments": arguments, "run": caller.run, **given},
        "progress": consent.progress,
        "relayed": None,
        "expires_at": clock.now() + LIFETIME,
    }


def pending(platform: "Platform", approval_id: str, question: Question, progress: dict[str, Any] | None) -> Pending:
    approval: dict[str, Any] = {"id": approval_id, "status": "pending", "url": url_of(platform, approval_id)}
    approval["asks"] = " ".join(question.asks)
    approval["next"] = "Give the person this url to answer at. Do not call again: approval_status has the outcome."
    return Pending(approval=approval | ({"progress": progress} if progress else {}))


def url_of(platform: "Platform", approval_id: str) -> str:
    return f"{platform.settings.base_url}/approvals/{approval_id}"


def made_by(caller: Caller) -> ColumnElement[bool]:
    connection_id = caller.connection.id if caller.connection else None
    same_way = (approvals.c.connection_id == connection_id) & (approvals.c.by_assistant == caller.is_assistant)
    return (approvals.c.person_id == caller.person.id) & same_way


def forget_approvals(conn: Connection, board_id: str, card: Card | None = None) -> None:
    """Erase what past approvals say of a board, or of its card, and drop the waiting ones that hold any of it."""
    about_id, here = card.id if card else board_id, approvals.c.board_id == board_id
    waits = (approvals.c.status == "pending") & (approvals.c.expires_at > clock.now())
    # A script may have read this board, and then have stopped to ask about another.
    candidates = select(*approvals.c["id", "board_id", "question", "call"])
    for row in conn.execute(candidates.where(waits, here | approvals.c.progress.is_not(None))).all():
        if _holds(row, about_id, card if row.board_id == board_id else None):
            conn.execute(delete(approvals).where(approvals.c.id == row.id, waits))
    told = here | cast(approvals.c.outcome, Text).contains(about_id, autoescape=True)
    conn.execute(update(approvals).where(told, ~waits).values(question=ERASED, call=None, outcome=None, progress=None))


def _holds(waiting: Row[Any], about_id: str, card: Card | None) -> bool:
    """Only on the card's own board do its number and its text tell that it is meant."""
    paused = waiting.call["paused"] or {}
    state, changes = b64decode(paused.get("state", "")), [*waiting.question["changes"], *paused.get("latest", ())]
    if about_id in json.dumps(waiting.call) or about_id.encode() in state:
        return True
    if card is None:
        return False
    in_state = any(text.encode() in state for text in (card.title, card.description) if len(text) > _TOO_COMMON)
    return in_state or any(each.startswith(f"#{card.number} ") for each in changes)


@chore(seconds=600)
def sweep_approvals(platform: "Platform") -> None:
    now = clock.now()
    with platform.database.write() as conn:
        conn.execute(delete(approvals).where(approvals.c.expires_at < now - KEPT))
        expired = (approvals.c.expires_at < now) & approvals.c.call.is_not(None)
        conn.execute(update(approvals).where(expired).values(call=None))


def _has_begun(consent: Consent) -> bool:
    return bool(consent.paused and consent.paused["changed"])
