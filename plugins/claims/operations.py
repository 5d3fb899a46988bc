"""Taking a card, keeping it, and letting it go. The board's lock is what keeps two claims apart."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, OWNER, Card, CardView, Conflict, Context, Event, Forbidden, call, card_view
from otter_plugins.claims.model import Claim, plugin

USUAL_MINUTES = 30
Minutes = Annotated[int, Field(ge=1, le=1_440, description="until it lapses")]


class Claimed(TypedDict):
    card: CardView | None


@plugin.operation("POST /api/boards/{board}/claim", role=MEMBER, keyed=True)
def claim_next_card(
    ctx: Context,
    q: Annotated[str, Field(max_length=900, description="a filter, as in find_cards")] = "",
    minutes: Minutes = USUAL_MINUTES,
) -> Claimed:
    """Take the first card that is not done, held up or claimed, and assign it to yourself. Null if there is none.
    Before the claim lapses, finish the card, or use claim_card to renew it or release_card."""
    ready = ctx.call("find_cards", q=f"is:ready {q}", limit=1)["cards"]
    return Claimed(card=claim_card(ctx, ctx.card(ready[0]["id"]), minutes) if ready else None)


@plugin.operation("PUT /api/cards/{card}/claim", role=MEMBER, listed=False)
def claim_card(ctx: Context, card: Card, minutes: Minutes = USUAL_MINUTES) -> CardView:
    """Claim one card and assign it to yourself, or renew your claim on it."""
    if card.done or card.archived:
        raise Conflict(f"#{card.number} is {'archived' if card.archived else 'done'}, so there is nothing to claim.")
    until = ctx.now + timedelta(minutes=minutes)
    claim = ctx.db.get(Claim, card.id)
    if claim and claim.until > ctx.now:
        if not _is_mine(ctx, claim):
            raise Conflict(f"#{card.number} is claimed by {claim.holder} until {_spelt(claim.until)}.")
        claim.until = until  # a renewal is not recorded, because frequent ones would flood the history
        ctx.db.flush()
        return card_view(ctx, card)

    assignees = card_view(ctx, card)["assignees"]
    kept = _without_holder(ctx, claim, assignees) if claim else assignees
    me, connection = ctx.person, ctx.connection
    wanted = kept if me.email in kept else [*kept, me.email]
    holder = f"{me.name or me.email} via {connection.name}" if connection else me.name or me.email
    fields = {"person_id": me.id, "connection_id": connection and connection.id, "holder": holder}
    ctx.call("edit_card", card=card, assignees=wanted)
    ctx.db.merge(Claim(card_id=card.id, until=until, assigned=wanted != kept, **fields))
    ctx.record(card, "claimed the card", type="claims.claimed", undo=call(release_card, card=card, unassign=False))
    return card_view(ctx, card)


@plugin.operation("DELETE /api/cards/{card}/claim", role=MEMBER, listed=False)
def release_card(
    ctx: Context, card: Card, unassign: Annotated[bool, Field(description="if claiming assigned it")] = True
) -> CardView:
    """Give up a claim, so that the card can be claimed again. An owner can release anyone's."""
    claim = ctx.db.get(Claim, card.id)
    holds = claim is not None and claim.until > ctx.now
    if claim is None or (not holds and (card.done or card.archived)):
        return card_view(ctx, card)
    if holds and claim.person_id != ctx.person.id and ctx.board.role is not OWNER:
        raise Forbidden(f"#{card.number} is claimed by {claim.holder}. Only they or an owner can release it.")
    if holds and claim.person_id == ctx.person.id and ctx.connection and not _is_mine(ctx, claim):
        # Most likely this caller's own claim lapsed, and another of the person's assistants has taken over.
        raise Conflict(f"#{card.number} is claimed by {claim.holder}, and not by this connection.")
    ctx.db.delete(claim)
    again = call(claim_card, card=card) if claim.person_id == ctx.person.id else None
    ctx.record(card, f"released the claim of {claim.holder}", type="claims.released", undo=again)
    if unassign:
        ctx.call("edit_card", card=card, assignees=_without_holder(ctx, claim, card_view(ctx, card)["assignees"]))
    return card_view(ctx, card)


@plugin.hook(events=["card.moved", "card.ticked", "card.archived", "card.left", "card.edited"])
def otter_on_event(ctx: Context, event: Event) -> None:
    """End a claim when its card is finished, or when its holder is unassigned, as happens on leaving the board."""
    if event.type == "card.edited" and "assignees" not in event.after:
        return
    if event.type in ("card.moved", "card.ticked") and not event.after["done"]:
        return
    claim = ctx.db.get(Claim, event.card_id)
    if claim is None:
        return
    if event.type not in ("card.edited", "card.left"):
        # Expire the claim but keep its row, so that an undo of the work can go on to undo the claim too.
        claim.until, claim.assigned = min(claim.until, ctx.now), False
    elif event.type == "card.left" or _email_of(ctx, claim) not in event.after["assignees"]:
        ctx.db.delete(claim)


def _is_mine(ctx: Context, claim: Claim) -> bool:
    return (claim.person_id, claim.connection_id) == (ctx.person.id, ctx.connection and ctx.connection.id)


def _without_holder(ctx: Context, claim: Claim, assignees: list[str]) -> list[str]:
    holder = _email_of(ctx, claim) if claim.assigned else None
    return [email for email in assignees if email != holder]


def _email_of(ctx: Context, claim: Claim) -> str | None:
    return next((member.email for member in ctx.members() if member.id == claim.person_id), None)


def _spelt(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
