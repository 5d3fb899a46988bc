"""Marks on cards that are ageing or likely to run late. They are worked out in the background, so reads stay cheap."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Executable, FromClause, bindparam, delete, exists, literal, select, union_all

from otter_platform.api import Badge, Board, Context, Facts, Work, among, follow_events
from otter_plugins.insights.finished import finishes, percentiles
from otter_plugins.insights.flow import period_of
from otter_plugins.insights.forecasting import chance_of, in_percent
from otter_plugins.insights.model import LateParent, Outlook, plugin
from otter_plugins.insights.past import Past
from otter_plugins.insights.period import Period
from otter_plugins.insights.scope import CARDS, IN_PROGRESS, IS_OPEN, scope_of
from otter_plugins.insights.targets import Target, coming_due
from otter_plugins.insights.totals import keep_totals

LIKELY_LATE = 0.5  # below this chance of being on time
FEWEST_CYCLE_TIMES = 5
# A board follows these only once it has enough history for a mark. Until then its reads and writes pay nothing.
_FOLLOWED = ("card.*", "list.*", "board.edited", "cycles.*", "subcards.*", "plugin.switched")

_BADGES = {
    "ageing": Badge("Ageing: in progress for longer than 85% of recent cards took", icon="clock", short=""),
    "late": Badge("Likely to be late", "warning", icon="chart"),
}
_MARKED: Executable = union_all(
    select(CARDS.c.id, literal("ageing")).where(
        Outlook.board_id == bindparam("board"),
        Outlook.ageing_before.is_not(None),
        among(CARDS.c.id),
        CARDS.c.started_at < Outlook.ageing_before,
        IN_PROGRESS,
    ),
    select(CARDS.c.id, literal("late")).where(
        LateParent.board_id == bindparam("board"),
        LateParent.card_id == CARDS.c.id,
        LateParent.due_date == CARDS.c.due_date,
        IS_OPEN,
    ),
)


@plugin.hook
def otter_card_facts(ctx: Context, card_ids: Sequence[str]) -> dict[str, Facts]:
    if plugin.name not in ctx.board.follows:
        return {}
    badges = defaultdict(list)
    for card_id, mark in ctx.conn.execute(_MARKED, {"board": ctx.board.id, "ids": card_ids}):
        badges[card_id].append(_BADGES[mark])
    return {card_id: Facts({}, its_badges) for card_id, its_badges in badges.items()}


@plugin.search_term("is:ageing")
def is_ageing(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """In progress for longer than 85% of recent cards took."""
    is_old = exists().where(Outlook.board_id == cards.c.board_id, cards.c.started_at < Outlook.ageing_before)
    return (cards.c.list_kind == "started") & ~cards.c.done & is_old


@plugin.panel("board_toolbar", "late_cycle.html")
def late_cycle(ctx: Context, board: Board) -> dict[str, Any] | None:
    if "cycles" not in board.plugins or plugin.name not in board.follows:
        return None
    name = ctx.conn.scalar(select(Outlook.late_cycle).where(Outlook.board_id == board.id))
    return {"name": name} if name else None


@plugin.hook(optionalhook=True)
def ai_extras_summary_lines(ctx: Context, person: Any) -> list[str]:
    return [
        f"{'The cycle ' * (target.field == 'cycle')}{target.name} is likely to miss {target.due}: "
        f"the chance of finishing by then is {in_percent(chance)}."
        for target, chance in ([] if person else likely_late(ctx, Past(ctx, ctx.board.today)))
    ]


@plugin.hook(events=["board.imported"], gather=True)
def otter_after_commit(work: Work) -> None:
    refresh(work)


@plugin.every(minutes=5)
def refresh(work: Work) -> None:
    """Cards also age, and days run out, while nothing changes."""
    with work.reading() as ctx:
        board, seq = ctx.board, ctx.last_seq()
        stored = ctx.db.get(Outlook, board.id)
        if stored and (stored.seq, stored.day) == (seq, board.today):
            return
        ageing_before, past = _ageing_before(ctx), Past(ctx, board.today)
        if not (stored or ageing_before or past.pace.is_known):
            return
        late = [target for target, _ in likely_late(ctx, past)]
    cycle = next((each.name for each in late if not each.card_id), None)
    with work.writing() as ctx:
        if (newer := ctx.db.get(Outlook, board.id)) and newer.seq > seq:
            return
        ctx.db.merge(
            Outlook(board_id=board.id, seq=seq, day=board.today, ageing_before=ageing_before, late_cycle=cycle)
        )
        if plugin.name not in board.follows:
            follow_events(ctx, _FOLLOWED)
        ctx.conn.execute(delete(LateParent).where(LateParent.board_id == board.id))
        due = {each.card_id: each.due for each in late}
        # A card may have been erased meanwhile.
        for card_id in ctx.conn.scalars(select(CARDS.c.id).where(among(CARDS.c.id)), {"ids": filter(None, due)}).all():
            ctx.db.add(LateParent(board_id=board.id, card_id=card_id, due_date=due[card_id]))
    keep_totals(work)


def likely_late(ctx: Context, past: Past) -> list[tuple[Target, float]]:
    chances = ((target, chance_of(ctx, past, target)) for target in (coming_due(ctx) if past.pace.is_known else ()))
    return [(target, chance) for target, chance in chances if chance is not None and chance < LIKELY_LATE]


def _ageing_before(ctx: Context) -> datetime | None:
    """Ages are taken as today began, so that a mark does not depend on when this ran."""
    recent = percentiles(each.cycle_time for each in finishes(ctx, period_of(ctx, None, None), scope_of(ctx).fits))
    if recent["p85"] is None or recent["cards"] < FEWEST_CYCLE_TIMES:
        return None
    return Period(ctx.board.today, ctx.board.today, ctx.board.time_zone).start - timedelta(days=recent["p85"])
