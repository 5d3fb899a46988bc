"""Which changes belong together: a person's one call, one script, or an assistant's calls between pauses."""

from datetime import timedelta
from typing import Any

from sqlalchemy import Row, bindparam, select

from otter_platform.model.ids import new_id
from otter_platform.operations.transaction import Transaction
from otter_platform.storage.schema import activity

LONG_PAUSE = timedelta(minutes=10)
_OPEN_ENDED = "calls"  # begins the ids of the runs that a later call may join

_LAST = (
    select(*activity.c["run", "at", "via", "type", "seq"])
    .where(activity.c.board_id == bindparam("board"), activity.c.person_id == bindparam("person"))
    .where(activity.c.run.is_not(None))
    .order_by(activity.c.seq.desc())
    .limit(1)
)
_UNDONE = activity.alias()
_UNDOING = (
    select(activity.c.serial)
    .join(_UNDONE, _UNDONE.c.serial == activity.c.undoes)
    .where(
        activity.c.board_id == bindparam("board"), activity.c.seq > bindparam("seq"), _UNDONE.c.run == bindparam("run")
    )
    .limit(1)
)
_LAST_BY_CONNECTION = _LAST.where(activity.c.connection_id == bindparam("connection"))
_LAST_WITHOUT_CONNECTION = _LAST.where(activity.c.connection_id.is_(None))


def _ongoing(txn: Transaction, board_id: str) -> str:
    caller, connection = txn.caller, txn.caller.connection
    values = {"board": board_id, "person": caller.person.id, "connection": connection and connection.id}
    last = txn.conn.execute(_LAST_BY_CONNECTION if connection else _LAST_WITHOUT_CONNECTION, values).first()
    # Making the board is a run by itself, so that taking back the first changes does not archive it.
    if last is None or last.type == "board.created" or not (last.run or "").startswith(f"{_OPEN_ENDED}_"):
        return new_id(_OPEN_ENDED)
    goes_on = txn.now - last.at < LONG_PAUSE and (connection or last.via == caller.through)
    return str(last.run) if goes_on and not _has_been_undone(txn, board_id, last) else new_id(_OPEN_ENDED)


def _has_been_undone(txn: Transaction, board_id: str, last: Row[Any]) -> bool:
    """Whether anyone has undone a part of the run since its last entry. The run is then over."""
    values = {"board": board_id, "seq": last.seq, "run": last.run}
    return txn.stored_seq(board_id) > last.seq and txn.conn.scalar(_UNDOING, values) is not None


def run_for(txn: Transaction, board_id: str) -> str:
    """The run that a call's changes go into."""
    return txn.caller.run or (new_id("run") if txn.caller.in_person else _ongoing(txn, board_id))
