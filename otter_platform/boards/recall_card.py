"""Getting back a card that was moved to another board, whatever has happened to it there.

The card comes back as it left. What was written on it elsewhere is not ours to read or to destroy, so it stays on that
board, on a card of its own.
"""

from collections.abc import Container
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Row, Table, delete, exc, exists, insert, select, update

from otter_platform.boards import card_store
from otter_platform.boards.activity import parse_entry_id
from otter_platform.boards.cards import standing
from otter_platform.boards.departures import (
    departed_rows_of,
    has_key,
    is_kept,
    keep_departure,
    key_of,
    labels_today,
    tables_of_card,
)
from otter_platform.boards.edit_card import change_fields, fields_of
from otter_platform.boards.placement import find_place
from otter_platform.boards.remainders import leave_remainder, written_there
from otter_platform.boards.timing import stored_time
from otter_platform.boards.views import CardView, card_view
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model.card_times import Standing, Times, advance
from otter_platform.model.errors import Conflict, Forbidden, NotFound
from otter_platform.model.records import Card
from otter_platform.model.roles import MEMBER, OWNER
from otter_platform.model.text import quoted
from otter_platform.operations import history
from otter_platform.operations.context import Context, add_to_history
from otter_platform.operations.history import UNDO_KEPT
from otter_platform.operations.references.cards import load_card
from otter_platform.operations.references.named import find_list
from otter_platform.storage.schema import activity, cards
from otter_platform.storage.schema.content import card_values
from otter_platform.storage.schema.history import departures


def _question(ctx: Context, entry: str) -> str | None:
    """It names nothing of the other board, which the caller may be unable to see."""
    board_id, seq = parse_entry_id(entry, "entry")
    left = select(cards.c.board_id, departures.c.card).join(cards, cards.c.id == departures.c.card_id)
    found = ctx.conn.execute(left.where(departures.c.board_id == board_id, departures.c.seq == seq)).first()
    if board_id != ctx.board.id or found is None or found.board_id == board_id:
        return None
    return f"Take the card {quoted(found.card['title'])} back from the board where it is now, whose people lose it."


@core.operation(
    "POST /api/boards/{board}/recall",
    role=OWNER,
    listed=False,
    irreversible=True,
    confirm=_question,
    gives_access=True,
    yields=True,
)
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
    there, entries = ctx.on(ctx.txn.boards[card.board_id]), activity.c
    moved = select(entries.person_id, entries.serial).filter_by(board_id=departure.board_id, seq=departure.seq)
    move = ctx.conn.execute(moved).one()
    earlier = exists().where(
        entries.card_id == card.id, entries.board_id == card.board_id, entries.serial < move.serial
    )
    was_theirs_first, is_own_move = ctx.conn.scalar(select(earlier)), move.person_id == ctx.person.id
    if was_theirs_first and is_own_move and not there.board.role.covers(MEMBER):
        raise Forbidden("You moved this card back to a board that had it before, and are no longer a member there.")
    if ctx.caller.answers_to_person and (ctx.caller.only_board or there.board.assistants == "read"):
        raise Forbidden("The card is on a board that this assistant may not change. Undo the move in the browser.")

    for table, belongs in tables_of_card(ctx, card.id).items():
        if not is_kept(table):
            ctx.conn.execute(delete(table).where(belongs))
    written = written_there(there, card, departure)
    action = f"took #{card.number} back to the board that it came from"
    change = history.Change(card.id, "card.left", action, standing(card), {}, [f"{card.id}:place"], None, {})
    # Not through `ctx.record`: the other board's rules cannot stop this, and the caller is shown nothing of that board.
    left = add_to_history(there.because(vetoable=False), change)
    if is_own_move or was_theirs_first:
        # That board has a fair claim to the card, so its owners can in turn get it back.
        keep_departure(there, card, left.seq, fields_of(there, card))
    if written:
        leave_remainder(there, card, written)
    elif not card.self_archived:
        card_store.count_card(ctx, card.list_id, -1)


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
    values = {name: was[name] for name in ("title", "description", "number")}
    values |= {"due_date": was["due_date"] and date.fromisoformat(was["due_date"]), "ticked": was["done"]}
    values |= {"board_id": ctx.board.id, "list_id": place.board_list.id, "position": place.position, "archived": False}
    kept = Times(stored_time(was.get("started_at")), stored_time(was.get("completed_at")))
    stood = Standing("done" if kept.completed_at else "ready")
    values |= advance(kept, stood, Standing(place.board_list.kind, was["done"]), ctx.now)._asdict()
    if card:
        card_store.save(ctx, card, changed=fields_of(ctx, card), **values)
    else:
        times = {"created_at": datetime.fromisoformat(was["created_at"]), "updated_at": ctx.now}
        values |= times | card_store.text_columns(was["title"], was["description"])
        ctx.conn.execute(insert(cards), {"id": card_id, "version": 1, "field_versions": {}, **values})
    card_store.count_card(ctx, place.board_list.id, +1)
    card_store.set_labels(ctx, card_id, card_store.labels_named(ctx, labels_today(ctx, card_id, was["labels"])))
    ids = {member.email: member.id for member in ctx.members()}
    card_store.set_assignees(ctx, card_id, [ids[email] for email in was["assignees"] if email in ids])
    _restore_rows(ctx, departure)

    back = card_store.reread(ctx, card_id)
    action = f"got the card back to {back.list_name}, as it was when it left"
    ctx.record(back, action, type="card.arrived", after=standing(back), touches=["place"], undo=None)


def _repair(ctx: Context, card: Card, departure: Row[Any]) -> None:
    """The card has been brought back already. It regains what it has lost, but keeps the edits made here since."""
    since = (activity.c.board_id == ctx.board.id) & (activity.c.seq > departure.seq) & (activity.c.card_id == card.id)
    entries = ctx.conn.execute(select(*activity.c["type", "touched"]).where(since)).all()
    edited = {key.partition(":")[2] for entry in entries for key in entry.touched}
    current, was = fields_of(ctx, card), dict(departure.card)
    was |= {"due_date": was["due_date"] and date.fromisoformat(was["due_date"])}
    was |= {"labels": labels_today(ctx, card.id, was["labels"])}

    was |= {"assignees": [each.email for each in ctx.members() if each.email in was["assignees"]]}
    lost = {name: was[name] for name in current if name in was and name not in edited and was[name] != current[name]}
    if set(was["assignees"]) == set(current["assignees"]):
        lost.pop("assignees", None)
    used_here = {entry.type.partition(".")[0] for entry in entries}
    plugins = platform_of(ctx).plugins.healthy
    kept = {table for each in plugins if each.name in used_here for table in each.tables}
    if not _restore_rows(ctx, departure, keeping=kept, without=card_values) and not lost:
        raise Conflict("The card is back on this board already, with all that it had.")
    change_fields(ctx, card, current, lost)
    action = "put back what the card had when it left"
    ctx.record(card, action, type="card.arrived", after=standing(card), touches=["place"], undo=None)


def _restore_rows(ctx: Context, departure: Row[Any], keeping: Container[str] = (), without: Table | None = None) -> int:
    """Gives the number of rows that were missing or changed. In the tables of `keeping`, changed rows stay."""
    restored = 0
    for table, belongs in tables_of_card(ctx, departure.card_id).items():
        present = {tuple(key) for key in ctx.conn.execute(select(*table.primary_key).where(belongs))}
        for row in departed_rows_of(ctx, departure, table) if table is not without else ():
            this = has_key(table, key_of(table, row))
            # A row can point at something else that is gone by now, such as another card.
            with suppress(exc.IntegrityError), ctx.txn.savepoint():
                if key_of(table, row) not in present:
                    ctx.conn.execute(insert(table), row)
                    restored += 1
                elif table.name not in keeping:
                    now = ctx.conn.execute(select(table).where(this)).mappings().one()
                    ctx.conn.execute(update(table).where(this).values(row))
                    restored += any(now[name] != value for name, value in row.items())
    ctx.db.expire_all()
    return restored
