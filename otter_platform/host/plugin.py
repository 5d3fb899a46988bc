"""The object that a plugin's entry point names. It only collects; the host checks everything when it loads."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar, Unpack, overload

import click
from flask import Blueprint
from pydantic import BaseModel
from pydantic_settings import BaseSettings
from sqlalchemy import SQLColumnExpression
from sqlalchemy.orm import registry
from typing_extensions import TypedDict

from otter_platform.host.contributions import CardFilter, Panel, PluginBlueprint, Schedule, Slot
from otter_platform.model.calendar_time import CalendarTime
from otter_platform.model.card_arguments import CardArgument, FieldGroup, NewCardArgument
from otter_platform.model.card_fields import CardField, Option, Tone
from otter_platform.model.errors import PluginError
from otter_platform.model.roles import Role
from otter_platform.operations.context import Context
from otter_platform.operations.operation import Declaration, Marks
from otter_platform.storage.plugin_tables import CORE_PARENTS, Table, new_registry

API_VERSION = 1
GATHER_SECONDS = 2.0
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class Implementation:
    name: str
    function: Callable[..., Any]
    events: tuple[str, ...] = ("*",)
    gather: bool | float = False
    tryfirst: bool = False
    trylast: bool = False
    wrapper: bool = False
    optionalhook: bool = False
    only_for: Sequence[SQLColumnExpression[str]] = ()
    otherwise: Mapping[str, Any] | None = None


class HookOptions(TypedDict, total=False):
    """pluggy's options for an implementation, and ours for passing over the cards that do not concern it."""

    tryfirst: bool
    trylast: bool
    wrapper: bool
    optionalhook: bool
    only_for: Sequence[SQLColumnExpression[str]]
    otherwise: Mapping[str, Any]


@dataclass(frozen=True)
class HookSpec:
    function: Callable[..., Any]
    firstresult: bool


class Plugin:
    def __init__(
        self,
        name: str,
        *,
        title: str,
        api: int,
        description: str = "",
        requires: Iterable[str] = (),
        on_by_default: bool = False,
        per_board: bool = True,
        bare_names: bool = False,
        board_settings: type[BaseModel] | None = None,
        server_settings: type[BaseSettings] | None = None,
        acts_as: Role | None = None,
        presets: Iterable[str] = (),
    ) -> None:
        self.name = name
        self.title = title
        self.api = api
        self.description = description
        self.requires = (requires,) if isinstance(requires, str) else tuple(requires)
        self.per_board = per_board
        self.on_by_default = on_by_default or not per_board
        self.bare_names = bare_names
        self.board_settings = board_settings
        self.server_settings = server_settings
        self.acts_as = acts_as
        self.presets = (presets,) if isinstance(presets, str) else tuple(presets)
        maker = sys._getframe(1).f_globals
        self.folder = _package_folder(maker)
        self.module: str = maker.get("__name__", "")
        self.models: registry = new_registry()
        self.declarations: list[Declaration] = []
        self.hookspecs: dict[str, HookSpec] = {}
        self.events: dict[str, str] = {}
        self.bookkeeping: list[str] = []
        self.card_arguments: list[CardArgument] = []
        self.blueprints: list[PluginBlueprint] = []
        self._commands: list[click.Command] = []
        self._filters: list[CardFilter] = []
        self._panels: list[Panel] = []
        self._schedules: list[Schedule] = []
        self.implementations = [
            Implementation("otter_operations", lambda: self.declarations),
            Implementation("otter_card_filters", lambda: self._filters),
            Implementation("otter_panels", lambda: self._panels),
            Implementation("otter_schedules", lambda: self._schedules),
            Implementation("otter_commands", lambda: self._commands),
        ]

    @property
    def tables(self) -> frozenset[str]:
        return frozenset(self.models.metadata.tables) - set(CORE_PARENTS)

    @property
    def gathers(self) -> float:
        """For how many seconds its background work waits for further events."""
        return max(GATHER_SECONDS if each.gather is True else each.gather for each in self.implementations)

    def event(self, name: str, words: str, *, bookkeeping: bool = False) -> None:
        """Say that it records the event `<plugin>.<name>`. `words` follow "when": "a card is claimed".

        The Activity page shows `bookkeeping` only when it is asked for.
        """
        self.events[name] = words
        if bookkeeping:
            self.bookkeeping.append(f"{self.name}.{name}")

    def operation(self, *routes: str, **marks: Unpack[Marks]) -> Callable[[Function], Function]:
        """Make the function a route, a tool and the target of a form."""
        return _collecting(self.declarations, lambda function: Declaration(function, routes, marks))

    def card_field(
        self,
        name: str,
        type: Any,
        *,
        title: str,
        description: str = "",
        quick_add: Mapping[str, Any] | None = None,
        face: str | None = None,
        tones: Mapping[Any, Tone] | None = None,
        highest_first: bool = False,
        totalled: bool = False,
        icon: str | Mapping[Any, str] = "",
        options: Callable[[Context], Sequence[Option]] | None = None,
    ) -> None:
        """Give every card a field. The core stores it, and takes and shows it wherever it does a due date."""
        looks = (quick_add or {}, face, tones or {}, highest_first, totalled, icon)
        self.card_arguments.append(CardField(self.name, name, type, title, description, *looks, options))

    def board_fields(self, name: str, table: type[Table], *, description: str = "") -> Callable[[Function], Function]:
        """Let each board define fields of its own, which cards have in one argument: `name={"Client": "Acme"}`.

        `function(rows)` gets the board's rows of the table, as mappings, and gives a `BoardField` for each field.
        """
        return _collecting(
            self.card_arguments, lambda function: FieldGroup(self.name, name, table.__table__, function, description)
        )

    def new_card_argument(
        self, name: str, type: Any, *, defaults: Callable[[Context, Any], Mapping[str, Any]] | None = None
    ) -> Callable[[Function], Function]:
        """Give `add_card` and `add_cards` an argument, which `function(ctx, card, value)` acts on once the card exists.

        Before that, `defaults(ctx, value)` can supply a description, labels and card fields.
        """
        return _collecting(
            self.card_arguments, lambda function: NewCardArgument(self.name, name, type, function, defaults)
        )

    def blueprint(
        self, blueprint: Blueprint, *, public: bool = False, max_bytes: int = 1_000_000, per_minute: int = 600
    ) -> None:
        """Serve a Flask blueprint under `/plugins/<name>`. Unless it is `public`, its callers must be signed in."""
        self.blueprints.append(PluginBlueprint(self.name, blueprint, public, max_bytes, per_minute))

    def search_term(self, term: str) -> Callable[[Function], Function]:
        """Make `function(ctx, cards, value)` the SQL condition of a search term, such as `is:blocked` or `votes:`."""
        return _collecting(self._filters, lambda function: CardFilter(term, function))

    def panel(self, slot: Slot, template: str, *, title: str = "", icon: str = "") -> Callable[[Function], Function]:
        """Show a template in a slot, with the variables that `function(ctx, subject)` returns."""
        return _collecting(self._panels, lambda function: Panel(slot, template, function, title, icon))

    def command(self, name: str | None = None) -> Callable[[Function], Function]:
        """Make the function `otter <plugin> <name>`. Put click's `argument` and `option` decorators below this one."""
        return _collecting(self._commands, click.command(name))

    def every(
        self,
        *,
        minutes: float | None = None,
        at: str | None = None,
        weekday: str | Sequence[str] | None = None,
        day: int | None = None,
    ) -> Callable[[Function], Function]:
        """Run `function(work)` for each board where the plugin is on: every so many `minutes`, or `at` a time of day in
        the board's time zone. With `weekday`, or a `day` of the month, only on those days."""
        by_calendar = (at, weekday, day) != (None, None, None)
        if by_calendar == (minutes is not None):
            raise PluginError("a schedule says when in no way, or in two", 'Give minutes=15, or at="09:00"')
        calendar = CalendarTime.parse(at or "00:00", weekday, day) if by_calendar else None
        every = timedelta(days=1) if minutes is None else timedelta(minutes=minutes)
        return _collecting(self._schedules, lambda function: Schedule(every, function, calendar))

    @overload
    def hook(self, function: Function, /) -> Function: ...
    @overload
    def hook(
        self, /, *, events: Sequence[str] = ("*",), gather: bool | float = False, **options: Unpack[HookOptions]
    ) -> Callable[[Function], Function]: ...

    def hook(
        self,
        function: Callable[..., Any] | None = None,
        /,
        *,
        events: Sequence[str] = ("*",),
        gather: bool | float = False,
        **options: Unpack[HookOptions],
    ) -> Any:
        """Implement the hook that the function is named after. `events` narrows it to types such as `card.*`.

        With `gather`, `otter_after_commit` runs once for a burst of events on a board, with the last of them. A number
        is the seconds to wait. `only_for` lists columns of card ids, and the hook is spared the cards that are in none.
        In `otter_card_facts`, such a card has the fields in `otherwise` when it is shown whole. The other options are
        pluggy's: `tryfirst`, `trylast`, `wrapper` and `optionalhook`.
        """
        patterns = (events,) if isinstance(events, str) else tuple(events)
        collect = _collecting(
            self.implementations, lambda each: Implementation(each.__name__, each, patterns, gather, **options)
        )
        return collect(function) if function else collect

    @overload
    def hookspec(self, function: Function, /) -> Function: ...

    @overload
    def hookspec(self, /, *, firstresult: bool) -> Callable[[Function], Function]: ...

    def hookspec(self, function: Callable[..., Any] | None = None, /, *, firstresult: bool = False) -> Any:
        """Declare a hook for other plugins to implement. Its name begins with this plugin's. Call it with
        `ctx.call_hook`."""

        def declare(each: Callable[..., Any]) -> Callable[..., Any]:
            self.hookspecs[each.__name__] = HookSpec(each, firstresult)
            return each

        return declare(function) if function else declare


def _collecting(into: list[Any], make: Callable[[Callable[..., Any]], Any]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        into.append(make(function))
        return function

    return decorate


def _package_folder(module: dict[str, Any]) -> Path | None:
    # A lone module's folder is site-packages, where `templates` and `migrations` would be somebody else's.
    return Path(module["__file__"]).parent if module.get("__package__") and "__file__" in module else None
