"""Hearing that boards have changed, in whichever worker or on whichever machine.

While anyone listens, a worker asks the database a few times a second for the newest `seq` of the boards being watched:
one short query however many are listening, the same on both databases, and nothing to catch up on after an outage.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager

import anyio
from sqlalchemy import BindParameter, bindparam, select

from otter_platform.host.platform import Platform
from otter_platform.model.records import Caller
from otter_platform.storage.schema import boards, members, people

log = logging.getLogger(__name__)

POLL_SECONDS = 0.05
# After notifying listeners, the poll pauses this many seconds for each of them, up to a maximum. That leaves the worker
# time for other calls, and changes made during the pause are reported together.
REST_FOR_EACH_TOLD, LONGEST_REST = 0.0004, 0.2
_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_SEQS = select(boards.c.id, boards.c.last_seq).where(boards.c.id.in_(_IDS))
_MEMBERSHIPS = (
    select(members.c.board_id, members.c.person_id).join(people).where(members.c.board_id.in_(_IDS), people.c.active)
)


class Watch:
    """One listener's boards, each with the newest `seq` that it has been told of."""

    def __init__(self, person_id: str, seqs: dict[str, int]) -> None:
        self.person_id = person_id
        self.seqs = seqs
        self.is_over = False  # the server is stopping
        self._news: dict[str, int | None] = {}
        self._arrived = asyncio.Event()

    async def news(self, seconds: float) -> dict[str, int | None]:
        """Wait for changes: each board's new `seq`, or None if it is no longer the person's. Empty if time runs out."""
        # A plain timer, because this runs for each of hundreds of listeners and a cancel scope costs far more.
        timer = asyncio.get_running_loop().call_later(max(seconds, 0), self._arrived.set)
        try:
            await self._arrived.wait()
        finally:
            timer.cancel()
        self._arrived.clear()
        news, self._news = self._news, {}
        return news

    def tell(self, board_id: str, seq: int | None) -> None:
        if seq is None:
            del self.seqs[board_id]
        else:
            self.seqs[board_id] = seq
        self._news[board_id] = seq
        self._arrived.set()

    def end(self) -> None:
        self.is_over = True
        self._arrived.set()


class Watcher:
    """Get it with `platform.shared(Watcher)`."""

    def __init__(self, platform: Platform) -> None:
        self._database = platform.database
        self._watches: set[Watch] = set()
        self.stopping = False  # set from any thread; an open stream would hold up the shutdown

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._wanted, self._thread = anyio.Event(), anyio.CapacityLimiter(1)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._poll)
            yield
            tasks.cancel_scope.cancel()

    @contextmanager
    def watch(self, caller: Caller, seqs: dict[str, int]) -> Iterator[Watch]:
        """Watch these boards for the caller.

        It checks no access, so the caller's access must have just been checked.
        """
        watch = Watch(caller.person.id, seqs)
        self._watches.add(watch)
        self._wanted.set()
        try:
            yield watch
        finally:
            self._watches.discard(watch)

    async def _poll(self) -> None:
        while True:
            if not self._watches:
                self._wanted = anyio.Event()
                await self._wanted.wait()
            for watch in self._watches if self.stopping else ():
                watch.end()
            try:
                rest = min(await self._look() * REST_FOR_EACH_TOLD, LONGEST_REST)
            except Exception as error:
                log.warning("Live updates are waiting: %r", error)
                rest = 1
            await anyio.sleep(max(rest, POLL_SECONDS))

    async def _look(self) -> int:
        """Poll the database once. Returns the number of listeners whose boards have changed."""
        watching: dict[str, list[Watch]] = defaultdict(list)
        for watch in self._watches:
            for board_id in watch.seqs:
                watching[board_id].append(watch)
        oldest = {board_id: min(each.seqs[board_id] for each in watches) for board_id, watches in watching.items()}
        changed, memberships = await anyio.to_thread.run_sync(self._changes, oldest, limiter=self._thread)
        for board_id, seq in changed.items():
            for watch in watching[board_id]:
                if seq is None or (board_id, watch.person_id) not in memberships:
                    watch.tell(board_id, None)
                elif seq > watch.seqs[board_id]:
                    watch.tell(board_id, seq)
        return sum(len(watching[board_id]) for board_id in changed)

    def _changes(self, known: dict[str, int]) -> tuple[dict[str, int | None], set[tuple[str, str]]]:
        """Find the boards that have changed, and their members.

        Removing a member changes a board's `seq`, so the members of unchanged boards need not be read.
        """
        with self._database.read() as conn:
            seqs = {row.id: row.last_seq for ids in _batches(known) for row in conn.execute(_SEQS, {"ids": ids})}
            changed = {board_id: seqs.get(board_id) for board_id, seq in known.items() if seqs.get(board_id) != seq}
            memberships = {
                (row[0], row[1]) for ids in _batches(changed) for row in conn.execute(_MEMBERSHIPS, {"ids": ids})
            }
        return changed, memberships


def _batches(ids: Iterable[str], size: int = 5_000) -> list[list[str]]:
    each = list(ids)
    return [each[start : start + size] for start in range(0, len(each), size)]
