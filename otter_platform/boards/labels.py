"""A board's labels."""

from dataclasses import replace

from sqlalchemy import delete, update

from otter_platform.boards import card_store
from otter_platform.boards.card_store import Color
from otter_platform.boards.cards import Gone
from otter_platform.boards.untagging import untag_cards
from otter_platform.host.core import core
from otter_platform.model.argument_types import UNSET, Name, Unset
from otter_platform.model.errors import Conflict
from otter_platform.model.records import Label
from otter_platform.model.roles import MEMBER
from otter_platform.model.text import name_key, quoted
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import find_label, labels_of
from otter_platform.storage.schema import labels


@core.operation("POST /api/boards/{board}/labels", role=MEMBER, creates=True, listed=False)
def add_label(ctx: Context, name: Name, color: Color | None = None) -> Label:
    """Make a label with a colour. To put a label on a card, use edit_card's add_labels, which also makes it."""
    existing = labels_of(ctx.conn, ctx.board.id)
    _check_name_is_free(name, existing)
    label = card_store.new_label(ctx, name, color, existing=existing)
    undo = call(remove_label, label=label)
    ctx.record(label, f"made the label {name}", type="label.added", after={"name": name}, undo=undo)
    return label


@core.operation("PATCH /api/boards/{board}/labels/{label}", role=MEMBER, listed=False)
def edit_label(ctx: Context, label: Label, name: Name | Unset = UNSET, color: Color | None = None) -> Label:
    """Rename a label, or change its colour, on every card that has it."""
    this_label = update(labels).where(labels.c.id == label.id)
    if name is not UNSET and name != label.name:
        _check_name_is_free(name, [other for other in labels_of(ctx.conn, ctx.board.id) if other.id != label.id])
        ctx.conn.execute(this_label.values(name=name, name_key=name_key(name)))
        label = _recorded(ctx, label, "name", name, f"renamed the label {label.name} to {name}")
    if color and color != label.color:
        ctx.conn.execute(this_label.values(color=color))
        label = _recorded(ctx, label, "color", color, f"made the label {label.name} {color}")
    return label


@core.operation("DELETE /api/boards/{board}/labels/{label}", role=MEMBER, listed=False)
def remove_label(ctx: Context, label: Label) -> Gone:
    """Remove a label from the board and from all its cards."""
    untag_cards(ctx, "labels", label.id)
    label = find_label(ctx.txn, ctx.board.id, label.id)  # It may have been renamed during a pause.
    ctx.conn.execute(delete(labels).where(labels.c.id == label.id))
    undo = call(add_label, name=label.name, color=label.color)
    ctx.record(label, f"removed the label {label.name}", type="label.removed", before={"name": label.name}, undo=undo)
    return Gone(id=label.id, deleted=True)


def _recorded(ctx: Context, label: Label, field: str, value: str, sentence: str) -> Label:
    before, changed = {field: getattr(label, field)}, replace(label, **{field: value})
    undo = call(edit_label, label=changed, **before)
    ctx.record(label, sentence, type="label.edited", before=before, after={field: value}, touches=[field], undo=undo)
    return changed


def _check_name_is_free(name: str, others: list[Label]) -> None:
    for other in others:
        if name_key(other.name) == name_key(name):
            raise Conflict(f"name: this board already has a label {quoted(other.name)}. Choose another.", field="name")
