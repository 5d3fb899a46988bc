"""Stop: taking a card from an agent, and refusing its writes there until a person assigns it again."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import ColumnElement, FromClause, exists, select

from otter_platform.api import MEMBER, BadInput, Card, CardView, Conflict, Context, Event, Forbidden, Member, card_view
from otter_plugins.agents import giving, tasks
from otter_plugins.agents.model import Task, plugin
from otter_plugins.agents.people import agents_among, is_by_agent

_STOPPED = "You were stopped on #{}, so you cannot change it until a person assigns it to you again."


@plugin.operation("POST /api/cards/{card}/stop", role=MEMBER, destructive=True, vetoable=False, listed=False)
def stop_agent(
    ctx: Context, card: Card, agent: Annotated[Member | None, Field(description="by default, all on it")] = None
) -> CardView:
    """Stop an agent on a card. It is unassigned, and its writes to the card are refused until it is assigned again.
    undo_on_card takes back what it did there."""
    if ctx.person.sponsor_id:
        raise Forbidden("An agent cannot stop one. Ask a person, with ask_person.")
    if agent and not agent.sponsor_id:
        raise BadInput(f"agent: {agent.name or agent.email} is a person, not an agent.", field="agent")
    on_it = select(Task.person_id).filter_by(card_id=card.id).where(tasks.state_at(ctx.now).is_not(None))
    busy, assignees = set(ctx.db.scalars(on_it)), card_view(ctx, card)["assignees"]
    found = [each for each in ctx.members() if each.sponsor_id and (each.id in busy or each.email in assignees)]
    if not (agent or found):
        raise Conflict(f"No agent is on #{card.number}. To keep one off it, name that agent.")
    for each in [agent] if agent else found:
        stop(ctx, card, each)
    return card_view(ctx, card)


def stop(ctx: Context, card: Card, agent: Member) -> None:
    task = tasks.task_for(ctx, card.id, agent.id, agent.name)
    if not task.barred:
        task.barred = True
        if task.stage == "ended":  # it was never given the card, so the offer to undo covers all that it did there
            task.since = card.created_at or task.since
        reason = f"{ctx.person.name or ctx.person.email} stopped you. Make no more changes to this card."
        giving.interrupt(ctx, card, agent, task, "stopped", reason)
    ctx.call("edit_card", card=card, remove_assignees=[agent])


def check_not_stopped(ctx: Context, card: Card) -> None:
    """For an operation that may only announce, which no rule can refuse."""
    if ctx.person.sponsor_id and (task := ctx.db.get(Task, (card.id, ctx.person.id))) and task.barred:
        raise Conflict(_STOPPED.format(card.number))


@plugin.hook
def otter_check_change(ctx: Context, event: Event) -> str | None:
    if event.card_id is None or not is_by_agent(event):
        return None
    barred = select(Task.person_id, Task.name).filter_by(card_id=event.card_id, barred=True)
    names = dict(ctx.db.execute(barred).all())
    if event.person_id in names:
        return _STOPPED.format(ctx.card(event.card_id).number)
    for agent in agents_among(ctx, event.after.get("assignees", ())) if names and event.type == "card.edited" else ():
        if agent.id in names:
            return f"{agent.name} was stopped on this card. Only a person can assign it again."
    return None


@plugin.hook
def otter_not_ready(ctx: Context, cards: FromClause) -> ColumnElement[bool]:
    """A card that waits for an answer is nobody's to start, and one that the caller was stopped on is not theirs."""
    return exists().where(Task.card_id == cards.c.id, Task.asking | (Task.barred & (Task.person_id == ctx.person.id)))
