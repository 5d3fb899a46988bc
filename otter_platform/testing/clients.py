"""Calling operations by name, over plain HTTP or with the MCP SDK's own client."""

import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from functools import cache
from typing import Any, Literal, Self
from urllib.parse import quote

import anyio
import httpx
import httpx2
import mcp
from anyio.from_thread import start_blocking_portal
from mcp.client.streamable_http import streamable_http_client
from werkzeug.http import parse_options_header

from otter_platform.model.files import File
from otter_platform.operations.registry import Registry

PROXY_HEADER = "X-Test-User"
TIMEOUT = 60
Answering = Callable[[mcp.types.ElicitRequestFormParams], Literal["decline", "cancel"] | dict[str, Any]]


class CallError(Exception):
    """A call was refused. Over MCP there is a message and no status."""

    def __init__(self, message: str, status: int | None = None, details: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.status = status
        self.details = details or {}


class Client:
    """One caller at the JSON API. `http` is an httpx client with their credentials, for pages and raw requests."""

    def __init__(self, url: str, registry: Registry, headers: dict[str, str], email: str = "") -> None:
        self.email = email
        self.headers = headers
        self.http = httpx.Client(base_url=url, headers=headers, timeout=TIMEOUT, trust_env=False, verify=_tls())
        self._url = url
        self._registry = registry
        self._opened = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._opened.close()
        self.http.close()

    def call(self, name: str, /, **arguments: Any) -> Any:
        """The reply's JSON, or a CallError."""
        response = self.request(name, **arguments)
        if response.is_error:
            error = response.json()["error"]
            raise CallError(error["message"], response.status_code, error)
        if "content-disposition" in response.headers:
            file_name = parse_options_header(response.headers["content-disposition"])[1]["filename"]
            return File.of(file_name, response.content, response.headers["content-type"]).model_dump()
        return response.json()

    def request(self, name: str, /, **arguments: Any) -> httpx.Response:
        routes = self._registry.find(name).routes
        route = next((each for each in routes if set(each.placeholders) <= set(arguments)), routes[0])
        path = route.path.format_map({key: quote(str(arguments.pop(key)), safe="") for key in route.placeholders})
        if route.method == "GET":
            return self.http.get(path, params=arguments)
        return self.http.request(route.method, path, json=arguments or None)

    def connect(self, **connection: Any) -> "Client":
        """The same person through a new token. Takes the arguments of create_connection."""
        headers = {"Authorization": f"Bearer {self.call('create_connection', **connection)['token']}"}
        return self._opened.enter_context(Client(self._url, self._registry, headers, self.email))

    def mcp(self, mode: str = "auto", path: str = "/mcp", *, answering: Answering | None = None) -> "McpClient":
        """The same caller over MCP. Mode `legacy` uses the initialize handshake.

        With `answering`, the client shows forms: it gets each question, and gives "decline", "cancel" or the fields.
        """
        return self._opened.enter_context(McpClient(self._url + path, self.headers, mode, answering))

    def approved(self, reply: Any, **answer: Any) -> Any:
        """Approve, as this person in the browser, a call that waits, and give its result. Any other reply is kept."""
        if not (isinstance(reply, dict) and set(reply) == {"approval"}):
            return reply
        question = self.call("show_approval", id=reply["approval"]["id"])
        status = self.call("answer_approval", id=question["id"], step=question["step"], action="accept", answer=answer)
        if "error" in status:
            raise CallError(status["error"]["message"], None, status["error"])
        return status["result"] if status["status"] == "done" else {"approval": status}


class McpClient:
    """The SDK's client, run in a thread of its own so that tests need not be async."""

    def __init__(
        self, url: str, headers: dict[str, str], mode: str = "auto", answering: Answering | None = None
    ) -> None:
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            connected = _connected(url, headers, mode, answering)
            self.sdk = stack.enter_context(self._portal.wrap_async_context_manager(connected))
            self._opened = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._opened.close()

    def tools(self) -> dict[str, mcp.types.Tool]:
        return {tool.name: tool for tool in self._portal.call(self.sdk.list_tools).tools}

    def prompts(self) -> dict[str, mcp.types.Prompt]:
        return {prompt.name: prompt for prompt in self._portal.call(self.sdk.list_prompts).prompts}

    def prompt(self, name: str, /, **arguments: str) -> str:
        messages = self._portal.call(self.sdk.get_prompt, name, arguments).messages
        return "\n".join(each.content.text for each in messages if isinstance(each.content, mcp.types.TextContent))

    def call(self, name: str, /, **arguments: Any) -> Any:
        """The same JSON that `Client.call` gives, or a CallError."""
        result = self.request(name, **arguments)
        if result.is_error:
            raise CallError(" ".join(each.text for each in result.content if isinstance(each, mcp.types.TextContent)))
        reply = result.structured_content
        return reply["result"] if set(reply) == {"result"} else reply

    def request(self, name: str, /, **arguments: Any) -> mcp.types.CallToolResult:
        result: mcp.types.CallToolResult = self._portal.call(self.sdk.call_tool, name, arguments)
        return result


@asynccontextmanager
async def _connected(
    url: str, headers: dict[str, str], mode: str, answering: Answering | None
) -> AsyncIterator[mcp.Client]:
    async def elicit(_context: object, question: Any) -> mcp.types.ElicitResult:
        assert answering
        given = await anyio.to_thread.run_sync(answering, question, abandon_on_cancel=True)
        if isinstance(given, str):
            return mcp.types.ElicitResult(action=given)
        return mcp.types.ElicitResult(action="accept", content=given)

    options: dict[str, Any] = {"mode": mode, "cache": None, "elicitation_callback": elicit if answering else None}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=TIMEOUT, trust_env=False, verify=_tls()) as http,
        mcp.Client(streamable_http_client(url, http_client=http), **options) as client,
    ):
        yield client


@cache
def _tls() -> ssl.SSLContext:
    """Never used on loopback, but each client would otherwise spend 20 ms loading certificates."""
    return ssl.create_default_context()
