"""Moving a card to another board. Each board's history stays with that board, and names nothing of the other."""

from typing import Annotated

from pydantic import Field

from otter_platform.boards import card_store
from otter_platform.boards.cards import standing
from otter_platform.boards.departures import keep_departure, labels_today
from otter_platform.boards.edit_card import change_fields, fields_of
from otter_platform.boards.placement import check_not_archived, find_place
from otter_platform.boards.positions import CARD_ORDER
from otter_platform.boards.timing import time_changes
from otter_platform.boards.views import CardView, card_view
from otter_platform.host.core import core
from otter_platform.model.errors import BadInput
from otter_platform.model.records import Board, Card
from otter_platform.model.roles import MEMBER
from otter_platform.model.text import listed, quoted
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.references.cards import find_card
from otter_platform.operations.references.kind import Reference
from otter_platform.operations.references.named import find_list, members_of


def _changes_readers(ctx: Context, card: Card, to_board: Board) -> str | None:
    here, there = ({member.email for member in each.members()} for each in (ctx, ctx.on(to_board)))
    effects = [f"{listed(sorted(there - here))} can then read it"] if there - here else []
    effects += [f"{listed(sorted(here - there))} can no longer read it"] if here - there else []
    move = f"Move the card {quoted(card.title)} to {quoted(to_board.title)}"
    return f"{move}, where {', and '.join(effects)}." if effects else None


@core.operation(
    "POST /api/cards/{card}/transfer", role=MEMBER, confirm=_changes_readers, gives_access=True, listed=False
)
def move_card_to_board(
    ctx: Context,
    card: Card,
    to_board: Board,
    list_name: Annotated[Reference | None, Field(description="a list there; by default the first")] = None,
    before: Annotated[Reference | None, Field(description="the card there to put it above")] = None,
) -> CardView:
    """Move a card to another board where you are a member. It keeps its id and labels, gets a new number, and loses
    the assignees who are not members there."""
    if to_board.id == card.board_id:
        raise BadInput("to_board: the card is already there. Use move_card within a board.", field="to_board")
    check_not_archived(card)
    there = ctx.on(to_board)
    board_list = None if list_name is None else find_list(ctx.txn, to_board.id, list_name)
    place = find_place(there, board_list, before=None if before is None else find_card(ctx.txn, to_board.id, before))

    current = fields_of(ctx, card)
    welcome = {member.email for member in members_of(ctx.conn, to_board.id)}
    change_fields(ctx, card, current, {"assignees": [each for each in current["assignees"] if each in welcome]})
    stood_before = CARD_ORDER.next_id(ctx.conn, card.list_id, card.position, card.id)
    # Record the event before the card moves, so that plugins can remove its links to cards that stay on this board.
    left = ctx.record(
        card,
        f"moved #{card.number} {quoted(card.title)} to another board",
        type="card.left",
        before=standing(card),
        touches=["place"],
        undo=None,
    )

    keep_departure(ctx, card, left.seq, current)
    card_store.count_move(ctx, card.list_id, place.board_list.id)
    names = labels_today(there, card.id, current["labels"]) if ctx.cause.undoes else current["labels"]
    card_store.set_labels(there, card.id, card_store.labels_named(there, names))
    values = {"board_id": to_board.id, "list_id": place.board_list.id, "number": card_store.next_number(there)}
    times = time_changes(ctx, card, place.board_list.kind, ticked=card.ticked)
    card_store.save(there, card_store.reread(ctx, card.id), changed=(), position=place.position, **values | times.after)
    moved = card_store.reread(ctx, card.id)
    there.record(
        moved,
        f"moved the card from another board to {moved.list_name}",
        type="card.arrived",
        before=times.before,
        after=standing(moved) | times.after,
        touches=["place"],
        undo=call(move_card_to_board, card=card, to_board=card.board_id, list_name=card.list_id, before=stood_before),
    )
    return card_view(there, moved)
