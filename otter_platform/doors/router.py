"""The ASGI app: it admits a request, reads its body, waits for the caller's turn, and hands it to MCP or to Flask."""

import re
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from typing import Any, cast
from urllib.parse import parse_qsl, unquote

from a2wsgi import WSGIMiddleware
from flask import Flask
from starlette import routing
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from otter_platform.background.runner import Runner
from otter_platform.background.watcher import Watcher
from otter_platform.doors import live
from otter_platform.doors.bodies import may_be_large, read_body, replaying
from otter_platform.doors.fair_share import Admission, Callers
from otter_platform.doors.live import LiveDoor
from otter_platform.doors.long_polls import LongPolls
from otter_platform.doors.metrics import Metrics
from otter_platform.doors.plugin_routes import PluginRoutes
from otter_platform.doors.requests import MCP_PATHS, SCOPE_KEY, admit, error_headers
from otter_platform.doors.tracing import Traced, name_routes
from otter_platform.doors.transfers import Uploads, with_downloads
from otter_platform.doors.web.versioned import PREFIX, static_files
from otter_platform.host.platform import Platform
from otter_platform.model import limits
from otter_platform.model.errors import BadInput
from otter_platform.operations.dispatcher import as_otter_error
from otter_platform.operations.operation import Operation
from otter_platform.operations.registry import EXTERNAL_ROUTE, GROUP_THREADS

FLASK_THREADS = 12
SLOW_THREADS = 6
_TOOL_NAME = re.compile(rb'"name":\s*"([\w.-]+)"')
_NEEDS_A_CALLER = ("/api/", "/mcp", live.PATH)


class Router:
    def __init__(self, flask_app: Flask, platform: Platform) -> None:
        # Importing the MCP server is slow, and commands that serve nothing should not pay for it.
        from otter_platform.doors.mcp import McpDoor

        self.flask = flask_app
        self.platform = platform
        self.runs_background_work = True
        self._mcp = McpDoor(platform)
        # Writers may have to wait for a lock, and must not take the threads of readers meanwhile.
        self._readers, self._writers = (_threaded(flask_app, FLASK_THREADS) for _ in range(2))
        self._writing_tools = {each.name for each in platform.registry if each.writes}
        # Each slow operation queues for threads of its own, so one that hangs takes none from the board or the others.
        self._slow = [
            (each, _routes_of(each), _threaded(flask_app, SLOW_THREADS)) for each in platform.registry if each.slow
        ]
        self._groups: dict[str, ASGIApp] = {}
        self._uploading = [(each, _routes_of(each)) for each in platform.registry if each.file_arguments]
        self._uploads = Uploads(flask_app, platform)
        self._slow_tools = {each.name: each.slow_argument for each in platform.registry if each.slow}
        self._static = static_files(platform.features.folders)
        self._live = LiveDoor(platform)
        self._long_polls = LongPolls(platform)
        self._plugin_routes = PluginRoutes(platform)
        self._callers = Callers()
        self._metrics = platform.shared(Metrics)
        name_routes(flask_app)
        self._lifespan = routing.Router(lifespan=self._running)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._lifespan(scope, receive, send)
            return
        with Traced(scope, send, self._metrics) as traced:
            try:
                await self._route(scope, receive, traced)
            except ClientDisconnect:
                return
            except Exception as problem:
                error = as_otter_error(problem)
                if traced.status is None:  # or else the reply has begun, and uvicorn cuts it off
                    headers = error_headers(error, self.platform.settings, scope["path"])
                    await JSONResponse(error.as_json(), error.status, headers)(scope, receive, traced.send)

    def end_streams(self) -> None:
        self.platform.shared(Watcher).stopping = True

    async def _route(self, scope: Scope, receive: Receive, traced: Traced) -> None:
        route = self._plugin_routes.match(scope)
        visit = scope[SCOPE_KEY] = admit(self.platform.settings, scope, public=bool(route and route.declared.public))
        path, admission = scope["path"], self._callers.enter(visit)
        try:
            if route:
                traced.trace.route = route.rule
                await self._plugin_routes.serve(route, scope, receive, traced.send, admission)
            elif path.rstrip("/") in MCP_PATHS:
                traced.trace.route = path.rstrip("/")
                await self._to_mcp(scope, receive, traced.send, admission)
            elif (scope["method"], path) == ("GET", live.PATH):
                traced.trace.route = path
                await admission.wait_for_slot("live")
                await self._live(scope, receive, _releasing(admission, traced.send))
            elif scope["method"] == "GET" and path.startswith(PREFIX) and (file := self._static.response(scope)):
                traced.trace.route = f"{PREFIX}<name>"
                await file(scope, receive, traced.send)
            else:
                await self._to_flask(scope, receive, traced.send, admission)
        finally:
            worked = traced.status in (200, 201) and scope["method"] != "OPTIONS"
            self._callers.leave(admission, was_identified=worked and path.startswith(_NEEDS_A_CALLER))

    async def _to_mcp(self, scope: Scope, receive: Receive, send: Send, admission: Admission) -> None:
        await _slot_for_a_large_body(scope, admission)
        body = await read_body(scope, receive, limits.BODY_BYTES)

        async def attempt(send: Send) -> None:
            await admission.wait_for_slot(self._kind_of_tool(body))
            await self._mcp(scope, replaying(body, receive), _releasing(admission, send))

        await self._long_polls.serve(scope, send, admission, attempt)

    async def _to_flask(self, scope: Scope, receive: Receive, send: Send, admission: Admission) -> None:
        _keep_escaped_slashes(scope)
        asked = f"{scope['method'].replace('HEAD', 'GET')} {scope['path']}"
        kind, app = self._threads_for(asked, scope)
        if uploading := next((each for each, routes in self._uploading if routes.fullmatch(asked)), None):
            await admission.wait_for_slot("large body")
            async with self._uploads.received(uploading, scope, receive) as replay:
                await admission.wait_for_slot(kind)
                await with_downloads(app, scope, replay, send)
            return
        await _slot_for_a_large_body(scope, admission)
        body = await read_body(scope, receive, limits.BODY_BYTES)
        if not scope["path"].startswith("/api/"):
            app = GZipMiddleware(app, compresslevel=5)

        async def attempt(send: Send) -> None:
            await admission.wait_for_slot(kind)
            await with_downloads(app, scope, replaying(body, receive), send)

        await self._long_polls.serve(scope, send, admission, attempt)

    def _kind_of_tool(self, body: bytes) -> str:
        """Guess a tool call's queue from the start of its body, to avoid parsing the body twice.

        A wrong guess only puts the call in another of the same caller's queues.
        """
        for name in map(bytes.decode, _TOOL_NAME.findall(body, 0, 2_000)):
            if name in self._slow_tools and (not (key := self._slow_tools[name]) or f'"{key}"'.encode() in body):
                return f"tool {name}"
            if group := self.platform.registry.external.group_of(name):
                return f"tools of {group}"
            if name in self._writing_tools:
                return "writing tool"
        return "tool"

    def _threads_for(self, asked: str, scope: Scope) -> tuple[str, ASGIApp]:
        if group := self.platform.registry.external.group_of(scope["path"].removeprefix(EXTERNAL_ROUTE)):
            if group not in self._groups:
                self._groups[group] = _threaded(self.flask, GROUP_THREADS)
            return f"group {group}", self._groups[group]
        for operation, routes, app in self._slow:
            if routes.fullmatch(asked) and operation.is_slow_with(dict(parse_qsl(scope["query_string"].decode()))):
                return routes.pattern, app
        return ("call", self._readers) if asked.startswith("GET ") else ("write", self._writers)

    @asynccontextmanager
    async def _running(self, _app: object) -> AsyncIterator[None]:
        background = self.platform.shared(Runner).running() if self.runs_background_work else nullcontext()
        _before_stopping(self.end_streams)
        with self.platform.lifespans.running():
            async with (
                background,
                self.platform.shared(Watcher).running(),
                self._long_polls.running(),
                self._mcp.running(),
            ):
                yield
        self.platform.database.close()


def _before_stopping(prepare: Callable[[], None]) -> None:
    """uvicorn tells the app of a shutdown only once every response has ended, so listen in on its signals."""
    if threading.current_thread() is not threading.main_thread():
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(stop := signal.getsignal(number)):
            signal.signal(number, partial(_prepare_and_stop, prepare, stop))


def _prepare_and_stop(prepare: Callable[[], None], stop: Callable[..., object], *signalled: object) -> None:
    prepare()
    stop(*signalled)


def _routes_of(operation: Operation) -> re.Pattern[str]:
    return re.compile("|".join(re.sub(r"\\\{\w+\\\}", "[^/]+", re.escape(str(each))) for each in operation.routes))


def _threaded(flask_app: Flask, threads: int) -> ASGIApp:
    # An unbounded send queue lets the thread finish even when the client stops reading.
    return cast(ASGIApp, WSGIMiddleware(cast(Any, flask_app), workers=threads, send_queue_size=0))


async def _slot_for_a_large_body(scope: Scope, admission: Admission) -> None:
    """Wait for a turn before reading a large body, so that queued requests do not hold their bodies in memory."""
    if may_be_large(scope):
        await admission.wait_for_slot("large body")


def _releasing(admission: Admission, send: Send) -> Send:
    """Wrap `send` to release the caller's slot once the reply begins, because an open stream holds no thread."""

    async def sending(message: Message) -> None:
        admission.release()
        await send(message)

    return sending


def _keep_escaped_slashes(scope: Scope) -> None:
    """A label named UI/UX is one segment of a path. The API's door undoes this for each argument."""
    if not scope["query_string"].isascii():
        raise BadInput("The address holds characters that must be percent-encoded.")
    if scope["path"].startswith("/api/"):
        scope["path"] = unquote(re.sub(r"%(2[fF5])", r"%25\1", scope["raw_path"].decode("latin-1")))
