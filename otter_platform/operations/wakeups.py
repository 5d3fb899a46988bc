"""Long polling: a read that has nothing to say yet waits until its caller is woken, and then runs again.

Each membership counts its wake-ups. The count commits with the change that caused it, so it reaches every worker.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, func, select, update

from otter_platform.operations.context import Context
from otter_platform.storage.among import among
from otter_platform.storage.schema import members

_COUNTS = (
    select(members.c.person_id, func.sum(members.c.wakeups + 1))  # the 1 makes leaving a board change the sum
    .where(among(members.c.person_id))
    .group_by(members.c.person_id)
)


@dataclass(frozen=True)
class Pause:
    person_id: str
    wakeups: int  # as the read saw them
    seconds: float


class Provisional(dict[str, Any]):
    """The reply that is sent if the pause ends with no wake-up."""

    def __init__(self, reply: dict[str, Any], pause: Pause) -> None:
        super().__init__(reply)
        self.pause = pause


def wake(ctx: Context, person_id: str) -> None:
    """In a write: once it commits, this member's reads that are waiting run again."""
    theirs = (members.c.board_id == ctx.board.id) & (members.c.person_id == person_id)
    ctx.conn.execute(update(members).where(theirs).values(wakeups=members.c.wakeups + 1))


def unless_woken(ctx: Context, reply: Any, *, seconds: float) -> Any:
    """For a read to return: the door sends `reply` after so long, unless the caller is woken and it runs again."""
    if seconds <= 0 or ctx.txn.writes:
        return reply
    wakeups = count_wakeups(ctx.conn, [ctx.person.id]).get(ctx.person.id, 0)
    return Provisional(reply, Pause(ctx.person.id, wakeups, seconds))


def count_wakeups(conn: Connection, person_ids: Collection[str]) -> dict[str, int]:
    return {person_id: int(count) for person_id, count in conn.execute(_COUNTS, {"ids": person_ids})}
