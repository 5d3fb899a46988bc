"""Giving an agent work: an item for wait_for_work, an event for webhooks, and a wake-up."""

from datetime import timedelta
from typing import Any

from sqlalchemy import func, select

from otter_platform.api import Card, Context, Event, Member, wake
from otter_plugins.agents import tasks
from otter_plugins.agents.model import Kind, Message, Task, WorkItem
from otter_plugins.agents.people import is_by_agent, member_with_id

MOST_TURNS = 6  # that agents may give each other on one card before a person is asked
GO_ON, STOP_THEM = "Let them go on", "Stop"
# Nothing that its receiver does can close a stop, or an answer to an ordinary connection.
NEWS_LASTS = timedelta(days=1)
_ACTIONS = {"assigned": "gave the card to {}", "mentioned": "called on {}", "stopped": "stopped {}"}


def give(
    ctx: Context, card: Card, agent: Member, kind: Kind, text: str, source_id: str | None = None, by: str | None = None
) -> None:
    """`by` is who the work comes from, if that is not the caller."""
    if kind != "stopped" and ctx.person.sponsor_id and _turns_between_agents(ctx, card) >= MOST_TURNS:
        _ask_whether_to_go_on(ctx, card, agent, {"kind": kind, "text": text, "by": ctx.person.email})
        return
    after: dict[str, Any] = {"agent": agent.name, "email": agent.email}
    after |= {"comment_id": source_id} if source_id else {}
    event = ctx.announce(card, _ACTIONS[kind].format(agent.name), type=f"agents.{kind}", after=after)
    add_item(ctx, event, agent.id, kind, text, source_id=source_id, by=by, lapses=kind == "stopped")


def add_item(
    ctx: Context, event: Event, person_id: str, kind: Kind, text: str, *, lapses: bool, **about: str | None
) -> None:
    place = {"board_id": event.board_id, "seq": event.seq, "card_id": event.card_id, "at": event.at}
    # Runners decide by this whose work they take, so the name of a rule must not pass for someone's address.
    by = event.who if member_with_id(ctx, event.person_id) else event.who.replace("@", " at ")
    origin = {**about, "by": about.get("by") or by, "by_agent": is_by_agent(event)}
    open_until = ctx.now + NEWS_LASTS if lapses else None
    ctx.db.add(WorkItem(person_id=person_id, kind=kind, text=text, open_until=open_until, **place, **origin))
    ctx.db.flush()
    wake(ctx, person_id)


def queue(ctx: Context, card: Card, agent: Member, task: Task) -> None:
    """The agent has been assigned, which also lifts a stop."""
    tasks.close_items(ctx, task, WorkItem.kind.in_(("assigned", "stopped")))
    tasks.begin(ctx, task, "queued")
    task.barred, task.given_by = False, ctx.person.id
    give(ctx, card, agent, "assigned", f"{ctx.person.name or ctx.person.email} assigned you this card.")


def interrupt(ctx: Context, card: Card, agent: Member, task: Task, stage: str, reason: str) -> None:
    """End a task over the agent's head, and tell it."""
    tasks.end(ctx, task, stage)
    tasks.close_items(ctx, task)
    task.runner = None
    give(ctx, card, agent, "stopped", reason)


def held_question(ctx: Context, card: Card, agent_id: str) -> Message | None:
    """The open question of whether this agent may have its turn."""
    its = select(Message).filter_by(card_id=card.id, person_id=agent_id)
    return ctx.db.scalar(its.where(Message.held_back.is_not(None), tasks.OPEN_QUESTION))


def _turns_between_agents(ctx: Context, card: Card) -> int:
    """Since anyone else last gave an agent something on this card."""
    here = (WorkItem.card_id == card.id) & (WorkItem.board_id == ctx.board.id)
    last_other = select(func.coalesce(func.max(WorkItem.seq), 0)).where(here, ~WorkItem.by_agent)
    since = WorkItem.seq > last_other.correlate(None).scalar_subquery()
    return ctx.db.scalar(select(func.count()).where(here, since)) or 0


def _ask_whether_to_go_on(ctx: Context, card: Card, agent: Member, work: dict[str, str]) -> None:
    if earlier := held_question(ctx, card, agent.id):
        if work["kind"] == "assigned":  # it includes any mention, since the agent then reads the whole card
            earlier.held_back = work
        return
    assert agent.sponsor_id
    task = tasks.task_for(ctx, card.id, agent.id, agent.name)
    asked = tasks.person_in_charge(ctx, task, agent.sponsor_id).email
    text = f"Agents have passed this card back and forth {MOST_TURNS} times, and it is {agent.name}'s turn. Go on?"
    asking = {"text": text, "asked": asked, "options": [GO_ON, STOP_THEM], "held_back": work}
    question = Message(card_id=card.id, person_id=agent.id, author=agent.name, at=ctx.now, **asking)
    ctx.db.add(question)
    tasks.note_questions(ctx, task)
    after = {"id": question.id, "from": agent.name, "to": asked, "question": text, "options": question.options}
    ctx.announce(card, f"called on {agent.name} again, which waits for a person", type="agents.held", after=after)
