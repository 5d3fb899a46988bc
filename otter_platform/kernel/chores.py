"""The core's periodic work. Every worker does each chore, so it must be safe to do twice, and at once."""

import logging
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

log = logging.getLogger(__name__)

Chore = Callable[["Platform"], object]
_SECONDS_BETWEEN: dict[Chore, float] = {}


def chore(*, seconds: float) -> Callable[[Chore], Chore]:
    """Run `function(platform)` as a worker starts, and this often from then on."""

    def declare(function: Chore) -> Chore:
        _SECONDS_BETWEEN[function] = seconds
        return function

    return declare


class Chores:
    """Each runs in a thread of its own, so that a slow one holds up nothing else."""

    def __init__(self, platform: "Platform") -> None:
        self._platform = platform
        self._due = dict.fromkeys(_SECONDS_BETWEEN, 0.0)
        self.threads: dict[Chore, threading.Thread] = {}

    def start_due(self) -> None:
        now = time.monotonic()
        for each, due in self._due.items():
            if due <= now and not (each in self.threads and self.threads[each].is_alive()):
                self._due[each] = now + _SECONDS_BETWEEN[each]
                thread = threading.Thread(target=self._run, args=(each,), daemon=True)
                thread.start()
                self.threads[each] = thread

    def _run(self, each: Chore) -> None:
        try:
            each(self._platform)
        except Exception as error:
            log.warning("%s failed, and will be tried again: %r", each.__name__, error)
