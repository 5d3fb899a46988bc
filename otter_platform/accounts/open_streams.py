"""Checks whether callers with an open stream still have access, and whether any of their boards has changed.

Unlike identifying them again, this is two queries for all of them, and does not count as a use of their connections.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from otter_platform.accounts.idle_time import has_lapsed
from otter_platform.model import clock
from otter_platform.model.records import Caller
from otter_platform.storage.database import Database
from otter_platform.storage.schema import boards, connections, members, people


@dataclass(frozen=True)
class Access:
    is_admin: bool
    boards: frozenset[tuple[str, int]]  # each with its newest `seq`


def current_access(database: Database, callers: Sequence[Caller]) -> list[Access | None]:
    """In the order given, with None for one who is no longer let in."""
    memberships = (
        select(people.c.id, people.c.is_admin, members.c.board_id, boards.c.last_seq)
        .outerjoin_from(people, members, members.c.person_id == people.c.id)
        .outerjoin(boards, boards.c.id == members.c.board_id)
        .where(people.c.id.in_({each.person.id for each in callers}), people.c.active)
    )
    used = select(*connections.c["id", "idle_minutes", "last_activity"])
    used = used.where(connections.c.id.in_({each.connection.id for each in callers if each.connection}))
    is_admin: dict[str, bool] = {}
    seqs: dict[str, list[tuple[str, int]]] = defaultdict(list)
    with database.read() as conn:
        still_open = {row.id for row in conn.execute(used) if not has_lapsed(row, clock.now())}
        for row in conn.execute(memberships):
            is_admin[row.id] = row.is_admin
            seqs[row.id].append((row.board_id, row.last_seq))

    def access(caller: Caller) -> Access | None:
        if caller.person.id not in is_admin or (caller.connection and caller.connection.id not in still_open):
            return None
        in_reach = (each for each in seqs[caller.person.id] if caller.only_board in (None, each[0]))
        return Access(is_admin[caller.person.id], frozenset(in_reach))

    return [access(each) for each in callers]
