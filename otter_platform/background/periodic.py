"""The server's own periodic tasks. Every worker runs each one, so a task must be safe to run twice, and at once."""

import logging
import threading
import time
from collections.abc import Callable

from otter_platform.host.platform import Platform

log = logging.getLogger(__name__)
Task = Callable[[Platform], object]
_SECONDS_BETWEEN: dict[Task, float] = {}


def periodic(*, seconds: float) -> Callable[[Task], Task]:
    """Run `function(platform)` as a worker starts, and this often from then on."""

    def declare(function: Task) -> Task:
        _SECONDS_BETWEEN[function] = seconds
        return function

    return declare


class PeriodicTasks:
    """Each runs in a thread of its own, so that a slow one holds up nothing else."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._due = dict.fromkeys(_SECONDS_BETWEEN, 0.0)
        self.threads: dict[Task, threading.Thread] = {}

    def start_due(self) -> None:
        now = time.monotonic()
        for task, due in self._due.items():
            if due <= now and not (task in self.threads and self.threads[task].is_alive()):
                thread = threading.Thread(target=self._run, args=(task,), daemon=True)
                thread.start()
                self.threads[task], self._due[task] = thread, now + _SECONDS_BETWEEN[task]

    def _run(self, task: Task) -> None:
        try:
            task(self._platform)
        except Exception as error:
            log.warning("%s failed, and will be tried again: %r", task.__name__, error)
