"""Hooks about a change to a board."""

from otter_platform.host.hookspecs.markers import hookspec
from otter_platform.model.erasure import Erasure
from otter_platform.model.records import Event
from otter_platform.operations.context import Context, Work


@hookspec
def otter_check_change(ctx: Context, event: Event) -> str | None:
    """As a change is recorded, under the board's lock: return a reason to refuse it, or None.

    The database already shows the change, and a refusal rolls the whole call back. An exception also refuses.
    """
    raise NotImplementedError


@hookspec
def otter_on_event(ctx: Context, event: Event) -> None:
    """After a change is recorded, in its transaction: database work only.

    An exception is logged and rolls back this hook's work, and the change goes on.
    """
    raise NotImplementedError


@hookspec
def otter_forget(ctx: Context, erasure: Erasure) -> None:
    """As a card or a board is deleted for good, even where the plugin is off: erase your own copies of its text.

    Rows that have a key to it go by themselves. An exception refuses the deletion.
    """
    raise NotImplementedError


@hookspec
def otter_after_commit(work: Work, event: Event) -> None:
    """In the background, at least once and in no fixed order, after a change is committed: mail, models, HTTP.

    An exception means another attempt later, up to seven in all.
    """
    raise NotImplementedError
