"""The ASGI app: it admits a request, reads its body, and hands it to MCP or to Flask."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, cast
from urllib.parse import unquote

import anyio
from a2wsgi import WSGIMiddleware
from flask import Flask
from starlette import routing
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from otter_platform.doors.requests import SCOPE_KEY, admit, error_headers
from otter_platform.kernel import limits
from otter_platform.kernel.errors import BadInput, OtterError, TooLarge
from otter_platform.kernel.jobs import Background
from otter_platform.kernel.platform import Platform

FLASK_THREADS = 12
SLOW_THREADS = 6
BODY_SECONDS = 60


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
        self._slow: dict[re.Pattern[str], ASGIApp] = {}
        for operation in platform.registry:
            if operation.slow:
                routes = "|".join(re.sub(r"\\\{\w+\\\}", "[^/]+", re.escape(str(each))) for each in operation.routes)
                self._slow[re.compile(routes)] = _threaded(flask_app, SLOW_THREADS)
        self._lifespan = routing.Router(lifespan=self._running)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._lifespan(scope, receive, send)
            return
        try:
            scope[SCOPE_KEY] = admit(self.platform.settings, scope)
            receive = await _buffered(scope, receive)
            if scope["path"].rstrip("/") in self._mcp_paths:
                await self._mcp(scope, receive, send)
            else:
                _keep_escaped_slashes(scope)
                asked = f"{scope['method'].replace('HEAD', 'GET')} {scope['path']}"
                wsgi = next((app for routes, app in self._slow.items() if routes.fullmatch(asked)), self._wsgi)
                await wsgi(scope, receive, send)
        except ClientDisconnect:
            return
        except OtterError as error:
            headers = error_headers(error, self.platform.settings)
            await JSONResponse(error.as_json(), error.status, headers)(scope, receive, send)

    @asynccontextmanager
    async def _running(self, _app: object) -> AsyncIterator[None]:
        background = Background(self.platform)
        with self.platform.lifespans.running():
            if self.runs_background_work:
                background.start()
            async with self._mcp.running():
                yield
            if self.runs_background_work:
                await anyio.to_thread.run_sync(background.stop)
        self.platform.database.close()


def _threaded(flask_app: Flask, threads: int) -> ASGIApp:
    return cast(ASGIApp, WSGIMiddleware(cast(Any, flask_app), workers=threads))


async def _buffered(scope: Scope, receive: Receive) -> Receive:
    """Read the whole body here, where a stalled upload costs no thread and a chunked one gets a length."""
    too_large = TooLarge(f"The request's body is over {limits.BODY_BYTES // 2**20} MB. Send less at a time.")
    if int(Headers(scope=scope).get("content-length", 0)) > limits.BODY_BYTES:
        raise too_large
    body = bytearray()
    with anyio.move_on_after(BODY_SECONDS) as waiting:
        async for chunk in Request(scope, receive).stream():
            body += chunk
            if len(body) > limits.BODY_BYTES:
                raise too_large
    if waiting.cancelled_caught:
        raise BadInput(f"The request's body did not arrive within {BODY_SECONDS} seconds.")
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
