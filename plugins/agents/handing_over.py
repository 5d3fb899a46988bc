"""Passing a card on, with a note."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import update

from otter_platform.api import MEMBER, BadInput, BoardList, Card, CardView, Context, Member, card_view
from otter_plugins.agents import giving, messages, tasks
from otter_plugins.agents.model import Task, WorkItem, plugin
from otter_plugins.agents.people import caller_name
from otter_plugins.agents.stopping import check_not_stopped

Note = Annotated[str, Field(max_length=messages.LONGEST_TEXT, description="what was done, and what is left")]


@plugin.operation("POST /api/cards/{card}/hand-over", role=MEMBER, keyed=True, listed=False, listed_for_agents=True)
def hand_over(
    ctx: Context,
    card: Card,
    to: Annotated[Member | None, Field(description="by default, who gave you the card")] = None,
    list_name: BoardList | None = None,
    note: Note = "",
) -> CardView:
    """End your work on a card: leave a note, move it to a list such as Review, and assign it to a person or an agent
    in your place."""
    check_not_stopped(ctx, card)
    me, task = ctx.person, ctx.db.get(Task, (card.id, ctx.person.id))
    receiver = to or (tasks.person_in_charge(ctx, task, me.sponsor_id) if me.sponsor_id else me)
    if me.sponsor_id and receiver.id == me.id:
        raise BadInput("to: you cannot hand a card over to yourself. To move it, use move_card.", field="to")
    assignees = card_view(ctx, card)["assignees"]
    was_assigned = receiver.email in assignees
    after = {"from": caller_name(ctx), "to": receiver.email, "was_assigned": was_assigned}
    leave_note(ctx, card, note)
    action = f"handed the card over to {receiver.name or receiver.email}"
    event = ctx.announce(card, action, type="agents.handed_over", after=after)
    if task and me.sponsor_id:
        tasks.end(ctx, task, "handed_over")
    if list_name and list_name.id != card.list_id:
        ctx.call("move_card", card=card, list_name=list_name)
    staying = [each for each in assignees if each != me.email or each == receiver.email]
    ctx.call("edit_card", card=card, assignees=staying if was_assigned else [*staying, receiver.email])
    if receiver.sponsor_id and note.strip():
        its_work = update(WorkItem).filter_by(card_id=card.id, person_id=receiver.id, kind="assigned")
        ctx.db.execute(its_work.where(WorkItem.seq > event.seq).values(text=note))
        if (held := giving.held_question(ctx, card, receiver.id)) and held.held_back:
            held.held_back = {**held.held_back, "text": note}
    return card_view(ctx, card)


def leave_note(ctx: Context, card: Card, note: str) -> None:
    if note.strip() and "comments" in ctx.board.plugins:
        ctx.call("add_comment", card=card, text=note)
    elif note.strip():
        messages.report(ctx, card, note)
