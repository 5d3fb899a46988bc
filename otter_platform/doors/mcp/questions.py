"""How the MCP door lets a call put questions to the person in their client. A built-in feature implements it."""

from abc import ABC, abstractmethod
from typing import Any

import anyio
from mcp import types
from mcp.server.context import ServerRequestContext
from starlette.types import ASGIApp, Receive, Scope, Send

from otter_platform.doors.mcp.replies import ToolCall
from otter_platform.model.records import Caller


class Questions(ABC):
    @abstractmethod
    async def handle(self, scope: Scope, receive: Receive, send: Send, caller: Caller, sdk: ASGIApp) -> None:
        """Take a request that answers a question, or else pass it to the SDK."""

    @abstractmethod
    async def reply(
        self,
        ctx: ServerRequestContext[Any],
        params: types.CallToolRequestParams,
        caller: Caller,
        call: ToolCall,
        threads: anyio.CapacityLimiter,
    ) -> Any:
        """Make the call in one of these threads. Gives its reply, or an InputRequiredResult."""
