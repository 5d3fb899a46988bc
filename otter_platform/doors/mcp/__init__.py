"""MCP over HTTP, on the official SDK. It keeps no session, so any worker answers any request."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import Any, TypeVar

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.models import InitializationOptions
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from otter_platform.accounts.identity import identify
from otter_platform.doors.mcp.calling import Calling
from otter_platform.doors.mcp.elicitation import relay
from otter_platform.doors.mcp.handshake import Exchange
from otter_platform.doors.mcp.listening import Listeners, honoured
from otter_platform.doors.mcp.prompts import get_prompt, list_prompts
from otter_platform.doors.mcp.replies import error_result, tool_result
from otter_platform.doors.mcp.resources import TEMPLATES, list_resources, read_resource
from otter_platform.doors.mcp.shortcut import PlainCall, plain_call
from otter_platform.doors.mcp.streams import EVERY_LIST, event_stream, opens_stream, subscription
from otter_platform.doors.mcp.tools import INSTRUCTIONS, ToolCall, Tools
from otter_platform.doors.requests import SCOPE_KEY
from otter_platform.kernel.dispatch import as_otter_error
from otter_platform.kernel.errors import OtterError
from otter_platform.kernel.platform import Platform
from otter_platform.kernel.questions import Pending
from otter_platform.kernel.runtime_tools import GROUP_THREADS

THREADS = 10
SLOW_THREADS = 4
_CALLER = "otter.caller"
_EXCHANGE = "otter.exchange"
_WAITING = "otter.waiting"
_NO_SUCH_RESOURCE = -32002  # in the handshake versions
Result = TypeVar("Result")


class _Server(Server[Any]):
    def create_initialization_options(self, *_arguments: Any, **_options: Any) -> InitializationOptions:
        """The SDK has no other way to tell a handshake client that the lists can change."""
        changing = NotificationOptions(prompts_changed=True, resources_changed=True, tools_changed=True)
        return super().create_initialization_options(changing)


class McpDoor:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._tools = Tools(platform)
        self._threads = anyio.CapacityLimiter(THREADS)
        self._slow_threads = {each.name: anyio.CapacityLimiter(SLOW_THREADS) for each in platform.registry if each.slow}
        self._listeners = Listeners(platform, self._tools)
        server = _Server(
            "otter-boards",
            title="Otter Boards",
            version=platform.version,
            instructions=INSTRUCTIONS,
            get_tool_input_schema=self._tools.schema,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_prompts=self._list_prompts,
            on_get_prompt=self._get_prompt,
            on_list_resources=self._list_resources,
            on_list_resource_templates=self._list_templates,
            on_read_resource=self._read_resource,
            on_subscriptions_listen=self._listen,
        )
        server.extensions["io.modelcontextprotocol/ui"] = {}
        self._server_info = server.server_info_stamp
        # The router has checked Host and Origin, as it does for every door.
        self._manager = StreamableHTTPSessionManager(server, stateless=True, json_response=True)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._manager.run(), self._listeners.running():
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await Request(scope, receive).body()
        plain = plain_call(scope, body)
        with _as_otter_errors():
            response = await anyio.to_thread.run_sync(self._begin, scope, plain, limiter=self._threads)
        if response:
            await Response(response, media_type="application/json")(scope, receive, send)
            return
        if opens_stream(scope):
            with _as_otter_errors():
                async with self._listeners.listen(scope[_CALLER], EVERY_LIST, everything=_lists_all(scope)) as listener:
                    await event_stream(listener)(scope, receive, send)
            return
        exchange = scope[_EXCHANGE] = Exchange(scope, receive, send)
        exchange.read(body)
        if answer := exchange.answer():
            with _as_otter_errors():
                await anyio.to_thread.run_sync(relay, self._platform, scope[_CALLER], *answer, limiter=self._threads)
            await Response(status_code=202)(scope, receive, send)
        else:
            await self._manager.handle_request(scope, exchange.receive, exchange.send)

    def _begin(self, scope: Scope, plain: PlainCall | None) -> bytes | None:
        """Identify the caller and, while in this thread, answer a plain call. None leaves the rest to the SDK."""
        caller = scope[_CALLER] = identify(self._platform, scope[SCOPE_KEY].credentials, as_assistant=True)
        if plain is None:
            return None
        try:
            call = self._tools.resolve(plain.name, plain.arguments)
            if call.name in self._slow_threads or self._platform.registry.runtime.group_of(call.name):
                return None
            reply = call.make(self._platform, caller)
            if isinstance(reply, Pending):
                scope[_WAITING] = reply
                return None
            result = tool_result(self._platform, caller, call, reply)
        except Exception as problem:
            result = error_result(problem)
        return plain.response(result, self._server_info)

    def _threads_for(self, call: ToolCall) -> anyio.CapacityLimiter:
        if group := self._platform.registry.runtime.group_of(call.name):
            return self._slow_threads.setdefault(f"{group.name}__", anyio.CapacityLimiter(GROUP_THREADS))
        return self._slow_threads.get(call.name, self._threads)

    async def _list_tools(self, ctx: ServerRequestContext[Any], _params: object) -> types.ListToolsResult:
        scope = _scope_of(ctx)
        listing = partial(self._tools.listing, scope[_CALLER], everything=_lists_all(scope))
        return types.ListToolsResult(tools=await self._in_thread(listing))

    async def _call_tool(
        self, ctx: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        scope = _scope_of(ctx)
        try:
            call = self._tools.resolve(params.name, params.arguments or {})
        except OtterError as error:
            return error_result(error)
        calling = Calling(self._platform, scope[_CALLER], call, self._threads_for(call))
        return await calling.result(ctx, params, scope[_EXCHANGE], scope.get(_WAITING))

    async def _list_prompts(self, ctx: ServerRequestContext[Any], _params: object) -> types.ListPromptsResult:
        return await self._in_thread(partial(list_prompts, self._platform, _scope_of(ctx)[_CALLER]))

    async def _get_prompt(
        self, ctx: ServerRequestContext[Any], params: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        caller = _scope_of(ctx)[_CALLER]
        return await self._in_thread(partial(get_prompt, self._platform, caller, params.name, params.arguments or {}))

    async def _list_resources(self, ctx: ServerRequestContext[Any], _params: object) -> types.ListResourcesResult:
        return await self._in_thread(partial(list_resources, self._platform, _scope_of(ctx)[_CALLER]))

    async def _list_templates(self, _ctx: object, _params: object) -> types.ListResourceTemplatesResult:
        return types.ListResourceTemplatesResult(resource_templates=TEMPLATES)

    async def _read_resource(
        self, ctx: ServerRequestContext[Any], params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        read = partial(read_resource, self._platform, _scope_of(ctx)[_CALLER], params.uri)
        missing = _NO_SUCH_RESOURCE if ctx.protocol_version in HANDSHAKE_PROTOCOL_VERSIONS else types.INVALID_PARAMS
        with _as_protocol_errors(missing, {"uri": params.uri}):
            return types.ReadResourceResult(contents=[await anyio.to_thread.run_sync(read, limiter=self._threads)])

    async def _listen(
        self, ctx: ServerRequestContext[Any], params: types.SubscriptionsListenRequestParams
    ) -> types.SubscriptionsListenResult:
        scope, wanted = _scope_of(ctx), honoured(params.notifications)
        with _as_protocol_errors():
            async with self._listeners.listen(scope[_CALLER], wanted, everything=_lists_all(scope)) as listener:
                return await subscription(ctx, listener, wanted)

    async def _in_thread(self, function: Callable[[], Result]) -> Result:
        with _as_protocol_errors():
            return await anyio.to_thread.run_sync(function, limiter=self._threads)


@contextmanager
def _as_otter_errors() -> Iterator[None]:
    try:
        yield
    except Exception as problem:
        raise as_otter_error(problem) from None


@contextmanager
def _as_protocol_errors(missing: int = types.INVALID_PARAMS, data: object = None) -> Iterator[None]:
    """For the methods whose failures are protocol errors, which a tool's are not."""
    try:
        yield
    except Exception as problem:
        error = as_otter_error(problem)
        code = missing if error.status == 404 else types.INVALID_PARAMS if error.status < 500 else types.INTERNAL_ERROR
        raise MCPError(code, error.message, data) from None


def _lists_all(scope: Scope) -> bool:
    return "/all" in scope["path"]


def _scope_of(ctx: ServerRequestContext[Any]) -> Scope:
    assert ctx.request is not None
    scope: Scope = ctx.request.scope
    return scope
