"""Running one entry's reversing call, under today's roles and rules."""

from typing import Any

from sqlalchemy import Row, exists, select

from otter_platform.boards.views import tags_of
from otter_platform.kernel.context import Context
from otter_platform.kernel.errors import BadInput, Conflict, NotFound
from otter_platform.kernel.housekeeping import UNDO_KEPT
from otter_platform.kernel.people import PERSON_COLUMNS
from otter_platform.kernel.records import Caller, Connection, Person
from otter_platform.kernel.references.named import find_list
from otter_platform.kernel.text import name_key
from otter_platform.storage.schema import activity, card_assignees, card_labels, cards, connections, labels, people


def reverse(ctx: Context, entry: Row[Any]) -> None:
    """Raises an OtterError that says why not, and then has changed nothing."""
    if entry.imported:
        raise Conflict("Imported history cannot be undone.")
    if entry.at < ctx.now - UNDO_KEPT:
        raise Conflict(f"It is more than {UNDO_KEPT.days} days old.")
    stored = _arrival_after(ctx, entry).undo if entry.type == "card.left" else entry.undo
    if stored is None:
        raise Conflict("This kind of change cannot be undone.")
    _check_nothing_goes_with_it(ctx, entry)
    name, arguments = stored["operation"], stored["arguments"]
    try:
        _call(ctx, entry, name, arguments)
    except (BadInput, NotFound):
        if not (entry.type in ("card.moved", "card.arrived", "card.left", "list.moved") and arguments.get("before")):
            raise
        _call(ctx, entry, name, {**arguments, "before": None})  # a neighbour that is gone means last


def _call(ctx: Context, entry: Row[Any], name: str, arguments: dict[str, Any]) -> None:
    txn = ctx.txn
    with txn.savepoint():
        # A card goes back to another board. This lock comes out of turn, which at worst makes one call try again.
        for board_id in {arguments["board"], arguments.get("to_board", ctx.board.id)} - {ctx.board.id}:
            txn.enter(board_id)
        if txn.platform.registry.find(name).plugin:
            txn.author = _author_of(ctx, entry)
        txn.undoing = entry.serial
        try:
            ctx.call(name, **arguments)
        finally:
            txn.undoing = txn.author = None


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
    later = (each for each in rows if each.serial > arrival.serial)
    if any(each.board_id == arrival.board_id and each.run not in (left.run, ctx.txn.run) for each in later):
        raise Conflict("The card has since been changed on the other board.")
    return arrival


def _check_nothing_goes_with_it(ctx: Context, entry: Row[Any]) -> None:
    if entry.type == "list.added" and find_list(ctx.txn, ctx.board.id, entry.after["list_id"]).card_count:
        raise Conflict("The list still holds cards.")
    if entry.type == "label.added":
        named = (labels.c.board_id == ctx.board.id) & (labels.c.name_key == name_key(entry.after["name"]))
        worn = exists(select(card_labels).join(labels).join(cards).where(named, ~cards.c.archived))
        if ctx.conn.scalar(select(worn)):
            raise Conflict("Cards still have the label.")
    if entry.type == "member.added":
        theirs = (cards.c.board_id == ctx.board.id) & (people.c.email == entry.after["email"])
        held = select(card_assignees).join(people).join(cards).where(theirs, ~cards.c.archived)
        if ctx.conn.scalar(select(exists(held))):
            raise Conflict("Cards are assigned to them. An owner can remove them in the board's settings.")
    # Renaming a label, or matching an imported person, changes cards without an entry on each.
    for field in ("labels", "assignees") if entry.type == "card.edited" else ():
        if field in entry.after:
            current = tags_of(ctx, [entry.card_id])[entry.card_id].get(field, [])
            if set(map(name_key, current)) != set(map(name_key, entry.after[field])):
                raise Conflict(f"The card's {field} have since changed.")
