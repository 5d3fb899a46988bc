"""Sharing a worker between callers: each has a few calls running, and the rest wait in that caller's own queue.

Nothing here reads the database, so a flood is held back before it costs a thread. It all runs in the event loop.
"""

import asyncio
import logging
import time

from otter_platform.doors.requests import Visit
from otter_platform.model.errors import TooOften

log = logging.getLogger(__name__)

AT_ONCE = 6  # of one kind; half of Flask's threads
MOST_OPEN = 1_000  # running, waiting or streaming
MOST_REMEMBERED = 20_000
WARN_EVERY_SECONDS = 60

Key = tuple[str, object]


class _Lane:
    def __init__(self) -> None:
        self.open = 0
        self.slots: dict[str, asyncio.Semaphore] = {}


class Callers:
    """Tracks each caller's open requests. A caller is a token, a sign-in, a person the proxy names, or an IP address.

    Anyone can make up credentials. So until credentials have been accepted once, their requests also count against one
    lane that is shared by their IP address.
    """

    def __init__(self) -> None:
        self._lanes: dict[Key, _Lane] = {}
        self._proven: dict[Key, None] = {}
        self._warn_at = 0.0

    def enter(self, visit: Visit) -> "Admission":
        keys = self._keys(visit)
        # The second key is shared by several callers and has twice the limit, so that one token cannot use all of it.
        for size, key in enumerate(keys, 1):
            if key in self._lanes and self._lanes[key].open >= MOST_OPEN * size:
                self._warn(visit)
                raise TooOften("You have too many calls open at once. Wait for some to finish.", retry_after=1)
        lanes = {key: self._lanes.get(key) or self._lanes.setdefault(key, _Lane()) for key in keys}
        for lane in lanes.values():
            lane.open += 1
        return Admission(lanes)

    def leave(self, admission: "Admission", *, was_identified: bool) -> None:
        admission.release()
        for key, lane in admission.lanes.items():
            lane.open -= 1
            if not lane.open:
                del self._lanes[key]
        if was_identified and len(admission.lanes) > 1:
            self._proven[next(iter(admission.lanes))] = None
            if len(self._proven) > MOST_REMEMBERED:
                del self._proven[next(iter(self._proven))]

    def _keys(self, visit: Visit) -> tuple[Key, ...]:
        """The keys of the lanes that this request counts against.

        Credentials are tried in the same order as in `identify`. They are hashed so that no secret is kept after its
        request.
        """
        credentials = visit.credentials
        if (token := credentials.bearer_token) is not None:
            key = ("token", hash(token))
        elif credentials.proxy_claim is not None:
            return (("proxy", credentials.proxy_claim),)
        elif credentials.cookie:
            key = ("cookie", hash(credentials.cookie))
        else:
            return (("address", visit.client),)
        return (key,) if key in self._proven else (key, ("unproven", visit.client))

    def _warn(self, visit: Visit) -> None:
        if time.monotonic() >= self._warn_at:
            self._warn_at = time.monotonic() + WARN_EVERY_SECONDS
            log.warning("A caller at %s has too many calls open, and is being refused.", visit.client_for_log)


class Admission:
    """One request's place in its caller's lanes."""

    def __init__(self, lanes: dict[Key, _Lane]) -> None:
        self.lanes = lanes
        self._held: list[asyncio.Semaphore] = []

    async def wait_for_slot(self, kind: str) -> None:
        """Wait for a turn. Each kind of call has its own queue, so a caller's slow calls do not delay quick ones."""
        for lane in self.lanes.values():
            slots = lane.slots.get(kind) or lane.slots.setdefault(kind, asyncio.Semaphore(AT_ONCE))
            await slots.acquire()
            self._held.append(slots)

    def release(self) -> None:
        while self._held:
            self._held.pop().release()
