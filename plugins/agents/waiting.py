"""wait_for_work. It only reads, so a reply that is lost on the way is given again for the same cursor."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, NotRequired, cast

from pydantic import Field
from sqlalchemy import case, func, select
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, BadInput, Board, Context, ListedCard, listed_cards, unless_woken
from otter_plugins.agents.model import Kind, Message, WorkItem, plugin
from otter_plugins.agents.people import own_connection
from otter_plugins.agents.tasks import still_open

MOST_ITEMS = 100
_START = "start"
_PLACE = re.compile(r"(\w{1,40})\.(\d{1,18})", re.ASCII)


class Item(TypedDict):
    id: str
    kind: Kind
    card: ListedCard
    text: str
    by: str
    at: datetime
    question: NotRequired[str]
    question_id: NotRequired[str]


class Work(TypedDict):
    work: list[Item]
    cursor: str
    more: NotRequired[str]


@plugin.operation("GET /api/me/work", role=VIEWER, listed=False, listed_for_agents=True)
def wait_for_work(
    ctx: Context,
    board: Board | None = None,
    wait: Annotated[float, Field(ge=0, le=40, description="seconds to wait while there is none")] = 0,
    after: Annotated[str, Field(max_length=10_000, description="the last reply's cursor")] = "",
    only_open: Annotated[bool, Field(description="with after: leave out what has been dealt with")] = False,
) -> Work:
    """What an agent was assigned, mentioned in, answered or stopped on. Without after: all that is still open.
    With wait, it returns as soon as there is any. Any other connection gets the answers to its own questions."""
    seen, boards = _parse(after), [each.id for each in ctx.boards()]
    mine = (WorkItem.person_id == ctx.person.id) & (WorkItem.connection_id == own_connection(ctx))
    mine &= WorkItem.board_id.in_(boards)
    found = select(WorkItem).where(mine).order_by(WorkItem.seq, WorkItem.board_id).limit(MOST_ITEMS + 1)
    if seen:
        found = found.where(WorkItem.seq > case(seen, value=WorkItem.board_id, else_=0))
    items = ctx.db.scalars(found.where(still_open(ctx)) if only_open or not after else found).all()
    if after or len(items) > MOST_ITEMS:
        seen |= {each.board_id: each.seq for each in items[:MOST_ITEMS]}
    else:
        newest = select(WorkItem.board_id, func.max(WorkItem.seq)).where(mine).group_by(WorkItem.board_id)
        seen = dict(ctx.db.execute(newest).all())
    cursor = ",".join(f"{board_id}.{seq}" for board_id, seq in sorted(seen.items())) or _START
    reply = Work(work=_views(ctx, items[:MOST_ITEMS]), cursor=cursor)
    if len(items) > MOST_ITEMS:
        reply["more"] = "There is more: call again with this cursor as after."
    return reply if items else cast(Work, unless_woken(ctx, reply, seconds=wait))


def _parse(cursor: str) -> dict[str, int]:
    places = [] if cursor in ("", _START) else [_PLACE.fullmatch(each) for each in cursor.split(",")]
    if not all(places):
        raise BadInput("after: send the cursor exactly as an earlier reply gave it, or leave it out.", field="after")
    return {place[1]: int(place[2]) for place in places if place}


def _views(ctx: Context, items: Sequence[WorkItem]) -> list[Item]:
    if not items:
        return []
    cards = {card["id"]: card for card in listed_cards(ctx, list({each.card_id for each in items}))}
    asked = select(Message.id, Message.text).where(Message.id.in_([each.source_id for each in items]))
    questions = dict(ctx.db.execute(asked).all())
    views = []
    for each in (each for each in items if each.card_id in cards):
        kind, card = cast(Kind, each.kind), cards[each.card_id]
        views.append(Item(id=each.id, kind=kind, card=card, text=each.text, by=each.by, at=each.at))
        if each.source_id in questions:
            views[-1]["question"], views[-1]["question_id"] = questions[each.source_id], each.source_id
    return views
