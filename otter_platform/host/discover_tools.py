"""The operation that finds the tools that are left out of the default list."""

import re
from typing import Annotated, Any, NamedTuple, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.host.core import core
from otter_platform.model.ranking import WordIndex, rank
from otter_platform.model.roles import ANYONE
from otter_platform.model.text import fold
from otter_platform.operations.catalog import plugins_in_reach, tools_for
from otter_platform.operations.context import Context
from otter_platform.operations.operation import Operation
from otter_platform.operations.schemas import portable_schema, reply_schema

_IN_FULL = 3  # up to this many tools come with their replies' schemas, which are long
_ENOUGH = 8
_NEARLY = 0.6  # of the best score


class ToolView(TypedDict):
    name: str
    description: str
    route: str
    writes: bool
    input_schema: NotRequired[dict[str, Any]]
    output_schema: NotRequired[dict[str, Any]]


class Tools(TypedDict):
    tools: list[ToolView]
    note: NotRequired[str]


@core.operation("GET /api/tools", role=ANYONE)
def discover_tools(
    ctx: Context,
    pattern: Annotated[str, Field(max_length=200, description="words to find; empty for all")] = "",
    limit: Annotated[int, Field(ge=0, description="how many get their schemas")] = 512,
) -> Tools:
    """Find the tools that are not listed (archive a list, edit labels, move a card to another board, ...), with their
    arguments. Call one with run_tool."""
    tools = tools_for(ctx)
    # The tools of plugins that are off take part, so that one of their words is not mistaken for a typo.
    on = plugins_in_reach(ctx)
    absent = [each for each in ctx.runtime.registry if each.plugin and each.plugin not in on and not each.in_person]
    fits = _fits([*tools, *absent], pattern)
    found = _best(tools, fits)
    bound = ctx.caller.only_board is not None
    views = [
        _view(tool, bound, in_full=len(found) <= _IN_FULL or tool.name == pattern.strip()) for tool in found[:limit]
    ]
    reply = Tools(tools=views + [_brief(tool) for tool in found[limit:]])
    if found[limit:]:
        reply["note"] = (
            f"Those after the first {limit} come without their arguments. Search for one by name to get them."
        )
    missing = _best(absent, fits) if pattern.strip() else []
    if missing and (
        not found or (fits[missing[0].name].has_every_word and fits[missing[0].name] > fits[found[0].name])
    ):
        off = f"{missing[0].name} belongs to the plugin {missing[0].plugin}, which is switched off on your boards."
        reply["note"] = f"{off} An owner can switch it on: see list_plugins."
    elif not found:
        reply["note"] = "No tool fits these words. Try others, or none for all the tools."
    return reply


class _Fit(NamedTuple):
    has_every_word: bool
    letters_in_name: int
    score: float


def _fits(tools: list[Operation], pattern: str) -> dict[str, _Fit]:
    """By name, for the tools that fit at all. Models also write globs and regular expressions, so `|` means or, and
    other signs only part words."""
    index = WordIndex()
    for tool in tools:
        index.add(tool.name, tool.name, fold(" ".join([tool.description, *tool.parameters])))
    fits: dict[str, _Fit] = {}
    for words in [each for part in pattern.lower().split("|") if (each := re.findall(r"\w+", part))] or [[]]:
        scores = rank([index], " ".join(words))
        # Without their plural endings, so that "edit labels" is in the name edit_label.
        parts = [word.removesuffix("s") for word in words]
        for tool in tools:
            has_all = all(each in f"{tool.name} {tool.description}".lower() for each in parts)
            in_name = sum(len(each) for each in parts if len(each) > 2 and each in tool.name) * has_all
            if has_all or tool.name in scores:
                fit = _Fit(has_all, in_name + 1_000 * (words == [tool.name]), scores.get(tool.name, 0.0))
                fits[tool.name] = max(fit, fits.get(tool.name, fit))
    return fits


def _best(tools: list[Operation], fits: dict[str, _Fit]) -> list[Operation]:
    """All that have every word, or if those are few, also the nearest of the others."""
    found = sorted((tool for tool in tools if tool.name in fits), key=lambda tool: fits[tool.name], reverse=True)
    least = max((each.score for each in fits.values()), default=0) * _NEARLY
    whole = [tool for tool in found if fits[tool.name].has_every_word]
    nearest = [tool for tool in found[len(whole) :] if fits[tool.name].score >= least]
    return whole + nearest[: max(0, _ENOUGH - len(whole))]


def _brief(tool: Operation) -> ToolView:
    return ToolView(name=tool.name, description=tool.purpose, route=str(tool.routes[0]), writes=not tool.only_reads)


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
