"""The object that a plugin's entry point names. It only collects; the host checks everything when it loads."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, Unpack, overload

from pydantic import BaseModel
from pydantic_settings import BaseSettings

from otter_platform.kernel.operation import Declaration, Marks
from otter_platform.kernel.plugins.contributions import CardFilter, Panel, Schedule, Slot
from otter_platform.kernel.plugins.tables import CORE_PARENTS, new_registry

if TYPE_CHECKING:
    from sqlalchemy.orm import registry

API_VERSION = 1
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Implementation:
    name: str
    function: Callable[..., Any]
    events: tuple[str, ...] = ("*",)
    gather: bool = False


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
        maker = sys._getframe(1).f_globals
        self.folder = _package_folder(maker)
        self.module: str = maker.get("__name__", "")
        self.models: registry = new_registry()
        self.declarations: list[Declaration] = []
        self._filters: list[CardFilter] = []
        self._panels: list[Panel] = []
        self._schedules: list[Schedule] = []
        self.implementations = [
            Implementation("otter_operations", lambda: self.declarations),
            Implementation("otter_card_filters", lambda: self._filters),
            Implementation("otter_panels", lambda: self._panels),
            Implementation("otter_schedules", lambda: self._schedules),
        ]

    @property
    def tables(self) -> frozenset[str]:
        return frozenset(self.models.metadata.tables) - set(CORE_PARENTS)

    @property
    def gathers(self) -> bool:
        return any(each.gather for each in self.implementations)

    def operation(self, *routes: str, **marks: Unpack[Marks]) -> Callable[[Function], Function]:
        """Make the function a route, a tool and the target of a form."""
        return _collecting(self.declarations, lambda function: Declaration(function, routes, marks))

    def search_term(self, term: str) -> Callable[[Function], Function]:
        """Make `function(ctx, cards, value)` the SQL condition of a search term, such as `is:blocked` or `votes:`."""
        return _collecting(self._filters, lambda function: CardFilter(term, function))

    def panel(self, slot: Slot, template: str, *, title: str = "") -> Callable[[Function], Function]:
        """Show a template in a slot, with the variables that `function(ctx, subject)` returns."""
        return _collecting(self._panels, lambda function: Panel(slot, template, function, title))

    def every(self, *, minutes: float) -> Callable[[Function], Function]:
        """Run `function(work)` this often, for each board where the plugin is on."""
        return _collecting(self._schedules, lambda function: Schedule(timedelta(minutes=minutes), function))

    @overload
    def hook(self, function: Function, /) -> Function: ...
    @overload
    def hook(self, /, *, events: Sequence[str], gather: bool = False) -> Callable[[Function], Function]: ...
    def hook(
        self, function: Callable[..., Any] | None = None, /, *, events: Sequence[str] = ("*",), gather: bool = False
    ) -> Any:
        """Implement the hook that the function is named after. `events` narrows it to types such as `card.*`.

        With `gather`, `otter_after_commit` runs once for a burst of events on a board, with the last of them.
        """
        patterns = (events,) if isinstance(events, str) else tuple(events)
        collect = _collecting(self.implementations, lambda each: Implementation(each.__name__, each, patterns, gather))
        return collect(function) if function else collect


def _collecting(into: list[Any], make: Callable[[Callable[..., Any]], Any]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        into.append(make(function))
        return function

    return decorate


def _package_folder(module: dict[str, Any]) -> Path | None:
    # A lone module's folder is site-packages, where `templates` and `migrations` would be somebody else's.
    return Path(module["__file__"]).parent if module.get("__package__") and "__file__" in module else None
