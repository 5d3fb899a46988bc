"""A board's agents: adding one, its token, giving it a card, and what each is doing."""

from datetime import datetime
from typing import Any, NotRequired, get_args

from sqlalchemy import ColumnElement, Row, func, select
from typing_extensions import TypedDict

from otter_platform.api import (
    MEMBER,
    OWNER,
    VIEWER,
    Card,
    CardView,
    Conflict,
    Context,
    Member,
    Name,
    NotFound,
    add_agent_member,
    card_rows,
    card_view,
    issue_agent_token,
)
from otter_plugins.agents import giving, tasks
from otter_plugins.agents.model import Agent, Message, State, Task, plugin
from otter_plugins.agents.people import member_with_id
from otter_plugins.agents.questions import QuestionView, open_questions, view_of
from otter_plugins.agents.stopping import check_not_stopped

MOST_AGENTS = 250  # on one board
MOST_TASKS = 500  # in one overview
_CARDS = card_rows()
_LATEST_REPORT = (
    select(Message.text)
    .filter_by(card_id=Task.card_id, person_id=Task.person_id, asked=None, withdrawn=False)
    .where(Message.at >= Task.since)
    .order_by(Message.at.desc())
    .limit(1)
)


class AgentView(TypedDict):
    id: str
    name: str
    email: str
    answers_to: str
    token: NotRequired[str]
    mcp_url: NotRequired[str]


class TaskView(TypedDict):
    card_id: str
    number: int
    title: str
    agent: str
    state: State
    since: datetime
    progress: str | None


class Overview(TypedDict):
    agents: list[AgentView]
    tasks: list[TaskView]
    questions: list[QuestionView]
    more: NotRequired[str]


@plugin.operation("POST /api/boards/{board}/agents", role=OWNER, creates=True, in_person=True, secret=True)
def add_agent(ctx: Context, name: Name) -> AgentView:
    """Add an agent to the board, as a member that you answer for. Its token is shown once."""
    if sum(bool(each.sponsor_id) for each in ctx.members()) >= MOST_AGENTS:
        raise Conflict(f"A board can have {MOST_AGENTS} agents. Remove one first.")
    member = add_agent_member(ctx, name)
    agent = Agent(board_id=ctx.board.id, person_id=member.id)
    ctx.db.add(agent)
    ctx.db.flush()
    return _with_token(ctx, agent, member)


@plugin.operation("POST /api/agents/{agent}/token", role=OWNER, in_person=True, secret=True, irreversible=True)
def replace_agent_token(ctx: Context, agent: Agent) -> AgentView:
    """Make a new token for an agent that you answer for. The old one stops working at once."""
    member = _member(ctx, agent)
    view = _with_token(ctx, agent, member)
    ctx.announce(member, f"made a new token for {member.name}", type="agents.token_replaced")
    return view


@plugin.operation("POST /api/cards/{card}/agents/{agent}", role=MEMBER, listed=False)
def assign_agent(ctx: Context, card: Card, agent: Agent) -> CardView:
    """Assign a card to an agent by its id, and have it start again if it is assigned already."""
    check_not_stopped(ctx, card)
    member = _member(ctx, agent)
    if card.done or card.archived:
        raise Conflict(f"#{card.number} is {'archived' if card.archived else 'done'}, so there is nothing to start.")
    if member.email in card_view(ctx, card)["assignees"]:
        task = tasks.task_for(ctx, card.id, member.id, member.name)
        task.assigned = True
        giving.queue(ctx, card, member, task)
    else:
        ctx.call("edit_card", card=card, add_assignees=[member])
    return card_view(ctx, card)


@plugin.operation("GET /api/boards/{board}/agents", role=VIEWER, listed=False)
def list_agents(ctx: Context) -> Overview:
    """A board's agents, the cards that each is on and in what state, and the questions that wait for an answer."""
    rows = task_rows(ctx, tasks.state_at(ctx.now).is_not(None))
    overview = Overview(
        agents=agent_views(ctx),
        tasks=[task_view(row) for row in rows[:MOST_TASKS]],
        questions=[view_of(each) for each in open_questions(ctx, [row.card_id for row in rows if row.asking])],
    )
    if len(rows) > MOST_TASKS:
        overview["more"] = f'Cut at {MOST_TASKS} tasks. find_cards with q "agent:any" pages through all.'
    return overview


def agent_views(ctx: Context) -> list[AgentView]:
    members = {each.id: each for each in ctx.members()}
    if not any(each.sponsor_id for each in members.values()):
        return []
    ids = dict(ctx.db.execute(select(Agent.person_id, Agent.id).filter_by(board_id=ctx.board.id)).all())
    return [
        AgentView(id=ids[each.id], name=each.name, email=each.email, answers_to=members[each.sponsor_id].email)
        for each in members.values()
        if each.sponsor_id and each.id in ids
    ]


def task_rows(ctx: Context, which: ColumnElement[bool]) -> list[Row[*tuple[Any, ...]]]:
    """This board's, the most pressing first."""
    state = tasks.state_at(ctx.now)
    about = (*_CARDS.c["number", "title"], state.label("state"), _LATEST_REPORT.scalar_subquery().label("progress"))
    found = select(Task.__table__, *about).join(_CARDS, _CARDS.c.id == Task.card_id)
    found = found.where(_CARDS.c.board_id == ctx.board.id, which)
    order = (Task.asking.desc(), func.coalesce(state == "stalled", False).desc(), Task.since.desc())
    rows = ctx.db.execute(found.order_by(*order).limit(MOST_TASKS + 1))
    return sorted(rows, key=lambda row: (*get_args(State), None).index(row.state))


def task_view(row: Row[*tuple[Any, ...]]) -> TaskView:
    return TaskView(
        card_id=row.card_id,
        number=row.number,
        title=row.title,
        agent=row.name,
        state=row.state,
        since=row.since,
        progress=row.progress,
    )


def _member(ctx: Context, agent: Agent) -> Member:
    if member := member_with_id(ctx, agent.person_id):
        return member
    raise NotFound("no such agent. It has been removed from the board.")


def _with_token(ctx: Context, agent: Agent, member: Member) -> AgentView:
    view = AgentView(id=agent.id, name=member.name, email=member.email, answers_to=ctx.person.email)
    return {**view, "token": issue_agent_token(ctx, member), "mcp_url": ctx.url("/mcp")}
