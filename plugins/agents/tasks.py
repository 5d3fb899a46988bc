"""The life of a task, and the state that a card shows for it."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, case, exists, select, update

from otter_platform.api import Context, Member
from otter_plugins.agents.model import Message, Settings, Task, WorkItem

ACTIVE = ("queued", "working")
OPEN_QUESTION = Message.asked.is_not(None) & ~Message.closed & ~Message.withdrawn


def state_at(now: datetime | ColumnElement[datetime]) -> ColumnElement[str]:
    """Null for a task that shows nothing. An agent that only looked in on a card, and fell silent, has not stalled."""
    is_silent = Task.stage.in_(ACTIVE) & (Task.stalls_at <= now)
    return case(
        (Task.asking, "needs_answer"),
        (is_silent, case((Task.assigned | Task.runner.is_not(None), "stalled"))),
        (Task.stage.in_((*ACTIVE, "stopped")), Task.stage),
    )


def task_for(ctx: Context, card_id: str, person_id: str, name: str) -> Task:
    task = ctx.db.get(Task, (card_id, person_id))
    if task is None:
        flags = dict.fromkeys(("assigned", "asking", "barred", "stall_told"), False)
        task = Task(card_id=card_id, person_id=person_id, stage="ended", since=ctx.now, stalls_at=ctx.now, **flags)
        ctx.db.add(task)
    task.name = name
    return task


def is_leased(ctx: Context, task: Task) -> bool:
    return task.runner is not None and task.stalls_at > ctx.now


def begin(ctx: Context, task: Task, stage: str) -> None:
    # What it does after a hand-over, such as answering its reviewer, is part of the same work, and undone with it.
    if task.stage not in ACTIVE and (task.stage, stage) != ("handed_over", "working"):
        task.since, task.given_by = ctx.now, None
    task.stage = stage
    restart_clock(ctx, task)


def restart_clock(ctx: Context, task: Task) -> None:
    """While a runner has the task, only its heartbeat counts."""
    if not is_leased(ctx, task):
        task.runner, task.stalls_at, task.stall_told = None, stalling_time(ctx), False


def stalling_time(ctx: Context) -> datetime:
    return ctx.now + timedelta(minutes=ctx.settings(Settings).stalled_after_minutes)


def keep_queue_fresh(ctx: Context) -> None:
    """The cards that wait for an agent have not stalled while it is busy with another."""
    waiting = update(Task).where(Task.person_id == ctx.person.id, Task.stage == "queued")
    ctx.db.execute(waiting.values(stalls_at=stalling_time(ctx), stall_told=False))


def end(ctx: Context, task: Task, stage: str) -> None:
    """Nobody waits for its questions' answers any more."""
    task.stage, task.asking = stage, False
    ctx.db.execute(update(Message).where(_questions_of(task)).values(closed=True))
    close_items(ctx, task, WorkItem.kind.in_(("assigned", "answered")))


def close_items(ctx: Context, task: Task, *which: ColumnElement[bool]) -> None:
    its = (WorkItem.card_id == task.card_id) & (WorkItem.person_id == task.person_id)
    ctx.db.execute(update(WorkItem).where(its, still_open(ctx), *which).values(open_until=ctx.now))


def still_open(ctx: Context) -> ColumnElement[bool]:
    return WorkItem.open_until.is_(None) | (WorkItem.open_until > ctx.now)


def note_questions(ctx: Context, task: Task) -> None:
    task.asking = bool(ctx.db.scalar(select(exists().where(_questions_of(task)))))
    restart_clock(ctx, task)


def person_in_charge(ctx: Context, task: Task | None, sponsor_id: str) -> Member:
    """Whom an agent turns to: the person who gave it the card, or else the one who answers for it."""
    people = {each.id: each for each in ctx.members() if not each.sponsor_id}
    giver = people.get(task.given_by or "") if task else None
    return giver if giver and giver.active and giver.role != "viewer" else people[sponsor_id]


def _questions_of(task: Task) -> ColumnElement[bool]:
    return (Message.card_id == task.card_id) & (Message.person_id == task.person_id) & OPEN_QUESTION
