from sqlalchemy import func, select
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import MEMBER, Badge, Card, CardId, Context, Facts, PersonId, Plugin, Table, call

plugin = Plugin("votes", title="Votes", description="Vote for the cards that matter most.", api=1)


class Vote(Table, plugin=plugin):
    card_id: Mapped[CardId] = mapped_column(primary_key=True)
    person_id: Mapped[PersonId] = mapped_column(primary_key=True)


@plugin.operation("POST /api/cards/{card}/votes", role=MEMBER)
def cast(ctx: Context, card: Card) -> dict[str, int | bool]:
    """Vote for a card."""
    if not ctx.db.get(Vote, (card.id, ctx.person.id)):
        ctx.db.add(Vote(card_id=card.id, person_id=ctx.person.id))
        ctx.record(card, "voted for the card", undo=call(retract, card=card))
    return tally(ctx, card)


@plugin.operation("DELETE /api/cards/{card}/votes", role=MEMBER)
def retract(ctx: Context, card: Card) -> dict[str, int | bool]:
    """Take back your vote for a card."""
    if vote := ctx.db.get(Vote, (card.id, ctx.person.id)):
        ctx.db.delete(vote)
        ctx.record(card, "took back their vote", undo=call(cast, card=card))
    return tally(ctx, card)


@plugin.panel("card_sidebar", "panel.html", title="Votes")
def tally(ctx: Context, card: Card) -> dict[str, int | bool]:
    voters = ctx.db.scalars(select(Vote.person_id).where(Vote.card_id == card.id)).all()
    return {"votes": len(voters), "mine": ctx.person.id in voters}


@plugin.hook
def otter_card_facts(ctx: Context, card_ids: list[str]) -> dict[str, Facts]:
    counts = select(Vote.card_id, func.count()).where(Vote.card_id.in_(card_ids)).group_by(Vote.card_id)
    return {card_id: Facts({"votes": n}, [Badge(f"▲ {n}")]) for card_id, n in ctx.db.execute(counts)}
