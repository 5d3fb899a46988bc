"""Saving a checklist, and adding, editing, removing and restoring its items."""

from collections import defaultdict, deque
from itertools import islice
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from otter_platform.api import MEMBER, UNSET, BadInput, Card, CardView, Context, Unset, card_view
from otter_plugins.checklists.changes import placed, set_done, set_items, set_text
from otter_plugins.checklists.model import LONGEST_TEXT, MOST_ITEMS, Item, items_of, plugin
from otter_plugins.checklists.naming import ID, find, matching, quoted
from otter_plugins.checklists.pasting import pasted_items


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("cannot be empty")
    return text


Line = Annotated[str, Field(max_length=LONGEST_TEXT)]
Text = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(_not_blank)]
AtMostItems = Field(max_length=MOST_ITEMS)


class FormerItem(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str = Field(pattern=f"^{ID.pattern}$")
    text: Text
    done: bool = False
    before: Line | None = Field(default=None, description="id of the item below it")


@plugin.operation("POST /api/cards/{card}/checklist", role=MEMBER)
def save_checklist(ctx: Context, card: Card, items: Annotated[list[Line], AtMostItems]) -> CardView:
    """Set a card's whole checklist, in order. Unchanged items keep their ticks; [] clears it."""
    old = items_of(ctx, card.id)
    by_text: dict[str, deque[Item]] = defaultdict(deque)
    for item in old:
        by_text[item.text].append(item)
    new = [
        by_text[text].popleft() if by_text[text] else Item(card_id=card.id, text=text, done=False)
        for text in items
        if text.strip()
    ]
    set_items(ctx, card, old, new)
    return card_view(ctx, card)


@plugin.new_card_argument("checklist", Annotated[list[Line], AtMostItems])
def checklist_of_new_card(ctx: Context, card: Card, items: list[str]) -> None:
    ctx.call(save_checklist, card=card, items=items)


@plugin.operation("POST /api/cards/{card}/checklist/items", role=MEMBER, creates=True)
def add_checklist_items(ctx: Context, card: Card, items: list[str]) -> CardView:
    """Append to a card's checklist, an item for each line. A leading [x] ticks it."""
    lines = list(islice(pasted_items(items), MOST_ITEMS + 1))
    if len(lines) > MOST_ITEMS:
        raise BadInput(f"items: a checklist holds at most {MOST_ITEMS} items. Send fewer lines.", field="items")
    for text, _ in lines:
        if len(text) > LONGEST_TEXT:
            problem = f"{quoted(text)} is {len(text):,} characters long; shorten it to {LONGEST_TEXT}"
            raise BadInput(f"items: {problem}.", field="items")
    old = items_of(ctx, card.id)
    set_items(ctx, card, old, [*old, *(Item(card_id=card.id, text=text, done=done) for text, done in lines)])
    return card_view(ctx, card)


@plugin.operation("PATCH /api/cards/{card}/checklist/items/{item}", role=MEMBER)
def edit_checklist_item(
    ctx: Context,
    card: Card,
    item: Annotated[Text, Field(description="id or text")],
    done: bool | None = None,
    text: Text | None = None,
    before: Annotated[Text | Unset | None, Field(description='the item to put it above; "" for last')] = UNSET,
    add_if_missing: Annotated[bool, Field(examples=[True])] = False,
) -> CardView:
    """Tick, untick, reword or move a checklist item."""
    items = items_of(ctx, card.id)
    neighbour = find(items, before, "before") if isinstance(before, str) else None
    if add_if_missing and not ID.fullmatch(item) and not matching(items, item):
        # A repeated call finds the item under the text that the first one gave it.
        item = text or item
        if not matching(items, item):
            new = Item(card_id=card.id, text=item, done=bool(done))
            set_items(ctx, card, items, placed(items, new, neighbour))
            return card_view(ctx, card)

    found = find(items, item, "item")
    if text is not None:
        set_text(ctx, card, found, text)
    if done is not None:
        set_done(ctx, card, found, done)
    if before is not UNSET:
        place = f"above {quoted(neighbour.text)} on" if neighbour else "to the end of"
        set_items(
            ctx, card, items, placed(items, found, neighbour), f"moved {quoted(found.text)} {place} the checklist"
        )
    return card_view(ctx, card)


@plugin.operation("POST /api/cards/{card}/checklist/remove", role=MEMBER, destructive=True, listed=False)
def remove_checklist_items(
    ctx: Context,
    card: Card,
    items: Annotated[list[Text] | None, AtMostItems, Field(description="each: id or text")] = None,
    ticked: Annotated[bool, Field(description="remove every ticked item", examples=[True])] = False,
) -> CardView:
    """Remove items from a card's checklist."""
    if items is None and not ticked:
        raise BadInput("items: is required, unless ticked is true.", field="items")
    old = items_of(ctx, card.id)
    chosen = {find(old, name, "items") for name in items or ()}
    set_items(ctx, card, old, [item for item in old if item not in chosen and not (ticked and item.done)])
    return card_view(ctx, card)


@plugin.operation("POST /api/cards/{card}/checklist/restore", role=MEMBER, listed=False)
def restore_checklist_items(
    ctx: Context,
    card: Card,
    items: Annotated[list[FormerItem], AtMostItems, Field(examples=[[{"id": "r_k3vq7mzt2xw5a", "text": "Pack"}]])],
    remove: Annotated[list[Text] | None, AtMostItems, Field(description="items to take out first")] = None,
) -> CardView:
    """Put checklist items back with their ids, ticks and places. One that is still there is only moved."""
    old = items_of(ctx, card.id)
    leaving = {find(old, name, "remove") for name in remove or ()}
    new = [item for item in old if item not in leaving]
    by_id = {item.id: item for item in old}
    # From the bottom up, so that each one's neighbour is in place before it.
    for former in reversed(items):
        if former.id not in by_id:
            by_id[former.id] = Item(card_id=card.id, id=former.id, text=former.text, done=former.done)
        new = placed(new, by_id[former.id], by_id.get(former.before or ""))
    set_items(ctx, card, old, new)
    return card_view(ctx, card)
