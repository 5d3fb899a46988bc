"""Telling clients that listen when their lists or resources change, whichever worker made the change.

One poll serves all of a worker's listeners. Only one whose boards have moved reads its lists again, and it is told only
of those that differ.
"""

import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial

import anyio
from mcp import types
from mcp.shared.subscriptions import (
    PromptsListChanged,
    ResourcesListChanged,
    ResourceUpdated,
    ServerEvent,
    ToolsListChanged,
)
from pydantic_core import to_json

from otter_platform.accounts.open_streams import Access, current_access
from otter_platform.background.watcher import Watcher
from otter_platform.doors.mcp.prompts import list_prompts
from otter_platform.doors.mcp.resources import list_resources, read_resource
from otter_platform.doors.mcp.tools import Tools
from otter_platform.host.platform import Platform
from otter_platform.model.errors import OtterError, TooOften
from otter_platform.model.records import Caller

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
MOST_STREAMS = 2_000
MOST_FOR_A_PERSON = 50
MOST_RESOURCES = 20
Readers = Mapping[ServerEvent, Callable[[Caller], object]]


@dataclass(eq=False)
class Listener:
    caller: Caller
    readers: Readers
    access: Access | None = None
    offered: int = 0  # rises when tools appear or go while the server runs
    seen: dict[ServerEvent, int] = field(default_factory=dict)
    is_over: bool = False
    _news: set[ServerEvent] = field(default_factory=set)
    _arrived: anyio.Event = field(default_factory=anyio.Event)

    async def news(self, seconds: float | None = None) -> set[ServerEvent]:
        """Empty if time runs out, or once it is over."""
        with anyio.move_on_after(seconds):
            await self._arrived.wait()
        news, self._news, self._arrived = self._news, set(), anyio.Event()
        return news

    def tell(self, news: set[ServerEvent] | None) -> None:
        self.is_over |= news is None
        self._news |= news or set()
        if self.is_over or self._news:
            self._arrived.set()


def honoured(wanted: types.SubscriptionFilter) -> types.SubscriptionFilter:
    return types.SubscriptionFilter(
        tools_list_changed=wanted.tools_list_changed or None,
        prompts_list_changed=wanted.prompts_list_changed or None,
        resources_list_changed=wanted.resources_list_changed or None,
        resource_subscriptions=list(wanted.resource_subscriptions or ())[:MOST_RESOURCES] or None,
    )


class Listeners:
    def __init__(self, platform: Platform, tools: Tools) -> None:
        self._platform, self._tools = platform, tools
        self._all: set[Listener] = set()
        self._thread = anyio.CapacityLimiter(1)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._poll)
            yield
            tasks.cancel_scope.cancel()

    @asynccontextmanager
    async def listen(
        self, caller: Caller, wanted: types.SubscriptionFilter, *, everything: bool
    ) -> AsyncIterator[Listener]:
        """No change after this is entered is missed."""
        listener = Listener(caller, self._readers(wanted, everything))
        await self._look([listener])
        theirs = sum(each.caller.person.id == caller.person.id for each in self._all)
        if theirs >= MOST_FOR_A_PERSON or len(self._all) >= MOST_STREAMS:
            raise TooOften("Too many streams are listening for changes. Close one, or try again later.")
        self._all.add(listener)
        try:
            yield listener
        finally:
            self._all.discard(listener)

    def _readers(self, wanted: types.SubscriptionFilter, everything: bool) -> Readers:
        readers: dict[ServerEvent, Callable[[Caller], object]] = {}
        if wanted.tools_list_changed:
            readers[ToolsListChanged()] = partial(self._tools.listing, everything=everything)
        if wanted.prompts_list_changed:
            readers[PromptsListChanged()] = partial(list_prompts, self._platform)
        if wanted.resources_list_changed:
            readers[ResourcesListChanged()] = partial(list_resources, self._platform)
        for uri in wanted.resource_subscriptions or ():
            readers[ResourceUpdated(uri)] = partial(read_resource, self._platform, uri=uri)
        return readers

    async def _poll(self) -> None:
        while True:
            await anyio.sleep(POLL_SECONDS)
            if self._platform.shared(Watcher).stopping:
                for listener in self._all:
                    listener.tell(None)
            elif self._all:
                try:
                    await self._look(list(self._all))
                except Exception as error:
                    log.warning("MCP's notices of changes are waiting: %r", error)

    async def _look(self, listeners: list[Listener]) -> None:
        callers = [each.caller for each in listeners]
        found = await anyio.to_thread.run_sync(current_access, self._platform.database, callers, limiter=self._thread)
        offered = self._platform.registry.external.changes
        for listener, access in zip(listeners, found, strict=True):
            if access is None:
                listener.tell(None)
            elif (access, offered) != (listener.access, listener.offered) and not self._platform.shared(
                Watcher
            ).stopping:
                listener.tell(await anyio.to_thread.run_sync(_changes, listener, access, limiter=self._thread))
                listener.access, listener.offered = access, offered


def _changes(listener: Listener, access: Access) -> set[ServerEvent]:
    if listener.access and listener.access.is_admin != access.is_admin:
        listener.caller = replace(listener.caller, person=replace(listener.caller.person, is_admin=access.is_admin))
    before = listener.seen
    listener.seen = {event: _fingerprint(read, listener.caller) for event, read in listener.readers.items()}
    return {event for event in before if before[event] != listener.seen[event]}


def _fingerprint(read: Callable[[Caller], object], caller: Caller) -> int:
    try:
        return hash(to_json(read(caller)))
    except OtterError as error:
        if error.status >= 500:
            raise
        return 0  # it is not there, or not theirs to see
