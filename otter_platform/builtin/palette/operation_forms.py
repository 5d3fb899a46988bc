"""A form for any operation, made from its arguments."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from otter_platform.model import limits
from otter_platform.model.records import Board, BoardList, Card, Label, Member
from otter_platform.operations.context import Context
from otter_platform.operations.operation import Operation
from otter_platform.operations.references.named import labels_of, lists_of
from otter_platform.operations.schemas import flat_schema
from otter_platform.operations.signature import Parameter

Choices = list[tuple[str, str]]  # each a value, and what a person calls it

_FOR_PROGRAMS = ("idempotency_key", "version", "cursor", "limit")  # left out where they are optional
_UNKNOWN_TO_PEOPLE = ("id", "token", "entry", "run")
_LABELS = {"list_name": "List", "q": "Filter", "url": "URL"}


@dataclass(frozen=True)
class FormField:
    name: str
    label: str
    widget: str  # an input's type, or: lines, textarea, select, checkboxes, card
    required: bool
    help: str
    value: Any
    choices: Choices


class PageContext:
    """What the person has open: a card, a board, or neither."""

    def __init__(self, ctx: Context, card: str) -> None:
        self.ctx = ctx
        self.board = ctx.board if ctx.board_id else None
        self.card: dict[str, Any] | None = ctx.call("show_card", card=card) if card and self.board else None

    def given(self, operation: Operation) -> dict[str, Any]:
        """The arguments that the open card or board supplies, so that the form need not ask for them."""
        given: dict[str, Any] = {"board": self.board.id} if self.board and operation.on_board else {}
        if self.card and operation.locator and operation.locator.refers_to is Card:
            given[operation.locator.name] = self.card["id"]
            if operation.name == "edit_card":
                given["version"] = self.card["version"]
        return given

    def fields(self, operation: Operation) -> list[FormField] | None:
        """None if it needs something that a form cannot ask for, such as the id of a plugin's row."""
        given, fields = self.given(operation), []
        for name, parameter in operation.parameters.items():
            if name in given or (_is_spare(operation, name) and not parameter.required):
                continue
            if field := self._field(operation, parameter):
                fields.append(field)
            elif parameter.required:
                return None
        return fields

    def _field(self, operation: Operation, parameter: Parameter) -> FormField | None:
        name, schema = parameter.name, _schemas(operation)[parameter.name]
        if name in _UNKNOWN_TO_PEOPLE or name.endswith("_id") or (parameter.kind and not self.board):
            return None
        value = self._present(operation).get(name)
        value = schema.get("default") if value is None else value
        item = schema.get("items", schema)
        choices = [(each, spoken(each)) for each in item.get("enum", ())]
        if parameter.refers_to is Card:
            widget = "lines" if parameter.is_list else "card"
        elif parameter.kind or choices:
            if not (choices := choices or self._choices(operation, parameter.refers_to)):
                return None
            widget = "checkboxes" if schema["type"] == "array" else "select"
        elif name in operation.file_arguments:
            widget = "file"
        elif item["type"] in ("object", "array"):
            return None
        elif schema["type"] == "boolean" and value is None and not isinstance(parameter.default, bool):
            widget, choices = "select", [("true", "Yes"), ("false", "No")]
        else:
            widget = _plain_widget(name, schema)
        # Leave out the description of how to write a reference or a date, because the control picks one.
        note = "" if widget in ("card", "date") or parameter.kind else schema.get("description", "")
        return FormField(name, _LABELS.get(name, spoken(name)), widget, parameter.required, note, value, choices)

    def _present(self, operation: Operation) -> Mapping[str, Any]:
        """The current values that an edit would replace."""
        if self.card and operation.name == "edit_card":
            return self.card
        if operation.name == "edit_profile":
            return {"name": self.ctx.person.name}
        if self.board and operation.name == "edit_board":
            return {"title": self.board.title, "time_zone": self.board.time_zone}
        return {}

    def _choices(self, operation: Operation, kind: type) -> Choices:
        if kind is BoardList:
            wanted = operation.name == "restore_list"
            return [(each.id, each.name) for each in self._lists if each.archived == wanted]
        if kind is Board:
            return [(each.id, each.title) for each in self._other_boards if each.role.covers(operation.role)]
        return self._members if kind is Member else self._labels if kind is Label else []

    @cached_property
    def _lists(self) -> list[BoardList]:
        return lists_of(self.ctx.conn, self.ctx.board.id)

    @cached_property
    def _members(self) -> Choices:
        return [(each.email, f"{each.name} ({each.email})" if each.name else each.email) for each in self.ctx.members()]

    @cached_property
    def _labels(self) -> Choices:
        return [(each.id, each.name) for each in labels_of(self.ctx.conn, self.ctx.board.id)]

    @cached_property
    def _other_boards(self) -> list[Board]:
        return [each for each in self.ctx.txn.visible_boards() if each.id != self.ctx.board_id and not each.archived]


def spoken(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _is_spare(operation: Operation, name: str) -> bool:
    """Whether the form can leave out this optional argument.

    For example, a form with a `labels` field needs none for `label`, `add_labels` or `remove_labels`.
    """
    wholes = {f"{name}s", name.removeprefix("add_"), name.removeprefix("remove_")} - {name}
    return name in _FOR_PROGRAMS or name == "board" or not wholes.isdisjoint(operation.parameters)


def _plain_widget(name: str, schema: dict[str, Any]) -> str:
    if schema["type"] != "string":
        return {"array": "lines", "boolean": "checkbox"}.get(schema["type"], "number")
    if schema.get("format") == "date":
        return "date"
    if "password" in name:
        return "password"
    return "textarea" if schema.get("maxLength", 0) > 10 * limits.TITLE else "text"


@lru_cache(maxsize=512)
def _schemas(operation: Operation) -> dict[str, dict[str, Any]]:
    """The tools' flat schemas, with what those leave out, such as `format`."""
    full = operation.model.model_json_schema()["properties"]
    flat = flat_schema(operation.model)["properties"]
    return {name: full[name].get("anyOf", [full[name]])[0] | each for name, each in flat.items()}
