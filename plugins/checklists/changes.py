"""Storing a change to a checklist, with its entry in history and the call that reverses it."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from otter_platform.api import BadInput, Card, Context, call
from otter_plugins.checklists.model import MOST_ITEMS, Item
from otter_plugins.checklists.naming import named, quoted


def set_done(ctx: Context, card: Card, item: Item, done: bool) -> None:
    if item.done != done:
        _set(ctx, card, item, "done", done, f"{'ticked' if done else 'unticked'} {quoted(item.text)} on the checklist")


def set_text(ctx: Context, card: Card, item: Item, text: str) -> None:
    if item.text != text:
        _set(ctx, card, item, "text", text, f"changed the checklist item {quoted(item.text)} to {quoted(text)}")


def placed(items: Sequence[Item], item: Item, before: Item | None) -> list[Item]:
    """A copy of the list with `item` placed just above `before`, or last if there is none."""
    if before is item and item in items:
        return list(items)
    others = [each for each in items if each is not item]
    others.insert(others.index(before) if before in others else len(others), item)
    return others


def set_items(ctx: Context, card: Card, old: Sequence[Item], new: Sequence[Item], action: str | None = None) -> None:
    """Add, remove and reorder rows so that the checklist is `new`, as one entry of history."""
    if list(old) == list(new):
        return
    if len(new) > MOST_ITEMS:
        problem = f"A checklist holds at most {MOST_ITEMS} items, and this one would have {len(new):,}"
        raise BadInput(f"{problem}. Remove some, or split the card.")
    added = [item for item in new if item not in old]
    removed = [item for item in old if item not in new]
    # Undo names only what was disturbed, so that it leaves alone what has happened to the other items since.
    runs = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    undisturbed = {item for run in runs for item in old[run.a : run.a + run.size]}
    to_put_back = [
        _shown(item) | ({"before": old[place + 1].id} if place + 1 < len(old) else {})
        for place, item in enumerate(old)
        if item not in undisturbed
    ]

    for position, item in enumerate(new):
        item.position = position
    for item in removed:
        ctx.db.delete(item)
    ctx.db.add_all(added)
    ctx.db.flush()  # gives the new items their ids
    added_ids = [item.id for item in added]
    restore = partial(call, "restore_checklist_items", card=card)
    parts = {f"checklist.{item_id}": restore(items=[], remove=[item_id]) for item_id in added_ids}
    # From the bottom up, so that each item's neighbour is in place before it.
    parts |= {f"checklist.{each['id']}": restore(items=[each]) for each in reversed(to_put_back)}
    ctx.record(
        card,
        action or _sentence(added, removed, moved=len(to_put_back) > len(removed), emptied=not new),
        before={"items": [_shown(item) for item in removed]},
        after={"items": [_shown(item) for item in added]},
        undo=restore(items=to_put_back, remove=added_ids),
        undo_parts=parts,
    )


def _set(ctx: Context, card: Card, item: Item, field: str, value: str | bool, action: str) -> None:
    was = getattr(item, field)
    setattr(item, field, value)
    ctx.record(
        card,
        action,
        before={"id": item.id, field: was},
        after={"id": item.id, field: value},
        touches=[f"checklist.{item.id}"],
        undo=call("edit_checklist_item", card=card, item=item.id, **{field: was}),
    )


def _sentence(added: Sequence[Item], removed: Sequence[Item], *, moved: bool, emptied: bool) -> str:
    if emptied and len(removed) > 2:
        return f"cleared the checklist of its {len(removed)} items"
    if added and removed:
        change = f"replaced {named(removed)} with {named(added)} on the checklist"
    elif added:
        change = f"added {named(added)} to the checklist"
    elif removed:
        change = f"removed {named(removed)} from the checklist"
    else:
        return "reordered the checklist"
    return f"{change}, and reordered it" if moved else change


def _shown(item: Item) -> dict[str, Any]:
    return {"id": item.id, "text": item.text, "done": item.done}
