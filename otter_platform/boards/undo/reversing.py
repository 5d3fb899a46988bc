"""Running one entry's reversing call, under today's roles and rules."""

from collections.abc import Collection, Iterable
from itertools import count
from typing import Any

from sqlalchemy import Row, exists, select

from otter_platform.boards.undo.aftermath import Aftermath
from otter_platform.boards.undo.fields_in_use import keeping_fields_in_use
from otter_platform.boards.undo.tags import reversing_arguments, tag_field
from otter_platform.model import limits
from otter_platform.model.errors import BadInput, Conflict, NotFound
from otter_platform.model.event_types import CORE_EVENTS
from otter_platform.model.records import Caller, Connection, Person
from otter_platform.model.text import name_key, shorten
from otter_platform.operations.context import Context
from otter_platform.operations.history import UNDO_KEPT
from otter_platform.operations.references.cards import load_card
from otter_platform.operations.references.named import find_label, find_list, labels_of, lists_of
from otter_platform.storage.people import PERSON_COLUMNS
from otter_platform.storage.schema import activity, card_assignees, card_labels, cards, connections, labels, people


class ChangedElsewhere(Conflict):
    """A card cannot simply be moved back, because someone has worked on it on the board that it went to."""


def reverse(ctx: Context, entry: Row[Any], units: Collection[str], aftermath: Aftermath) -> None:
    """Take back these units of the entry. Raises an OtterError that says why not, and then has changed nothing."""
    check_can_be_undone(ctx, entry)
    stored = _arrival_after(ctx, entry).undo if entry.type == "card.left" else entry.undo
    if stored is None:
        raise Conflict("This kind of change cannot be undone.")
    _check_nothing_goes_with_it(ctx, entry)
    name, arguments = stored["operation"], stored["arguments"]
    if tag_field(entry):
        names = [name for unit, name in aftermath.tags[entry.serial].items() if unit in units]
        wanted = reversing_arguments(ctx, entry, names, aftermath.label_names)
        run_as_undo(ctx, entry, [(name, {"board": ctx.board.id, "card": entry.card_id, **wanted})])
    elif "parts" in stored and set(units) != set(entry.touched):
        parts = (stored["parts"][unit] for unit in units)
        run_as_undo(ctx, entry, [(part["operation"], part["arguments"]) for part in parts])
    elif entry.type in ("label.added", "label.edited"):
        run_as_undo(ctx, entry, [(name, {**arguments, "label": _label_of(ctx, entry, arguments["label"])})])
        aftermath.label_names.forget()
    elif entry.type == "list.added":
        run_as_undo(ctx, entry, [("edit_list", {**arguments, "name": _spare_name(ctx, entry)}), (name, arguments)])
    else:
        try:
            run_as_undo(ctx, entry, [(name, arguments)])
        except (BadInput, NotFound):
            if not (
                entry.type in ("card.moved", "card.arrived", "card.left", "list.moved") and arguments.get("before")
            ):
                raise
            run_as_undo(ctx, entry, [(name, {**arguments, "before": None})])  # its neighbour is gone, so it goes last


def has_parts(entry: Row[Any]) -> bool:
    """Whether some of its units can be undone while others are left."""
    return bool(tag_field(entry) or "parts" in (entry.undo or ()))


def check_can_be_undone(ctx: Context, entry: Row[Any]) -> None:
    if entry.imported:
        raise Conflict("Imported history cannot be undone.")
    if entry.at < ctx.now - UNDO_KEPT:
        raise Conflict(f"It is more than {UNDO_KEPT.days} days old.")


def run_as_undo(ctx: Context, entry: Row[Any], calls: Iterable[tuple[str, dict[str, Any]]]) -> None:
    """Make all of the calls or none. History notes that their changes reverse the entry."""
    txn = ctx.txn
    may_remove_fields = not entry.card_id and entry.type.partition(".")[0] not in CORE_EVENTS
    with keeping_fields_in_use(ctx, entry) if may_remove_fields else txn.savepoint():
        for name, arguments in calls:
            # Moving a card back needs the other board's lock. Taking it out of id order can deadlock, and then one of
            # the calls is retried.
            for board_id in {arguments["board"], arguments.get("to_board", ctx.board.id)} - {ctx.board.id}:
                txn.enter(board_id)
            author = _author_of(ctx, entry) if ctx.runtime.registry.find(name).plugin else None
            ctx.because(undoes=entry.serial, author=author).call(name, **arguments)


def _label_of(ctx: Context, entry: Row[Any], name: str) -> str:
    """The entry's label by its id, which a rename leaves alone. One that was removed and made again has a new id."""
    label_id = entry.touched[0].partition(":")[0]
    return label_id if any(each.id == label_id for each in labels_of(ctx.conn, ctx.board.id)) else name


def _spare_name(ctx: Context, entry: Row[Any]) -> str:
    """An archived list keeps its name from others, so a list whose adding is undone gets another."""
    taken = {name_key(each.name) for each in lists_of(ctx.conn, ctx.board.id)}
    name = shorten(find_list(ctx.txn, ctx.board.id, entry.after["list_id"]).name, limits.NAME - 15)
    spares = (f"{name} (undone{f' {number}' * (number > 1)})" for number in count(1))
    return next(each for each in spares if name_key(each) not in taken)


def _author_of(ctx: Context, entry: Row[Any]) -> Caller | None:
    """Who made the change in the first place: an owner who undoes someone's vote, and redoes it, has not voted."""
    made = select(*activity.c["person_id", "connection_id", "undoes"])
    while entry.undoes and (earlier := ctx.conn.execute(made.where(activity.c.serial == entry.undoes)).first()):
        entry = earlier
    person = ctx.conn.execute(select(*PERSON_COLUMNS).where(people.c.id == entry.person_id)).first()
    by = select(*connections.c["id", "name", "board_id", "read_only"]).where(connections.c.id == entry.connection_id)
    connection = ctx.conn.execute(by).first()
    return Caller(Person(*person), Connection(*connection) if connection else None) if person else None


def _arrival_after(ctx: Context, left: Row[Any]) -> Row[Any]:
    """A card's leaving is reversed by the entry of its arrival, which is on the other board."""
    since = select(activity).where(activity.c.card_id == left.card_id, activity.c.serial > left.serial)
    rows = ctx.conn.execute(since.order_by(activity.c.serial)).all()
    # Plugins may have recorded something in between, as they untied the card.
    arrival = next((each for each in rows if each.type == "card.arrived"), None)
    if arrival is None:
        raise Conflict("The board that the card went to has been deleted.")
    if load_card(ctx.conn, left.card_id) is None:
        raise Conflict("The card has been erased.")
    # An undo or a redo is nobody's new work. If it reversed someone's work, that work is among the rows too.
    later = (each for each in rows if each.serial > arrival.serial and not each.undoes)
    if any(each.board_id == arrival.board_id and each.run not in (left.run, ctx.invocation.run) for each in later):
        raise ChangedElsewhere(
            "The card has since been changed on the other board. "
            "An owner can undo this one entry, to get the card back as it left."
        )
    return arrival


def _check_nothing_goes_with_it(ctx: Context, entry: Row[Any]) -> None:
    if entry.type == "list.added" and find_list(ctx.txn, ctx.board.id, entry.after["list_id"]).card_count:
        raise Conflict("The list still holds cards.")
    if entry.type == "label.added":
        named = labels.c.id == find_label(ctx.txn, ctx.board.id, _label_of(ctx, entry, entry.after["name"])).id
        worn = exists(select(card_labels).join(labels).join(cards).where(named, ~cards.c.archived))
        if ctx.conn.scalar(select(worn)):
            raise Conflict("Cards still have the label.")
    if entry.type == "member.added":
        theirs = (cards.c.board_id == ctx.board.id) & (people.c.email == entry.after["email"])
        held = select(card_assignees).join(people).join(cards).where(theirs, ~cards.c.archived)
        if ctx.conn.scalar(select(exists(held))):
            raise Conflict("Cards are assigned to them. An owner can remove them in the board's settings.")
