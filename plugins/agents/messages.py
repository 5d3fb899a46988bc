"""Reporting progress, and taking a report or a question back."""

from datetime import timedelta
from typing import Annotated, Any

from pydantic import StringConstraints
from sqlalchemy import func, select

from otter_platform.api import MEMBER, OWNER, Card, CardView, Context, Forbidden, call, card_view
from otter_plugins.agents import tasks
from otter_plugins.agents.following import heard_from
from otter_plugins.agents.model import Message, Task, WorkItem, plugin
from otter_plugins.agents.people import caller_name, one_line, own_connection

LONGEST_TEXT = 4_000
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT)]


@plugin.operation("POST /api/cards/{card}/progress", role=MEMBER, listed=False, listed_for_agents=True)
def report_progress(ctx: Context, card: Card, text: Text) -> CardView:
    """Say in a line what you are doing on a card. It shows there and renews your claim. An agent that is silent for
    long counts as stalled."""
    if ctx.person.sponsor_id and not (card.done or card.archived or _is_last_word(ctx, card)):
        heard_from(ctx, card.id, takes_it_on=True)
    report(ctx, card, text)
    return card_view(ctx, card)


def _is_last_word(ctx: Context, card: Card) -> bool:
    """A report after a hand-over does not take the card back, unless the agent has been called on since."""
    task = ctx.db.get(Task, (card.id, ctx.person.id))
    if task is None or task.stage != "handed_over" or task.assigned:
        return False
    called = select(WorkItem.id).filter_by(card_id=card.id, person_id=task.person_id, open_until=None)
    return ctx.db.scalar(called.limit(1)) is None


def report(ctx: Context, card: Card, text: str) -> None:
    action = f"reported: {one_line(text)}"
    if ctx.person.sponsor_id:
        record(ctx, card, new_message(ctx, card, text), action, "agents.progress", {"text": text})
    else:
        ctx.announce(card, action, type="agents.progress", after={"text": text})  # it shows only in history


def new_message(ctx: Context, card: Card, text: str, **question: Any) -> Message:
    # Later than the card's other messages, even those of the same call, which share `ctx.now`.
    latest = ctx.db.scalar(select(func.max(Message.at)).filter_by(card_id=card.id))
    at = max(ctx.now, latest + timedelta(microseconds=1)) if latest else ctx.now
    author = {"person_id": ctx.person.id, "connection_id": own_connection(ctx), "author": caller_name(ctx)}
    message = Message(card_id=card.id, text=text, at=at, **author, **question)
    ctx.db.add(message)
    ctx.db.flush()
    return message


def record(ctx: Context, card: Card, message: Message, action: str, type: str, after: dict[str, Any]) -> None:
    undo = call(restore_agent_message if message.withdrawn else withdraw_agent_message, message=message)
    touches = [f"message.{message.id}"]
    ctx.record(card, action, type=type, after={"id": message.id, **after}, touches=touches, undo=undo)


@plugin.operation("DELETE /api/agent-messages/{message}", role=MEMBER, listed=False)
def withdraw_agent_message(ctx: Context, message: Message) -> CardView:
    """Take back a question or a report of progress of your own. An owner can take back anyone's."""
    return _set_withdrawn(ctx, message, True)


@plugin.operation("POST /api/agent-messages/{message}/restore", role=MEMBER, listed=False)
def restore_agent_message(ctx: Context, message: Message) -> CardView:
    """Put back a question or a report of progress that was taken back. undo calls this."""
    return _set_withdrawn(ctx, message, False)


def _set_withdrawn(ctx: Context, message: Message, withdrawn: bool) -> CardView:
    if message.person_id != ctx.person.id and ctx.board.role is not OWNER:
        raise Forbidden("Only its author or an owner can take this back, or put it back.")
    card = ctx.card(message.card_id)
    if message.withdrawn != withdrawn:
        message.withdrawn, after = withdrawn, {}
        if message.asked and not message.closed:
            task = tasks.task_for(ctx, card.id, message.person_id, message.author)
            tasks.note_questions(ctx, task)
            after = {"asker_id": task.person_id, "waiting": task.asking}
        verb, noun = "withdrew" if withdrawn else "restored", "a question" if message.asked else "a report of progress"
        record(ctx, card, message, f"{verb} {noun}", f"agents.{'withdrawn' if withdrawn else 'restored'}", after)
    return card_view(ctx, card)
