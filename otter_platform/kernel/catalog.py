"""Which tools a caller has, and the operation that finds the ones left out of the default list."""

from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.kernel.context import Context
from otter_platform.kernel.core import core
from otter_platform.kernel.operation import Operation
from otter_platform.kernel.permissions import refusal
from otter_platform.kernel.roles import ANYONE
from otter_platform.kernel.schemas import portable_schema


class ToolView(TypedDict):
    name: str
    description: str
    route: str
    writes: bool
    input_schema: dict[str, Any]


class Tools(TypedDict):
    tools: list[ToolView]


@core.operation("GET /api/tools", role=ANYONE)
def discover_tools(
    ctx: Context, pattern: Annotated[str, Field(max_length=200, description="words to find; empty for all")] = ""
) -> Tools:
    """Find the tools that are not listed (archive a list, edit labels, move a card to another board, ...), with their
    arguments. Call one with run_tool."""
    # Without their plural endings, so that "edit labels" finds edit_label.
    words = [word.removesuffix("s") for word in pattern.lower().replace("*", " ").split()]
    bound = ctx.caller.only_board is not None
    return Tools(
        tools=[
            ToolView(
                name=tool.name,
                description=tool.description,
                route=str(tool.routes[0]),
                writes=not tool.only_reads,
                input_schema=portable_schema(tool, board_is_known=bound),
            )
            for tool in tools_for(ctx)
            if all(word in f"{tool.name} {tool.description}".lower() for word in words)
        ]
    )


def tools_for(ctx: Context) -> list[Operation]:
    return [operation for operation in offered_to(ctx) if not operation.prompt]


def offered_to(ctx: Context) -> list[Operation]:
    """A plugin counts when it is on for a board within reach; with no board yet, the default plugins do."""
    platform = ctx.txn.platform
    boards = ctx.boards()
    on = {name for board in boards for name in board.plugins} if boards else platform.plugins.switched_on({})
    return [
        operation
        for operation in (*platform.registry, *platform.registry.runtime)
        if not operation.in_person
        and (operation.plugin is None or operation.plugin in on)
        and refusal(operation, ctx.caller) is None
    ]
