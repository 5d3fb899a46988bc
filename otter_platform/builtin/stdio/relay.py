"""Each line from the client is one POST, and each message that comes back is one line."""

import asyncio
import json
import logging
import threading
from contextlib import suppress
from typing import Any, BinaryIO

import anyio
import httpx2
from mcp import types
from mcp.shared import inbound

from otter_platform.settings import is_loopback

log = logging.getLogger(__name__)

Message = dict[str, Any]
# No limit on reading: a call may be waiting for the person's answer.
TIMEOUT = httpx2.Timeout(30, read=None)
LAST_CALLS_SECONDS = 10
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 30.0
# The server sends a comment every 15 s, so a longer silence is a connection that has died, as when a laptop sleeps.
_STREAM_TIMEOUT = httpx2.Timeout(30, read=60)
_LISTS = ("tools", "prompts", "resources")


class Relay:
    def __init__(self, url: str, token: str, output: BinaryIO) -> None:
        self._url, self._output = url, output
        self._http = httpx2.AsyncClient(
            headers={"Authorization": f"Bearer {token}"},
            timeout=TIMEOUT,
            # The environment's certificates always count, but its HTTP proxy cannot reach our loopback.
            verify=httpx2.create_ssl_context(),
            trust_env=not is_loopback(httpx2.URL(url).host),
        )
        self._from_handshake: dict[str, str] = {}
        self._shaken_hands = asyncio.Event()
        self._waiting: dict[str, anyio.CancelScope] = {}

    async def run(self, lines: BinaryIO) -> None:
        incoming = _read_in_background(lines)
        async with self._http, anyio.create_task_group() as listening:
            listening.start_soon(self._listen)
            await self._relay(incoming)
            listening.cancel_scope.cancel()

    async def _relay(self, incoming: asyncio.Queue[bytes]) -> None:
        async with anyio.create_task_group() as calls:
            while line := await incoming.get():
                if not line.strip() or (message := self._parsed(line)) is None:
                    continue
                if message.get("method") == "notifications/cancelled":
                    # The server keeps no session, so hanging up is how it is told.
                    if waiting := self._waiting.get(repr(_part(message, "params").get("requestId"))):
                        waiting.cancel()
                elif _is_request(message) and message["method"] != "initialize":
                    scope = self._waiting[repr(message["id"])] = anyio.CancelScope()
                    calls.start_soon(self._call, message, line, scope)
                else:
                    await self._forward(message, line)
                    if message.get("method") == "notifications/initialized" and self._from_handshake:
                        self._shaken_hands.set()
            calls.cancel_scope.deadline = anyio.current_time() + LAST_CALLS_SECONDS

    async def _listen(self) -> None:
        """A handshake client expects to be told of changes without asking, so this holds the GET stream for it."""
        await self._shaken_hands.wait()
        headers, pause, has_missed = {"accept": "text/event-stream"} | self._from_handshake, FIRST_PAUSE, False
        while True:
            with suppress(httpx2.HTTPError, ValueError):
                async with self._http.stream("GET", self._url, headers=headers, timeout=_STREAM_TIMEOUT) as response:
                    if response.is_client_error and response.status_code != 429:
                        return  # the connection is closed, which the next call will say
                    response.raise_for_status()
                    pause = FIRST_PAUSE
                    for name in _LISTS if has_missed else ():
                        self._write({"jsonrpc": "2.0", "method": f"notifications/{name}/list_changed"})
                    async for event in httpx2.EventSource(response):
                        if event.data:
                            self._write(json.loads(event.data))
            await anyio.sleep(pause)
            pause, has_missed = min(pause * 2, LONGEST_PAUSE), True

    def _parsed(self, line: bytes) -> Message | None:
        with suppress(ValueError, RecursionError):
            if isinstance(message := json.loads(line), dict):
                return message
        self._write(_error(None, "Each line must be one JSON-RPC message.", types.PARSE_ERROR))
        return None

    async def _call(self, message: Message, line: bytes, scope: anyio.CancelScope) -> None:
        with scope:
            await self._forward(message, line)
        self._waiting.pop(repr(message["id"]), None)

    async def _forward(self, message: Message, line: bytes) -> None:
        try:
            async with self._http.stream("POST", self._url, content=line, headers=self._headers(message)) as response:
                problem = await self._pass_back(message, response)
        except (httpx2.HTTPError, ValueError) as error:
            problem = f"There was no usable answer from {self._url}: {str(error) or type(error).__name__}"
        if problem:
            log.warning("%s", problem)
            if _is_request(message):
                self._write(_error(message["id"], problem))

    async def _pass_back(self, message: Message, response: httpx2.Response) -> str | None:
        """Gives what went wrong, if the client is still owed an answer."""
        if response.is_success and not _is_request(message):
            return None
        if response.headers.get("content-type", "").startswith("text/event-stream"):
            async for event in httpx2.EventSource(response, max_event_size=None):
                if event.data and self._deliver(message, response, json.loads(event.data)):
                    return None
            return f"{self._url} hung up before it answered."
        body: Message = {}
        with suppress(ValueError, TypeError):
            body = dict(json.loads(await response.aread()))
        if "jsonrpc" in body and _is_request(message):
            self._deliver(message, response, body)
            return None
        cause = _part(body, "error").get("message", "Check the address.")
        return f"{self._url} answered {response.status_code}. {cause}"

    def _deliver(self, request: Message, response: httpx2.Response, message: Message) -> bool:
        """Gives whether that was the answer, and not a question or a notice on the way to it."""
        if "method" in message:
            self._write(message)
            return False
        if request["method"] == "initialize":
            agreed = {
                inbound.MCP_PROTOCOL_VERSION_HEADER: _part(message, "result").get("protocolVersion"),
                "mcp-session-id": response.headers.get("mcp-session-id"),
            }
            self._from_handshake = {name: value for name, value in agreed.items() if value}
        self._write({**message, "id": request["id"]})
        return True

    def _headers(self, message: Message) -> dict[str, str]:
        headers = {"accept": "application/json, text/event-stream", "content-type": "application/json"}
        method, params = str(message.get("method")), _part(message, "params")
        version = _part(params, "_meta").get(types.PROTOCOL_VERSION_META_KEY)
        if version is None:
            return headers | self._from_handshake
        # Without a handshake, each request repeats its protocol version, method and name in its headers.
        repeated = {inbound.MCP_PROTOCOL_VERSION_HEADER: version, inbound.MCP_METHOD_HEADER: method}
        if method in inbound.NAME_BEARING_METHODS:
            repeated[inbound.MCP_NAME_HEADER] = params.get(inbound.NAME_BEARING_METHODS[method], "")
        return headers | {name: inbound.encode_header_value(str(value)) for name, value in repeated.items()}

    def _write(self, message: Message) -> None:
        with suppress(BrokenPipeError):  # the client has gone, and its end of our input with it
            self._output.write(json.dumps(message, separators=(",", ":")).encode() + b"\n")
            self._output.flush()


def _read_in_background(lines: BinaryIO) -> asyncio.Queue[bytes]:
    """Read lines into a queue, in which empty bytes mark the end of the input.

    It uses a daemon thread, because a read cannot be interrupted and Python would wait for a pool's thread at exit.
    """
    incoming, loop = asyncio.Queue[bytes](), asyncio.get_running_loop()

    def read() -> None:
        with suppress(RuntimeError):  # the loop has closed
            for line in lines:
                loop.call_soon_threadsafe(incoming.put_nowait, line)
            loop.call_soon_threadsafe(incoming.put_nowait, b"")

    threading.Thread(target=read, daemon=True).start()
    return incoming


def _is_request(message: Message) -> bool:
    return "method" in message and "id" in message


def _part(message: Message, name: str) -> Message:
    return part if isinstance(part := message.get(name), dict) else {}


def _error(request_id: object, text: str, code: int = types.INTERNAL_ERROR) -> Message:
    return {"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": text}}
