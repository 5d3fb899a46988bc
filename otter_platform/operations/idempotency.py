"""A write repeated with the same key happens once, and answers as it did the first time."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection, delete, select, update

from otter_platform.model.erasure import Erasure
from otter_platform.model.errors import BadInput, Conflict
from otter_platform.model.files import in_brief
from otter_platform.operations.interceptors import Interceptor, Request
from otter_platform.operations.operation import Operation
from otter_platform.operations.transaction import Transaction
from otter_platform.storage.schema import boards, idempotency_keys

LONGEST_KEY = 255


class Idempotency(Interceptor):
    def __init__(self, request: Request) -> None:
        self._request = request

    def around_operation(self, txn: Transaction, proceed: Callable[[], Any]) -> Any:
        request = self._request
        if request.idempotency_key and request.operation.writes:
            return _once(txn, request.idempotency_key, request.operation, request.arguments, proceed)
        return proceed()

    def before_pause(self, txn: Transaction) -> None:
        """Give the key up until the end, so that a retry can finish a call that stopped halfway."""
        if key := self._request.idempotency_key:
            txn.conn.execute(delete(idempotency_keys).filter_by(person_id=txn.caller.person.id, key=key, reply=None))


def _once(
    txn: Transaction, key: str, operation: Operation, arguments: Mapping[str, Any], run: Callable[[], Any]
) -> Any:
    same_call = [operation.name, {name: value for name, value in arguments.items() if name != "idempotency_key"}]
    fingerprint = hashlib.sha256(json.dumps(same_call, sort_keys=True, default=in_brief).encode()).hexdigest()
    row = {"person_id": txn.caller.person.id, "key": key, "fingerprint": fingerprint, "created_at": txn.now}
    this_key = (idempotency_keys.c.person_id == txn.caller.person.id) & (idempotency_keys.c.key == key)

    # If a call with the same key is still running, this insert waits for its outcome.
    claim = txn.database.insert(idempotency_keys).values(row).on_conflict_do_nothing()
    if txn.conn.execute(claim.returning(idempotency_keys.c.key)).first():
        reply = run()
        if txn.has_paused:
            txn.conn.execute(claim)
        stored = None if operation.secret else json.dumps(reply)
        about = {"board_id": txn.last_entered, "card_ids": " ".join(txn.card_ids)}
        txn.conn.execute(update(idempotency_keys).where(this_key).values(reply=stored, **about))
        return reply

    first = txn.conn.execute(select(idempotency_keys).where(this_key)).one()
    if first.fingerprint != fingerprint:
        raise Conflict("This idempotency key was used for a different call. Use a new key for each change.")
    if first.board_id and txn.conn.scalar(select(boards.c.id).where(boards.c.id == first.board_id)):
        txn.reload(first.board_id)  # someone who has since lost the board gets no copy of the reply
    if first.reply is None:
        raise Conflict("This call has already been made, and its reply cannot be shown again.")
    return json.loads(first.reply)


def forget_replies(conn: Connection, erasure: Erasure) -> None:
    """Erase the stored replies about a card or a board. Their keys stay, so a repeat still does nothing."""
    keys = idempotency_keys.c
    about = keys.reply.contains(erasure.id, autoescape=True)
    if erasure.card is None:
        about |= keys.board_id == erasure.id
    else:
        about |= keys.card_ids.contains(erasure.id, autoescape=True)
        for board_id, number in erasure.numbers:
            # Messages name a card by its number and title. A row from release 0.1.0 does not say what it was about.
            about |= (keys.board_id == board_id) & (keys.reply.contains(f"#{number} ") | keys.card_ids.is_(None))
    conn.execute(update(idempotency_keys).where(about).values(reply=None))


def key_of(request: Request) -> str | None:
    """The key that the door gave, or else the call's own argument. A read has none."""
    operation = request.operation
    key = request.idempotency_key or (operation.keyed and request.arguments.get("idempotency_key"))
    if not key or operation.only_reads:
        return None
    if not isinstance(key, str) or not key.isprintable() or len(key) > LONGEST_KEY:
        raise BadInput(
            f"idempotency_key: must be plain text of at most {LONGEST_KEY} characters.", field="idempotency_key"
        )
    return key
