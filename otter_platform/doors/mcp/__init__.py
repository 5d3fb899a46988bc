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
from starlette.types import Receive, Scope, Send

from otter_platform.accounts.identity import identify
from otter_platform.doors.long_polls import hold_back
from otter_platform.doors.mcp.listening import Listeners, honoured
from otter_platform.doors.mcp.prompts import get_prompt, list_prompts
from otter_platform.doors.mcp.questions import Questions
from otter_platform.doors.mcp.replies import ToolCall, error_result, tool_result
from otter_platform.doors.mcp.research import research_call, research_tools
from otter_platform.doors.mcp.resources import TEMPLATES, list_resources, read_resource
from otter_platform.doors.mcp.streams import EVERY_LIST, event_stream, opens_stream, subscription
from otter_platform.doors.mcp.tools import INSTRUCTIONS, Tools
from otter_platform.doors.requests import RESEARCH_PATH, SCOPE_KEY
from otter_platform.host.platform import Platform
from otter_platform.operations.dispatcher import as_otter_error
from otter_platform.operations.registry import GROUP_THREADS

THREADS = 10
SLOW_THREADS = 4
_CALLER = "otter.caller"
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
        self._threads, self._writers = anyio.CapacityLimiter(THREADS), anyio.CapacityLimiter(THREADS)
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
        self._questions: Questions = platform.features.hook.mcp_questions(platform=platform)
        # The router has checked Host and Origin, as it does for every door.
        self._manager = StreamableHTTPSessionManager(server, stateless=True, json_response=True)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._manager.run(), self._listeners.running():
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        identified = partial(identify, self._platform, scope[SCOPE_KEY].credentials, as_assistant=True)
        with _as_otter_errors():
            caller = scope[_CALLER] = await anyio.to_thread.run_sync(identified, limiter=self._threads)
            if opens_stream(scope):
                async with self._listeners.listen(caller, EVERY_LIST, everything=_lists_all(scope)) as listener:
                    await event_stream(listener)(scope, receive, send)
                return
        await self._questions.handle(scope, receive, send, caller, self._manager.handle_request)

    def _threads_for(self, call: ToolCall) -> anyio.CapacityLimiter:
        if group := self._platform.registry.external.group_of(call.name):
            return self._slow_threads.setdefault(f"{group}__", anyio.CapacityLimiter(GROUP_THREADS))
        operation = self._platform.registry.get(call.name)
        if operation and operation.is_slow_with(call.arguments):
            return self._slow_threads[call.name]
        return self._writers if operation and operation.writes else self._threads

    async def _list_tools(self, ctx: ServerRequestContext[Any], _params: object) -> types.ListToolsResult:
        scope = _scope_of(ctx)
        if _is_research(scope):
            return types.ListToolsResult(tools=research_tools(self._platform))
        listing = partial(self._tools.listing, scope[_CALLER], everything=_lists_all(scope))
        return types.ListToolsResult(tools=await self._in_thread(listing))

    async def _call_tool(
        self, ctx: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        caller = _scope_of(ctx)[_CALLER]
        try:
            resolve = research_call if _is_research(_scope_of(ctx)) else self._tools.resolve
            call = resolve(params.name, params.arguments or {})
            reply = await self._questions.reply(ctx, params, caller, call, self._threads_for(call))
            if isinstance(reply, types.InputRequiredResult):
                return reply
            hold_back(_scope_of(ctx), reply)
            return tool_result(self._platform, caller, call, reply)
        except MCPError:
            raise
        except Exception as problem:
            return error_result(problem)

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


def _is_research(scope: Scope) -> bool:
    return bool(scope["path"].rstrip("/") == RESEARCH_PATH)


def _lists_all(scope: Scope) -> bool:
    return "/all" in scope["path"]


def _scope_of(ctx: ServerRequestContext[Any]) -> Scope:
    assert ctx.request is not None
    scope: Scope = ctx.request.scope
    return scope
