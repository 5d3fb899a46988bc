"""A card field that a plugin declares: its type, and how its values are checked, compared and shown."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from otter_platform.model import limits
from otter_platform.model.argument_types import Day
from otter_platform.model.errors import PluginError

Tone = Literal["plain", "good", "warning", "danger"]
FieldKind = Literal["choice", "number", "day", "flag", "text"]

_NAME = re.compile(r"(?=.{1,30}$)[a-z]+(_[a-z]+)*")
_KINDS: dict[object, FieldKind] = {int: "number", float: "number", date: "day", bool: "flag", str: "text"}
_LARGEST = 10**15  # a float holds every whole number up to here
# The core's own arguments, keys of a card, search terms and orders.
RESERVED = frozenset({
    "add_assignees", "add_labels", "after", "archived", "assignee", "assignees", "badges", "before", "board",
    "board_id", "board_list", "cancelled", "card", "completed_at", "created_at", "ctx", "description", "done", "due",
    "due_date", "id", "idempotency_key", "imported_assignees", "is", "key", "label", "labels", "list", "list_id",
    "list_name", "name", "number", "overdue", "place", "remove_assignees", "remove_labels", "started_at", "title",
    "total", "updated", "updated_at", "url", "version",
})  # fmt: skip
# What the bundled plugins add to a card's JSON. A field of such a name could be written, but never read.
RESERVED |= {
    "attachment_count", "attachments", "blocked", "blocked_by", "checklist", "checklist_done", "claimed_by",
    "claimed_until", "comment_count", "comments", "repeat",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class CardField:
    """`plugin.card_field` makes one, and docs describe its arguments."""

    plugin: str
    name: str
    type: Any
    title: str
    description: str = ""
    quick_add: Mapping[str, Any] = field(default_factory=dict)
    face: str | None = None
    tones: Mapping[Any, Tone] = field(default_factory=dict)
    highest_first: bool = False
    totalled: bool = False

    @cached_property
    def choices(self) -> tuple[str, ...]:
        """From the lowest to the highest. Empty unless its type is a Literal."""
        return get_args(self._bare_type) if get_origin(self._bare_type) is Literal else ()

    @cached_property
    def kind(self) -> FieldKind:
        return "choice" if self.choices else _KINDS[self._bare_type]

    @cached_property
    def annotation(self) -> Any:
        """Its type as an argument."""
        described = [Field(description=self.description)] if self.description else []
        match self.kind:
            case "choice":
                return Annotated[self.type, BeforeValidator(self.as_declared), *described]
            case "number":
                return Annotated[self.type, BeforeValidator(_not_a_flag), AfterValidator(_within_range), *described]
            case "day":
                extras = (each for each in get_args(self.type)[1:] if each not in get_args(Day))
                return Annotated[Day, *extras, Field(), *described]
            case "text":
                return Annotated[str, Field(max_length=limits.TITLE), *get_args(self.type)[1:], *described]
        return Annotated[self.type, Field(), *described]

    def read(self, value: Any) -> Any:
        """Check a value that did not come as an argument, and give it as it is stored. Raises ValidationError."""
        return self.plain(self._adapter.validate_python(value))

    def plain(self, value: Any) -> Any:
        """A valid value as JSON has it. None stands for no value, and so do empty text and an unticked flag."""
        if value is False or value == "":
            return None
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return value.isoformat() if isinstance(value, date) else value

    def as_declared(self, value: Any) -> Any:
        """A choice in the case that it was declared in."""
        typed = value.casefold() if isinstance(value, str) else None
        return next((each for each in self.choices if each.casefold() == typed), value)

    def holds(self, value: Any) -> bool:
        """False for what was stored when the field had another type."""
        try:
            return self.read(value) is not None
        except ValidationError:
            return False

    def check(self) -> None:
        def fail(cause: str, fix: str) -> PluginError:
            return PluginError(f"its card field {self.name!r} {cause}", fix)

        if not _NAME.fullmatch(self.name):
            raise fail("cannot be an argument and a search term", "Use up to 30 lower-case letters and underscores")
        if self.name in RESERVED or hasattr(BaseModel, self.name) or self.name.startswith("model_"):
            raise fail("has a name that cards already use", "Choose another")
        if not all(isinstance(each, str) and each for each in self.choices):
            raise fail("has a choice that is not text", "Use a Literal of words, or int")
        if not self.choices and self._bare_type not in _KINDS:
            raise fail("has a type that cannot be stored", 'Use Literal["a", "b"], int, float, date, bool or str')
        if self.totalled and self.kind != "number":
            raise fail("is not a number, so it has no total", "Remove totalled=")
        for word, value in self.quick_add.items():
            if word.split() != [word] or not self.holds(value):
                raise fail(f"cannot take {word!r}: {value!r} in quick_add", "Map single words to values of its type")

    @cached_property
    def _bare_type(self) -> Any:
        return get_args(self.type)[0] if get_origin(self.type) is Annotated else self.type

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation, config=ConfigDict(allow_inf_nan=False))


def _not_a_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


def _within_range(value: float) -> float:
    if abs(value) > _LARGEST:
        raise ValueError(f"must be at most {_LARGEST:,} either side of zero")
    return value
