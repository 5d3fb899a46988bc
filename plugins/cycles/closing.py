"""Closing a cycle, by hand or when its last day is over: keeping its result, and carrying over what is not finished."""

import logging
import re
from collections.abc import Sequence
from datetime import timedelta
from itertools import count
from typing import Any

from sqlalchemy import Row, delete, func, insert, select
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, Context, OtterError, Work, among, call, make_way, name_key
from otter_plugins.cycles.capacity import set_capacity
from otter_plugins.cycles.field import IN_CYCLE
from otter_plugins.cycles.model import Capacity, Cycle, Outcome, cycles_of, plugin
from otter_plugins.cycles.operations import ROUTE, Named, add_cycle, check_fits, check_open, check_present, record
from otter_plugins.cycles.progress import CARDS, CycleView, cards_in, cycle_view, rounded

log = logging.getLogger(__name__)

BATCH = 50  # up to this many cards carry over all together or not at all
_COMMITTED = ("finished", "carried_over")


class Closed(TypedDict):
    finished: int
    carried_over: int
    unplanned: int  # not finished, with no cycle to go to
    next_cycle: str | None
    cycle: CycleView
    summary: str


@plugin.operation(f"POST {ROUTE}/close", role=MEMBER, destructive=True, listed=False)
def close_cycle(ctx: Context, cycle: Named) -> Closed:
    """End a cycle (a sprint) now. Its result is kept as it stands, and unfinished cards carry over to the next one."""
    cycle = _carry_over_in_batches(ctx, cycle.id)
    cards = ctx.conn.execute(cards_in(ctx, [cycle.id]).order_by(CARDS.c.number)).all()
    following = _settle(ctx, cycle, cards)
    _forget_those_that_left(ctx, cycle, following)

    # Last, so that an undo opens the cycle again before it brings the cards back.
    sums = select(Outcome.outcome, func.count(), func.sum(Outcome.estimate)).filter_by(cycle_id=cycle.id)
    totals = {name: (cards, points or 0) for name, cards, points in ctx.db.execute(sums.group_by(Outcome.outcome))}
    (finished, finished_estimate), (left, left_estimate) = (totals.get(each, (0, 0)) for each in _COMMITTED)
    cycle.closed_at = ctx.now
    cycle.committed_cards, cycle.committed_estimate = finished + left, rounded(finished_estimate + left_estimate)
    cycle.finished_cards, cycle.finished_estimate = finished, rounded(finished_estimate)
    result = f"{finished} of {finished + left} finished"
    if left:
        result += f", {left} carried over to {following.name}" if following else f", {left} left unplanned"
    record(ctx, cycle, f"closed the cycle {cycle.name}: {result}", call(reopen_cycle, cycle=cycle), finished=finished)
    return Closed(
        finished=finished,
        carried_over=left if following else 0,
        unplanned=0 if following else left,
        next_cycle=following.name if following else None,
        cycle=cycle_view(ctx, cycle),
        summary=f"Closed {cycle.name}: {result}.",
    )


@plugin.operation(f"POST {ROUTE}/reopen", role=MEMBER, listed=False)
def reopen_cycle(ctx: Context, cycle: Named) -> CycleView:
    """Open a closed cycle again, without its result. Only undoing the close also brings back what carried over."""
    check_present(cycle)
    if cycle.closed_at:
        cycle.closed_at = cycle.committed_cards = cycle.committed_estimate = None
        cycle.finished_cards = cycle.finished_estimate = None
        check_fits(ctx, cycle)
        record(ctx, cycle, f"reopened the cycle {cycle.name}", call(close_cycle, cycle=cycle))
    return cycle_view(ctx, cycle)


@plugin.every(at="00:01")
def close_ended_cycles(work: Work) -> None:
    """One that cannot be closed, as when another plugin refuses a carry-over, is tried again the next night."""
    with work.reading() as ctx:
        today = ctx.board.today
        ended = [
            each.id for each in cycles_of(ctx.db, ctx.board) if each.ends and each.ends < today and not each.closed_at
        ]
    for cycle_id in ended:
        try:
            with work.writing() as ctx:
                ctx.call(close_cycle, cycle=_carry_over_in_batches(ctx, cycle_id))
        except OtterError as error:
            log.warning("The cycle %s could not be closed: %s", cycle_id, error.message)


def _carry_over_in_batches(ctx: Context, cycle_id: str) -> Cycle:
    """Carry over all but the last batch of a large cycle, and let others write in between. Gives the cycle.

    The outcomes are stored as they come, so a close that is cut off and run again has the same result.
    """
    unfinished = cards_in(ctx, [cycle_id]).where(~CARDS.c.done, ~CARDS.c.archived).order_by(CARDS.c.number)
    last_number = 0
    while True:
        check_open(cycle := ctx.db.get_one(Cycle, cycle_id))
        cards = ctx.conn.execute(unfinished.where(CARDS.c.number > last_number).limit(BATCH + 1)).all()
        if len(cards) <= BATCH:
            return cycle
        _settle(ctx, cycle, cards[:BATCH])
        last_number = cards[BATCH - 1].number
        make_way(ctx)


def _settle(ctx: Context, cycle: Cycle, cards: Sequence[Row[Any]]) -> Cycle | None:
    """Store these cards' outcomes, and move the unfinished ones on. Gives the cycle that they have gone to."""
    following = _following(ctx, cycle) or _repeat(ctx, cycle)
    for card in cards:
        if card.outcome == "carried_over":
            ctx.call("edit_card", card=card.id, cycle=following and following.id)
    if cards:
        again = among(Outcome.card_id, values=[each.id for each in cards])
        ctx.conn.execute(delete(Outcome).where(Outcome.cycle_id == cycle.id, again))
        rows = [{"card_id": each.id, "outcome": each.outcome, "estimate": each.estimate} for each in cards]
        ctx.conn.execute(insert(Outcome).values(cycle_id=cycle.id), rows)
    return following


def _forget_those_that_left(ctx: Context, cycle: Cycle, following: Cycle | None) -> None:
    """A card that was carried over earlier, before a pause or a reopening, counts only while it is where it went."""
    its_cycle = select(IN_CYCLE.c.target).where(IN_CYCLE.c.card_id == Outcome.card_id).scalar_subquery()
    went_on = (Outcome.outcome == "carried_over") & its_cycle.is_not_distinct_from(following and following.id)
    ctx.conn.execute(
        delete(Outcome).where(Outcome.cycle_id == cycle.id, its_cycle.is_distinct_from(cycle.id), ~went_on)
    )


def _following(ctx: Context, cycle: Cycle) -> Cycle | None:
    """The next open cycle that is not itself over."""
    cycles = cycles_of(ctx.db, ctx.board)
    later = cycles[cycles.index(cycle) + 1 :]
    return next((each for each in later if not (each.closed_at or (each.ends and each.ends < ctx.board.today))), None)


def _repeat(ctx: Context, cycle: Cycle) -> Cycle | None:
    """A cycle like this one, after it and after any that are already over."""
    if not (cycle.repeats and cycle.starts and cycle.ends):
        return None
    cycles, length = cycles_of(ctx.db, ctx.board), cycle.ends - cycle.starts
    last_day = max(ctx.board.today - timedelta(days=1), *(each.ends for each in cycles if each.ends))
    step = timedelta(days=_period(length.days + 1))
    starts = cycle.starts + step
    busy_until = max(each.ends for each in cycles if each.ends)
    while starts < busy_until or starts + length <= last_day:
        starts += step
    new = ctx.call(
        add_cycle,
        name=next_name(cycle.name, {name_key(each.name) for each in cycles}),
        starts=starts,
        ends=starts + length,
        capacity=cycle.capacity,
        capacity_per_person=cycle.capacity_per_person,
    )
    members = {member.id: member for member in ctx.members()}
    for each in ctx.db.scalars(select(Capacity).filter_by(cycle_id=cycle.id)).all():
        if each.person_id in members:
            ctx.call(set_capacity, cycle=new["id"], person=members[each.person_id], capacity=each.amount)
    return ctx.db.get(Cycle, new["id"])


def _period(days: int) -> int:
    """Monday to Friday, and Monday to Monday, both repeat on a Monday."""
    weeks = round(days / 7)
    return 7 * weeks if weeks and -2 <= days - 7 * weeks <= 1 else days


def next_name(name: str, taken: set[str]) -> str:
    """Sprint 9 is followed by Sprint 10, and Launch by Launch 2."""
    numbered = re.fullmatch(r"(.*?)(\d{1,6})", name, re.ASCII | re.DOTALL)
    stem, digits = numbered.groups() if numbered else (f"{name} ", "1")
    names = (f"{stem[:92]}{number:0{len(digits)}}" for number in count(int(digits) + 1))
    return next(each for each in names if name_key(each) not in taken)
