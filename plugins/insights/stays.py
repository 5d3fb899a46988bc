"""Where cards stood, and for how long. A stay is one visit of a card to a list; the database adds them up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from sqlalchemy import CTE, FromClause, Select, case, func, literal, null, select, union_all

from otter_platform.api import Context, history_rows
from otter_plugins.insights.period import Period, Sql, earlier, later, once, seconds
from otter_plugins.insights.scope import CARDS, IS_OPEN, Scope

_STILL_THERE = 2**40
MOVES = ("card.moved", "card.left", "card.arrived")

Lists = Sequence[dict[str, Any]]  # as list_lists gives them


class DayTotal(NamedTuple):
    """The cards that entered a list on a day, that left it, or that had been in it and were finished on that day."""

    what: Literal["in", "out", "finished"]
    list_id: str
    day: int  # its number in the period
    cards: int
    seconds: float  # that the finished ones had spent there


class Stays:
    """Everything is by list id, and covers only the time before each card was last finished."""

    def __init__(self, period: Period) -> None:
        self._period = period
        self.changes: dict[str, Counter[int]] = defaultdict(Counter)  # cards, by day number
        # Of the cards that were finished in the period: how many were ever there, and for how many seconds in all.
        self.visits: dict[str, tuple[int, float]] = {}

    def add(self, totals: Iterable[DayTotal], first: date) -> None:
        """Their days are counted from `first`."""
        shift, length = (first - self._period.first).days, len(self._period)
        for what, list_id, day, cards, spent in totals:
            if what != "finished":
                self.changes[list_id][max(day + shift, -1)] += cards if what == "in" else -cards
            elif 0 <= day + shift < length:
                so_far = self.visits.get(list_id, (0, 0))
                self.visits[list_id] = (so_far[0] + cards, so_far[1] + spent)


def count_stays(ctx: Context, period: Period, scope: Scope, lists: Lists) -> list[DayTotal]:
    if not lists:
        return []
    stay = _stays(ctx, period, scope, lists).c

    def moves(what: str, moment: Sql) -> Select[*tuple[Any, ...]]:
        days = select(stay.list_id, period.day_number(moment).label("day"))
        found = days.where(stay.ended >= period.start.timestamp()).subquery().c
        return select(literal(what), *found, func.count(), literal(0)).group_by(*found)

    spent = (stay.ended - stay.began).label("spent")
    visits = select(stay.list_id, period.day_number(stay.finished).label("day"), stay.card_id, spent)
    visit = visits.where(stay.finished < period.end.timestamp()).subquery().c
    sums = func.count(visit.card_id.distinct()), func.sum(visit.spent)
    finished = select(literal("finished"), visit.list_id, visit.day, *sums).group_by(visit.list_id, visit.day)
    rows = ctx.conn.execute(union_all(moves("in", stay.began), moves("out", stay.ended), finished))
    return [DayTotal(what, list_id, int(day), cards, float(time)) for what, list_id, day, cards, time in rows]


def of_kind(lists: Lists, *kinds: str) -> list[str]:
    return [each["id"] for each in sorted(lists, key=lambda each: each["archived"]) if each["kind"] in kinds]


def usual_lists(lists: Lists) -> tuple[str | None, str | None]:
    """Where a card waits, and where it is worked on, if its history does not say."""
    started = of_kind(lists, "started")
    waiting = next(iter(of_kind(lists, "ready") + of_kind(lists, "backlog", "triage") + started), None)
    return waiting, next(iter(started), waiting)


def list_left(history: FromClause, lists: Lists) -> Sql:
    """The id of the list that a move left. An imported move may have only its name, or name one that is not here."""
    before = history.c.before
    return func.coalesce(
        case({each["id"]: each["id"] for each in lists}, value=before["list_id"].as_string()),
        case({each["name"]: each["id"] for each in lists}, value=before["list"].as_string()),
    )


def _stays(ctx: Context, period: Period, scope: Scope, lists: Lists) -> CTE:
    """Each stay of the cards that were open at some time in the period: card_id, list_id, began, ended and finished."""
    waiting, working = usual_lists(lists)
    times = CARDS.c
    cards = once(
        select(
            times.id,
            times.list_id,
            seconds(times.created_at).label("created"),
            seconds(times.started_at).label("started"),
            func.coalesce(seconds(times.completed_at), _STILL_THERE).label("finished"),
        ).where(scope.fits, times.created_at < period.end, IS_OPEN | (times.completed_at >= period.start))
    )

    # A move ends a stay in the list that it names as before. An arrival names none, as the card was on another board.
    entries = history_rows(ctx)
    history = entries.c
    left = func.coalesce(
        list_left(entries, lists),
        case((history.type == "card.arrived", null()), (seconds(history.at) > cards.c.started, working), else_=waiting),
    )
    about = (cards.c.id.label("card_id"), *cards.c["created", "started", "finished"])
    moves = select(*about, left.label("list_id"), seconds(history.at).label("at"), history.seq)
    moves = moves.where(history.card_id == cards.c.id, history.type.in_(MOVES))
    ends = union_all(moves, select(*about, cards.c.list_id, literal(_STILL_THERE), null())).subquery().c
    previous = func.lag(ends.at).over(partition_by=ends.card_id, order_by=(ends.at, ends.seq))
    visits = once(select(*ends["card_id", "list_id", "created", "started", "finished", "at"], previous.label("since")))

    # An imported card has times, but often no moves. Until it was started, it counts as in the first list of waiting
    # cards, and from then until it was finished, as in the first started list.
    visit = visits.c
    is_first, was_done = visit.since.is_(None), visit.list_id.in_(of_kind(lists, "done"))
    end = earlier(visit.at, visit.finished)
    start = later(earlier(func.coalesce(visit.started, end), end), visit.created)
    # A card that was added to a done list and reopened later did stand there.
    is_guessed = is_first & ((was_done & (visit.at >= visit.finished)) | visit.list_id.in_(of_kind(lists, "started")))
    has_waited = is_guessed & (was_done | visit.started.is_not(None))

    def stay(list_id: Sql, began: Sql, ended: Sql) -> Select[*tuple[Any, ...]]:
        columns = (list_id.label("list_id"), began.label("began"), ended.label("ended"))
        return select(visit.card_id, visit.finished, *columns).where(began < ended, list_id.is_not(None))

    return once(
        union_all(
            stay(literal(waiting, visit.list_id.type), visit.created, start).where(has_waited),
            stay(
                case((is_guessed & was_done, working), else_=visit.list_id),
                case((has_waited, start), else_=later(func.coalesce(visit.since, visit.created), visit.created)),
                end,
            ),
        )
    )
