"""Whose job runs next. A lane is the jobs of one handler on one board, and the lanes take turns."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from otter_platform.background.jobs import Handler, Job

THREADS = 8
THREADS_FOR_A_LANE = 2
# A lane gets its second thread only while fewer than this many are busy. The rest are kept for lanes that have none.
SHARED_THREADS = 4


class Lane(NamedTuple):
    handler: str
    board_id: str | None


class Turns:
    """One worker's memory of when each waiting lane last began a job."""

    def __init__(self) -> None:
        self._began: dict[Lane, float] = {}

    def next_lane(
        self, waiting: Iterable[Lane], running: Collection[Job], handlers: Mapping[str, Handler]
    ) -> Lane | None:
        """An urgent lane first, then the board with the fewest running, then the lane that has waited longest.

        `waiting` has the lane with the oldest job first.
        """
        in_lane = Counter(Lane(job.handler, job.board_id) for job in running)
        on_board = Counter(job.board_id for job in running)

        def has_room(lane: Lane) -> bool:
            if handlers[lane.handler].is_urgent:
                return in_lane[lane] < THREADS_FOR_A_LANE
            return in_lane[lane] < THREADS_FOR_A_LANE and len(running) < (SHARED_THREADS if in_lane[lane] else THREADS)

        def place(lane: Lane) -> tuple[bool, int, float]:
            return not handlers[lane.handler].is_urgent, on_board[lane.board_id], self._began.get(lane, 0)

        waiting = list(waiting)
        self._began = {lane: self._began[lane] for lane in waiting if lane in self._began}
        return min(filter(has_room, waiting), key=place, default=None)

    def note(self, job: Job) -> None:
        self._began[Lane(job.handler, job.board_id)] = time.monotonic()

    def has_begun_within(self, lane: Lane, seconds: float) -> bool:
        return (began := self._began.get(lane)) is not None and time.monotonic() - began < seconds
