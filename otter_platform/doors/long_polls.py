"""Holding back the reply of a read that waits to be woken. Meanwhile it has no thread and no database connection.

A door marks the request with `hold_back`. While any request waits, one query for all of them runs ten times a second.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import anyio
from starlette.types import Message, Scope, Send

from otter_platform.background.watcher import Watcher
from otter_platform.doors.fair_share import Admission
from otter_platform.host.platform import Platform
from otter_platform.operations.wakeups import Pause, Provisional, count_wakeups

log = logging.getLogger(__name__)

POLL_SECONDS = 0.1
_PAUSES = "otter.pauses"


def hold_back(scope: Scope, reply: object) -> None:
    """For a door, with the reply of the request's one operation."""
    if isinstance(reply, Provisional) and _PAUSES in scope:
        scope[_PAUSES].append(reply.pause)


class LongPolls:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._waiting: dict[asyncio.Event, Pause] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._wanted, self._thread = asyncio.Event(), anyio.CapacityLimiter(1)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._poll)
            yield
            tasks.cancel_scope.cancel()

    async def serve(
        self, scope: Scope, send: Send, admission: Admission, attempt: Callable[[Send], Awaitable[None]]
    ) -> None:
        """Answer a request by `attempt`. After a wake-up it runs from the start, so access is checked again."""
        began, held = anyio.current_time(), list[Message]()
        pauses = scope[_PAUSES] = list[Pause]()

        async def sending(message: Message) -> None:
            if pauses:
                held.append(message)
            else:
                await send(message)

        await attempt(sending)
        while pauses:
            admission.release()
            pause = pauses.pop()
            if not await self._is_woken(pause, began + pause.seconds):
                break
            held.clear()
            await attempt(sending)
        for message in held:
            await send(message)

    async def _is_woken(self, pause: Pause, deadline: float) -> bool:
        woken = asyncio.Event()
        self._waiting[woken] = pause
        self._wanted.set()
        try:
            with anyio.move_on_after(deadline - anyio.current_time()):
                await woken.wait()
        finally:
            del self._waiting[woken]
        return woken.is_set() and not self._platform.shared(Watcher).stopping

    async def _poll(self) -> None:
        while True:
            if not self._waiting:
                self._wanted.clear()
                await self._wanted.wait()
            await anyio.sleep(POLL_SECONDS)
            waiting, counts = dict(self._waiting), {}
            if not (stopping := self._platform.shared(Watcher).stopping):
                try:
                    people = {pause.person_id for pause in waiting.values()}
                    counts = await anyio.to_thread.run_sync(self._counts, people, limiter=self._thread)
                except Exception as error:
                    log.warning("Long polls are waiting for the database: %r", error)
                    await anyio.sleep(1)
                    continue
            for woken, pause in waiting.items():
                if stopping or counts.get(pause.person_id, 0) != pause.wakeups:
                    woken.set()

    def _counts(self, person_ids: set[str]) -> dict[str, int]:
        with self._platform.database.read() as conn:
            return count_wakeups(conn, person_ids)
