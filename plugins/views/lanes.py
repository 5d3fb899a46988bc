"""Swimlanes: the board's lists, once for each value of a field. Moving a card to another lane sets that field."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from otter_platform.api import (
    MEMBER,
    BadInput,
    Card,
    CardField,
    CardView,
    Context,
    card_fields,
    card_view,
    grouped_cards,
)
from otter_plugins.views.model import plugin
from otter_plugins.views.options import USUAL_GROUPING

Lane = Annotated[str | None, Field(max_length=2_000)]
_TAGS = {"assignee": "assignees", "label": "labels"}


@plugin.operation("POST /api/cards/{card}/lane", role=MEMBER, listed=False)
def move_to_lane(
    ctx: Context,
    card: Card,
    group_by: Annotated[str, Field(max_length=110, description="assignee, label or a card field")],
    to: Annotated[Lane, Field(description="the lane's value; leave out to clear the field")] = None,
    leaving: Annotated[Lane, Field(description="of several assignees, labels or choices, the one to give up")] = None,
) -> CardView:
    """Move a card to another swimlane. Where a card can have several values, it keeps the others."""
    field = _field(ctx, group_by)
    if to and (field is None or field.kind == "choices"):
        view: Any = card_view(ctx, card)
        held = (field.value_in(view) if field else view[_TAGS[group_by]]) or []
        values = list(dict.fromkeys([*(to if each == leaving else each for each in held), to]))
        ctx.call("edit_card", card=card, **(field.arguments(values) if field else {_TAGS[group_by]: values}))
    else:
        ctx.call("edit_card", card=card, **_arguments(group_by, field, to or None))
    return card_view(ctx, card)


@plugin.panel("board_layout", "lanes.html", title="Lanes", icon="board")
def lanes(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    asked, page, sort = query.get("group_by") or USUAL_GROUPING, query.get("page", ""), query.get("sort") or "list"
    group_by = None if asked in ("none", "list") else asked
    found = grouped_cards(
        ctx,
        query["q"],
        group_by,
        sort=sort,
        page=int(page) if page.isdecimal() and len(page) < 7 else 1,
        only=query.get("group"),
        by_list=True,
        with_empty=True,
    )
    return {
        "found": found,
        "group_by": group_by,
        "is_sorted": sort != "list",
        "lists": [each for each in ctx.call("list_lists") if not each["archived"]],
        "totalled": [each for each in card_fields(ctx) if each.totalled],
        "arguments": partial(_arguments, group_by, _field(ctx, group_by)) if group_by else lambda _: {},
    }


def _field(ctx: Context, name: str) -> CardField | None:
    """None for assignees and labels."""
    fields = {} if name in _TAGS else {each.name: each for each in card_fields(ctx)}
    field = fields.get(name) or next(
        (each for each in fields.values() if each.title.casefold() == name.casefold()), None
    )
    if name not in _TAGS and field is None:
        raise BadInput(f"group_by: must be one of {', '.join([*_TAGS, *fields])}.", field="group_by")
    return field


def _arguments(group_by: str, field: CardField | None, value: Any) -> dict[str, Any]:
    """Those of `add_card` or `edit_card` for a card that is in this lane and no other."""
    return field.arguments(value) if field else {_TAGS[group_by]: [] if value is None else [value]}
