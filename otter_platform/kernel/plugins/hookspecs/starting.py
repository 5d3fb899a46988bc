"""Hooks that run as the server starts."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from otter_platform.kernel.plugins.contributions import CardFilter, Panel, Schedule
from otter_platform.kernel.plugins.hookspecs.markers import hookspec

if TYPE_CHECKING:
    from otter_platform.kernel.operation import Declaration
    from otter_platform.kernel.runtime_tools import Toolbox


@hookspec
def otter_operations() -> "Iterable[Declaration]":
    """At start: the plugin's operations. `@plugin.operation` does this for you. An exception fails the plugin."""
    raise NotImplementedError


@hookspec
def otter_card_filters() -> Iterable[CardFilter]:
    """At start: search terms. `@plugin.search_term` does this for you. An exception fails the plugin."""
    raise NotImplementedError


@hookspec
def otter_panels() -> Iterable[Panel]:
    """At start: templates for the pages' slots. `@plugin.panel` does this for you. An exception fails the plugin."""
    raise NotImplementedError


@hookspec
def otter_schedules() -> Iterable[Schedule]:
    """At start: periodic work. `@plugin.every` does this for you. An exception fails the plugin."""
    raise NotImplementedError


@hookspec
def otter_lifespan(settings: Any, folder: Path, tools: "Toolbox") -> Iterator[object]:
    """As each worker starts: yield, once, what to keep until it stops. `ctx.state` and `work.state` give it back.

    `settings` is the plugin's `server_settings`, and `folder` is a place for caches, which may not exist yet. After an
    exception the server runs on, and asking for the state is a 503. `tools` offers tools that are made at run time.
    """
    raise NotImplementedError
