"""Background work. A job is stored with the change that caused it, and runs at least once, in any worker."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement, delete, select, update

from otter_platform.kernel import clock
from otter_platform.kernel.chores import Chores
from otter_platform.kernel.errors import Forbidden, NotFound, Postponed
from otter_platform.kernel.history import EVENT_COLUMNS
from otter_platform.kernel.people import PERSON_COLUMNS
from otter_platform.kernel.records import Caller, Event, Person
from otter_platform.kernel.work import Work
from otter_platform.storage.schema import activity, jobs, people

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30, 300, 1_800, 7_200, 21_600)
MOST_ATTEMPTS = len(RETRY_SECONDS) + 1
# A running job's lease is renewed, so this is only how long the job of a dead worker waits.
LEASE = timedelta(seconds=30)
THREADS = 4
THREADS_FOR_A_BOARD = 2  # so that one board's slow receiver cannot hold up every other board
POLL_SECONDS = 1.0


@dataclass(frozen=True)
class Job:
    id: int
    plugin: str
    board_id: str
    seq: int
    attempts: int

    @property
    def still_ours(self) -> ColumnElement[bool]:
        return (jobs.c.id == self.id) & (jobs.c.attempts == self.attempts)


class Background:
    """One worker's threads that run jobs."""

    def __init__(self, platform: "Platform") -> None:
        self._platform = platform
        self._running: dict[Job, threading.Thread] = {}
        self._chores = Chores(platform)
        self._stopping = False
        self._thread = threading.Thread(target=self._loop, name="otter-background", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self, wait_seconds: float = 5) -> None:
        self._stopping = True
        self._platform.work_queued.set()
        deadline = time.monotonic() + wait_seconds
        for thread in (self._thread, *self._running.copy().values(), *self._chores.threads.copy().values()):
            thread.join(max(0, deadline - time.monotonic()))

    def _loop(self) -> None:
        renewed = time.monotonic()
        while not self._stopping:
            self._platform.work_queued.clear()
            self._chores.start_due()
            try:
                if time.monotonic() - renewed > LEASE.total_seconds() / 3:
                    renew(self._platform, list(self._running.copy()))
                    renewed = time.monotonic()
                while not self._stopping and len(self._running) < THREADS and (job := self._claim()):
                    thread = self._running[job] = threading.Thread(target=self._run, args=(job,), daemon=True)
                    thread.start()
            except Exception as error:
                log.warning("Background work is waiting: %r", error)
            self._platform.work_queued.wait(POLL_SECONDS)

    def _claim(self) -> Job | None:
        running = Counter(job.board_id for job in self._running.copy())
        return claim(self._platform, [board for board, count in running.items() if count >= THREADS_FOR_A_BOARD])

    def _run(self, job: Job) -> None:
        try:
            run(self._platform, job)
        except Exception:
            log.exception("Job %s could not be settled, and runs again when its lease ends", job.id)
        finally:
            del self._running[job]
            self._platform.work_queued.set()


def run_due(platform: "Platform", only: Sequence[str] = ()) -> int:
    """Run, in this thread, all that is due now or gathering; or only what is for these plugins."""
    count = 0
    while job := claim(platform, only=only, early=True):
        run(platform, job)
        count += 1
    return count


def claim(
    platform: "Platform", busy_boards: Sequence[str] = (), only: Sequence[str] = (), *, early: bool = False
) -> Job | None:
    now = clock.now()
    # A job whose plugin is broken or missing here waits for a worker that has it.
    if not (runnable := only or platform.plugins.with_hook("otter_after_commit")):
        return None
    is_gathering = (jobs.c.attempts == 0) & jobs.c.last_error.is_(None)
    is_due = (jobs.c.run_at <= now) | is_gathering if early else jobs.c.run_at <= now
    due = select(jobs.c.id).where(is_due, jobs.c.plugin.in_(runnable))
    due = due.where(jobs.c.board_id.not_in(busy_boards)).order_by(jobs.c.run_at, jobs.c.id)
    with platform.database.read() as conn:
        if conn.scalar(due.limit(1)) is None:
            return None  # the usual case, found without taking SQLite's write lock
    with platform.database.write() as conn:
        job_id = conn.scalar(due.limit(1).with_for_update(skip_locked=True))
        taken = update(jobs).where(jobs.c.id == job_id).values(run_at=now + LEASE, attempts=jobs.c.attempts + 1)
        row = conn.execute(taken.returning(*jobs.c["id", "plugin", "board_id", "seq", "attempts"])).first()
    return Job(*row) if row else None


def renew(platform: "Platform", running: list[Job]) -> None:
    for job in running:
        with platform.database.write() as conn:
            conn.execute(
                update(jobs).where(job.still_ours, jobs.c.run_at.is_not(None)).values(run_at=clock.now() + LEASE)
            )


def run(platform: "Platform", job: Job) -> None:
    try:
        if job.attempts > MOST_ATTEMPTS:
            raise RuntimeError("its worker died on the last attempt")
        _perform(platform, job)
    except Postponed as postponed:
        again = {"run_at": clock.now() + timedelta(seconds=max(postponed.seconds, 0.01)), "attempts": job.attempts - 1}
        with platform.database.write() as conn:
            conn.execute(update(jobs).where(job.still_ours).values(**again, last_error=Postponed.__name__))
    except Exception as error:
        # Waiting does not bring back a card that is gone, or a role that is.
        retry = job.attempts < MOST_ATTEMPTS and not isinstance(error, Forbidden | NotFound)
        log.warning("The plugin %s failed in the background (attempt %s): %r", job.plugin, job.attempts, error)
        run_at = clock.now() + timedelta(seconds=RETRY_SECONDS[job.attempts - 1]) if retry else None
        with platform.database.write() as conn:
            conn.execute(update(jobs).where(job.still_ours).values(run_at=run_at, last_error=type(error).__name__))
    else:
        with platform.database.write() as conn:
            conn.execute(delete(jobs).where(job.still_ours))


def _perform(platform: "Platform", job: Job) -> None:
    entry = select(*EVENT_COLUMNS).where(activity.c.board_id == job.board_id, activity.c.seq == job.seq)
    with platform.database.read() as conn:
        if not (row := conn.execute(entry).first()):
            return
        event = Event(*row)
        person = Person(*conn.execute(select(*PERSON_COLUMNS).where(people.c.id == event.person_id)).one())
    caller, is_last = Caller(person, is_assistant=True, through=job.plugin), job.attempts >= MOST_ATTEMPTS
    # With no need of a seat: the work goes on even if the person who caused it has since left the board.
    work = Work(platform, caller, job.board_id, job.plugin, False, job.attempts, is_last)
    try:
        with work.reading() as ctx:
            hooks = platform.plugins.hooks("otter_after_commit", ctx.board, event.type)
    except NotFound:
        return  # the board has just been deleted
    for hook in hooks:
        if hook.plugin == job.plugin:
            hook(work=work, event=event)
