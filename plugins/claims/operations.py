"""Taking a card, keeping it, and letting it go. The board's lock is what keeps two claims apart."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, OWNER, Card, CardView, Conflict, Context, Forbidden, call, card_view
from otter_plugins.claims.choosing import next_card_id
from otter_plugins.claims.model import LONGEST_MINUTES, USUAL_MINUTES, Claim, plugin

Minutes = Annotated[int, Field(ge=1, le=LONGEST_MINUTES, description="until it lapses")]


class Claimed(TypedDict):
    card: CardView | None


@plugin.hookspec
def claims_renewed(ctx: Context, card: Card) -> None:
    """The caller has renewed their claim, which leaves no entry in history."""


@plugin.operation("POST /api/boards/{board}/claim", role=MEMBER, keyed=True)
def claim_next_card(
    ctx: Context,
    q: Annotated[str, Field(max_length=900, description="a filter, as in find_cards")] = "",
    minutes: Minutes = USUAL_MINUTES,
) -> Claimed:
    """Take the next card that is not done, held up or claimed, and assign it to yourself. Null if there is none.
    Before the claim lapses, finish the card, or use claim_card to renew it or release_card."""
    card_id = next_card_id(ctx, q)
    return Claimed(card=claim_card(ctx, ctx.card(card_id), minutes) if card_id else None)


@plugin.operation("PUT /api/cards/{card}/claim", role=MEMBER, heartbeat=True, listed=False)
def claim_card(ctx: Context, card: Card, minutes: Minutes = USUAL_MINUTES) -> CardView:
    """Claim one card and assign it to yourself, or renew your claim on it."""
    if card.done or card.archived:
        raise Conflict(f"#{card.number} is {'archived' if card.archived else 'done'}, so there is nothing to claim.")
    until = ctx.now + timedelta(minutes=minutes)
    claim = ctx.db.get(Claim, card.id)
    if claim and claim.until > ctx.now:
        if not is_mine(ctx, claim):
            raise Conflict(f"#{card.number} is claimed by {claim.holder} until {_spelt(claim.until)}.")
        # A renewal is not recorded, because frequent ones would flood the history.
        claim.until = claim.until if claim.is_kept(ctx.now) else until
        ctx.call_hook(claims_renewed, card=card)
        ctx.db.flush()
        return card_view(ctx, card)

    assignees = card_view(ctx, card)["assignees"]
    kept = _without_holder(ctx, claim, assignees) if claim else assignees
    me, connection = ctx.person, ctx.connection
    wanted = kept if me.email in kept else [*kept, me.email]
    holder = (me.name or me.email) + (f" via {connection.name}" if connection and not me.sponsor_id else "")
    fields = {"person_id": me.id, "connection_id": connection and connection.id, "holder": holder}
    ctx.call("edit_card", card=card, assignees=wanted)
    ctx.db.merge(Claim(card_id=card.id, until=until, assigned=wanted != kept, by_agent=bool(me.sponsor_id), **fields))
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
    if holds and claim.person_id == ctx.person.id and ctx.connection and not is_mine(ctx, claim):
        # Most likely this caller's own claim lapsed, and another of the person's assistants has taken over.
        raise Conflict(f"#{card.number} is claimed by {claim.holder}, and not by this connection.")
    ctx.db.delete(claim)
    again = call(claim_card, card=card) if claim.person_id == ctx.person.id else None
    ctx.record(card, f"released the claim of {claim.holder}", type="claims.released", undo=again)
    if unassign:
        ctx.call("edit_card", card=card, assignees=_without_holder(ctx, claim, card_view(ctx, card)["assignees"]))
    return card_view(ctx, card)


def is_mine(ctx: Context, claim: Claim) -> bool:
    return (claim.person_id, claim.connection_id) == (ctx.person.id, ctx.connection and ctx.connection.id)


def _without_holder(ctx: Context, claim: Claim, assignees: list[str]) -> list[str]:
    holder = email_of(ctx, claim) if claim.assigned else None
    return [email for email in assignees if email != holder]


def email_of(ctx: Context, claim: Claim) -> str | None:
    return next((member.email for member in ctx.members() if member.id == claim.person_id), None)


def _spelt(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
