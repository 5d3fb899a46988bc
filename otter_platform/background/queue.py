"""The one queue of background work. A job is stored with what caused it, and runs at least once, in any worker."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import fields
from datetime import timedelta
from itertools import chain
from typing import Any

from sqlalchemy import Connection, case, delete, func, insert, literal, select, update

from otter_platform.background.after_commit import add_jobs, plugin_handlers
from otter_platform.background.jobs import Handler, Job
from otter_platform.background.periodic import PeriodicTasks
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
THREADS = 4
# Jobs are grouped in lanes: by board, or by handler if they have no board. Each lane gets only this many threads, so
# that one slow receiver cannot hold up all other jobs.
THREADS_FOR_A_LANE = 2
POLL_SECONDS = 1.0
_LANE = func.coalesce(jobs.c.board_id, jobs.c.handler)


class Queue:
    """One worker's side of the queue. Get it with `platform.shared(Queue)`."""

    def __init__(self, platform: Platform) -> None:
        self._platform, self._database = platform, platform.database
        self._running: dict[Job, threading.Thread] = {}
        self._periodic = PeriodicTasks(platform)
        self._wake = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._loop, name="otter-background", daemon=True)

    def follow_change(self, ctx: Context, event: Event) -> None:
        for seconds in add_jobs(ctx, event):
            if seconds < POLL_SECONDS:
                ctx.txn.on_commit.append(threading.Timer(seconds, self._wake.set).start if seconds else self._wake.set)

    def start(self) -> None:
        self._thread.start()

    def stop(self, wait_seconds: float = 5) -> None:
        self._stopping = True
        self._wake.set()
        deadline = time.monotonic() + wait_seconds
        for thread in (self._thread, *self._running.copy().values(), *self._periodic.threads.copy().values()):
            thread.join(max(0, deadline - time.monotonic()))

    def run_due(self, only: Collection[str] = ()) -> int:
        """Run in this thread every job that is due, or is only waiting to gather more events.

        Returns how many ran. With `only`, it runs just the jobs of those handlers.
        """
        count = 0
        while claimed := self.claim(only=only, early=True):
            self.run(*claimed)
            count += 1
        return count

    def claim(
        self, busy_lanes: Sequence[str] = (), only: Collection[str] = (), *, early: bool = False
    ) -> tuple[Job, Handler] | None:
        # A job whose handler is missing here, as when a plugin is broken, waits for a worker that has it.
        of_features = self._platform.features.hook.job_handlers(platform=self._platform)
        every = chain(plugin_handlers(self._platform), *of_features)
        if not (handlers := {each.name: each for each in every if not only or each.name in only}):
            return None
        now, is_gathering = clock.now(), (jobs.c.attempts == 0) & jobs.c.last_error.is_(None)
        due = select(jobs.c.id).where((jobs.c.run_at <= now) | is_gathering if early else jobs.c.run_at <= now)
        due = due.where(jobs.c.handler.in_(handlers), _LANE.not_in(busy_lanes)).order_by(jobs.c.run_at, jobs.c.id)
        with self._database.read() as conn:
            if conn.scalar(due.limit(1)) is None:
                return None  # the usual case, found without taking SQLite's write lock
        with self._database.write() as conn:
            job_id = conn.scalar(due.limit(1).with_for_update(skip_locked=True))
            taken = update(jobs).where(jobs.c.id == job_id).values(run_at=now + LEASE, attempts=jobs.c.attempts + 1)
            row = conn.execute(taken.returning(*(jobs.c[each.name] for each in fields(Job)))).first()
        return (Job(*row), handlers[row.handler]) if row else None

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
            run_at = clock.now() + timedelta(seconds=max(postponed.seconds, 0.01))
            self._update(job, run_at=run_at, attempts=job.attempts - 1, last_error=Postponed.__name__)
        except Exception as error:
            log.warning("Background work of %s failed (attempt %s): %r", job.handler, job.attempts, error)
            retries = job.attempts < most_attempts and not isinstance(error, handler.hopeless)
            retry_at = clock.now() + timedelta(seconds=handler.retry_seconds[job.attempts - 1]) if retries else None
            self._update(job, run_at=retry_at, last_error=type(error).__name__)
        else:
            with self._database.write() as conn:
                conn.execute(delete(jobs).where(job.still_ours))

    def _update(self, job: Job, **values: Any) -> None:
        with self._database.write() as conn:
            conn.execute(update(jobs).where(job.still_ours).values(values))

    def _loop(self) -> None:
        renewed = time.monotonic()
        while not self._stopping:
            self._wake.clear()
            self._periodic.start_due()
            try:
                if time.monotonic() - renewed > LEASE.total_seconds() / 3:
                    self.renew(self._running.copy())
                    renewed = time.monotonic()
                while not self._stopping and len(self._running) < THREADS and (claimed := self.claim(self._busy())):
                    thread = self._running[claimed[0]] = threading.Thread(target=self._work, args=claimed, daemon=True)
                    thread.start()
            except Exception as error:
                log.warning("Background work is waiting: %r", error)
            self._wake.wait(POLL_SECONDS)

    def _busy(self) -> list[str]:
        running = Counter(job.board_id or job.handler for job in self._running.copy())
        return [lane for lane, count in running.items() if count >= THREADS_FOR_A_LANE]

    def _work(self, job: Job, handler: Handler) -> None:
        try:
            self.run(job, handler)
        except Exception:
            log.exception("Job %s could not be settled, and runs again when its lease ends", job.id)
        finally:
            del self._running[job]
            self._wake.set()


def add_job(conn: Connection, handler: str, subject: str) -> None:
    """For a built-in feature: queue work that is on no board, in this transaction."""
    conn.execute(
        insert(jobs), {"handler": handler, "subject": subject, "run_at": clock.now(), "created_at": clock.now()}
    )
