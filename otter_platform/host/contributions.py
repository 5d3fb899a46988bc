"""What hooks hand back to the core."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Literal

from flask import Blueprint
from sqlalchemy import ColumnElement, FromClause

from otter_platform.model.calendar_time import CalendarTime
from otter_platform.model.card_fields import Tone
from otter_platform.operations.context import Context, Work

Slot = Literal[
    "card_body",
    "card_sidebar",
    "card_activity",
    "list_header",
    "list_menu",
    "new_card",
    "board_toolbar",
    "board_view",
    "board_layout",
    "view_options",
    "board_page",
    "view_menu",
    "assistants",
    "settings",
    "top_bar",
    "home",
    "import",
    "page",
]


@dataclass(frozen=True)
class Badge:
    """A few words on the face of a card.

    With an `icon` and a `short` text, which may be empty, the face shows only those two, quietly, beside the number.
    """

    text: str
    tone: Tone = "plain"
    icon: str = ""
    short: str | None = None


@dataclass(frozen=True)
class Facts:
    """What a plugin adds to one card, at every door."""

    fields: Mapping[str, Any] = field(default_factory=dict)
    badges: Sequence[Badge] = ()


@dataclass(frozen=True)
class TextLink:
    """Where a word in a description or a comment leads."""

    url: str
    title: str = ""


@dataclass(frozen=True)
class CardFilter:
    """A search term. `is:blocked` is exactly that; `votes:` takes any value.

    `condition` gets the context, the searched `card_rows()` and the value.
    """

    term: str
    condition: Callable[[Context, FromClause, str], ColumnElement[bool]]


@dataclass(frozen=True)
class Panel:
    """A template in a slot of a page.

    `values` gets the context and the slot's subject (a Card, a BoardList, the Board, the Person, or for a
    whole page its address's query), and gives the template's variables, or None to show nothing.
    """

    slot: Slot
    template: str
    values: Callable[[Context, Any], Mapping[str, Any] | None]
    title: str = ""
    icon: str = ""


@dataclass(frozen=True)
class Schedule:
    """Work that one worker does this often, for each unarchived board where the plugin is on."""

    every: timedelta
    run: Callable[[Work], None]
    calendar: CalendarTime | None = None  # if given, it says when, in the board's time zone


@dataclass(frozen=True)
class PluginBlueprint:
    """A plugin's own routes, with the limits on a request's size and on how many one caller may send."""

    plugin: str
    blueprint: Blueprint
    public: bool
    max_bytes: int
    per_minute: int

    @property
    def prefix(self) -> str:
        return f"/plugins/{self.plugin}"
