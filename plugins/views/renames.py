"""A saved filter follows the lists, labels and cycles that it names when they are renamed."""

from contextlib import suppress

from sqlalchemy import select

from otter_platform.api import BadInput, Context, Event, replace_in_search
from otter_plugins.views.model import OwnView, SharedView, plugin

_TERMS = {"list.renamed": "list", "label.edited": "label", "cycles.edit_cycle": "cycle"}


@plugin.hook(events=list(_TERMS))
def otter_on_event(ctx: Context, event: Event) -> None:
    if "name" not in event.before:
        return
    renamed = {event.before["name"]: event.after["name"]}
    for table in (SharedView, OwnView):
        for view in ctx.db.scalars(select(table).filter_by(board_id=ctx.board.id)):
            with suppress(BadInput):  # an imported filter may not be well formed
                view.q = replace_in_search(view.q, _TERMS[event.type], renamed)
