"""Copying a card."""

from typing import Annotated, Any

from pydantic import Field

from otter_platform.api import MEMBER, BoardList, Card, CardView, Context, Title, card_view, field_values
from otter_plugins.links.model import plugin


@plugin.operation("POST /api/cards/{card}/copy", role=MEMBER, creates=True, keyed=True, listed=False)
def copy_card(
    ctx: Context,
    card: Card,
    title: Title | None = None,
    to_list: Annotated[BoardList | None, Field(description="by default it goes just below the original")] = None,
) -> CardView:
    """Copy (duplicate, clone) a card with its description, labels, assignees, due date, fields and an unticked
    checklist. Gives the copy."""
    old: Any = card_view(ctx, card)
    values = {name: old[name] for name in ("description", "labels", "assignees", "due_date")}
    if "checklists" in ctx.board.plugins and old.get("checklist"):
        values["checklist"] = [item["text"] for item in old["checklist"]]
    if to_list or not card.list_archived:
        values["list_name"] = to_list or card.list_id
    if not (to_list or card.archived):
        values["after"] = card
    new = ctx.call("add_card", title=title or card.title, **values, **field_values(ctx, card))
    return card_view(ctx, new["id"])
