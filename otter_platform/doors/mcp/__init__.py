"""MCP over HTTP, on the official SDK. It keeps no session, so any worker answers any request."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import Any, TypeVar

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from otter_platform.accounts.identity import identify
from otter_platform.doors.mcp.calling import Calling
from otter_platform.doors.mcp.elicitation import relay
from otter_platform.doors.mcp.handshake import Exchange
from otter_platform.doors.mcp.prompts import get_prompt, list_prompts
from otter_platform.doors.mcp.replies import error_result
from otter_platform.doors.mcp.tools import INSTRUCTIONS, Tools
from otter_platform.doors.requests import SCOPE_KEY
from otter_platform.kernel.dispatch import as_otter_error
from otter_platform.kernel.errors import OtterError
from otter_platform.kernel.platform import Platform

PATHS = ("/mcp", "/mcp/all")
THREADS = 10
SLOW_THREADS = 4
_CALLER = "otter.caller"
_EXCHANGE = "otter.exchange"
Result = TypeVar("Result")


class McpDoor:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._tools = Tools(platform)
        self._threads = anyio.CapacityLimiter(THREADS)
        self._slow_threads = {each.name: anyio.CapacityLimiter(SLOW_THREADS) for each in platform.registry if each.slow}
        server: Server[Any] = Server(
            "otter-boards",
            title="Otter Boards",
            version=platform.version,
            instructions=INSTRUCTIONS,
            get_tool_input_schema=self._tools.schema,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_prompts=self._list_prompts,
            on_get_prompt=self._get_prompt,
        )
        # The router has checked Host and Origin, as it does for every door.
        self._manager = StreamableHTTPSessionManager(server, stateless=True, json_response=True)

    def running(self) -> AbstractAsyncContextManager[None]:
        return self._manager.run()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        who = partial(identify, self._platform, scope[SCOPE_KEY].credentials, as_assistant=True)
        try:
            scope[_CALLER] = await anyio.to_thread.run_sync(who, limiter=self._threads)
        except Exception as error:
            raise as_otter_error(error) from None
        exchange = scope[_EXCHANGE] = Exchange(scope, receive, send)
        await exchange.read()
        if answer := exchange.answer():
            try:
                await anyio.to_thread.run_sync(relay, self._platform, scope[_CALLER], *answer, limiter=self._threads)
            except Exception as error:
                raise as_otter_error(error) from None
            await Response(status_code=202)(scope, receive, send)
        else:
            await self._manager.handle_request(scope, exchange.receive, exchange.send)

    async def _list_tools(self, ctx: ServerRequestContext[Any], _params: object) -> types.ListToolsResult:
        scope = _scope_of(ctx)
        listing = partial(self._tools.listing, scope[_CALLER], everything="/all" in scope["path"])
        return types.ListToolsResult(tools=await self._in_thread(listing))

    async def _call_tool(
        self, ctx: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        scope = _scope_of(ctx)
        try:
            call = self._tools.resolve(params.name, params.arguments or {})
        except OtterError as error:
            return error_result(error)
        threads = self._slow_threads.get(call.name, self._threads)
        return await Calling(self._platform, scope[_CALLER], call, threads).result(ctx, params, scope[_EXCHANGE])

    async def _list_prompts(self, ctx: ServerRequestContext[Any], _params: object) -> types.ListPromptsResult:
        return await self._in_thread(partial(list_prompts, self._platform, _scope_of(ctx)[_CALLER]))

    async def _get_prompt(
        self, ctx: ServerRequestContext[Any], params: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        caller = _scope_of(ctx)[_CALLER]
        return await self._in_thread(partial(get_prompt, self._platform, caller, params.name, params.arguments or {}))

    async def _in_thread(self, function: Callable[[], Result]) -> Result:
        """For the methods whose failures are protocol errors, which a tool's are not."""
        try:
            return await anyio.to_thread.run_sync(function, limiter=self._threads)
        except Exception as problem:
            error = as_otter_error(problem)
            raise MCPError(
                types.INVALID_PARAMS if error.status < 500 else types.INTERNAL_ERROR, error.message
            ) from None


def _scope_of(ctx: ServerRequestContext[Any]) -> Scope:
    assert ctx.request is not None
    scope: Scope = ctx.request.scope
    return scope
