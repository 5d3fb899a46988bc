"""Showing, moving and archiving a card."""

from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from otter_platform.boards import card_store
from otter_platform.boards.arguments import After, Before, OptionalList
from otter_platform.boards.placement import check_list_not_archived, check_not_archived, find_place
from otter_platform.boards.positions import CARD_ORDER
from otter_platform.boards.timing import time_changes
from otter_platform.boards.views import CardView, card_view, view_after, view_of
from otter_platform.host.core import core
from otter_platform.model.records import Card
from otter_platform.model.roles import MEMBER, VIEWER
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context


class Gone(TypedDict):
    id: str
    deleted: bool


@core.operation("GET /api/cards/{card}", role=VIEWER)
def show_card(ctx: Context, card: Card) -> CardView:
    """Show one card in full, with its description."""
    return view_of(ctx, card)


@core.operation("POST /api/cards/{card}/move", role=MEMBER)
def move_card(
    ctx: Context,
    card: Card,
    board_list: OptionalList = None,
    before: Before = None,
    after: After = None,
    top: bool = False,
) -> CardView:
    """Move a card to another list, or within its own. It goes last unless before, after or top says otherwise."""
    check_not_archived(card)
    stood_before = CARD_ORDER.next_id(ctx.conn, card.list_id, card.position, card.id)
    place = find_place(ctx, board_list, before=before, after=after, top=top, moving=card)
    if place.is_unchanged:
        return view_of(ctx, card)
    target = place.board_list
    same_list = target.id == card.list_id
    card_store.count_move(ctx, card.list_id, target.id)
    times = time_changes(ctx, card, target.kind, ticked=card.ticked)
    saved = card_store.save(ctx, card, list_id=target.id, position=place.position, **times.after)
    moved = replace(saved, list_name=target.name, list_done=target.done, list_kind=target.kind)
    event = ctx.record(
        card,
        f"moved within {target.name}" if same_list else f"moved from {card.list_name} to {target.name}",
        type="card.moved",
        before=standing(card) | times.before,
        after=standing(moved) | times.after,
        touches=["place"],
        undo=call(move_card, card=card, list_name=card.list_id, before=stood_before),
    )
    return view_after(ctx, moved, event.seq)


@core.operation("POST /api/cards/{card}/archive", role=MEMBER, destructive=True)
def archive_card(ctx: Context, card: Card) -> CardView:
    """Take a card off the board. It is kept, and restore_card brings it back."""
    return _set_archived(ctx, card, True)


@core.operation("POST /api/cards/{card}/restore", role=MEMBER)
def restore_card(ctx: Context, card: Card) -> CardView:
    """Put an archived card back where it stood."""
    return _set_archived(ctx, card, False)


def standing(card: Card) -> dict[str, Any]:
    return {"list_id": card.list_id, "list": card.list_name, "kind": card.list_kind, "done": card.done}


def _set_archived(ctx: Context, card: Card, archived: bool) -> CardView:
    if not (archived and card.self_archived):
        check_list_not_archived(card)
    if card.self_archived != archived:
        card_store.save(ctx, card, archived=archived)
        card_store.count_card(ctx, card.list_id, -1 if archived else +1)
        verb = "archived" if archived else "restored"
        ctx.record(
            card,
            f"{verb} the card",
            type=f"card.{verb}",
            before={**standing(card), "archived": not archived},
            after={**standing(card), "archived": archived},
            touches=["archived"],
            undo=call(restore_card if archived else archive_card, card=card),
        )
    return card_view(ctx, card)
