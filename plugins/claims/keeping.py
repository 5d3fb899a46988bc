"""What keeps a claim alive, and what ends it."""

from datetime import timedelta

from otter_platform.api import Context, Event
from otter_plugins.claims.model import USUAL_MINUTES, Claim, plugin
from otter_plugins.claims.operations import email_of, is_mine, release_card

WHILE_ASKING = timedelta(days=30)


@plugin.hook(
    events=["card.moved", "card.ticked", "card.archived", "card.left", "card.edited", "agents.*"],
    only_for=[Claim.card_id],
)
def otter_on_event(ctx: Context, event: Event) -> None:
    if event.card_id is None or (event.type == "card.edited" and "assignees" not in event.after):
        return
    if event.type in ("card.moved", "card.ticked") and not event.after["done"]:
        return
    claim = ctx.db.get(Claim, event.card_id)
    if claim is None:
        return
    if event.type.startswith("agents."):
        if claim.until > ctx.now:
            _follow_agent(ctx, event, claim)
    elif event.type not in ("card.edited", "card.left"):
        # Expire the claim but keep its row, so that an undo of the work can go on to undo the claim too.
        claim.until, claim.assigned = min(claim.until, ctx.now), False
    elif event.type == "card.left" or email_of(ctx, claim) not in event.after["assignees"]:
        ctx.db.delete(claim)


def _follow_agent(ctx: Context, event: Event, claim: Claim) -> None:
    """An open question keeps the claim, a report renews it, and a hand-over ends it."""
    usual = ctx.now + timedelta(minutes=USUAL_MINUTES)
    if event.after.get("asker_id") == claim.person_id:
        if event.after["waiting"]:
            claim.until = ctx.now + WHILE_ASKING
        elif claim.is_kept(ctx.now):
            claim.until = usual
    elif event.type == "agents.progress" and is_mine(ctx, claim):
        claim.until = max(claim.until, usual)
    elif event.type == "agents.handed_over" and is_mine(ctx, claim):
        ctx.call(release_card, card=claim.card_id, unassign=False)
