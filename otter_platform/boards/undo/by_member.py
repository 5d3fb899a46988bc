"""Undoing what one member did on one card, in however many runs."""

from typing import Annotated

from pydantic import AwareDatetime, Field

from otter_platform.boards.undo.choosing import entries_where
from otter_platform.boards.undo.operations import Outcome, take_back
from otter_platform.host.core import core
from otter_platform.model.errors import NotFound
from otter_platform.model.records import Card, Member
from otter_platform.model.roles import MEMBER
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity


@core.operation("POST /api/cards/{card}/undo", role=MEMBER, destructive=True, listed=False, yields=True)
def undo_on_card(
    ctx: Context,
    card: Card,
    by: Member,
    since: Annotated[AwareDatetime | None, Field(description="a time; by default, from the start")] = None,
) -> Outcome:
    """Take back what one member, such as an agent, did on one card. What anyone has since touched is left."""
    theirs = (activity.c.card_id == card.id) & (activity.c.person_id == by.id) & activity.c.run.is_not(None)
    chosen = entries_where(ctx, theirs, *([activity.c.at >= since] if since else []))
    if not chosen.entries:
        raise NotFound(f"no such change: {by.name or by.email} has changed nothing on #{card.number}.")
    return take_back(ctx, chosen, "Undid", "undo_on_card again with the same arguments", by_itself=False)
