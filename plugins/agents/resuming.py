"""Giving work back to an agent: when its card is reopened, and when the plugin is switched on again."""

from sqlalchemy import select

from otter_platform.api import Context, card_rows, card_view
from otter_plugins.agents import giving, tasks
from otter_plugins.agents.model import Task
from otter_plugins.agents.people import member_with_id

_CARDS = card_rows()


def card_reopened(ctx: Context, card_id: str) -> None:
    """An agent that finished the card itself is not started again: that would repeat work which is being undone."""
    interrupted = select(Task).filter_by(card_id=card_id, assigned=True, stage="ended", barred=False)
    for task in ctx.db.scalars(interrupted).all():
        card, agent = ctx.card(card_id), member_with_id(ctx, task.person_id)
        if agent and agent.id != ctx.person.id and not (card.done or card.archived):
            giving.queue(ctx, card, agent, task)


def catch_up(ctx: Context) -> None:
    """End the tasks whose cards were taken away while the plugin was off.

    What was assigned meanwhile is not started, because it would seem to come from whoever switched the plugin on.
    """
    here = select(Task).join(_CARDS, _CARDS.c.id == Task.card_id).where(_CARDS.c.board_id == ctx.board.id)
    agents = {each.id: each for each in ctx.members() if each.sponsor_id}
    for task in ctx.db.scalars(here.where(Task.assigned, Task.stage.in_(tasks.ACTIVE))).all():
        card, agent = ctx.card(task.card_id), agents[task.person_id]
        task.assigned = agent.email in card_view(ctx, card)["assignees"]
        if card.done or card.archived or not task.assigned:
            giving.interrupt(ctx, card, agent, task, "ended", "The card is done, archived or no longer yours.")
