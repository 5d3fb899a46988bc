"""A card field that a plugin declares: its type, and how its values are checked, compared and shown."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, NewType, get_args, get_origin
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from otter_platform.model import limits
from otter_platform.model.argument_types import Day, Reference
from otter_platform.model.errors import PluginError
from otter_platform.model.records import Card, Member
from otter_platform.model.text import listed, name_key, quoted
from otter_platform.model.unknown_value import UnknownValue

Tone = Literal["plain", "good", "warning", "danger"]
FieldKind = Literal["choice", "choices", "person", "card", "number", "day", "flag", "text", "url"]
Url = NewType("Url", str)


@dataclass(frozen=True)
class Option:
    """One thing that a field can be set to. Cards store its id, so it can be renamed."""

    id: str
    name: str  # in a card's JSON
    aliases: Sequence[str] = ()  # other words that callers may use for it, such as "current"
    label: str = ""  # on pages, if that is not its name
    closed: bool = False  # it is left out of menus and of copies


_NAME = re.compile(r"(?=.{1,30}$)[a-z]+(_[a-z]+)*")
_KINDS: dict[object, FieldKind] = {
    int: "number", float: "number", date: "day", bool: "flag", str: "text", Url: "url",
    Option: "choice", list[Option]: "choices", Member: "person", Card: "card",
}  # fmt: skip
_LARGEST = 10**15  # a float holds every whole number up to here
_LONGEST_URL = 2_000
_MOST_CHOSEN = 100
# The core's own arguments, keys of a card, search terms and orders.
CORE_NAMES = frozenset({
    "add_assignees", "add_labels", "after", "archived", "assignee", "assignees", "badges", "before", "board",
    "board_id", "board_list", "cancelled", "card", "completed", "completed_at", "created", "created_at", "ctx",
    "description", "done", "due", "due_date", "id", "idempotency_key", "imported_assignees", "is", "key", "kind",
    "label", "labels", "list", "list_id", "list_kind", "list_name", "name", "number", "overdue", "place",
    "remove_assignees", "remove_labels", "started", "started_at", "title", "total", "updated", "updated_at",
    "url", "version",
})  # fmt: skip
# With what the bundled plugins add to a card's JSON. A field of such a name could be written, but never read.
RESERVED = CORE_NAMES | {
    "attachment_count", "attachments", "blocked", "blocked_by", "checklist", "checklist_done", "children", "claimed_by",
    "claimed_until", "comment_count", "comments", "links", "repeat", "waiting_for",
}  # fmt: skip


def check_name(name: str, noun: str, taken: frozenset[str]) -> None:
    if not _NAME.fullmatch(name):
        cause = "cannot be an argument and a search term"
        raise PluginError(f"its {noun} {name!r} {cause}", "Use up to 30 lower-case letters and underscores")
    if name in taken or hasattr(BaseModel, name) or name.startswith("model_"):
        raise PluginError(f"its {noun} {name!r} has a name that cards already use", "Choose another")


@dataclass(frozen=True, eq=False)
class CardField:
    """`plugin.card_field` makes one, and docs describe its arguments. `card_fields(ctx)` gives those of a board.

    A value has two forms. It is stored with ids, and shown to callers with names and card numbers.
    """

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
    icon: str | Mapping[Any, str] = ""
    list_options: Callable[[Any], Sequence[Option]] | None = None  # takes a Context
    board_options: Sequence[Option] = ()  # filled in once the board is known
    # For a field that one board has defined: the argument that holds it, its definition's id, and that board.
    within: str = ""
    id: str = ""
    board_id: str = ""

    @property
    def key(self) -> str:
        """What its values are stored under."""
        return self.id or self.name

    @cached_property
    def kind(self) -> FieldKind:
        return "choice" if self._literals else _KINDS[self._bare_type]

    @property
    def noun(self) -> str:
        """What messages call one of its values."""
        return "member" if self.kind == "person" else self.title if self.within else self.name.replace("_", " ")

    @property
    def has_options(self) -> bool:
        return self.kind in ("choice", "choices", "person")

    @property
    def holds_id(self) -> bool:
        """Whether a stored value is the id of a card or of a plugin's row."""
        return self.kind == "card" or (self.kind == "choice" and self.list_options is not None)

    @cached_property
    def options(self) -> Sequence[Option]:
        """From the lowest to the highest."""
        return self.board_options or [Option(each, each, label=each[0].upper() + each[1:]) for each in self._literals]

    @cached_property
    def choices(self) -> tuple[str, ...]:
        """The names of its options."""
        return tuple(dict.fromkeys(each.name for each in self.options))

    @cached_property
    def by_id(self) -> Mapping[str, Option]:
        return {each.id: each for each in self.options}

    @cached_property
    def annotation(self) -> Any:
        """Its type as an argument."""
        described = [Field(description=self.description)] if self.description else []
        match self.kind:
            case "choice" if self._literals:
                return Annotated[self.type, BeforeValidator(self.as_declared), *described]
            case "choice" | "person" | "card":
                return Annotated[Reference, Field(), *described]
            case "choices":
                return Annotated[list[Reference], Field(max_length=_MOST_CHOSEN), BeforeValidator(_as_list), *described]
            case "number":
                return Annotated[self.type, BeforeValidator(_not_a_flag), AfterValidator(_within_range), *described]
            case "day":
                extras = (each for each in get_args(self.type)[1:] if each not in get_args(Day))
                return Annotated[Day, *extras, Field(), *described]
            case "text":
                return Annotated[str, Field(max_length=limits.TITLE), *get_args(self.type)[1:], *described]
            case "url":
                return Annotated[str, Field(max_length=_LONGEST_URL), AfterValidator(_web_address), *described]
        return Annotated[self.type, Field(), *described]

    def value_in(self, card: Mapping[str, Any]) -> Any:
        """Its value in a card's JSON, or None."""
        return (card.get(self.within) or {}).get(self.title) if self.within else card.get(self.name)

    def arguments(self, value: Any) -> dict[str, Any]:
        """The arguments of `add_card` or `edit_card` that set it."""
        return {self.within: {self.title: value}} if self.within else {self.name: value}

    def read(self, value: Any) -> Any:
        """Check the type of a value that did not come as an argument. Raises ValidationError."""
        return self.plain(self._adapter.validate_python(value))

    def plain(self, value: Any) -> Any:
        """A valid value as JSON has it. None stands for no value, and so do empty text and an unticked flag."""
        if value is False or value in ("", []):
            return None
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return value.isoformat() if isinstance(value, date) else value

    def as_declared(self, value: Any) -> Any:
        """A choice in the case that it was declared in."""
        typed = value.casefold() if isinstance(value, str) else None
        return next((each for each in self.choices if each.casefold() == typed), value)

    def fitting(self, text: str) -> list[Option]:
        """The options of this id or name, or failing those, with this alias."""
        key = name_key(text)
        named = [each for each in self.options if text == each.id or key == name_key(each.name)]
        return named or [each for each in self.options if key in map(name_key, each.aliases)]

    def chosen(self, value: Any) -> Any:
        """For a field with options: the id that a value names, or the ids. Raises ValueError with a sentence."""
        ids = set()
        for text in map(str, _as_list(value)):
            found = self.fitting(text)
            if not found:
                raise UnknownValue(self.noun, text, [each.name for each in self.options if not each.closed])
            if len(found) > 1:
                raise ValueError(f"More than one fits {quoted(text)}: {listed(each.name for each in found)}.")
            ids.add(found[0].id)
        return [each for each in self.by_id if each in ids] if self.kind == "choices" else ids.pop()

    def named(self, stored: Any) -> Any:
        """A stored value with names for its options' ids. An option that is gone counts as no value."""
        if not self.has_options or self._literals or stored is None:
            return stored
        ids = _as_list(stored)
        names = [self.by_id[each].name for each in ids if each in self.by_id]
        return (names or None) if self.kind == "choices" else next(iter(names), None)

    def holds(self, value: Any) -> bool:
        """False for what was stored when the field had another type."""
        try:
            return self.read(value) is not None
        except ValidationError:
            return False

    def check(self) -> None:
        def fail(cause: str, fix: str) -> PluginError:
            return PluginError(f"its card field {self.name!r} {cause}", fix)

        check_name(self.name, "card field", RESERVED)
        if not all(isinstance(each, str) and each for each in self._literals):
            raise fail("has a choice that is not text", "Use a Literal of words, or int")
        if not self._literals and self._bare_type not in _KINDS:
            types = 'Literal["a", "b"], int, float, date, bool, str, Url, Member, Card, Option or list[Option]'
            raise fail("has a type that cannot be stored", f"Use {types}")
        if (self._bare_type in (Option, list[Option])) != (self.list_options is not None):
            raise fail("needs both the type Option and options=, or neither", "Give both")
        if self.totalled and self.kind != "number":
            raise fail("is not a number, so it has no total", "Remove totalled=")
        for word, value in self.quick_add.items():
            if word.split() != [word] or not self.holds(value):
                raise fail(f"cannot take {word!r}: {value!r} in quick_add", "Map single words to values of its type")

    @cached_property
    def _bare_type(self) -> Any:
        return get_args(self.type)[0] if get_origin(self.type) is Annotated else self.type

    @cached_property
    def _literals(self) -> tuple[str, ...]:
        return get_args(self._bare_type) if get_origin(self._bare_type) is Literal else ()

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation, config=ConfigDict(allow_inf_nan=False))


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _not_a_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


def _within_range(value: float) -> float:
    if abs(value) > _LARGEST:
        raise ValueError(f"must be at most {_LARGEST:,} either side of zero")
    return value


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    if text and (parts.scheme not in ("http", "https") or not parts.netloc or text.split() != [text]):
        raise ValueError("must be a web address that begins with https:// or http://")
    return text
