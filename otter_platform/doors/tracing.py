"""Each request's id, and its line in the log."""

import logging
import time
from typing import Any

from flask import Flask, request
from starlette.types import Message, Scope, Send

from otter_platform.doors.metrics import Metrics
from otter_platform.doors.requests import SCOPE_KEY
from otter_platform.operations.logs import Trace, current_trace

log = logging.getLogger(__name__)

_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))


class Traced:
    """One request. Its `send` stands in for the server's."""

    def __init__(self, scope: Scope, send: Send, metrics: Metrics) -> None:
        self.trace = Trace()
        self.status: int | None = None
        self._scope, self._send, self._metrics = scope, send, metrics
        self._method = scope["method"] if scope["method"] in _METHODS else "other"
        self._began = time.perf_counter()

    def __enter__(self) -> "Traced":
        self._token = current_trace.set(self.trace)
        return self

    def __exit__(self, *_error: object) -> None:
        level = logging.WARNING if (self.status or 0) >= 500 else logging.INFO
        if log.isEnabledFor(level):
            log.log(level, "Answered" if self.status else "Dropped", extra={"otter_fields": self._fields()})
        current_trace.reset(self._token)

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
            message["headers"] = [*message.get("headers", ()), (b"x-request-id", self.trace.id.encode())]
            seconds = time.perf_counter() - self._began
            self._metrics.count_request(self._method, self.trace, message["status"], seconds)
        await self._send(message)

    def _fields(self) -> dict[str, Any]:
        visit = self._scope.get(SCOPE_KEY)
        return {
            "method": self._method,
            "route": self.trace.route,
            "operation": self.trace.operation,
            "status": self.status,
            "ms": round((time.perf_counter() - self._began) * 1000, 1),
            "person": self.trace.person,
            "client": visit and visit.client_for_log,
        }


class DiscreetFlask(Flask):
    """Flask would log the path of a request that fails, and a path can hold a secret."""

    def log_exception(self, exc_info: Any) -> None:
        log.error("A request failed", exc_info=exc_info)


def name_routes(app: Flask) -> None:
    """Have Flask tell the trace which rule matched."""

    @app.url_value_preprocessor
    def note_route(_endpoint: object, _values: object) -> None:
        if (trace := current_trace.get()) and (rule := request.url_rule):
            trace.route = rule.rule
