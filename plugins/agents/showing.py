"""Where agents appear: on a card's face and in its dialog, in search, and on the Assistants page."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, get_args

from sqlalchemy import ColumnElement, FromClause, bindparam, exists, select

from otter_platform.api import Badge, Board, Card, Context, Facts, Forbidden, among
from otter_plugins.agents import roster, tasks
from otter_plugins.agents.model import State, Task, plugin
from otter_plugins.agents.questions import open_questions, view_of

STATES: tuple[State, ...] = get_args(State)
LOOKS: dict[str, dict[str, Any]] = {
    "needs_answer": {"words": "needs an answer", "tone": "warning", "icon": "question"},
    "stalled": {"words": "stalled", "tone": "danger", "icon": "clock"},
    "working": {"words": "working", "tone": "good", "icon": "spark"},
    "queued": {"words": "queued", "tone": "plain", "icon": "spark"},
    "stopped": {"words": "stopped", "tone": "plain", "icon": ""},
}
_ON_CARDS = select(Task.card_id, Task.name, tasks.state_at(bindparam("now", type_=Task.stalls_at.type))).where(
    among(Task.card_id)
)


@plugin.hook(only_for=[Task.card_id], otherwise={"agent": None})
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    on_card = defaultdict(list)
    for card_id, name, state in ctx.conn.execute(_ON_CARDS, {"ids": card_ids, "now": ctx.now}):
        if state:
            on_card[card_id].append({"name": name, "state": state})
    facts = {card_id: Facts({"agent": None}) for card_id in card_ids} if full else {}
    for card_id, agents in on_card.items():
        agents.sort(key=lambda each: (STATES.index(each["state"]), each["name"]))
        fields: dict[str, Any] = {"agent": agents[0]} | ({"agents": agents} if agents[1:] else {})
        if full and agents[0]["state"] == "needs_answer":
            fields["questions"] = [view_of(each) for each in open_questions(ctx, [card_id])]
        facts[card_id] = Facts(fields, [_badge(**each) for each in agents])
    return facts


def _badge(name: str, state: str) -> Badge:
    look = LOOKS[state]
    return Badge(f"{name} · {look['words']}", look["tone"], icon=look["icon"])


@plugin.search_term("agent:")
def by_state(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """What an agent is doing on it: queued, working, needs_answer, stalled, stopped, any or none."""
    wanted, state = value.lower(), tasks.state_at(ctx.now)
    if wanted not in (*STATES, "any", "none"):
        raise ValueError(f"agent: takes {', '.join(STATES)}, any or none. For one agent's cards, use assignee:")
    found = exists().where(Task.card_id == cards.c.id, state == wanted if wanted in STATES else state.is_not(None))
    return ~found if wanted == "none" else found


@plugin.panel("card_body", "card.html")
def on_card(ctx: Context, card: Card) -> dict[str, Any] | None:
    rows = roster.task_rows(ctx, Task.card_id == card.id)
    agents = {each["name"]: each for each in roster.agent_views(ctx)} if rows else {}
    # Work that an agent has handed over stays in sight until the card is done, so that its reviewer can undo it.
    is_open = not (card.done or card.archived)
    shown = [row for row in rows if row.name in agents and (row.state or (is_open and row.stage == "handed_over"))]
    questions = open_questions(ctx, [card.id]) if any(row.asking for row in rows) else []
    if not (shown or questions):
        return None
    since = {row.name: row.since.isoformat() for row in shown}
    return {"tasks": shown, "since": since, "agents": agents, "questions": questions, "looks": LOOKS}


@plugin.panel("assistants", "overview.html")
def overview(ctx: Context, board: Board) -> dict[str, Any]:
    rows = roster.task_rows(ctx, tasks.state_at(ctx.now).is_not(None))
    agents = {each["name"]: each for each in roster.agent_views(ctx)}
    mine = {name for name, each in agents.items() if each["answers_to"] == ctx.person.email}
    return {
        "agents": agents,
        "tasks": rows,
        "cards": {row.card_id: row for row in rows},
        "questions": open_questions(ctx, [row.card_id for row in rows if row.asking]),
        "stalled": [
            row for row in rows if row.state == "stalled" and (row.name in mine or row.given_by == ctx.person.id)
        ],
        "approvals": _waiting_approvals(ctx),
        "names": {each.email: each.name or each.email for each in ctx.members()},
        "looks": LOOKS,
        "base_url": ctx.url(""),
    }


def _waiting_approvals(ctx: Context) -> list[dict[str, Any]]:
    try:
        asked = ctx.call("list_approvals")
    except Forbidden:  # the page is being read with a token
        return []
    return [each for each in asked if each["status"] == "pending" and each["board"] == ctx.board.title]


@plugin.panel("settings", "settings.html")
def in_settings(ctx: Context, board: Board) -> dict[str, Any]:
    return {}
