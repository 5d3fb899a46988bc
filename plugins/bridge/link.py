"""One worker's connection to one server, kept up on an event loop that serves no other."""

import logging
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import anyio
import mcp
from anyio.from_thread import BlockingPortal
from mcp import types
from pydantic import ValidationError

from otter_platform.api import BadInput, RuntimeTool, ToolGroup, Unavailable, Work
from otter_plugins.bridge.config import ServerConfig
from otter_plugins.bridge.listing import Listed, fetch_tools, mend_listing
from otter_plugins.bridge.names import tool_names
from otter_plugins.bridge.results import ToolFailed, reply_of, said_by
from otter_plugins.bridge.transports import Down, opened

log = logging.getLogger(__name__)

START_SECONDS = 120  # npx may have to download it first
CHECK_SECONDS = 30
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60.0


class Link:
    def __init__(
        self, name: str, config: ServerConfig, group: ToolGroup, portal: BlockingPortal, folder: Path, timeout: float
    ) -> None:
        self.name = name
        self.problem: str | None = None  # for the operator; callers are told less
        self.tools: dict[str, Listed] | None = None  # by the server's names for them; None unless it is up
        self._config, self._group, self._portal, self._folder = config, group, portal, folder
        self._timeout = config.timeout or timeout
        self._client: mcp.Client | None = None
        self._doubt: anyio.Event | None = None
        group.withdraw(f"The server {name} is still starting. Try again in a moment.", coming=True)

    async def keep_up(self) -> None:
        pause, mode = FIRST_PAUSE, "auto"
        while True:
            began = time.monotonic()
            try:
                await self._serve(mode)
            except Exception as error:
                self.problem = _cause(error)
            if self.tools is None:
                # Some older servers exit when they are asked whether they speak the newer protocol.
                mode = "legacy" if mode == "auto" else "auto"
            elif time.monotonic() - began > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            self.tools = None
            self._withdraw()
            log.warning("The bridged server %s is down: %s. Next try in %g s.", self.name, self.problem, pause)
            await anyio.sleep(pause)
            pause = min(pause * 2, LONGEST_PAUSE)

    async def _serve(self, mode: str) -> None:
        """Ends only by raising."""
        transport = opened(self._config, self._folder, self._look_again)
        client = mcp.Client(
            transport,
            mode=mode,
            client_info=types.Implementation(name="otter-boards", version="1"),
            message_handler=self._hear,
            middleware=[mend_listing],
            validate_tool_results=False,
            cache=None,
        )
        with anyio.fail_after(START_SECONDS) as limit:
            async with client, anyio.create_task_group() as tasks:
                self._client = client
                tasks.start_soon(self._listen, client)
                try:
                    while True:
                        self._doubt = anyio.Event()
                        self._offer(await fetch_tools(client))
                        limit.deadline = float("inf")
                        with anyio.move_on_after(CHECK_SECONDS):
                            await self._doubt.wait()
                        await anyio.sleep(0.1)  # so that one check covers several requests for a check
                        # A server that does one thing at a time answers only after the call that it is busy with.
                        limit.deadline = anyio.current_time() + self._timeout + CHECK_SECONDS
                finally:
                    self._client = None
                    self._withdraw()

    def _look_again(self) -> None:
        """Asking for the list shows both whether the server is there and what it now has."""
        if self._doubt:
            self._doubt.set()

    async def _hear(self, message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self._look_again()

    async def _listen(self, client: mcp.Client) -> None:
        """Subscribe to changes of the tool list, which the newer protocol sends only on request.

        If this fails, the periodic check still finds them.
        """
        if (tools := client.server_capabilities.tools) and tools.list_changed:
            with suppress(Exception):
                async with client.listen(tools_list_changed=True) as events:
                    async for _ in events:
                        self._look_again()

    def _withdraw(self) -> None:
        self._group.withdraw(f"The server {self.name} is down, and is being tried again. The log has the cause.")

    def _offer(self, tools: dict[str, Listed]) -> None:
        if tools == self.tools:
            return
        names, lead = tool_names(self._group.name, tools), f"{self.name}: {self._config.description.rstrip('.')}."
        self._group.offer(
            RuntimeTool(
                names[name],
                f"{lead} {tool.description}",
                tool.schema,
                partial(self._call, name),
                only_reads=tool.only_reads,
                destructive=tool.destructive,
                listed=self._config.listed,
            )
            for name, tool in tools.items()
        )
        self.tools, self.problem = tools, None
        log.info("The bridged server %s has %d tools.", self.name, len(tools))

    def _call(self, tool: str, _work: Work, arguments: dict[str, Any]) -> Any:
        return reply_of(self._portal.call(self._send, tool, arguments), self.name)

    async def _send(self, tool: str, arguments: dict[str, Any]) -> types.CallToolResult:
        """Call the tool once. It is never retried, because repeating a call may not be harmless."""
        if (client := self._client) is None:
            raise Unavailable(f"The server {self.name} is down, and is being tried again.")
        try:
            with anyio.fail_after(self._timeout):
                return await client.call_tool(tool, arguments)
        except TimeoutError:
            failure = f"did not answer within {self._timeout:g} s. The call may still take effect"
        except mcp.SessionNotFoundError:
            failure = "has restarted, and did not take the call. Try again in a moment"
        except mcp.ConnectionClosedError:
            failure = "went away without answering. The call may have taken effect"
        except mcp.MCPError as error:
            if error.code == types.INVALID_PARAMS:
                raise BadInput(said_by(self.name, error.message)) from None
            self._look_again()
            raise ToolFailed(said_by(self.name, error.message)) from None
        except Exception as error:
            log.warning("The bridged server %s failed in %s: %s.", self.name, tool, _cause(error))
            failure = "gave an answer that could not be used. The call may have taken effect"
        self._look_again()
        raise Unavailable(f"The server {self.name} {failure}.")


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, mcp.ConnectionClosedError):
        return f"the connection failed ({error.__cause__})" if error.__cause__ else "it ended, or closed the connection"
    if isinstance(error, ValidationError):
        return f"its answer is not MCP ({'.'.join(map(str, error.errors()[0]['loc']))}: {error.errors()[0]['msg']})"
    return str(error) if isinstance(error, Down) else f"{type(error).__name__}: {str(error)[:300]}"
