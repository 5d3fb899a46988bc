"""The plugins' periodic work. One worker takes each turn; a turn that fails or is cut off is not made up for."""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlalchemy import exists, select

from otter_platform.kernel import clock
from otter_platform.kernel.chores import chore
from otter_platform.kernel.plugins.contributions import Schedule
from otter_platform.kernel.records import OPERATOR
from otter_platform.kernel.work import Work
from otter_platform.storage.schema import boards, members, schedules

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

log = logging.getLogger(__name__)

# A board that is still being imported has no members.
_IN_USE = select(boards.c.id).where(~boards.c.archived, exists().where(members.c.board_id == boards.c.id))


@chore(seconds=10)
def run_due_schedules(platform: "Platform") -> None:
    for entry in platform.plugins.healthy:
        for index, schedule in enumerate(entry.schedules):
            if _take_turn(platform, f"{entry.name}.{index}", schedule):
                run_schedule(platform, entry.name, schedule)


def run_schedule(platform: "Platform", plugin: str, schedule: Schedule) -> None:
    with platform.database.read() as conn:
        board_ids = conn.scalars(_IN_USE).all()
    caller = replace(OPERATOR, person=replace(OPERATOR.person, is_admin=False), through=plugin)
    for board_id in board_ids:
        work = Work(platform, caller, board_id, plugin, False)
        try:
            with work.reading() as ctx:
                is_on = plugin in ctx.board.plugins
            if is_on:
                schedule.run(work)
        except Exception:
            log.exception("The plugin %s failed in its periodic work on %s", plugin, board_id)


def _take_turn(platform: "Platform", name: str, schedule: Schedule) -> bool:
    now, database = clock.now(), platform.database
    with database.read() as conn:
        if conn.scalar(select(schedules.c.name).where(schedules.c.name == name, schedules.c.next_at > now)):
            return False
    turn = {"next_at": now + schedule.every}
    claim = database.insert(schedules).values(name=name, **turn)
    claim = claim.on_conflict_do_update(index_elements=["name"], set_=turn, where=schedules.c.next_at <= now)
    with database.write() as conn:
        return conn.execute(claim.returning(schedules.c.name)).first() is not None
