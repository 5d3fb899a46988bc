"""The ASGI app: it admits a request, reads its body, and hands it to MCP or to Flask."""

import re
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, cast
from urllib.parse import unquote

import anyio
from a2wsgi import WSGIMiddleware
from flask import Flask
from starlette import routing
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from otter_platform.doors import live
from otter_platform.doors.live import LiveDoor
from otter_platform.doors.requests import SCOPE_KEY, admit, error_headers, identified
from otter_platform.kernel import limits
from otter_platform.kernel.errors import BadInput, OtterError, TooLarge
from otter_platform.kernel.jobs import Background
from otter_platform.kernel.operation import Operation
from otter_platform.kernel.platform import Platform

FLASK_THREADS = 12
SLOW_THREADS = 6
BODY_SECONDS = 60
SLOWEST_UPLOAD = 50_000  # bytes a second: what has arrived buys the rest this much more time


class Router:
    def __init__(self, flask_app: Flask, platform: Platform) -> None:
        # Importing the MCP server is slow, and commands that serve nothing should not pay for it.
        from otter_platform.doors.mcp import PATHS, McpDoor

        self.flask = flask_app
        self.platform = platform
        self.runs_background_work = True
        self._mcp, self._mcp_paths = McpDoor(platform), PATHS
        self._wsgi = _threaded(flask_app, FLASK_THREADS)
        # Each slow operation queues for threads of its own, so one that hangs takes none from the board or the others.
        self._slow = {_routes_of(each): _threaded(flask_app, SLOW_THREADS) for each in platform.registry if each.slow}
        self._uploads = [_routes_of(each) for each in platform.registry if each.file_arguments]
        self._live = LiveDoor(platform)
        self._lifespan = routing.Router(lifespan=self._running)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._lifespan(scope, receive, send)
            return
        try:
            scope[SCOPE_KEY] = admit(self.platform.settings, scope)
            if scope["path"].rstrip("/") in self._mcp_paths:
                await self._mcp(scope, await _buffered(scope, receive, limits.BODY_BYTES), send)
            elif (scope["method"], scope["path"]) == ("GET", live.PATH):
                await self._live(scope, receive, send)
            else:
                await self._to_flask(scope, receive, send)
        except ClientDisconnect:
            return
        except OtterError as error:
            headers = error_headers(error, self.platform.settings, scope["path"])
            await JSONResponse(error.as_json(), error.status, headers)(scope, receive, send)

    def end_streams(self) -> None:
        self.platform.watcher.stopping = True

    async def _to_flask(self, scope: Scope, receive: Receive, send: Send) -> None:
        _keep_escaped_slashes(scope)
        asked = f"{scope['method'].replace('HEAD', 'GET')} {scope['path']}"
        most = limits.BODY_BYTES
        if any(routes.fullmatch(asked) for routes in self._uploads):
            # Only someone we know may have this much of our memory.
            await identified(self.platform, scope)
            most = self.platform.settings.max_upload_mb * 2**20
        app = next((app for routes, app in self._slow.items() if routes.fullmatch(asked)), self._wsgi)
        if not scope["path"].startswith("/api/"):
            app = GZipMiddleware(app, compresslevel=5)
        await app(scope, await _buffered(scope, receive, most), send)

    @asynccontextmanager
    async def _running(self, _app: object) -> AsyncIterator[None]:
        background = Background(self.platform)
        _before_stopping(self.end_streams)
        with self.platform.lifespans.running():
            if self.runs_background_work:
                background.start()
            async with self.platform.watcher.running(), self._mcp.running():
                yield
            if self.runs_background_work:
                await anyio.to_thread.run_sync(background.stop)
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
    return cast(ASGIApp, WSGIMiddleware(cast(Any, flask_app), workers=threads))


async def _buffered(scope: Scope, receive: Receive, most: int) -> Receive:
    """Read the whole body here, where a stalled upload costs no thread and a chunked one gets a length."""
    too_large = TooLarge(f"The request's body is over {most // 2**20} MB. Send less at a time.")
    if int(Headers(scope=scope).get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    with anyio.move_on_after(BODY_SECONDS) as waiting:
        async for chunk in Request(scope, receive).stream():
            body += chunk
            waiting.deadline += len(chunk) / SLOWEST_UPLOAD
            if len(body) > most:
                raise too_large
    if waiting.cancelled_caught:
        raise BadInput("The request's body did not arrive in time. Send it again.")
    headers = MutableHeaders(scope=scope)
    del headers["transfer-encoding"]
    headers["content-length"] = str(len(body))
    pending: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay


def _keep_escaped_slashes(scope: Scope) -> None:
    """A label named UI/UX is one segment of a path. The API's door undoes this for each argument."""
    if not scope["query_string"].isascii():
        raise BadInput("The address holds characters that must be percent-encoded.")
    if scope["path"].startswith("/api/"):
        scope["path"] = unquote(re.sub(r"%(2[fF5])", r"%25\1", scope["raw_path"].decode("latin-1")))
