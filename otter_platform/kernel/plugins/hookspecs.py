"""The hooks. An implementation may leave out arguments that it does not need.

A hook that is given a board runs only where its plugin is switched on.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pluggy

from otter_platform.kernel.plugins.contributions import CardFilter, Facts, Panel
from otter_platform.kernel.records import Event

if TYPE_CHECKING:
    from otter_platform.kernel.context import Context
    from otter_platform.kernel.operation import Declaration
    from otter_platform.kernel.work import Work

hookspec = pluggy.HookspecMarker("otter")
hookimpl = pluggy.HookimplMarker("otter")

EVENT_HOOKS = ("otter_check_change", "otter_on_event", "otter_after_commit")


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
def otter_lifespan(settings: Any, folder: Path) -> Iterator[object]:
    """As each worker starts: yield, once, what to keep until it stops. `ctx.state` and `work.state` give it back.

    `settings` is the plugin's `server_settings`, and `folder` is a place for caches, which may not exist yet. After an
    exception the server runs on, and asking for the state is a 503.
    """
    raise NotImplementedError


@hookspec
def otter_card_facts(ctx: "Context", card_ids: Sequence[str], full: bool) -> Mapping[str, Facts]:
    """When cards are read: fields and badges by card id, for many cards of one board at once.

    `full` is true for one card shown whole. In a listing, keep them short and leave out what is not set. An exception
    leaves a badge that says so, and the read goes on.
    """
    raise NotImplementedError


@hookspec
def otter_check_change(ctx: "Context", event: Event) -> str | None:
    """As a change is recorded, under the board's lock: return a reason to refuse it, or None.

    The database already shows the change, and a refusal rolls the whole call back. An exception also refuses.
    """
    raise NotImplementedError


@hookspec
def otter_on_event(ctx: "Context", event: Event) -> None:
    """After a change is recorded, in its transaction: database work only.

    An exception is logged and rolls back this hook's work, and the change goes on.
    """
    raise NotImplementedError


@hookspec
def otter_after_commit(work: "Work", event: Event) -> None:
    """In the background, at least once and in no fixed order, after a change is committed: mail, models, HTTP.

    An exception means another attempt later, up to seven in all.
    """
    raise NotImplementedError
