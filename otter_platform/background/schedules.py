"""Runs the plugins' schedules. Only one worker runs each occurrence, and one that fails or is interrupted is not
retried."""

import logging
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import exists, select, true

from otter_platform.background.periodic import periodic
from otter_platform.host.actors import plugin_work
from otter_platform.host.contributions import Schedule
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.storage.schema import boards, members, schedules

log = logging.getLogger(__name__)
# A board that is still being imported has no members.
_IN_USE = ~boards.c.archived & exists().where(members.c.board_id == boards.c.id)


@periodic(seconds=10)
def run_due_schedules(platform: Platform) -> None:
    for entry in platform.plugins.healthy:
        for index, schedule in enumerate(entry.schedules):
            name = f"{entry.name}.{index}"
            if schedule.calendar is None:
                if _claim(platform, name, clock.now() + schedule.every, runs_at_first=True):
                    run_schedule(platform, entry.name, schedule)
                continue
            # A calendar schedule is claimed once per time zone, and then runs on all boards in that zone.
            with platform.database.read() as conn:
                zones = conn.scalars(select(boards.c.time_zone).distinct()).all()
            for zone in zones:
                next_at = schedule.calendar.next_after(clock.now(), ZoneInfo(zone))
                if _claim(platform, f"{name} {schedule.calendar} {zone}", next_at, runs_at_first=False):
                    run_schedule(platform, entry.name, schedule, zone)


def run_schedule(
    platform: Platform, plugin: str, schedule: Schedule, zone: str | None = None, *, raising: bool = False
) -> None:
    """On each board where the plugin is on. One board's failure is logged, unless `raising`."""
    with platform.database.read() as conn:
        board_ids = conn.scalars(
            select(boards.c.id).where(_IN_USE, boards.c.time_zone == zone if zone else true())
        ).all()
    for board_id in board_ids:
        work = plugin_work(platform, plugin, board_id)
        try:
            with work.reading() as ctx:
                is_on = plugin in ctx.board.plugins
            if is_on:
                schedule.run(work)
        except Exception:
            if raising:
                raise
            log.exception("The plugin %s failed in its periodic work on %s", plugin, board_id)


def _claim(platform: Platform, name: str, next_at: datetime, *, runs_at_first: bool) -> bool:
    """Claim this occurrence for this worker. Any number of occurrences missed during downtime cause a single run."""
    now, database = clock.now(), platform.database
    with database.read() as conn:
        due_at = conn.scalar(select(schedules.c.next_at).where(schedules.c.name == name))
    if due_at and due_at > now:
        return False
    claim = database.insert(schedules).values(name=name, next_at=next_at)
    claim = claim.on_conflict_do_update(
        index_elements=["name"], set_={"next_at": next_at}, where=schedules.c.next_at <= now
    )
    with database.write() as conn:
        return conn.execute(claim.returning(schedules.c.name)).first() is not None and (runs_at_first or bool(due_at))
