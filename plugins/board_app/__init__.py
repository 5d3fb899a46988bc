"""The board inside the chat: an MCP App that shows `show_board`'s result, and changes it through the usual tools."""

from functools import cache
from pathlib import Path
from typing import Any

from otter_platform.api import Plugin, Resource

plugin = Plugin(
    "board_app",
    title="Board in the chat",
    description="Shows a board as columns in assistants that support MCP Apps.",
    api=1,
    per_board=False,
)

URI = "ui://otter/board.html"
_VIEW = Path(__file__).parent / "view"
_SCRIPTS = ("host.js", "drawing.js", "dragging.js", "board.js")


@plugin.hook
def otter_resources() -> list[Resource]:
    description = "The view of show_board's result."
    return [
        Resource(URI, "Board view", _page(), "text/html;profile=mcp-app", description, {"ui": {"prefersBorder": True}})
    ]


@plugin.hook
def otter_tool_meta(tool: str) -> dict[str, Any] | None:
    return {"ui": {"resourceUri": URI}} if tool == "show_board" else None


@cache
def _page() -> str:
    """One document, because a host lets an App load nothing else. So the modules become one, without their imports."""
    lines = [line for name in _SCRIPTS for line in _read(name).splitlines() if not line.startswith("import ")]
    return _read("page.html").replace("/* styles */", _read("board.css")).replace("/* scripts */", "\n".join(lines))


def _read(name: str) -> str:
    return (_VIEW / name).read_text(encoding="utf-8")
