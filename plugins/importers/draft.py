"""A board as a reader understood it, before it is fitted to the limits and written as a document."""

from dataclasses import dataclass, field
from datetime import date, datetime

from otter_platform.api import ListKind
from otter_plugins.importers.words import name_key, one_line, quoted


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    email: str | None = None


@dataclass(slots=True)
class Comment:
    text: str
    author: Person | None = None
    at: datetime | None = None


@dataclass(slots=True)
class Attachment:
    name: str
    url: str
    author: Person | None = None
    at: datetime | None = None
    content: bytes | None = None  # where the export holds the file itself


@dataclass(slots=True)
class Happening:
    """An entry of a card's history."""

    action: str
    author: Person | None
    at: datetime


@dataclass(slots=True, eq=False)
class List:
    name: str
    done: bool = False
    archived: bool = False
    kind: ListKind | None = None  # None when the file does not say
    limit: int = 0


@dataclass(slots=True, eq=False)
class Cycle:
    name: str
    starts: date | None = None
    ends: date | None = None


@dataclass(frozen=True, slots=True)
class Repeat:
    rule: str  # an RRULE
    from_done: bool = False


@dataclass(slots=True, eq=False)
class Card:
    title: str = ""
    description: str = ""
    home: List | None = None
    number: int | None = None
    done: bool | None = None  # None when the file does not say
    archived: bool = False
    due: date | None = None
    created: datetime | None = None
    updated: datetime | None = None
    started: datetime | None = None
    completed: datetime | None = None
    start: date | None = None
    priority: str = ""  # in the file's words, until `priorities.settle`
    estimate: float | None = None
    repeat: Repeat | None = None
    parent: "Card | None" = field(default=None, repr=False)
    duplicate_of: "Card | None" = field(default=None, repr=False)
    related: list["Card"] = field(default_factory=list, repr=False)
    cycles: list[Cycle] = field(default_factory=list)  # all that it has been in, the latest last
    labels: list[str] = field(default_factory=list)
    assignees: list[Person] = field(default_factory=list)
    checklist: list[tuple[str, bool]] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    history: list[Happening] = field(default_factory=list)
    moves: list[tuple[List, datetime]] = field(default_factory=list)  # the lists that it entered, oldest first
    blockers: list["Card"] = field(default_factory=list, repr=False)
    reasons: list[str] = field(default_factory=list)  # blockers in words
    extras: dict[str, list[str]] = field(default_factory=dict)
    fields: dict[str, list[str]] = field(default_factory=dict)  # custom fields, as the file writes them
    source: dict[str, object] = field(default_factory=dict, repr=False)  # its object in a JSON file

    def set(self, name: str, value: str) -> None:
        """A value for one of the board's own fields."""
        if value:
            self.fields.setdefault(name, []).append(value)

    def keep(self, name: str, value: str) -> None:
        """A field that a card has no place for. It goes at the end of the description."""
        if value:
            self.extras.setdefault(name, []).append(value)

    @property
    def is_done(self) -> bool:
        return bool(self.done or (self.home and self.home.done))

    @property
    def place(self) -> str:
        return quoted(self.title)


@dataclass(slots=True)
class OwnField:
    name: str
    kind: str
    values: dict[Card, object]
    choices: list[str]


@dataclass(slots=True)
class Board:
    title: str = ""
    key: str | None = None
    lists: list[List] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    labels: dict[str, str | None] = field(default_factory=dict)  # their colours, where the file gives them
    cycles: dict[str, Cycle] = field(default_factory=dict)
    scale: dict[str, str | None] = field(default_factory=dict)  # what the tool's priorities mean
    field_kinds: dict[str, str] = field(default_factory=dict)  # of the custom fields, where the file gives them
    own_fields: list[OwnField] = field(default_factory=list)  # filled by `own_fields.settle`

    def cycle(self, name: str) -> Cycle:
        return self.cycles.setdefault(name_key(name), Cycle(one_line(name)))
