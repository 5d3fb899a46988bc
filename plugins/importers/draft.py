"""A board as a reader understood it, before it is fitted to the limits and written as a document."""

from dataclasses import dataclass, field
from datetime import date, datetime

from otter_plugins.importers.words import quoted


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
    labels: list[str] = field(default_factory=list)
    assignees: list[Person] = field(default_factory=list)
    checklist: list[tuple[str, bool]] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    history: list[Happening] = field(default_factory=list)
    blockers: list["Card"] = field(default_factory=list, repr=False)
    extras: dict[str, list[str]] = field(default_factory=dict)

    def keep(self, name: str, value: str) -> None:
        """A field that a card has no place for. It goes at the end of the description."""
        if value:
            self.extras.setdefault(name, []).append(value)

    @property
    def place(self) -> str:
        return quoted(self.title)


@dataclass(slots=True)
class Board:
    title: str = ""
    lists: list[List] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    labels: dict[str, str | None] = field(default_factory=dict)  # their colours, where the file gives them
