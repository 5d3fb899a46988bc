"""The plugins' `otter_after_commit`: a job is stored with the change that it follows."""

from datetime import timedelta
from functools import partial

from sqlalchemy import Connection, bindparam, insert, select, update

from otter_platform.background.jobs import Handler, Job
from otter_platform.host.actors import plugin_work
from otter_platform.host.concerns import hooks_for
from otter_platform.host.platform import Platform, platform_of
from otter_platform.model import clock
from otter_platform.model.errors import ChangeLoop, Forbidden, NotFound
from otter_platform.model.records import Event
from otter_platform.operations.context import Context
from otter_platform.operations.history import EVENT_COLUMNS
from otter_platform.storage.schema import activity, boards, jobs

RETRY_SECONDS = (5, 30, 300, 1_800, 7_200, 21_600)
MOST_ATTEMPTS = len(RETRY_SECONDS) + 1

_ADD_JOB = insert(jobs)
# Writing to the waiting job also keeps a worker from starting it before this change is committed.
_JOIN_JOB = update(jobs).where(
    jobs.c.handler == bindparam("name"), jobs.c.board_id == bindparam("board"), jobs.c.attempts == 0
)


def add_jobs(ctx: Context, event: Event) -> set[float]:
    """Queue a job for each plugin that follows this event. Gives the seconds after which the new ones are due."""
    waits, plugins = set(), platform_of(ctx).plugins
    concerned = {hook.plugin for hook in hooks_for(plugins, "otter_after_commit", ctx, event)}
    for entry in plugins.followers(ctx.board, event.type):
        if entry.name not in concerned and entry.name not in ctx.board.follows:
            continue
        job = {"handler": entry.name, "board_id": event.board_id, "seq": event.seq, "created_at": ctx.now}
        wait, joining = entry.plugin.gathers if entry.plugin else 0, {"name": entry.name, "board": event.board_id}
        if not (wait and ctx.conn.execute(_JOIN_JOB, {**joining, "seq": event.seq}).rowcount):
            ctx.conn.execute(_ADD_JOB, {**job, "run_at": ctx.now + timedelta(seconds=wait)})
            waits.add(wait)
    return waits


def follow_import(platform: Platform, conn: Connection, board_id: str) -> None:
    """An import runs no hooks for its cards. Only a plugin that asks for `board.imported` by name hears of it."""
    last_seq = conn.scalar(select(boards.c.last_seq).where(boards.c.id == board_id))
    job = {"board_id": board_id, "seq": last_seq, "run_at": clock.now(), "created_at": clock.now()}
    for entry in platform.plugins.healthy:
        if "board.imported" in entry.follows:
            conn.execute(_ADD_JOB, {**job, "handler": entry.name})


def plugin_handlers(platform: Platform) -> list[Handler]:
    # These errors are not retried: waiting does not bring back a deleted card or a lost role, or end a loop.
    hopeless = (Forbidden, NotFound, ChangeLoop)
    names = platform.plugins.with_hook("otter_after_commit")
    return [Handler(name, partial(_follow, platform), RETRY_SECONDS, hopeless) for name in names]


def _follow(platform: Platform, job: Job, is_last: bool) -> None:
    entry = select(*EVENT_COLUMNS).where(activity.c.board_id == job.board_id, activity.c.seq == job.seq)
    with platform.database.read() as conn:
        if not (row := conn.execute(entry).first()):
            return
        event = Event(*row)

    options = {"attempt": job.attempts, "is_last_attempt": is_last, "_depth": event.depth + 1}
    work = plugin_work(platform, job.handler, job.board_id, event.person_id, **options)
    try:
        with work.reading() as ctx:
            # A plugin that chooses its events board by board has just the one hook.
            narrowed_to = None if job.handler in ctx.board.follows else event.type
            hooks = platform.plugins.hooks("otter_after_commit", ctx.board, narrowed_to)
    except NotFound:
        return  # the board has just been deleted
    for hook in hooks:
        if hook.plugin == job.handler:
            hook(work=work, event=event)
