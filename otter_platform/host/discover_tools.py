"""The operation that finds the tools that are left out of the default list."""

import re
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.host.core import core
from otter_platform.model.roles import ANYONE
from otter_platform.model.text import listed
from otter_platform.operations.catalog import tools_for
from otter_platform.operations.context import Context
from otter_platform.operations.operation import Operation
from otter_platform.operations.schemas import portable_schema, reply_schema

_IN_FULL = 3  # up to this many tools come with their replies' schemas, which are long


class ToolView(TypedDict):
    name: str
    description: str
    route: str
    writes: bool
    input_schema: dict[str, Any]
    output_schema: NotRequired[dict[str, Any]]


class Tools(TypedDict):
    tools: list[ToolView]
    note: NotRequired[str]


@core.operation("GET /api/tools", role=ANYONE)
def discover_tools(
    ctx: Context, pattern: Annotated[str, Field(max_length=200, description="words to find; empty for all")] = ""
) -> Tools:
    """Find the tools that are not listed (archive a list, edit labels, move a card to another board, ...), with their
    arguments. Call one with run_tool."""
    tools, alternatives = tools_for(ctx), _alternatives(pattern)
    ranks = {tool.name: _rank(tool, alternatives) for tool in tools}
    found = sorted((tool for tool in tools if ranks[tool.name]), key=lambda tool: -ranks[tool.name])
    if not found:
        return Tools(tools=[], note=_advice(tools, alternatives))
    bound = ctx.caller.only_board is not None
    return Tools(
        tools=[_view(tool, bound, in_full=len(found) <= _IN_FULL or tool.name == pattern.strip()) for tool in found]
    )


def _alternatives(pattern: str) -> list[list[str]]:
    """Models also write globs and regular expressions, so `|` means or, and other signs only part words."""
    parts = (re.findall(r"\w+", part) for part in pattern.lower().split("|"))
    # Without their plural endings, so that "edit labels" finds edit_label.
    return [[word.removesuffix("s") for word in words] for words in parts if words] or [[]]


def _rank(tool: Operation, alternatives: list[list[str]]) -> int:
    """0 unless it has every word of an alternative. The more of them are in its name, the higher."""
    text = f"{tool.name} {tool.description}".lower()
    fitting = (words for words in alternatives if all(word in text for word in words))
    return max((1 + sum(len(word) for word in words if word in tool.name) for words in fitting), default=0)


def _advice(tools: list[Operation], alternatives: list[list[str]]) -> str:
    words = {word for each in alternatives for word in each if len(word) > 2}
    near = [tool.name for tool in tools if any(word in tool.name for word in words)]
    hint = f"These have one in their name: {listed(near, 30)}." if near else "Try another word, or none for all."
    return f"No tool has all these words. {hint} A plugin's tools are missing while it is off: see list_plugins."


def _view(tool: Operation, bound: bool, *, in_full: bool) -> ToolView:
    view = ToolView(
        name=tool.name,
        description=tool.description,
        route=str(tool.routes[0]),
        writes=not tool.only_reads,
        input_schema=portable_schema(tool, board_is_known=bound),
    )
    if in_full and (schema := reply_schema(tool)):
        view["output_schema"] = schema
    return view
