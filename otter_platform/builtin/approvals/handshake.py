"""Asking a client of the handshake versions a question, with no session that ties it to a worker.

The SDK can do this only in one stateful process. Here the session id itself says that the client shows forms, the reply
to a call turns into an event stream once there is a question to send, and the answer may arrive at any worker.
"""

import json
import secrets
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from otter_platform.builtin.approvals.elicitation import Ticket, shows_forms

SESSION_HEADER = "mcp-session-id"
# This session id prefix needs no signature: it only repeats what the client said of itself, and grants nothing.
_SHOWS_FORMS = "forms."
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Exchange:
    """One POST. The SDK is given `receive` and `send` in place of the server's."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        self._receive, self._send = receive, send
        self._unread: list[Message] = []
        self._message: dict[str, Any] = {}
        self._streaming = False
        self._reply = b""
        self._in_session = headers.get(SESSION_HEADER, "").startswith(_SHOWS_FORMS)
        self.can_ask = self._in_session and "text/event-stream" in headers.get("accept", "")

    def read(self, body: bytes) -> None:
        self._unread.append({"type": "http.request", "body": body})
        if self._in_session or b"elicitation" in body:
            try:
                message = json.loads(body)
            except (ValueError, RecursionError):
                return  # the SDK says what is wrong with it
            self._message = message if isinstance(message, dict) else {}

    def answer(self) -> tuple[Ticket, object] | None:
        """If this POST is the client's response to a question, return which question it answers, and the result."""
        ticket = None if "method" in self._message else Ticket.read(self._message.get("id"))
        return (ticket, self._message.get("result") or {}) if ticket else None

    async def ask(self, ticket: Ticket, request: dict[str, Any]) -> None:
        if not self._streaming:
            self._streaming = True
            await self._send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        await self._event(json.dumps({"jsonrpc": "2.0", "id": str(ticket), **request}).encode())

    async def withdraw(self, ticket: Ticket) -> None:
        notice = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": str(ticket)}}
        await self._event(json.dumps(notice).encode())

    async def keep_alive(self) -> None:
        await self._send({"type": "http.response.body", "body": b": waiting\n\n", "more_body": True})

    async def receive(self) -> Message:
        return self._unread.pop() if self._unread else await self._receive()

    async def send(self, message: Message) -> None:
        if not self._streaming:
            if message["type"] == "http.response.start" and self._introduces_forms():
                MutableHeaders(scope=message)[SESSION_HEADER] = _SHOWS_FORMS + secrets.token_urlsafe(16)
            await self._send(message)
        elif message["type"] == "http.response.body":
            self._reply += message.get("body", b"")
            if not message.get("more_body"):
                await self._event(self._reply, last=True)

    def _introduces_forms(self) -> bool:
        params = self._message.get("params")
        is_first = self._message.get("method") == "initialize" and isinstance(params, dict)
        return is_first and shows_forms(params.get("capabilities"))  # type: ignore[union-attr]

    async def _event(self, data: bytes, *, last: bool = False) -> None:
        body = b"event: message\ndata: " + data + b"\n\n"
        await self._send({"type": "http.response.body", "body": body, "more_body": not last})
