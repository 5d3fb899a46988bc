"""The Rules page, and what a rule can be made of."""

from collections.abc import Mapping
from typing import Any
from zoneinfo import ZoneInfo

from typing_extensions import TypedDict

from otter_platform.api import (
    OWNER,
    VIEWER,
    Action,
    Argument,
    Board,
    BoardList,
    Card,
    CardField,
    Context,
    Label,
    Member,
    actions_on,
    card_fields,
    events_on,
)
from otter_plugins.rules.model import PAUSED, plugin, rules_of
from otter_plugins.rules.operations import rule_log, view
from otter_plugins.rules.placeholders import HELP
from otter_plugins.rules.recipes import recipes
from otter_plugins.rules.wording import PHRASES

FIRINGS_SHOWN = 50
_REFERENCES: dict[type | None, str] = {BoardList: "list", Member: "person", Label: "label", Card: "card"}


class Choices(TypedDict):
    events: dict[str, str]
    tools: dict[str, list[str]]
    placeholders: str
    examples: list[dict[str, Any]]


@plugin.operation("GET /api/boards/{board}/rules/choices", role=VIEWER, listed=False)
def rule_choices(ctx: Context) -> Choices:
    """What an automation rule on this board can be made of: events, tools with their arguments, and ready-made rules
    as add_rule takes them."""
    tools = {each.name: [name for name in each.arguments if name != "card"] for each in actions_on(ctx)}
    return Choices(events=events_on(ctx), tools=tools, placeholders=f"{HELP}.", examples=recipes(ctx))


@plugin.panel("board_page", "page.html", title="Rules", icon="bolt")
def page(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    events, rules = events_on(ctx), rules_of(ctx)
    opened = next((each for each in rules if each.id == query.get("log")), None)
    return {
        "rules": [view(each, events) for each in rules],
        "opened": opened and opened.id,
        "next_run": opened and opened.next_at and opened.next_at.astimezone(ZoneInfo(ctx.board.time_zone)).date(),
        "log": opened and rule_log(ctx, opened, FIRINGS_SHOWN),
        "names": {each.email: each.name for each in ctx.members() if each.name},
        "form": _form(ctx, events) if ctx.board.role is OWNER and not ctx.board.archived else None,
    }


@plugin.panel("board_toolbar", "paused.html")
def paused_notice(ctx: Context, board: Board) -> dict[str, Any] | None:
    if board.role is not OWNER or PAUSED not in board.follows.get(plugin.name, ()):
        return None
    return {"count": count} if (count := sum(bool(rule.problem) for rule in rules_of(ctx))) else None


def _form(ctx: Context, events: Mapping[str, str]) -> dict[str, Any]:
    """Lists and not dicts, because the page's JSON sorts keys."""
    own_fields = [each for each in card_fields(ctx) if each.within]
    actions = [_action(each, own_fields) for each in actions_on(ctx)]
    return {
        "events": list(events.items()),
        "actions": [each for each in actions if each],
        "phrases": PHRASES,
        "recipes": recipes(ctx),
        "lists": [each["name"] for each in ctx.call("list_lists") if not each["archived"]],
        "people": [(each.email, each.name or each.email) for each in ctx.members()],
        "has_parents": "subcards" in ctx.board.plugins,
    }


def _action(action: Action, own_fields: list[CardField]) -> dict[str, Any] | None:
    """None if it needs something that the form cannot ask for, such as a file."""
    fields: list[dict[str, Any]] = []
    for name, argument in action.arguments.items():
        if name == "card" and argument.refers_to is Card:
            continue
        if inner := [each for each in own_fields if each.within == name]:
            fields += map(_own_field, inner)
        elif field := _field(argument):
            fields.append({"name": name, "required": argument.required, **field})
        elif argument.required:
            return None
    return {"tool": action.name, "title": action.title, "plugin": action.plugin, "fields": fields}


def _own_field(field: CardField) -> dict[str, Any]:
    """A field that the board has defined is a key inside an argument, and the form names it with a dot."""
    kind = {"flag": "boolean", "day": "day", "number": "number", "person": "person"}.get(field.kind, "string")
    choices = field.choices if field.kind in ("choice", "choices") else None
    return {"name": f"{field.within}.{field.title}", "kind": kind, "many": field.kind == "choices", "choices": choices}


def _field(argument: Argument) -> dict[str, Any] | None:
    is_list = argument.schema["type"] == "array"
    item = argument.schema["items"] if is_list else argument.schema
    if item["type"] in ("object", "array") or argument.refers_to not in (None, *_REFERENCES):
        return None
    if argument.refers_to:
        kind = _REFERENCES[argument.refers_to]
    elif item.get("format") == "date":
        kind = "day"
    elif item.get("maxLength", 0) > 5_000:
        kind = "prose"
    else:
        kind = {"integer": "number"}.get(item["type"], item["type"])
    return {"kind": kind, "many": is_list, "choices": item.get("enum")}
