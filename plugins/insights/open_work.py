"""What is being worked on now: how old it is, and who has it."""

from sqlalchemy import case, func, select, union_all
from typing_extensions import TypedDict

from otter_platform.api import Context, assignee_rows
from otter_plugins.insights.finished import in_days
from otter_plugins.insights.period import Period, once
from otter_plugins.insights.scope import CARDS, IN_PROGRESS, IS_OPEN, Scope


class AgeingCard(TypedDict):
    id: str
    number: int
    title: str
    list: str
    age_days: float


class Load(TypedDict):
    person: str | None  # an email, or the name of someone from an imported file; none for unassigned cards
    name: str
    open: int
    in_progress: int
    finished: int


def oldest_in_progress(ctx: Context, scope: Scope, most: int | None) -> list[AgeingCard]:
    """A card that was imported with no start is left out, because its age is unknown."""
    cards = CARDS.c
    query = select(*cards["id", "number", "title", "list", "started_at"]).order_by(cards.started_at, cards.number)
    query = query.where(scope.fits, IN_PROGRESS, cards.started_at.is_not(None)).limit(most)
    return [
        AgeingCard(
            id=card_id,
            number=number,
            title=title,
            list=list_name,
            age_days=in_days(max((ctx.now - started_at).total_seconds(), 0)),
        )
        for card_id, number, title, list_name, started_at in ctx.conn.execute(query)
    ]


def count_in_progress(ctx: Context, scope: Scope) -> int:
    return ctx.conn.execute(select(func.count()).where(scope.fits, IN_PROGRESS)).scalar_one()


def load_by_person(ctx: Context, period: Period, scope: Scope) -> list[Load]:
    """The busiest first."""
    is_finished = period.holds(CARDS.c.completed_at)
    sums = func.count(case((IS_OPEN, 1))), func.count(case((IN_PROGRESS, 1))), func.count(case((is_finished, 1)))
    ids = select(once(union_all(*(select(CARDS.c.id).where(scope.fits, each) for each in (IS_OPEN, is_finished)))).c.id)
    people = assignee_rows(ids).c
    assigned = select(people.email, people.name, *sums).where(people.card_id == CARDS.c.id)
    unassigned = select(*sums).where(CARDS.c.id.in_(ids), CARDS.c.id.not_in(select(people.card_id)))
    loads = [
        Load(person=email or name, name=name or email, open=open_cards, in_progress=started, finished=finished)
        for email, name, open_cards, started, finished in ctx.conn.execute(assigned.group_by(people.email, people.name))
    ]
    loads.sort(key=lambda each: (-each["in_progress"], -each["open"], -each["finished"], each["name"]))
    open_cards, started, finished = ctx.conn.execute(unassigned).one()
    if open_cards or finished:
        loads.append(Load(person=None, name="Unassigned", open=open_cards, in_progress=started, finished=finished))
    return loads
