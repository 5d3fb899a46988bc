"""A cycle as callers see it: what was committed, what is finished, and each person's load."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, Literal, NotRequired

from sqlalchemy import Select, case, func, select
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, Context, card_rows, field_rows
from otter_plugins.cycles.field import IN_CYCLE
from otter_plugins.cycles.model import Capacity, Cycle, by_alias, cycles_of

CARDS, ESTIMATES = card_rows(), field_rows("fields", "estimate")
# A card that is archived before it is done was dropped, as a cancelled one was.
_OUTCOME = case(
    (CARDS.c.cancelled, "cancelled"), (CARDS.c.done, "finished"), (CARDS.c.archived, "cancelled"), else_="carried_over"
)


class Amount(TypedDict):
    cards: int
    estimate: float


class Load(TypedDict):
    email: str
    capacity: float | None
    cards: int
    estimate: float


class CycleView(TypedDict):
    id: str
    name: str
    starts: date | None
    ends: date | None
    state: Literal["upcoming", "current", "ended", "closed"]
    repeats: bool
    closed_at: datetime | None
    capacity: float | None
    capacity_per_person: float | None
    committed: Amount
    finished: Amount
    unestimated: NotRequired[int]
    people: NotRequired[list[Load]]
    total_capacity: NotRequired[float | None]  # its own, or else the sum of its people's


def cards_in(ctx: Context, cycle_ids: Sequence[str]) -> Select[*tuple[Any, ...]]:
    """Each card of these cycles, with the outcome that it would have if its cycle closed now."""
    columns = (*CARDS.c["id", "number"], _OUTCOME.label("outcome"), ESTIMATES.c.number.label("estimate"))
    return (
        select(IN_CYCLE.c.target.label("cycle_id"), *columns)
        .join_from(IN_CYCLE, CARDS, CARDS.c.id == IN_CYCLE.c.card_id)
        .outerjoin(ESTIMATES, ESTIMATES.c.card_id == CARDS.c.id)
        .where(IN_CYCLE.c.target.in_(cycle_ids), CARDS.c.board_id == ctx.board.id)
    )


def cycle_views(ctx: Context, cycles: Sequence[Cycle]) -> list[CycleView]:
    current = by_alias(cycles_of(ctx.db, ctx.board), ctx.board.today).get("current")
    cards = cards_in(ctx, [each.id for each in cycles if each.committed_cards is None]).subquery()
    counted = cards.c["cycle_id", "outcome"]
    sums = select(*counted, func.count(), func.sum(cards.c.estimate), func.count(cards.c.estimate)).group_by(*counted)
    found = {(row[0], row[1]): (row[2], row[3] or 0, row[2] - row[4]) for row in ctx.conn.execute(sums)}
    views = []
    for cycle in cycles:
        done, left = (found.get((cycle.id, each), (0, 0, 0)) for each in ("finished", "carried_over"))
        committed, finished = _amount(done[0] + left[0], done[1] + left[1]), _amount(done[0], done[1])
        if cycle.committed_cards is not None:
            committed = _amount(cycle.committed_cards, cycle.committed_estimate)
            finished = _amount(cycle.finished_cards, cycle.finished_estimate)
        has_ended = cycle.ends and cycle.ends < ctx.board.today
        view = CycleView(
            id=cycle.id,
            name=cycle.name,
            starts=cycle.starts,
            ends=cycle.ends,
            state="closed"
            if cycle.closed_at
            else "current"
            if cycle is current
            else "ended"
            if has_ended
            else "upcoming",
            repeats=cycle.repeats,
            closed_at=cycle.closed_at,
            capacity=cycle.capacity,
            capacity_per_person=cycle.capacity_per_person,
            committed=committed,
            finished=finished,
        )
        if left[2] and not cycle.closed_at:
            view["unestimated"] = left[2]
        views.append(view)
    return views


def cycle_view(ctx: Context, cycle: Cycle) -> CycleView:
    """An open cycle comes with its people."""
    [view] = cycle_views(ctx, [cycle])
    if not (cycle.closed_at or cycle.removed):
        view["people"] = _loads(ctx, cycle)
        amounts = [each["capacity"] for each in view["people"] if each["capacity"] is not None]
        view["total_capacity"] = rounded(sum(amounts)) if cycle.capacity is None and amounts else cycle.capacity
    return view


def rounded(amount: float | None) -> float:
    """Hides the error of adding fractions such as 0.1 in binary."""
    return round(amount or 0, 9)


def _amount(cards: int | None, estimate: float | None) -> Amount:
    return Amount(cards=cards or 0, estimate=rounded(estimate))


def _loads(ctx: Context, cycle: Cycle) -> list[Load]:
    """A card counts in full for each of its assignees, as it does in any group."""
    counted = f"cycle:{cycle.id} -is:cancelled (is:open OR is:done OR (is:archived is:done))"
    groups = {each["name"]: each for each in ctx.call("find_cards", q=counted, group_by="assignee", limit=1)["groups"]}
    own = {each.person_id: each.amount for each in ctx.db.scalars(select(Capacity).filter_by(cycle_id=cycle.id))}
    loads = []
    for member in ctx.members():
        works_here, group = member.role.covers(MEMBER) and member.active, groups.get(member.email, {})
        if works_here or group or member.id in own:
            is_person = works_here and not member.sponsor_id  # an agent has only a capacity that is set for it
            capacity = own.get(member.id, cycle.capacity_per_person if is_person else None)
            cards, estimate = group.get("total", 0), group.get("estimate", 0)
            loads.append(Load(email=member.email, capacity=capacity, cards=cards, estimate=estimate))
    return loads
