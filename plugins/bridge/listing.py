"""Reading a server's list of tools, so that an odd one spoils no other."""

from dataclasses import dataclass
from typing import Any

import mcp

from otter_plugins.bridge.transports import Down

_LONGEST_DESCRIPTION = 4_000
_MOST_PAGES = 100


@dataclass(frozen=True)
class Listed:
    description: str
    schema: dict[str, Any]
    only_reads: bool
    destructive: bool


async def fetch_tools(client: mcp.Client) -> dict[str, Listed]:
    found, cursor = {}, None
    for _ in range(_MOST_PAGES):
        page = await client.list_tools(cursor=cursor)
        for tool in page.tools:
            hints = tool.annotations or mcp.types.ToolAnnotations()
            description = (tool.description or "").strip()[:_LONGEST_DESCRIPTION] or f"Its tool {tool.name}."
            only_reads, destructive = hints.read_only_hint is True, hints.destructive_hint is not False
            found[tool.name] = Listed(description, tool.input_schema, only_reads, destructive)
        if not (cursor := page.next_cursor):
            return found
    raise Down(f"its list of tools goes on for more than {_MOST_PAGES} pages")


async def mend_listing(message: Any, call_next: Any) -> Any:
    """Client middleware. The SDK refuses a whole list over one tool that breaks the protocol's rules."""
    result = await call_next(message)
    if message.method != "tools/list" or not isinstance(result.get("tools"), list):
        return result
    named = (each for each in result["tools"] if isinstance(each, dict) and isinstance(each.get("name"), str))
    return result | {"tools": [_mended(each) for each in named if not _needs_a_task(each)]}


def _needs_a_task(tool: dict[str, Any]) -> bool:
    """Tasks are not bridged, so every call of it would fail."""
    return _only(tool.get("execution"), str).get("taskSupport") == "required"


def _mended(tool: dict[str, Any]) -> dict[str, Any]:
    schema = _only(tool.get("inputSchema"), object) | {"type": "object"}
    schema.pop("$schema", None)
    if "properties" in schema:
        properties = _only(schema["properties"], object).items()
        schema["properties"] = {name: each if isinstance(each, dict) else {} for name, each in properties}
    required = schema.pop("required", None)
    if isinstance(required, list):
        schema["required"] = [each for each in required if isinstance(each, str)]
    hints = {key: value for key, value in _only(tool.get("annotations"), bool).items() if key.endswith("Hint")}
    description = _only(tool, str).get("description", "")
    return {"name": tool["name"], "description": description, "inputSchema": schema, "annotations": hints}


def _only(node: object, kind: type) -> dict[str, Any]:
    return {key: value for key, value in node.items() if isinstance(value, kind)} if isinstance(node, dict) else {}
