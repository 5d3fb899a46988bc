"""The one queue of background work. A job is stored with what caused it, and runs at least once, in any worker."""

import logging
import threading
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import fields
from datetime import datetime, timedelta
from itertools import chain
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, delete, func, insert, literal, select, update

from otter_platform.background.after_commit import add_jobs, plugin_handlers
from otter_platform.background.jobs import Handler, Job
from otter_platform.background.lanes import Lane, Turns
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.errors import Postponed
from otter_platform.model.records import Event
from otter_platform.operations.context import Context
from otter_platform.storage.columns import UtcTime
from otter_platform.storage.schema import jobs

log = logging.getLogger(__name__)

# A running job's lease is renewed, so this is only how long the job of a dead worker waits.
LEASE = timedelta(seconds=30)
POLL_SECONDS = 1.0


class Queue:
    """One worker's side of the queue. Get it with `platform.shared(Queue)`."""

    def __init__(self, platform: Platform) -> None:
        self._platform, self._database = platform, platform.database
        self.wake = threading.Event()  # set when a job may have become ready to run
        self.outcomes: Counter[tuple[str, str]] = Counter()  # this worker's attempts, by handler and how they ended

    def follow_change(self, ctx: Context, event: Event) -> None:
        for seconds in add_jobs(ctx, event):
            if seconds < POLL_SECONDS:
                ctx.txn.on_commit.append(threading.Timer(seconds, self.wake.set).start if seconds else self.wake.set)

    def run_due(self, only: Collection[str] = ()) -> int:
        """Run in this thread every job that is due, or is only waiting to gather more events.

        Returns how many ran. With `only`, it runs just the jobs of those handlers.
        """
        count = 0
        while claimed := self.claim(only=only, early=True):
            self.run(*claimed)
            count += 1
        return count

    def handlers(self) -> dict[str, Handler]:
        """A job whose handler is missing here, as when a plugin is broken, waits for a worker that has it."""
        of_features = self._platform.features.hook.job_handlers(platform=self._platform)
        return {each.name: each for each in chain(plugin_handlers(self._platform), *of_features)}

    def waiting_lanes(self, handlers: Collection[str], due_by: datetime, *, early: bool = False) -> list[Lane]:
        """The lanes that have a job due by then, the one with the oldest first."""
        lanes = select(jobs.c.handler, jobs.c.board_id).where(jobs.c.handler.in_(handlers), _is_due(due_by, early))
        lanes = lanes.group_by(jobs.c.handler, jobs.c.board_id).order_by(func.min(jobs.c.run_at), func.min(jobs.c.id))
        with self._database.read() as conn:  # usually there are none, and SQLite's write lock is not taken
            return [Lane(*row) for row in conn.execute(lanes)]

    def claim(
        self,
        turns: Turns | None = None,
        running: Collection[Job] = (),
        only: Collection[str] = (),
        *,
        early: bool = False,
    ) -> tuple[Job, Handler] | None:
        """Take the oldest job of the lane whose turn it is, beside the jobs that this worker is running."""
        handlers = {name: each for name, each in self.handlers().items() if not only or name in only}
        now, turns = clock.now(), turns or Turns()
        waiting = self.waiting_lanes(handlers, now, early=early)
        while lane := turns.next_lane(waiting, running, handlers):
            due = select(jobs.c.id).filter_by(handler=lane.handler, board_id=lane.board_id).where(_is_due(now, early))
            with self._database.write() as conn:
                job_id = conn.scalar(due.order_by(jobs.c.run_at, jobs.c.id).limit(1).with_for_update(skip_locked=True))
                lease = {"run_at": clock.now() + LEASE, "attempts": jobs.c.attempts + 1}
                taken = update(jobs).where(jobs.c.id == job_id).values(lease)
                row = conn.execute(taken.returning(*(jobs.c[each.name] for each in fields(Job)))).first()
            if row:
                return Job(*row), handlers[row.handler]
            waiting.remove(lane)  # another worker was quicker
        return None

    def give_back(self, job: Job) -> None:
        """A job that could not be begun has not used up an attempt."""
        self._update(job, run_at=clock.now(), attempts=job.attempts - 1)

    def renew(self, running: Iterable[Job]) -> None:
        for job in running:
            self._update(job, run_at=case((jobs.c.run_at.is_not(None), literal(clock.now() + LEASE, UtcTime))))

    def run(self, job: Job, handler: Handler) -> None:
        most_attempts = len(handler.retry_seconds) + 1
        try:
            if job.attempts > most_attempts:
                raise RuntimeError("its worker died on the last attempt")
            handler.run(job, job.attempts == most_attempts)
        except Postponed as postponed:
            self.outcomes[job.handler, "postponed"] += 1
            run_at = clock.now() + timedelta(seconds=max(postponed.seconds, 0.01))
            self._update(job, run_at=run_at, attempts=job.attempts - 1, last_error=Postponed.__name__)
        except Exception as error:
            self.outcomes[job.handler, "failed"] += 1
            log.warning("Background work of %s failed (attempt %s): %r", job.handler, job.attempts, error)
            retries = job.attempts < most_attempts and not isinstance(error, handler.hopeless)
            retry_at = clock.now() + timedelta(seconds=handler.retry_seconds[job.attempts - 1]) if retries else None
            self._update(job, run_at=retry_at, last_error=type(error).__name__)
        else:
            self.outcomes[job.handler, "done"] += 1
            with self._database.write() as conn:
                conn.execute(delete(jobs).where(job.still_ours))

    def _update(self, job: Job, **values: Any) -> None:
        with self._database.write() as conn:
            conn.execute(update(jobs).where(job.still_ours).values(values))


def add_job(conn: Connection, handler: str, subject: str, board_id: str | None = None) -> None:
    """For a built-in feature: queue work in this transaction. With a board, it waits in that board's lane."""
    job = {"handler": handler, "subject": subject, "board_id": board_id}
    conn.execute(insert(jobs), job | {"run_at": clock.now(), "created_at": clock.now()})


def _is_due(by: datetime, early: bool) -> ColumnElement[bool]:
    is_gathering = (jobs.c.attempts == 0) & jobs.c.last_error.is_(None)
    return (jobs.c.run_at <= by) | is_gathering if early else jobs.c.run_at <= by
