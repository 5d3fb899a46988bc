"""Hooks that run as the server starts."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from otter_platform.host.contributions import CardFilter, Panel, Schedule
from otter_platform.host.hookspecs.markers import hookspec
from otter_platform.operations.operation import Declaration


@hookspec
def otter_operations() -> Iterable[Declaration]:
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
def otter_commands() -> Iterable[click.Command]:
    """When `otter <plugin>` is run: its commands. `@plugin.command` does this for you."""
    raise NotImplementedError


@hookspec
def otter_lifespan(settings: Any, folder: Path, tools: Any) -> Iterator[object]:
    """As each worker starts: yield, once, what to keep until it stops. `ctx.state` and `work.state` give it back.

    `settings` is the plugin's `server_settings`, and `folder` is a place for caches, which may not exist yet. After an
    exception the server runs on, and asking for the state is a 503. `tools` is a Toolbox, for tools made at run time.
    """
    raise NotImplementedError
