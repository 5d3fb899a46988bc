"""Getting back a card that was moved to another board, whatever has happened to it there.

The card comes back as it left. What was written on it elsewhere is not ours to read or to destroy, so it stays on that
board, on a card of its own.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from itertools import product
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Row, Table, delete, exc, insert, select, update

from otter_platform.boards import card_store
from otter_platform.boards.activity import parse_entry_id
from otter_platform.boards.cards import standing
from otter_platform.boards.departures import (
    card_columns,
    departed_rows_of,
    has_key,
    is_kept,
    keep_departure,
    tables_of_card,
)
from otter_platform.boards.edit_card import change_fields, fields_of
from otter_platform.boards.placement import find_place
from otter_platform.boards.views import CardView, card_view
from otter_platform.host.core import core
from otter_platform.model.errors import Conflict, NotFound
from otter_platform.model.ids import new_id
from otter_platform.model.records import Card
from otter_platform.model.roles import OWNER
from otter_platform.operations import history
from otter_platform.operations.context import Context, add_to_history
from otter_platform.operations.history import UNDO_KEPT
from otter_platform.operations.references.cards import load_card
from otter_platform.operations.references.named import find_list
from otter_platform.storage.schema import activity, card_assignees, card_labels, cards
from otter_platform.storage.schema.history import departures

_TEXTS = ("title", "description")
Keys = dict[Table, set[tuple[Any, ...]]]


@core.operation("POST /api/boards/{board}/recall", role=OWNER, listed=False, irreversible=True, yields=True)
def recall_card(
    ctx: Context, entry: Annotated[str, Field(description="the history entry that says the card left")]
) -> CardView:
    """Get back a card that left this board in the last 30 days, as it was then. undo calls this."""
    board_id, seq = parse_entry_id(entry, "entry")
    this = (departures.c.board_id == ctx.board.id) & (departures.c.seq == seq) & (departures.c.at > ctx.now - UNDO_KEPT)
    if board_id != ctx.board.id or not (departure := ctx.conn.execute(select(departures).where(this)).first()):
        raise NotFound("no such card to get back. A card is kept for 30 days after it left, and comes back once.")
    card = _locked(ctx, departure.card_id)
    if card and card.board_id == ctx.board.id:
        _repair(ctx, card, departure)
    else:
        if card:
            _take_from_other_board(ctx, card, departure)
        _put_back(ctx, card, departure)
    ctx.conn.execute(delete(departures).where(this))
    return card_view(ctx, departure.card_id)


def _locked(ctx: Context, card_id: str) -> Card | None:
    """The card as it now is, with its board locked. It may move on while we wait for that lock."""
    while (card := load_card(ctx.conn, card_id)) and not ctx.txn.holds(card.board_id):
        ctx.txn.enter(card.board_id, needs_membership=False)
    ctx.txn.enter(ctx.board.id)
    return card


def _take_from_other_board(ctx: Context, card: Card, departure: Row[Any]) -> None:
    there, tables = ctx.on(ctx.txn.boards[card.board_id]), tables_of_card(ctx, card.id)
    added: Keys = {}
    for table, belongs in tables.items():
        if not is_kept(table):
            ctx.conn.execute(delete(table).where(belongs))
        elif card_columns(table):
            had = {_key_of(table, row) for row in departed_rows_of(ctx, departure, table)}
            added[table] = {tuple(key) for key in ctx.conn.execute(select(*table.primary_key).where(belongs))} - had

    action = f"took #{card.number} back to the board that it came from"
    change = history.Change(card.id, "card.left", action, standing(card), {}, [f"{card.id}:place"], None, {})
    # Not through `ctx.record`: the other board's rules cannot stop this, and the caller is shown nothing of that board.
    left = add_to_history(there.because(vetoable=False), change)
    mover = select(activity.c.person_id).filter_by(board_id=departure.board_id, seq=departure.seq)
    if ctx.conn.scalar(mover) == ctx.person.id:
        # Whoever gave the card away is now taking it from others, whose owners can in turn get it back.
        keep_departure(there, card, left.seq, fields_of(there, card))
    if any(added.values()) or any(getattr(card, name) != departure.card[name] for name in _TEXTS):
        _leave_remainder(there, card, added)
    elif not card.self_archived:
        card_store.count_card(ctx, card.list_id, -1)


def _leave_remainder(there: Context, card: Card, added: Keys) -> None:
    """A new card takes this one's place on the other board, with what was added there."""
    conn, remainder = there.conn, new_id("c")
    row = conn.execute(select(cards).where(cards.c.id == card.id)).mappings().one()
    conn.execute(insert(cards), {**row, "id": remainder, "number": card_store.next_number(there)})
    for links in (card_labels, card_assignees):
        conn.execute(update(links).where(links.c.card_id == card.id).values(card_id=remainder))
    for table, keys in added.items():
        for key, column in product(keys, card_columns(table)):
            with suppress(exc.IntegrityError), there.txn.savepoint():
                conn.execute(update(table).where(has_key(table, key), column == card.id).values({column: remainder}))
    new, action = card_store.reread(there, remainder), f"left on this card what was written here on #{card.number}"
    change = history.Change(remainder, "card.arrived", action, {}, standing(new), [f"{remainder}:place"], None, {})
    add_to_history(there.because(vetoable=False), change)


def _put_back(ctx: Context, card: Card | None, departure: Row[Any]) -> None:
    was, card_id = departure.card, departure.card_id
    board_list = find_list(ctx.txn, ctx.board.id, was["list_id"])
    neighbour = load_card(ctx.conn, was["before"] or "")
    if board_list.archived:
        place = find_place(ctx, None)
    else:
        place = find_place(
            ctx, board_list, before=neighbour if neighbour and neighbour.list_id == was["list_id"] else None
        )
    values = {name: was[name] for name in (*_TEXTS, "number")}
    values |= {"due_date": was["due_date"] and date.fromisoformat(was["due_date"]), "ticked": was["done"]}
    values |= {"board_id": ctx.board.id, "list_id": place.board_list.id, "position": place.position, "archived": False}
    if card:
        card_store.save(ctx, card, changed=fields_of(ctx, card), **values)
    else:
        times = {"created_at": datetime.fromisoformat(was["created_at"]), "updated_at": ctx.now}
        values |= times | card_store.text_columns(was["title"], was["description"])
        ctx.conn.execute(insert(cards), {"id": card_id, "version": 1, "field_versions": {}, **values})
    card_store.count_card(ctx, place.board_list.id, +1)
    card_store.set_labels(ctx, card_id, card_store.labels_named(ctx, was["labels"]))
    ids = {member.email: member.id for member in ctx.members()}
    card_store.set_assignees(ctx, card_id, [ids[email] for email in was["assignees"] if email in ids])
    _restore_rows(ctx, departure, overwrite=True)

    back = card_store.reread(ctx, card_id)
    action = f"got the card back to {back.list_name}, as it was when it left"
    ctx.record(back, action, type="card.arrived", after=standing(back), touches=["place"], undo=None)


def _repair(ctx: Context, card: Card, departure: Row[Any]) -> None:
    """The card has been brought back already. It regains what it has lost, but keeps the edits made here since."""
    since = (activity.c.board_id == ctx.board.id) & (activity.c.seq > departure.seq) & (activity.c.card_id == card.id)
    edited = {
        key.partition(":")[2] for keys in ctx.conn.scalars(select(activity.c.touched).where(since)) for key in keys
    }
    texts = {name: departure.card[name] for name in _TEXTS if name not in edited}
    if not _restore_rows(ctx, departure, overwrite=False) and all(getattr(card, n) == texts[n] for n in texts):
        raise Conflict("The card is back on this board already, with all that it had.")
    change_fields(ctx, card, fields_of(ctx, card), texts)
    action = "put back what the card had when it left"
    ctx.record(card, action, type="card.arrived", after=standing(card), touches=["place"], undo=None)


def _restore_rows(ctx: Context, departure: Row[Any], *, overwrite: bool) -> int:
    """Gives the number of rows that were missing."""
    missing = 0
    for table, belongs in tables_of_card(ctx, departure.card_id).items():
        present = {tuple(key) for key in ctx.conn.execute(select(*table.primary_key).where(belongs))}
        for row in departed_rows_of(ctx, departure, table):
            # A row can point at something else that is gone by now, such as another card.
            with suppress(exc.IntegrityError), ctx.txn.savepoint():
                if _key_of(table, row) not in present:
                    ctx.conn.execute(insert(table), row)
                    missing += 1
                elif overwrite:
                    ctx.conn.execute(update(table).where(has_key(table, _key_of(table, row))).values(row))
    ctx.db.expire_all()
    return missing


def _key_of(table: Table, row: Mapping[str, Any]) -> tuple[Any, ...]:
    return tuple(row.get(column.name) for column in table.primary_key)
