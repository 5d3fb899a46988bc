"""What a runner calls. Runners that share an agent's token are one caller, so a lease keeps a card to one of them."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field
from sqlalchemy import select

from otter_platform.api import MEMBER, BoardList, Card, CardView, Conflict, Context, Name, card_view
from otter_plugins.agents import messages, tasks
from otter_plugins.agents.handing_over import Note, hand_over, leave_note
from otter_plugins.agents.model import Task, WorkItem, plugin

Lease = Annotated[Name, Field(description="any text that is new for each start")]


@plugin.operation("PUT /api/cards/{card}/lease", role=MEMBER, heartbeat=True, listed=False)
def lease_card(
    ctx: Context,
    card: Card,
    lease: Lease,
    work: Annotated[str, Field(max_length=40, description="the newest item to start on; none to renew")] = "",
    seconds: Annotated[int, Field(ge=1, le=3_600, description="until the card counts as stalled")] = 90,
) -> CardView:
    """For a runner: start on an agent's work on a card, so that no other runner does, or renew that lease."""
    if not ctx.person.sponsor_id:
        messages.report(ctx, card, "Started.")
        return card_view(ctx, card)
    task = tasks.task_for(ctx, card.id, ctx.person.id, ctx.person.name)
    is_new = task.runner != lease
    if is_new:
        task.taken_seq = _startable(ctx, card, task, work).seq
        tasks.begin(ctx, task, "working")
    task.runner, task.stalls_at, task.stall_told = lease, ctx.now + timedelta(seconds=seconds), False
    tasks.keep_queue_fresh(ctx)
    if task.assigned and task.stage == "working" and "claims" in ctx.board.plugins and not (card.done or card.archived):
        ctx.call("claim_card", card=card)
    if is_new:
        messages.report(ctx, card, "Started.")
    return card_view(ctx, card)


def _startable(ctx: Context, card: Card, task: Task, work: str) -> WorkItem:
    its = select(WorkItem).filter_by(id=work, card_id=card.id, person_id=task.person_id)
    item = ctx.db.scalar(its.where(tasks.still_open(ctx), WorkItem.kind != "stopped"))
    if item is None:
        raise Conflict(f"That work on #{card.number} has ended, or another runner has taken it over.")
    if tasks.is_leased(ctx, task):
        raise Conflict(f"Another runner is working on #{card.number}.")
    if task.asking and item.kind == "assigned":
        raise Conflict(f"#{card.number} waits for an answer.")
    return item


@plugin.operation("POST /api/cards/{card}/lease/end", role=MEMBER, keyed=True, listed=False)
def end_lease(
    ctx: Context,
    card: Card,
    lease: Lease,
    note: Note,
    list_name: Annotated[BoardList | None, Field(description="where to move a card that is handed over")] = None,
    finished: Annotated[bool, Field(description="false leaves the work for the next runner")] = True,
) -> CardView:
    """For a runner: report the outcome of a lease. The card is handed over with the note, unless the agent has done
    that, or waits for an answer."""
    if not ctx.person.sponsor_id:
        leave_note(ctx, card, note)
        return card_view(ctx, card)
    task = ctx.db.get(Task, (card.id, ctx.person.id))
    if task is None or task.runner != lease:
        raise Conflict(f"That lease on #{card.number} has ended.")
    if finished:
        tasks.close_items(ctx, task, WorkItem.kind != "assigned", WorkItem.seq <= task.taken_seq)
    unseen = select(WorkItem.id).filter_by(card_id=card.id, person_id=task.person_id).where(tasks.still_open(ctx))
    goes_on = not finished or task.asking or bool(ctx.db.scalar(unseen.where(WorkItem.seq > task.taken_seq).limit(1)))
    if task.stage not in tasks.ACTIVE or goes_on:
        if note.strip():
            messages.report(ctx, card, note)
    elif task.assigned:
        hand_over(ctx, card, list_name=list_name, note=note)
    else:
        leave_note(ctx, card, note)
        tasks.end(ctx, task, "handed_over")
    task.runner = None
    if task.stage == "working" and not task.asking:
        task.stage = "queued"
    tasks.restart_clock(ctx, task)
    return card_view(ctx, card)
