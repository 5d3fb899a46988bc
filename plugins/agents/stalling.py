"""Each minute: telling people of agents that have gone silent, and clearing away what is over."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Select, delete, exists, select

from otter_platform.api import Context, Work, card_rows
from otter_plugins.agents import tasks
from otter_plugins.agents.following import end_all
from otter_plugins.agents.model import Message, Task, WorkItem, plugin
from otter_plugins.agents.people import member_with_id

KEPT = timedelta(days=31)  # a day longer than a change can be undone
_CARDS = card_rows()


@plugin.every(minutes=1)
def notice_silence(work: Work) -> None:
    with work.reading() as ctx:
        if ctx.db.scalar(_overtaken(ctx).limit(1)) is None:
            return
    with work.writing() as ctx:
        for task in ctx.db.scalars(_overtaken(ctx)).all():
            card, agent = ctx.card(task.card_id), member_with_id(ctx, task.person_id)
            if card.done or card.archived:  # with its whole list, which is no event of the card's
                end_all(ctx, card.id, "The card is done or archived.")
            elif agent and agent.sponsor_id and (task.assigned or task.runner):
                task.stall_told = True
                told = {tasks.person_in_charge(ctx, each, agent.sponsor_id).email for each in (task, None)}
                after = {"agent": agent.name, "email": agent.email, "to": sorted(told)}
                ctx.announce(card, f"noticed that {agent.name} has gone silent", type="agents.stalled", after=after)
            else:
                task.stage = "ended"


@plugin.every(minutes=24 * 60)
def forget_what_is_over(work: Work) -> None:
    with work.reading() as ctx:
        if not any(ctx.db.scalar(select(exists().where(each))) for each in _old(ctx).values()):
            return
    with work.writing() as ctx:
        for table, is_old in _old(ctx).items():
            ctx.db.execute(delete(table).where(is_old))


def _overtaken(ctx: Context) -> Select[Task]:
    is_silent = (Task.stalls_at <= ctx.now) & ~Task.asking & ~Task.stall_told
    active = select(Task).join(_CARDS, _CARDS.c.id == Task.card_id).where(Task.stage.in_(tasks.ACTIVE))
    return active.where(_CARDS.c.board_id == ctx.board.id, is_silent | _CARDS.c.done | _CARDS.c.archived)


def _old(ctx: Context) -> dict[type[WorkItem | Message], ColumnElement[bool]]:
    here = select(_CARDS.c.id).where(_CARDS.c.board_id == ctx.board.id)
    return {
        WorkItem: (WorkItem.board_id == ctx.board.id) & (WorkItem.open_until < ctx.now - KEPT),
        Message: Message.card_id.in_(here) & (Message.at < ctx.now - KEPT) & ~tasks.OPEN_QUESTION,
    }
