"""`/mcp/research`: only `search` and `fetch`, the two read-only tools that ChatGPT's deep research looks for."""

from typing import Any

from mcp import types

from otter_platform.doors.mcp.replies import ToolCall
from otter_platform.host.platform import Platform
from otter_platform.model.errors import NotFound
from otter_platform.model.text import quoted
from otter_platform.operations.schemas import portable_schema, reply_schema

_OPERATIONS = {"search": "research__search", "fetch": "research__fetch"}


def research_tools(platform: Platform) -> list[types.Tool]:
    """None where the plugin `research` is left out."""
    return [
        types.Tool(
            name=name,
            description=operation.description,
            input_schema=_only_required(portable_schema(operation, board_is_known=True)),
            output_schema=reply_schema(operation),
            annotations=types.ToolAnnotations(read_only_hint=True, destructive_hint=False, open_world_hint=False),
        )
        for name, full_name in _OPERATIONS.items()
        if (operation := platform.registry.get(full_name))
    ]


def research_call(name: str, arguments: dict[str, Any]) -> ToolCall:
    if name not in _OPERATIONS:
        raise NotFound(f"no such tool: {quoted(name)}. This address has search and fetch. The others are at /mcp.")
    return ToolCall(_OPERATIONS[name], arguments)


def _only_required(schema: dict[str, Any]) -> dict[str, Any]:
    """Each tool must have exactly one argument, so the optional `board` beside a card is not shown."""
    return schema | {"properties": {name: schema["properties"][name] for name in schema["required"]}}
