"""The threads that run a worker's background work, and keep running it after something has gone wrong."""

import logging
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Literal

import anyio

from otter_platform.background.jobs import Handler, Job
from otter_platform.background.lanes import Turns
from otter_platform.background.periodic import PeriodicTasks
from otter_platform.background.queue import LEASE, POLL_SECONDS, Queue
from otter_platform.host.platform import Platform
from otter_platform.model import clock

log = logging.getLogger(__name__)

SILENT_SECONDS = 120  # far longer than the database makes anyone wait
STUCK_AFTER = timedelta(minutes=5)

State = Literal["ok", "stuck", "stopped"]


class Runner:
    """Get it with `platform.shared(Runner)`. One thread hands out the jobs, and each job has a thread of its own."""

    def __init__(self, platform: Platform) -> None:
        self._queue = platform.shared(Queue)
        self._periodic = PeriodicTasks(platform)
        self._turns = Turns()
        self._running: dict[Job, threading.Thread] = {}
        self._thread: threading.Thread | None = None
        self._started_at: float | None = None
        self._heard_at = self._renewed_at = time.monotonic()
        self._stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.start()
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._supervise)
            yield
            tasks.cancel_scope.cancel()
        await anyio.to_thread.run_sync(self.stop)

    def start(self) -> None:
        self._started_at = time.monotonic()
        self._start_thread()

    def stop(self, wait_seconds: float = 5) -> None:
        self._stopping = True
        self._queue.wake.set()
        deadline = time.monotonic() + wait_seconds
        for thread in (self._thread, *self._running.copy().values(), *self._periodic.threads.copy().values()):
            if thread and thread.is_alive():
                thread.join(max(0, deadline - time.monotonic()))

    def state(self) -> State:
        """`stopped`: this worker hands out no jobs. `stuck`: some lane's jobs are long due, and none of them begins."""
        if self._started_at is None:
            return "ok"  # this process leaves background work to others
        if self._has_stopped():
            return "stopped"
        patience = STUCK_AFTER.total_seconds()
        if time.monotonic() - self._started_at < patience:
            return "ok"  # jobs may have waited while the server was down
        overdue = self._queue.waiting_lanes(self._queue.handlers(), clock.now() - STUCK_AFTER)
        return "ok" if all(self._turns.has_begun_within(lane, patience) for lane in overdue) else "stuck"

    async def _supervise(self) -> None:
        while True:
            await anyio.sleep(POLL_SECONDS)
            with suppress(MemoryError, RuntimeError):  # there is no room for a thread yet
                if self._has_stopped():
                    log.error("The thread for background work has stopped. Starting another.")
                    self._start_thread()

    def _has_stopped(self) -> bool:
        is_alive = self._thread is not None and self._thread.is_alive()
        return not is_alive or time.monotonic() - self._heard_at > SILENT_SECONDS

    def _start_thread(self) -> None:
        self._thread = threading.Thread(target=self._loop, name="otter-background", daemon=True)
        self._heard_at = time.monotonic()
        self._thread.start()

    def _loop(self) -> None:
        # A thread that hung, and has been replaced, ends when it comes back.
        while not self._stopping and self._thread is threading.current_thread():
            self._queue.wake.clear()
            try:
                self._hand_out()
                self._periodic.start_due()
            except Exception as error:
                log.warning("Background work is waiting: %r", error)
            self._heard_at = time.monotonic()
            self._queue.wake.wait(POLL_SECONDS)

    def _hand_out(self) -> None:
        for job, thread in self._running.copy().items():
            if not thread.is_alive():
                self._running.pop(job, None)  # it died before it could say so, and runs again when its lease ends
        while not self._stopping:
            self._heard_at = time.monotonic()
            if self._heard_at - self._renewed_at > LEASE.total_seconds() / 3:
                self._queue.renew(self._running.copy())
                self._renewed_at = time.monotonic()
            if not (claimed := self._queue.claim(self._turns, self._running.copy())):
                return
            self._begin(*claimed)

    def _begin(self, job: Job, handler: Handler) -> None:
        try:
            thread = self._running[job] = threading.Thread(target=self._work, args=(job, handler), daemon=True)
            thread.start()
        except (MemoryError, RuntimeError):
            self._running.pop(job, None)
            self._queue.give_back(job)
            raise
        self._turns.note(job)

    def _work(self, job: Job, handler: Handler) -> None:
        try:
            self._queue.run(job, handler)
        except Exception:
            log.exception("Job %s could not be settled, and runs again when its lease ends", job.id)
        finally:
            self._running.pop(job, None)
            self._queue.wake.set()
