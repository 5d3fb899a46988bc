"""Removing a cycle, and bringing it back."""

from otter_platform.api import MEMBER, Context, call
from otter_plugins.cycles.model import Cycle, plugin
from otter_plugins.cycles.operations import ROUTE, Named, check_fits, record
from otter_plugins.cycles.progress import CycleView, cycle_view


@plugin.operation(f"DELETE {ROUTE}", role=MEMBER, listed=False)
def remove_cycle(ctx: Context, cycle: Named) -> CycleView:
    """Remove a cycle. Its cards stay, in no cycle."""
    if not cycle.removed:
        cycle.removed = True
        record(ctx, cycle, f"removed the cycle {cycle.name}", call(restore_cycle, cycle=cycle))
    return cycle_view(ctx, cycle)


@plugin.operation(f"POST {ROUTE}/restore", role=MEMBER, listed=False)
def restore_cycle(ctx: Context, cycle: Cycle) -> CycleView:
    """Bring back a cycle that was removed, with the cards that have joined no other since."""
    if cycle.removed:
        check_fits(ctx, cycle)
        cycle.removed = False
        record(ctx, cycle, f"restored the cycle {cycle.name}", call(remove_cycle, cycle=cycle))
    return cycle_view(ctx, cycle)
