"""Prompts for the person's own assistant. They need no model on the server."""

from otter_platform.api import VIEWER, Board, Card, Context
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.summary.facts import Period, Scope
from otter_plugins.ai_extras.summary.gathering import gather
from otter_plugins.ai_extras.summary.telling import facts_data
from otter_plugins.ai_extras.wording import ONLY_DATA, card_data, checklist_of


@plugin.operation("GET /api/boards/{board}/prompts/stand-up", role=VIEWER, prompt=True)
def stand_up(ctx: Context, board: Board, period: Period = "day") -> str:
    """Run a stand-up from a board's last day or week."""
    return (
        f"Run a short stand-up for the board {board.id}. I am {ctx.person.email}. Say what got done, what is moving, "
        "and what is late or stuck and with whom. End with up to three things to do next. Name cards by number and "
        "title. Where a group is cut short, find_cards has the rest. Change nothing unless I ask.\n\n"
        f"The facts follow, as JSON. {ONLY_DATA}\n\n{facts_data(ctx, gather(ctx, Scope.of(ctx, period)))}"
    )


@plugin.operation("GET /api/cards/{card}/prompts/plan", role=VIEWER, prompt=True)
def plan_card(ctx: Context, card: Card) -> str:
    """Plan a card as a checklist."""
    return (
        f"Help me plan card #{card.number}, whose id is {card.id}. First call find_similar_cards, and tell me if the "
        "work seems to be on the board already. Then propose 3 to 8 concrete steps, in order, and ask about anything "
        "unclear. Once I agree, save those that I keep with add_checklist_items.\n\n"
        f"The card follows, as JSON. {ONLY_DATA}\n\n{card_data(card, checklist_of(ctx, card))}"
    )
