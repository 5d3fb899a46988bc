"""What there is on a board to build an automation from: the events that can happen, and the operations that a plugin
may run by itself."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from otter_platform.host.platform import platform_of
from otter_platform.model.errors import BadInput
from otter_platform.model.event_types import CORE_EVENT_WORDS
from otter_platform.model.records import BoardList, Card, Label, Member
from otter_platform.model.roles import MEMBER
from otter_platform.operations.context import Context
from otter_platform.operations.operation import ExternalOperation, Operation
from otter_platform.operations.schemas import flat_schema
from otter_platform.operations.signature import Parameter
from otter_platform.operations.validation import explained, unknown_name

_NOT_ASKED_FOR = ("board", "idempotency_key", "version")


@dataclass(frozen=True)
class Argument:
    required: bool
    schema: Mapping[str, Any]  # as a tool's, with `format` and `maxLength` too
    refers_to: type | None  # such as Card or Member, if it is a reference


@dataclass(frozen=True)
class Action:
    """An operation that changes one board, that a member may call with no approval, and that can be undone."""

    name: str
    title: str
    plugin: str  # its plugin's title; empty for the core
    description: str
    _operation: Operation

    @property
    def arguments(self) -> Mapping[str, Argument]:
        return _arguments(self._operation)


def actions_on(ctx: Context) -> list[Action]:
    """The actions of the core, and of the plugins that are on for this board."""
    platform = platform_of(ctx)
    return [
        Action(
            name=each.name,
            title=each.short_name.replace("_", " "),
            plugin=platform.plugins.entries[each.plugin].title if each.plugin else "",
            description=each.purpose,
            _operation=each.as_offered(ctx.board.plugins),
        )
        for each in platform.registry
        if not _obstacle(ctx, each)
    ]


def checked_arguments(
    ctx: Context, name: str, arguments: Mapping[str, Any], *, later: Collection[str] = ()
) -> dict[str, Any]:
    """Check a call of an action without making it. `later` names the arguments whose values are not known yet.

    Gives the arguments as they can be kept: a list or a label by its name, a member by email, and a card by number.
    """
    operation = ctx.runtime.registry.find(name)
    if obstacle := _obstacle(ctx, operation):
        raise BadInput(f"{name} cannot be run by itself: {obstacle}.")
    operation = operation.as_offered(ctx.board.plugins)
    known = _arguments(operation)
    if unknown := {*arguments, *later} - set(known):
        raise unknown_name("argument", min(unknown), known, f"{name} takes")
    if missing := [each for each in known if known[each].required and each not in (*arguments, *later)]:
        raise BadInput(f"{missing[0]}: is required.")
    return {each: _kept(ctx, operation.parameters[each], value) for each, value in arguments.items()}


def events_on(ctx: Context) -> dict[str, str]:
    """The types of event on this board, each with words that follow "when"."""
    events = dict(CORE_EVENT_WORDS)
    for entry in platform_of(ctx).plugins.healthy:
        if entry.plugin and entry.name in ctx.board.plugins:
            # Unless a plugin says otherwise, each of its writes records an event of its own name.
            writes = (each.short_name for each in entry.operations if each.writes and each.role is MEMBER)
            words = entry.plugin.events or {each: f"someone uses “{each.replace('_', ' ')}”" for each in writes}
            events |= {f"{entry.name}.{name}": text for name, text in words.items()}
    return events


def _obstacle(ctx: Context, operation: Operation) -> str | None:
    if isinstance(operation, ExternalOperation) or not (operation.writes and operation.on_board):
        return "it does not change a board"
    if operation.plugin and operation.plugin not in ctx.board.plugins:
        return f"the plugin {operation.plugin} is switched off here"
    if not MEMBER.covers(operation.role):
        return "it is for an owner"
    if operation.confirm or operation.in_person or operation.secret or operation.second_boards:
        return "it needs a person's approval"
    if operation.irreversible:
        return "it cannot be undone"
    if operation.plugin is None and operation.name in ("undo", "redo"):
        return "taking changes back is for people"
    return None


def _kept(ctx: Context, parameter: Parameter, value: Any) -> Any:
    if (value is None and not parameter.required) or (value == "" and parameter.clearable):
        return value
    try:
        TypeAdapter(parameter.annotation).validate_python(value)
    except ValidationError as error:
        raise explained(error).about(parameter.name) from None
    if parameter.kind is None:
        return value
    found = [parameter.kind.find(ctx.txn, ctx.board.id, each) for each in (value if parameter.is_list else [value])]
    names = [_name_of(each) for each in found]
    return names if parameter.is_list else names[0]


def _name_of(thing: Any) -> str:
    if isinstance(thing, Card):
        return f"#{thing.number}"
    if isinstance(thing, Member):
        return thing.email
    return thing.name if isinstance(thing, BoardList | Label) else str(thing.id)


@lru_cache(maxsize=512)
def _arguments(operation: Operation) -> dict[str, Argument]:
    full, flat = operation.model.model_json_schema()["properties"], flat_schema(operation.model)["properties"]
    return {
        name: Argument(each.required, full[name].get("anyOf", [full[name]])[0] | flat[name], each.refers_to)
        for name, each in operation.parameters.items()
        if name not in _NOT_ASKED_FOR or (each.required and name != "board")
    }
