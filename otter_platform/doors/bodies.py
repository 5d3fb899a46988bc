"""Reading a request's whole body in the event loop, where a stalled upload costs no thread."""

from collections.abc import AsyncIterator

import anyio
from flask import request
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Scope

from otter_platform.model.errors import BadInput, TooLarge

BODY_SECONDS = 60
SLOWEST_UPLOAD = 50_000  # bytes a second: each time this many arrive, the deadline moves by one second
SMALL_BYTES = 64 * 1024
_BODY_KEY = "otter.body"


def may_be_large(scope: Scope) -> bool:
    return any(
        name == b"transfer-encoding" or (name == b"content-length" and int(value) > SMALL_BYTES)
        for name, value in scope["headers"]
    )


async def read_body(scope: Scope, receive: Receive, most: int) -> bytes:
    has_body = any(name in (b"content-length", b"transfer-encoding") for name, _ in scope["headers"])
    pieces = [piece async for piece in pieces_of_body(scope, receive, most)] if has_body else []
    body = scope[_BODY_KEY] = b"".join(pieces)
    return body


def current_body() -> bytes:
    """Inside a Flask request. A body that `read_body` has kept need not be fetched from the event loop again."""
    kept: bytes | None = request.environ["asgi.scope"].get(_BODY_KEY)
    return request.get_data() if kept is None else kept


async def pieces_of_body(scope: Scope, receive: Receive, most: int) -> AsyncIterator[bytes]:
    """Once they are all read, a chunked request is given a Content-Length, which WSGI needs."""
    if int(Headers(scope=scope).get("content-length", 0)) > most:
        raise _too_large(most)
    size, deadline, more = 0, anyio.current_time() + BODY_SECONDS, True
    while more:
        with anyio.CancelScope(deadline=deadline + size / SLOWEST_UPLOAD) as waiting:
            message = await receive()
        if waiting.cancelled_caught:
            raise BadInput("The request's body did not arrive in time. Send it again.")
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        piece, more = message.get("body", b""), message.get("more_body", False)
        if (size := size + len(piece)) > most:
            raise _too_large(most)
        yield piece
    headers = MutableHeaders(scope=scope)
    del headers["transfer-encoding"]
    headers["content-length"] = str(size)


def replaying(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay


def _too_large(most: int) -> TooLarge:
    size = f"{most:,} bytes" if most % 2**20 or not most else f"{most // 2**20} MB"
    return TooLarge(f"The request's body is over {size}. Send less at a time.")
