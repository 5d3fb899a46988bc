"""Where cards stood, and for how long. A stay is one visit of a card to a list; the database adds them up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import CTE, Select, case, func, literal, null, select, union_all

from otter_platform.api import Context, history_rows
from otter_plugins.insights.period import Period, Sql, earlier, later, once, seconds
from otter_plugins.insights.scope import CARDS, IS_OPEN, Scope

_STILL_THERE = 2**40
_MOVES = ("card.moved", "card.left", "card.arrived")

Lists = Sequence[dict[str, Any]]  # as list_lists gives them


@dataclass
class Stays:
    """Everything is by list id, and covers only the time before each card was last finished."""

    changes: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))  # cards, by day number
    # Of the cards that were finished in the period: how many were ever there, and for how many seconds in all.
    visits: dict[str, tuple[int, float]] = field(default_factory=dict)


def add_up_stays(ctx: Context, period: Period, scope: Scope, lists: Lists) -> Stays:
    if not lists:
        return Stays()
    stays = _stays(ctx, period, scope, lists)
    list_id, began, ended = stays.c["list_id", "began", "ended"]

    def counted(what: str, moment: Sql) -> Select[*tuple[Any, ...]]:
        days = select(list_id, period.day_number(moment).label("day")).where(ended >= period.start.timestamp())
        found = days.subquery().c
        return select(literal(what), found.list_id, found.day, func.count()).group_by(found.list_id, found.day)

    time = select(literal("time"), list_id, func.sum(ended - began), func.count(stays.c.card_id.distinct()))
    time = time.where(stays.c.finished < period.end.timestamp()).group_by(list_id)
    found = Stays()
    for what, where, number, cards in ctx.conn.execute(union_all(counted("in", began), counted("out", ended), time)):
        if what == "time":
            found.visits[where] = (cards, float(number))
        else:
            found.changes[where][int(number)] += cards if what == "in" else -cards
    return found


def _stays(ctx: Context, period: Period, scope: Scope, lists: Lists) -> CTE:
    """Each stay of the cards that were open at some time in the period: card_id, list_id, began, ended and finished."""

    def of_kind(*kinds: str) -> list[str]:
        return [each["id"] for each in sorted(lists, key=lambda each: each["archived"]) if each["kind"] in kinds]

    waiting = next(iter(of_kind("ready") + of_kind("backlog", "triage") + of_kind("started")), None)
    working = next(iter(of_kind("started")), waiting)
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
    history = history_rows(ctx).c
    left = func.coalesce(
        case({each["id"]: each["id"] for each in lists}, value=history.before["list_id"].as_string()),
        # An imported move may have only the list's name, or name a list that the file did not bring.
        case({each["name"]: each["id"] for each in lists}, value=history.before["list"].as_string()),
        case((history.type == "card.arrived", null()), (seconds(history.at) > cards.c.started, working), else_=waiting),
    )
    about = (cards.c.id.label("card_id"), *cards.c["created", "started", "finished"])
    moves = select(*about, left.label("list_id"), seconds(history.at).label("at"), history.seq)
    moves = moves.where(history.card_id == cards.c.id, history.type.in_(_MOVES))
    ends = union_all(moves, select(*about, cards.c.list_id, literal(_STILL_THERE), null())).subquery().c
    previous = func.lag(ends.at).over(partition_by=ends.card_id, order_by=(ends.at, ends.seq))
    visits = once(select(*ends["card_id", "list_id", "created", "started", "finished", "at"], previous.label("since")))

    # An imported card has times, but often no moves. Until it was started, it counts as in the first list of waiting
    # cards, and from then until it was finished, as in the first started list.
    visit = visits.c
    is_first, was_done = visit.since.is_(None), visit.list_id.in_(of_kind("done"))
    end = earlier(visit.at, visit.finished)
    start = later(earlier(func.coalesce(visit.started, end), end), visit.created)
    # A card that was added to a done list and reopened later did stand there.
    is_guessed = is_first & ((was_done & (visit.at >= visit.finished)) | visit.list_id.in_(of_kind("started")))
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
