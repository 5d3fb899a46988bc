"""A slow operation's reply as server-sent events: those that it sends as it works, and then its result."""

import threading
from collections.abc import Callable, Iterator
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import Any

from flask import Response

from otter_platform.doors.requests import compact_json
from otter_platform.operations.dispatcher import as_otter_error
from otter_platform.operations.interceptors import Listener

MEDIA_TYPE = "text/event-stream"
_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no", "X-Content-Type-Options": "nosniff"}
_PING_SECONDS = 20  # under the minute after which proxies drop a quiet stream


def event_response(call: Callable[[Listener], Any]) -> Response:
    """An error before the first event is raised, so that it gets its usual status. A later one is the last event."""
    events: SimpleQueue[tuple[str | None, Any]] = SimpleQueue()

    def run() -> None:
        try:
            events.put((None, call(lambda name, data: events.put((name, data)))))
        except Exception as problem:
            events.put((None, as_otter_error(problem)))

    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    first = events.get()
    if isinstance(first[1], Exception):
        raise first[1]

    def stream() -> Iterator[bytes]:
        name, data = first
        while name:
            yield _event(name, data)
            try:
                name, data = events.get(timeout=_PING_SECONDS)
            except Empty:
                name, data = "ping", {}
        yield _event("error", as_otter_error(data).as_json()) if isinstance(data, Exception) else _event("result", data)

    return Response(stream(), headers=_HEADERS, mimetype=MEDIA_TYPE)


def _event(name: str, data: Any) -> bytes:
    return f"event: {name}\ndata: {compact_json(data)}\n\n".encode(errors="replace")
