"""Following the board's changes: who is assigned or mentioned, whose work has ended, and who has been heard from."""

from sqlalchemy import delete, select, update

from otter_platform.api import Card, Context, Event, Member, Mentions, card_rows
from otter_plugins.agents import giving, resuming, tasks
from otter_plugins.agents.model import Agent, Message, Task, WorkItem, plugin
from otter_plugins.agents.people import agents_among, is_by_agent, member_with_id


@plugin.hook
def otter_on_event(ctx: Context, event: Event) -> None:
    if event.type == "member.removed":
        _forget_who_left(ctx)
    if event.type == "plugin.switched" and event.after == {"name": plugin.name, "enabled": True}:
        _forget_who_left(ctx)
        resuming.catch_up(ctx)
    if event.card_id is None or event.type == "card.erased":
        return
    if is_by_agent(event) and not event.undoes:
        heard_from(ctx, event.card_id, takes_it_on=event.type == "claims.claimed")
        _dealt_with(ctx, event, event.card_id)
    match event.type:
        case "card.added" | "card.edited":
            _assignees_changed(ctx, event, event.card_id)
            _described(ctx, event, event.card_id)
        case "card.moved" | "card.ticked" if event.after["done"] and not event.before["done"]:
            end_all(ctx, event.card_id, "The card is done.", event.person_id)
        case "card.moved" | "card.ticked" if event.before["done"] and not event.after["done"]:
            resuming.card_reopened(ctx, event.card_id)
        case "card.restored":
            resuming.card_reopened(ctx, event.card_id)
        case "card.archived":
            end_all(ctx, event.card_id, "The card was archived.", event.person_id)
        case "card.left":
            for table in (Task, WorkItem, Message):
                ctx.db.execute(delete(table).where(table.card_id == event.card_id))
        case "comments.add_comment" | "comments.edit_comment":
            _commented(ctx, event, event.card_id)
        case "comments.delete_comment":
            ctx.db.execute(delete(WorkItem).filter_by(card_id=event.card_id, source_id=event.after["comment_id"]))
        case "claims.released" if is_by_agent(event) and not event.undoes:
            if (task := ctx.db.get(Task, (event.card_id, event.person_id))) and task.stage == "working":
                task.stage = "queued"


@plugin.hook(optionalhook=True)
def claims_renewed(ctx: Context, card: Card) -> None:
    if ctx.person.sponsor_id and (task := ctx.db.get(Task, (card.id, ctx.person.id))):
        tasks.restart_clock(ctx, task)


def heard_from(ctx: Context, card_id: str, *, takes_it_on: bool = False) -> None:
    """The calling agent has done something on the card."""
    task = ctx.db.get(Task, (card_id, ctx.person.id))
    if takes_it_on or (task and task.stage in tasks.ACTIVE):
        task = tasks.task_for(ctx, card_id, ctx.person.id, ctx.person.name)
        tasks.begin(ctx, task, "working")
    tasks.keep_queue_fresh(ctx)


def _dealt_with(ctx: Context, event: Event, card_id: str) -> None:
    """Close the mentions and answers that this change of the agent's responds to."""
    task = ctx.db.get(Task, (card_id, ctx.person.id))
    if task and tasks.is_leased(ctx, task):
        return  # a runner's command does not see what arrives while it runs, so the runner says what is dealt with
    its = update(WorkItem).filter_by(card_id=card_id, person_id=ctx.person.id, open_until=None)
    its = its.values(open_until=ctx.now)
    if not (task and task.assigned and task.stage in tasks.ACTIVE):
        ctx.db.execute(its.where(WorkItem.kind != "assigned"))
    elif event.type == "comments.add_comment":
        # An agent changes its own card all the time, and may not have looked for news since these came.
        ctx.db.execute(its.where(WorkItem.kind == "mentioned"))


def end_all(ctx: Context, card_id: str, reason: str, by: str | None = None) -> None:
    for task in ctx.db.scalars(select(Task).filter_by(card_id=card_id)).all():
        _end(ctx, task, member_with_id(ctx, task.person_id), reason, by)


def _end(ctx: Context, task: Task, agent: Member | None, reason: str, by: str | None) -> None:
    if task.stage not in tasks.ACTIVE:
        tasks.end(ctx, task, "ended" if task.stage == "stopped" else task.stage)
    elif agent is None or (agent.id == by):
        tasks.end(ctx, task, "handed_over")
    else:
        giving.interrupt(ctx, ctx.card(task.card_id), agent, task, "ended", reason)


def _assignees_changed(ctx: Context, event: Event, card_id: str) -> None:
    before, after = (set(each.get("assignees", ())) for each in (event.before, event.after))
    for agent in agents_among(ctx, before - after):
        if task := ctx.db.get(Task, (card_id, agent.id)):
            task.assigned = False
            task.gave_back = task.gave_back if event.undoes else event.person_id == agent.id
            if task.stage in tasks.ACTIVE:
                _end(ctx, task, agent, "The card is no longer assigned to you.", event.person_id)
    if after - before and event.type == "card.edited" and not event.undoes:
        # Someone has taken the card on, so an earlier stop is no longer news. It still bars that agent.
        ctx.db.execute(update(Task).filter_by(card_id=card_id, stage="stopped").values(stage="ended"))
    for agent in agents_among(ctx, after - before):
        card, task = ctx.card(card_id), tasks.task_for(ctx, card_id, agent.id, agent.name)
        task.assigned = True
        task.gave_back = task.gave_back and bool(event.undoes)
        if event.undoes and (task.gave_back or task.stage == "handed_over"):
            # Undoing an agent's work gives it the card back. That must not start it again, or lift a stop.
            if task.stage in tasks.ACTIVE:
                giving.interrupt(ctx, card, agent, task, "handed_over", "Your work on this card was undone.")
        elif card.done or card.archived:
            task.barred = False
        elif event.person_id == agent.id:
            tasks.begin(ctx, task, "working")
        else:
            giving.queue(ctx, card, agent, task)


def _commented(ctx: Context, event: Event, card_id: str) -> None:
    for agent in _reachable(ctx, card_id, set(event.after.get("mentioned", ())) - {event.who}):
        comment = ctx.call("show_comment", comment=event.after["comment_id"])
        giving.give(ctx, ctx.card(card_id), agent, "mentioned", comment["text"], comment["id"])


def _described(ctx: Context, event: Event, card_id: str) -> None:
    """Only a mention that this change has added counts, and not that of an agent which it also assigns."""
    if event.undoes or "@" not in event.after.get("description", ""):
        return
    mentions = Mentions(ctx.members())
    before, after = (set(mentions.emails_in(each.get("description", ""))) for each in (event.before, event.after))
    for agent in _reachable(ctx, card_id, after - before - {event.who, *event.after.get("assignees", ())}):
        giving.give(ctx, ctx.card(card_id), agent, "mentioned", "You are mentioned in the card's description.")


def _reachable(ctx: Context, card_id: str, emails: set[str]) -> list[Member]:
    """The agents among these that have not been stopped on the card."""
    found = ((agent, ctx.db.get(Task, (card_id, agent.id))) for agent in agents_among(ctx, emails))
    return [agent for agent, task in found if not (task and task.barred)]


def _forget_who_left(ctx: Context) -> None:
    cards, staying = card_rows(), [each.id for each in ctx.members()]
    here = select(cards.c.id).where(cards.c.board_id == ctx.board.id)
    ctx.db.execute(delete(Agent).where(Agent.board_id == ctx.board.id, Agent.person_id.not_in(staying)))
    for table in (Task, WorkItem):
        ctx.db.execute(delete(table).where(table.card_id.in_(here), table.person_id.not_in(staying)))
    gone = Message.card_id.in_(here) & Message.person_id.not_in(staying)
    ctx.db.execute(update(Message).where(gone).values(closed=True))
