"""HTTP to the model service: deadlines, retries, and failing quickly while it is down."""

import asyncio
import json
import logging
import math
import re
import time
from base64 import b64encode
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import aclosing, contextmanager, suppress
from dataclasses import dataclass, replace
from email.utils import parsedate_to_datetime
from queue import Empty, SimpleQueue
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx
from anyio import current_time, move_on_after, sleep
from anyio.from_thread import BlockingPortal, start_blocking_portal

from otter_platform.model.errors import Unavailable

log = logging.getLogger(__name__)

PAUSES = (0.2, 0.6)  # before each retry, unless Retry-After asks for more
LONGEST_PAUSE = 10
CONNECT_SECONDS = 3
PROBE_SECONDS = 2
# How long the service counts as down. After that a call gets its full time-out again, so that a model that takes longer
# than a probe to load can still be reached.
DOWN_SECONDS = 60
SHORTEST_SECRET = 8  # below this it is a placeholder, such as "ollama", and may well be a word of the reply

LONGEST_STREAM_SECONDS = 3_600
TICK_SECONDS = 0.1

ERROR_BYTES = 20_000
_CODE = re.compile(r"[A-Za-z][A-Za-z_.]{1,59}")
_WORTH_RETRYING = {408, 429, 500, 502, 503, 504, 529}
_HINTS = {
    401: "Check OTTER_MODELS_KEY.",
    403: "Check OTTER_MODELS_KEY.",
    404: "Check OTTER_MODELS_URL and the model's name.",
}


class ModelsFailed(Unavailable):
    """Always in our own words: the service's, or httpx's, could quote the key."""

    def __init__(self, cause: str, *, answered: int | None = None, retry_after: float | None = None) -> None:
        super().__init__(f"Models are unavailable: the service {cause}. {_HINTS.get(answered or 0, 'Try again soon.')}")
        self.answered = answered
        self.retry_after = retry_after  # None when another try would not help

    @property
    def disliked_request(self) -> bool:
        return self.answered in (400, 413, 415, 422, 501)


class ModelsTimedOut(ModelsFailed):
    pass


@dataclass(frozen=True)
class _Request:
    path: str
    body: Mapping[str, Any]
    max_bytes: int
    on_event: Callable[[Any], None] | None = None  # gets each server-sent event's JSON as it comes
    silence: float | None = None  # the seconds that a stream may go without a byte


class Service:
    def __init__(self, url: httpx.URL, key: str, transport: httpx.AsyncHTTPTransport, portal: BlockingPortal) -> None:
        self._url = url.copy_with(userinfo=b"")
        self._transport = transport
        self._portal = portal
        self._down: dict[str, tuple[float, bool]] = {}  # by path: until when, and whether it hung
        self._lingering: dict[str, asyncio.Future[bool]] = {}
        # A compressed body could unpack to far more than the cap.
        self._headers = {"User-Agent": "Otter-Boards", "Accept-Encoding": "identity"}
        basic = b64encode(f"{url.username}:{url.password}".encode()).decode() if url.userinfo else ""
        if key or basic:
            self._headers["Authorization"] = f"Bearer {key}" if key else f"Basic {basic}"
        secrets = (key, basic, url.password or url.username, *url.params.values())
        self._secrets = [each for each in secrets if len(each) >= SHORTEST_SECRET]

    def post(
        self, path: str, body: Mapping[str, Any], *, probe: Mapping[str, Any], seconds: float, max_bytes: int
    ) -> Any:
        """Return the reply's JSON within `seconds`, retries included.

        `probe` is the cheapest request body for this path, and is sent to check whether a hung service is back.
        """
        try:
            return self._portal.call(self._post, _Request(path, body, max_bytes), probe, seconds)
        except (CancelledError, RuntimeError):
            raise ModelsFailed("was cut off as this server stopped") from None

    def stream(
        self, path: str, body: Mapping[str, Any], *, probe: Mapping[str, Any], silence: float, max_bytes: int
    ) -> Generator[list[Any], None, None]:
        """Yield the reply's events as they come, and an empty list now and then while none does.

        Closing the generator ends the request. A service that does not stream gives its whole reply as one event.
        """
        events: SimpleQueue[Any] = SimpleQueue()
        request = _Request(path, body, max_bytes, events.put, silence)
        try:
            asking = self._portal.start_task_soon(self._post, request, probe, LONGEST_STREAM_SECONDS)
        except RuntimeError:
            raise ModelsFailed("was cut off as this server stopped") from None
        asking.add_done_callback(lambda _: events.put(None))
        try:
            while not (asking.done() and events.empty()):
                come = []
                with suppress(Empty):
                    come.append(events.get(timeout=TICK_SECONDS))
                come += (events.get() for _ in range(events.qsize()))
                yield [each for each in come if each is not None]
            asking.result()
        except CancelledError:
            raise ModelsFailed("was cut off as this server stopped") from None
        finally:
            asking.cancel()

    def without_secrets(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return text

    async def _post(self, request: _Request, probe: Mapping[str, Any], seconds: float) -> Any:
        path = request.path
        until, hung = self._down.get(path, (0, False))
        is_down = time.monotonic() < until
        if is_down and hung:
            seconds -= await self._probe(replace(request, body=probe, on_event=None), seconds)
        try:
            reply = await self._ask(request, seconds, pauses=() if is_down else PAUSES)
        except ModelsFailed as failure:
            timed_out = isinstance(failure, ModelsTimedOut)
            if failure.disliked_request:
                log.warning("%s (%s at %s)", failure.message, path, self._url.host)
            else:
                self._down[path] = (time.monotonic() + DOWN_SECONDS, timed_out)
                if not is_down:
                    log.warning("%s (%s at %s)", failure.message, path, self._url.host)
            raise
        self._down.pop(path, None)
        return reply

    async def _probe(self, request: _Request, seconds: float) -> float:
        """Raise if the service still hangs, or give the seconds spent. Even a refusal shows that it is back."""
        path, began, quick = request.path, time.monotonic(), min(seconds, PROBE_SECONDS)
        # One probe at a time keeps running after its caller gives up, so that a service that is back but slow is
        # noticed.
        lingers = path not in self._lingering or self._lingering[path].done()
        probing = asyncio.ensure_future(self._is_back(request, seconds if lingers else quick))
        if lingers:
            self._lingering[path] = probing
        await asyncio.wait([probing], timeout=quick)
        if not (probing.done() and probing.result()):
            raise ModelsTimedOut("did not answer in time")
        return time.monotonic() - began

    async def _is_back(self, request: _Request, seconds: float) -> bool:
        try:
            await self._ask(request, seconds, pauses=())
        except ModelsTimedOut:
            return False
        except ModelsFailed:
            pass
        self._down.pop(request.path, None)
        return True

    async def _ask(self, request: _Request, seconds: float, pauses: tuple[float, ...]) -> Any:
        # httpx's own time-outs are per read, which a server that drips bytes never trips.
        with move_on_after(seconds) as scope:
            for pause in pauses:
                try:
                    return await self._send(request)
                except ModelsFailed as failure:
                    patience = min(LONGEST_PAUSE, scope.deadline - current_time())
                    if failure.retry_after is None or (wait := max(pause, failure.retry_after)) > patience:
                        raise
                await sleep(wait)
            return await self._send(request)
        raise ModelsTimedOut("did not answer in time")

    async def _send(self, asked: _Request) -> Any:
        url = self._url.copy_with(path=f"{self._url.path.rstrip('/')}/{asked.path}")
        timeout = {"timeout": {"connect": CONNECT_SECONDS, "read": asked.silence}}
        request = httpx.Request("POST", url, headers=self._headers, json=asked.body, extensions=timeout)
        content, size, on_event = bytearray(), 0, None
        try:
            async with aclosing(await self._transport.handle_async_request(request)) as response:
                if not response.is_success:
                    status = response.status_code
                    cause = f"answered {status}{await self._error_code(response)}"
                    raise ModelsFailed(cause, answered=status, retry_after=_retry_after(response))
                on_event = asked.on_event if "event-stream" in response.headers.get("Content-Type", "") else None
                async for chunk in response.aiter_raw():
                    content += chunk
                    if (size := size + len(chunk)) > asked.max_bytes:
                        raise ModelsFailed("sent too long a reply")
                    if on_event and b"\n" in chunk:
                        lines, _, content = content.rpartition(b"\n")
                        _pass_on(lines, on_event)
        except httpx.ReadTimeout:
            raise ModelsTimedOut("did not answer in time") from None
        except httpx.ConnectTimeout:
            raise ModelsTimedOut("could not be reached") from None
        except (httpx.TransportError, OSError):
            if on_event and size:  # A second try would repeat what has been passed on.
                raise ModelsFailed("broke off its reply") from None
            raise ModelsFailed("could not be reached", retry_after=0) from None
        if on_event:
            return _pass_on(content, on_event)
        return asked.on_event(_parsed(content)) if asked.on_event else _parsed(content)

    async def _error_code(self, response: httpx.Response) -> str:
        """The provider's own name for its error, such as " (insufficient_quota)". Its message could quote the key."""
        content = bytearray()
        async for chunk in response.aiter_raw():
            content += chunk
            if len(content) > ERROR_BYTES:
                return ""
        with suppress(ValueError, RecursionError, LookupError, TypeError, AttributeError):
            body = json.loads(content)
            error = (body[0] if isinstance(body, list) else body)["error"]  # Gemini wraps it in a list
            for code in map(error.get, ("code", "status", "type")):
                if isinstance(code, str) and _CODE.fullmatch(code) and self.without_secrets(code) == code:
                    return f" ({code})"
        return ""


@contextmanager
def connect(url: httpx.URL, key: str) -> Iterator[Service]:
    proxies = {} if proxy_bypass(url.host) or url.host in ("localhost", "127.0.0.1", "::1") else getproxies()
    # The bare transport, because httpx's client would log the whole URL.
    transport = httpx.AsyncHTTPTransport(proxy=proxies.get(url.scheme))
    with start_blocking_portal() as portal:
        try:
            yield Service(url, key, transport, portal)
        finally:
            portal.call(transport.aclose)
            portal.call(portal.stop, True)  # calls that still hang must not hold up the worker's exit


def _pass_on(lines: bytearray, on_event: Callable[[Any], None]) -> None:
    for line in lines.splitlines():
        field, _, data = line.partition(b":")
        if field == b"data" and bytes(data).strip() not in (b"", b"[DONE]"):
            on_event(_parsed(data))


def _parsed(content: bytearray) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        raise ModelsFailed("did not answer in JSON") from None


def _retry_after(response: httpx.Response) -> float | None:
    if response.status_code not in _WORTH_RETRYING:
        return None
    header: str = response.headers.get("Retry-After", "")
    with suppress(ValueError):
        return seconds if math.isfinite(seconds := float(header)) else None
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    return 0
