"""Moving files between the network and Flask in the event loop, where a slow client holds no thread."""

import asyncio
import gc
import os
from collections.abc import AsyncIterator, Generator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast
from urllib.parse import parse_qsl, unquote

import anyio
from flask import Flask, Response, request
from starlette.datastructures import Headers
from starlette.responses import StreamingResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from otter_platform.doors.bodies import SMALL_BYTES, may_be_large, pieces_of_body
from otter_platform.doors.requests import identified
from otter_platform.host.platform import Platform
from otter_platform.model import limits
from otter_platform.model.errors import TooLarge
from otter_platform.model.files import PIECE_BYTES
from otter_platform.operations.operation import Operation
from otter_platform.settings import Settings

_DOWNLOAD_KEY = "otter.download"
_LONGEST_ESCAPE = len(r"\u0000")  # the most that JSON can make of one byte
_IMPORT_MB = 15_000  # a board that has all the attachments that it may by default, as JSON


def largest_import_mb(settings: Settings) -> int:
    """An operator who has set only OTTER_MAX_UPLOAD_MB has limited imports by it, as in release 0.1.0."""
    by_default = settings.max_upload_mb if "max_upload_mb" in settings.model_fields_set else _IMPORT_MB
    return settings.max_import_mb or by_default


class Uploads:
    def __init__(self, flask_app: Flask, platform: Platform) -> None:
        self._routes, self._platform = flask_app.url_map.bind(""), platform
        self._large_json = asyncio.Lock()

    @asynccontextmanager
    async def received(self, operation: Operation, scope: Scope, receive: Receive) -> AsyncIterator[Receive]:
        """Refuse what can be refused unread. Then keep the body on disk, and give a `receive` that replays it."""
        platform, headers = self._platform, Headers(scope=scope)
        is_form = headers.get("content-type", "").lower().startswith("multipart/form-data")
        caller = await identified(platform, scope)
        if may_be_large(scope):
            content = max(int(headers.get("content-length", 0)) - SMALL_BYTES, 0)  # the rest may be other arguments
            _, from_path = self._routes.match(scope["path"], scope["method"])
            known = dict(parse_qsl(scope["query_string"].decode())) | {k: unquote(v) for k, v in from_path.items()}
            size = content if is_form else content // _LONGEST_ESCAPE
            await anyio.to_thread.run_sync(platform.dispatcher.check_upload, caller, operation, known, size)
        own_limit = operation.largest_upload_mb if is_form else None
        most_mb = own_limit(platform.settings) if own_limit else platform.settings.max_upload_mb
        async with AsyncExitStack() as stack:
            spool = stack.enter_context(temporary_file(platform))
            body = anyio.wrap_file(spool)
            try:
                async for piece in pieces_of_body(scope, receive, most_mb * 2**20):
                    await body.write(piece)
            except TooLarge:
                if own_limit not in (None, largest_import_mb):
                    raise  # a plugin's own limit, whose setting we do not know
                setting = "OTTER_MAX_IMPORT_MB" if own_limit else "OTTER_MAX_UPLOAD_MB"
                advice = f"Ask the server's operator to raise {setting}."
                raise TooLarge(f"The request's body is over {most_mb:,} MB. {advice}") from None
            if not is_form and spool.tell() > limits.BODY_BYTES:
                await stack.enter_async_context(self._large_json)  # JSON is parsed whole, so one at a time
                # A call's arguments are in reference cycles, and the collector counts objects and not their bytes.
                stack.callback(gc.collect)
            await body.seek(0)
            yield _replaying(body, receive)


def temporary_file(platform: Platform) -> IO[bytes]:
    """In the data folder if there is one, because the system's temporary folder is often in memory."""
    folder = str(platform.settings.data_dir)
    return SpooledTemporaryFile(PIECE_BYTES, dir=folder if os.access(folder, os.W_OK) else None)


def _replaying(body: anyio.AsyncFile[bytes], receive: Receive) -> Receive:
    async def replay() -> Message:
        if body.wrapped.closed:
            return await receive()
        if not (piece := await body.read(PIECE_BYTES)):
            await body.aclose()
        return {"type": "http.request", "body": piece, "more_body": bool(piece)}

    return replay


def send_later(response: Response) -> Response:
    """In Flask: leave the body to `with_downloads`. Flask's own thread would read it all at once, and queue it."""
    if request.method != "HEAD" and response.status_code in (200, 206):
        request.environ["asgi.scope"][_DOWNLOAD_KEY], response.response = response.response, []
    return response


async def with_downloads(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Run the app, and send a body that it left for later as fast as the client takes it."""
    held: list[Message] = []

    async def send_or_hold(message: Message) -> None:
        if _DOWNLOAD_KEY in scope:
            held.append(message)
        else:
            await send(message)

    await app(scope, receive, send_or_hold)
    if held:
        pieces = _closing(scope.pop(_DOWNLOAD_KEY))
        response = StreamingResponse(pieces, held[0]["status"])
        response.raw_headers = held[0]["headers"]
        try:
            await response(scope, receive, send)
        finally:
            pieces.close()


def _closing(pieces: Iterable[bytes]) -> Generator[bytes, None, None]:
    with closing(cast(Any, pieces)):
        yield from pieces
