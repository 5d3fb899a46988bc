"""Other MCP servers' tools, beside ours."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from anyio.from_thread import start_blocking_portal
from typing_extensions import TypedDict

from otter_platform.api import ADMIN, Context, Plugin, PluginError, Toolbox
from otter_plugins.bridge.config import BridgeSettings, parse_entry, read_entries
from otter_plugins.bridge.names import prefixes

if TYPE_CHECKING:
    from otter_plugins.bridge.link import Link

log = logging.getLogger(__name__)

plugin = Plugin(
    "bridge",
    title="Bridge",
    api=1,
    description="Offers the tools of other MCP servers beside this one's.",
    per_board=False,
    server_settings=BridgeSettings,
)


class ServerStatus(TypedDict):
    name: str
    prefix: str
    state: Literal["up", "starting", "down", "misconfigured", "disabled"]
    problem: str | None
    tools: int


@dataclass
class Bridge:
    prefixes: dict[str, str] = field(default_factory=dict)
    links: dict[str, "Link"] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)


@plugin.hook
def otter_lifespan(settings: BridgeSettings, tools: Toolbox) -> Iterator[Bridge]:
    with ExitStack() as running:
        yield _start(settings.file, settings.timeout, tools, running) if settings.file else Bridge()


@plugin.operation("GET /api/bridge/servers", role=ADMIN, listed=False)
def servers(ctx: Context) -> list[ServerStatus]:
    """Each bridged MCP server as the answering worker sees it: up or not, and why."""
    bridge, found = ctx.state(Bridge), []
    for name, prefix in sorted(bridge.prefixes.items()):
        status = ServerStatus(name=name, prefix=prefix, state="disabled", problem=None, tools=0)
        if link := bridge.links.get(name):
            status["state"] = "up" if link.tools is not None else "down" if link.problem else "starting"
            status["problem"], status["tools"] = link.problem, len(link.tools or ())
        elif name in bridge.refused:
            status["state"], status["problem"] = "misconfigured", bridge.refused[name]
        found.append(status)
    return found


def _start(file: Path, timeout: float, tools: Toolbox, running: ExitStack) -> Bridge:
    """Waits for no server."""
    # Importing the SDK is slow, and commands that serve nothing should not pay for it.
    from otter_plugins.bridge.link import Link

    entries = read_entries(file)
    # Prefixes are computed from all entries, even broken or disabled ones, so that fixing one does not rename the
    # others.
    bridge = Bridge(prefixes(entries))
    # All are told to stop before any is waited for.
    joining, stopping = running.enter_context(ExitStack()), running.enter_context(ExitStack())
    for name, entry in entries.items():
        if isinstance(entry, dict) and entry.get("disabled") is True:
            continue
        try:
            config = parse_entry(entry)
            group = tools.group(bridge.prefixes[name], allows=config.allows)
        except (ValueError, PluginError) as error:
            bridge.refused[name] = str(error).rstrip(".")
            log.error("The bridged server %s in %s is left out: %s.", name, file, bridge.refused[name])
            continue
        if unknown := sorted(set(config.model_extra or ()) - {"disabled"}):
            log.warning("The bridged server %s has keys that mean nothing here: %s.", name, ", ".join(unknown))
        portal = joining.enter_context(start_blocking_portal())
        stopping.callback(portal.call, portal.stop, True)
        bridge.links[name] = Link(name, config, group, portal, file.parent, timeout)
        portal.start_task_soon(bridge.links[name].keep_up)
    return bridge
