"""Asking a person a question on a card, and their answer."""

from datetime import datetime
from typing import Annotated, NotRequired, cast

from pydantic import Field, StringConstraints
from sqlalchemy import select
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, OWNER, BadInput, Card, Conflict, Context, Forbidden, Member, NotFound
from otter_plugins.agents import giving, messages, tasks
from otter_plugins.agents.following import heard_from
from otter_plugins.agents.messages import Text
from otter_plugins.agents.model import Kind, Message, Task, WorkItem, plugin
from otter_plugins.agents.people import caller_name, member_with_id, one_line
from otter_plugins.agents.stopping import stop

MOST_OPEN = 5  # of one asker on one card
_NEXT = "Call wait_for_work with wait, and each reply's cursor as the next after, until it gives the kind answered."
Option = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class QuestionView(TypedDict):
    id: str
    card_id: str
    asked_by: str
    person: str
    question: str
    options: list[str]
    at: datetime
    answer: NotRequired[str]
    next: NotRequired[str]


@plugin.operation(
    "POST /api/cards/{card}/questions", role=MEMBER, creates=True, keyed=True, listed=False, listed_for_agents=True
)
def ask_person(
    ctx: Context,
    card: Card,
    question: Text,
    options: Annotated[list[Option] | None, Field(max_length=8, description="answers to offer as buttons")] = None,
    person: Annotated[Member | None, Field(description="by default, who gave you the card")] = None,
) -> QuestionView:
    """Ask a person a question about a card. It reaches their inbox, and your claim is kept meanwhile. The answer
    comes from wait_for_work."""
    me = ctx.person
    if person and (person.sponsor_id or not person.role.covers(MEMBER) or person.waiting or not person.active):
        why = "is an agent: mention it in a comment" if person.sponsor_id else "cannot answer on this board"
        raise BadInput(f"person: {person.name or person.email} {why}.", field="person")
    if len(open_questions(ctx, [card.id], me.id)) >= MOST_OPEN:
        raise Conflict(f"{MOST_OPEN} of your questions on #{card.number} are open. Wait for those with wait_for_work.")
    if me.sponsor_id and not (card.done or card.archived):
        heard_from(ctx, card.id, takes_it_on=True)
    task = tasks.task_for(ctx, card.id, me.id, caller_name(ctx))
    asked = person or (tasks.person_in_charge(ctx, task, me.sponsor_id) if me.sponsor_id else me)
    if me.sponsor_id:
        tasks.close_items(ctx, task, WorkItem.kind == "answered")
    message = messages.new_message(ctx, card, question, asked=asked.email, options=list(dict.fromkeys(options or ())))
    tasks.note_questions(ctx, task)
    after = {"from": message.author, "to": asked.email, "question": question, "options": message.options}
    action = f"asked {asked.name or asked.email}: {one_line(question)}"
    messages.record(ctx, card, message, action, "agents.asked", {**after, "asker_id": me.id, "waiting": True})
    return {**view_of(message), "next": _NEXT}


@plugin.operation("POST /api/questions/{question}/answer", role=MEMBER, in_person=True, irreversible=True)
def answer_question(ctx: Context, question: Message, answer: Text) -> QuestionView:
    """Answer a question that you were asked, with one of its options or in your own words."""
    if question.asked is None:
        raise NotFound("no such question. Give its id.")
    if question.asked != ctx.person.email and ctx.board.role is not OWNER:
        raise Forbidden(f"This question is for {question.asked}. Only they or an owner can answer it.")
    if question.answer is not None:
        raise Conflict(f"This has been answered already: {one_line(question.answer)}")
    if question.closed or question.withdrawn:
        raise Conflict(f"{question.author} no longer waits for this answer.")
    card = ctx.card(question.card_id)
    question.answer, question.closed = answer, True
    task = tasks.task_for(ctx, card.id, question.person_id, question.author)
    tasks.note_questions(ctx, task)
    after = {"id": question.id, "question": question.text, "answer": answer, "to": question.author}
    after_all = {**after, "asker_id": task.person_id, "waiting": task.asking}
    event = ctx.announce(
        card, f"answered {question.author}: {one_line(answer)}", type="agents.answered", after=after_all
    )
    asker = member_with_id(ctx, question.person_id)
    if asker and question.held_back:
        _decide(ctx, card, asker, task, question.held_back, answer)
    elif asker:
        about = {"source_id": question.id, "connection_id": question.connection_id}
        giving.add_item(ctx, event, asker.id, "answered", answer, lapses=not asker.sponsor_id, **about)
    return view_of(question)


def _decide(ctx: Context, card: Card, agent: Member, task: Task, work: dict[str, str], answer: str) -> None:
    """A person has said whether agents may go on passing the card between them."""
    if answer == giving.GO_ON:
        giving.give(ctx, card, agent, cast(Kind, work["kind"]), work["text"], by=work.get("by"))
    elif answer == giving.STOP_THEM:
        stop(ctx, card, agent)
    else:
        raise BadInput(f'answer: must be "{giving.GO_ON}" or "{giving.STOP_THEM}".', field="answer")


def open_questions(ctx: Context, card_ids: list[str], asker_id: str | None = None) -> list[Message]:
    found = select(Message).where(Message.card_id.in_(card_ids), tasks.OPEN_QUESTION).order_by(Message.at)
    return list(ctx.db.scalars(found.filter_by(person_id=asker_id) if asker_id else found)) if card_ids else []


def view_of(question: Message) -> QuestionView:
    view = QuestionView(
        id=question.id,
        card_id=question.card_id,
        asked_by=question.author,
        person=question.asked or "",
        question=question.text,
        options=question.options,
        at=question.at,
    )
    if question.answer is not None:
        view["answer"] = question.answer
    return view
