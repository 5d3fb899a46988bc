"""Where a card is asked to go."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select

from otter_platform.boards.positions import CARD_ORDER
from otter_platform.model.errors import BadInput, Conflict
from otter_platform.model.records import BoardList, Card
from otter_platform.model.text import quoted
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import find_list, lists_of
from otter_platform.storage.schema import cards

_FAR = 2**62
_SHOWN_BETWEEN = (
    select(cards.c.id)
    .where(cards.c.list_id == bindparam("list"), cards.c.archived == False)  # noqa: E712 (the index needs "=")
    .where(cards.c.position >= bindparam("low"), cards.c.position < bindparam("high"), cards.c.id != bindparam("card"))
    .limit(1)
)


@dataclass(frozen=True)
class Placement:
    board_list: BoardList
    position: int
    is_unchanged: bool = False  # the card that is moving already stands there


def find_place(
    ctx: Context,
    board_list: BoardList | None,
    *,
    before: Card | None = None,
    after: Card | None = None,
    top: bool = False,
    moving: Card | None = None,
) -> Placement:
    """Last in the list unless told otherwise. With no list: the neighbour's, or the card's own, or the first."""
    if sum(map(bool, (before, after, top))) > 1:
        raise BadInput("before, after and top each give the place. Send only one.")
    neighbour = before or after
    if board_list is None:
        guide = neighbour or moving
        board_list = find_list(ctx.txn, ctx.board.id, guide.list_id) if guide else _first_list(ctx)
    if board_list.archived:
        raise Conflict(f"The list {quoted(board_list.name)} is archived. Restore it, or choose another.")
    if neighbour and neighbour.list_id != board_list.id:
        raise BadInput(
            f"{'before' if before else 'after'}: #{neighbour.number} is in {quoted(neighbour.list_name)}, "
            f"not in {quoted(board_list.name)}. Name a card of that list, or leave it out."
        )

    if moving and moving.list_id == board_list.id:
        spot = before.position if before else after.position + 1 if after else -_FAR if top else _FAR
        if not _passes_a_card(ctx, moving, spot):
            return Placement(board_list, moving.position, is_unchanged=True)

    moving_id = moving.id if moving else ""
    if neighbour:
        beside = CARD_ORDER.before if before else CARD_ORDER.after
        position = beside(ctx.conn, board_list.id, neighbour.position, moving_id)
    else:
        position = (CARD_ORDER.first if top else CARD_ORDER.last)(ctx.conn, board_list.id, moving_id)
    return Placement(board_list, position)


def check_not_archived(card: Card) -> None:
    check_list_not_archived(card)
    if card.archived:
        raise Conflict(f"#{card.number} is archived. Restore it first.")


def check_list_not_archived(card: Card) -> None:
    if card.list_archived:
        raise Conflict(f"#{card.number} is in the archived list {quoted(card.list_name)}. Restore that list first.")


def _passes_a_card(ctx: Context, card: Card, spot: int) -> bool:
    """Passing only archived cards is no move that anyone could see."""
    low, high = sorted((card.position, spot))
    return bool(ctx.conn.scalar(_SHOWN_BETWEEN, {"list": card.list_id, "card": card.id, "low": low, "high": high}))


def _first_list(ctx: Context) -> BoardList:
    for each in lists_of(ctx.conn, ctx.board.id):
        if not each.archived:
            return each
    raise Conflict(f"{quoted(ctx.board.title)} has no list to hold a card. Add a list first.")
