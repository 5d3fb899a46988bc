"""Reaching a server. It gets what its entry gives, and nothing of ours or of a caller's."""

import os
import shutil
import ssl
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import anyio
import httpx2
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from otter_plugins.bridge.config import ServerConfig

_KEEPER = Path(__file__).with_name("keeper.py")
_LARGEST_EVENT = 32 * 2**20


class Down(Exception):
    """Its message says why, for the operator."""


@asynccontextmanager
async def opened(config: ServerConfig, folder: Path, on_end: Callable[[], None]) -> AsyncIterator[tuple[Any, Any]]:
    """The streams that the SDK's client takes. `on_end` hears of their end even while no call is waiting."""
    async with AsyncExitStack() as stack:
        if config.url:
            http = await stack.enter_async_context(_http_client(config))
            transport = streamable_http_client(
                config.url, http_client=http, keep_open_on_network_error=True, max_sse_event_size=_LARGEST_EVENT
            )
        else:
            transport = stdio_client(_process(config, folder), errlog=sys.__stderr__ or sys.stderr)
        incoming, outgoing = await stack.enter_async_context(transport)
        passed_on, received = anyio.create_memory_object_stream[Any]()

        async def relay() -> None:
            with passed_on, suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
                async for message in incoming:
                    await passed_on.send(message)
            on_end()

        with passed_on, received:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(relay)
                yield received, outgoing
                tasks.cancel_scope.cancel()


def _http_client(config: ServerConfig) -> httpx2.AsyncClient:
    async def notice_refusal(response: httpx2.Response) -> None:
        # The SDK's own error leaves out the status.
        if response.status_code in (401, 403) and response.request.method == "POST":
            raise httpx2.RequestError(f"it answered HTTP {response.status_code}, so check its headers")

    return httpx2.AsyncClient(
        headers=config.headers,
        timeout=httpx2.Timeout(None, connect=10),  # each call has a limit of its own
        trust_env=False,  # no credentials from .netrc, and no proxy
        verify=ssl.create_default_context() if (config.url or "").lower().startswith("https") else True,
        event_hooks={"response": [notice_refusal]},
    )


def _process(config: ServerConfig, folder: Path) -> StdioServerParameters:
    """To `env` the SDK adds only HOME, LOGNAME, PATH, SHELL, TERM and USER."""
    cwd = folder / Path(config.cwd).expanduser()
    if not cwd.is_dir():
        raise Down(f"its cwd, {cwd}, is not a folder")
    named = config.command or ""
    program = shutil.which(cwd / Path(named).expanduser() if os.sep in named else named, path=config.env.get("PATH"))
    if program is None:
        raise Down(f"its command, {named}, was not found or is not executable")
    command = [str(program), *config.args]
    if os.name == "posix":  # on Windows the SDK's job object does this
        command = [sys.executable, "-I", "-S", str(_KEEPER), str(os.getpid()), *command]
    return StdioServerParameters(command=command[0], args=command[1:], env=config.env, cwd=cwd)
