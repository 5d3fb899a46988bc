"""Hooks that add to what MCP clients are offered, while the plugin is on for a board within the caller's reach."""

from collections.abc import Iterable, Mapping
from typing import Any

from otter_platform.host.hookspecs.markers import hookspec
from otter_platform.model.resources import Resource


@hookspec
def otter_resources() -> Iterable[Resource]:
    """When a client lists or reads resources: documents that are the same for every caller.

    After an exception they are left out.
    """
    raise NotImplementedError


@hookspec
def otter_tool_meta(tool: str) -> Mapping[str, Any] | None:
    """For each tool in a client's list, the core's too: keys for its `_meta`, such as the MCP App that shows it.

    Of two plugins that give one key, the first keeps it. After an exception the tool is listed without them.
    """
    raise NotImplementedError
