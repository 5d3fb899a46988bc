"""MCP over HTTP, on the official SDK. It keeps no session, so any worker answers any request."""

from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Receive, Scope, Send

from otter_platform.accounts.identity import identify
from otter_platform.doors.mcp.tools import INSTRUCTIONS, Tools
from otter_platform.doors.requests import SCOPE_KEY
from otter_platform.kernel.dispatch import as_otter_error
from otter_platform.kernel.platform import Platform

PATHS = ("/mcp", "/mcp/all")
THREADS = 10
_CALLER = "otter.caller"


class McpDoor:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._tools = Tools(platform)
        self._threads = anyio.CapacityLimiter(THREADS)
        server: Server[Any] = Server(
            "otter-boards",
            title="Otter Boards",
            version=platform.version,
            instructions=INSTRUCTIONS,
            get_tool_input_schema=self._tools.schema,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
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
        await self._manager.handle_request(scope, receive, send)

    async def _list_tools(self, ctx: ServerRequestContext[Any], _params: object) -> types.ListToolsResult:
        scope = _scope_of(ctx)
        listing = partial(self._tools.listing, scope[_CALLER], everything="/all" in scope["path"])
        try:
            return types.ListToolsResult(tools=await anyio.to_thread.run_sync(listing, limiter=self._threads))
        except Exception as error:
            raise MCPError(types.INTERNAL_ERROR, as_otter_error(error).message) from None

    async def _call_tool(
        self, ctx: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        call = partial(self._tools.call, _scope_of(ctx)[_CALLER], params.name, params.arguments or {})
        return await anyio.to_thread.run_sync(call, limiter=self._threads)


def _scope_of(ctx: ServerRequestContext[Any]) -> Scope:
    assert ctx.request is not None
    scope: Scope = ctx.request.scope
    return scope
