"""Which background jobs may wait on the model."""

import threading
from collections.abc import Callable

from otter_platform.api import Unavailable

BOARDS_AT_ONCE = 2  # a model that hangs must leave threads for other plugins' jobs
_WAIT_SECONDS = 1


class ModelSlots:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._again: dict[str, bool] = {}  # for each board being worked on: whether another job came meanwhile

    def run(self, board_id: str, task: Callable[[], None]) -> None:
        """Run the task, or if a thread is already at it for this board, have that thread run it once more."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._has_room(board_id), _WAIT_SECONDS):
                raise Unavailable("Other boards are being embedded.")
            in_hand = self._again[board_id] = board_id in self._again
        while not in_hand:
            try:
                task()
            except BaseException:
                with self._changed:
                    self._end(board_id)
                raise
            with self._changed:
                if not self._again[board_id]:
                    self._end(board_id)
                    return
                self._again[board_id] = False

    def _has_room(self, board_id: str) -> bool:
        return board_id in self._again or len(self._again) < BOARDS_AT_ONCE

    def _end(self, board_id: str) -> None:
        del self._again[board_id]
        self._changed.notify_all()
