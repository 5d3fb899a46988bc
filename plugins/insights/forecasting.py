"""When will these cards be done, and what is the chance by a given day?"""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, BadInput, Context, Day
from otter_plugins.insights.model import plugin
from otter_plugins.insights.past import Past
from otter_plugins.insights.period import EARLIEST
from otter_plugins.insights.scope import Filter, scope_of
from otter_plugins.insights.simulation import FEWEST_CARDS, FEWEST_WEEKS, HORIZON_WEEKS, Pace, Share, replay
from otter_plugins.insights.targets import Target

MOST_CARDS = 1_000_000


class TrackRecord(TypedDict):
    """How the 85% date has done on this board."""

    forecasts: int
    held: int
    text: str


class Forecast(TypedDict):
    as_of: date
    cards: int
    p50: date | None
    p85: date | None
    p95: date | None
    by: date | None
    chance: float | None
    share: float
    track_record: TrackRecord | None
    note: str


@plugin.operation("GET /api/boards/{board}/forecast", role=VIEWER, listed=False)
def forecast(
    ctx: Context,
    cards: Annotated[int | None, Field(ge=1, le=MOST_CARDS, description="a number of cards, in place of q")] = None,
    q: Filter = "",
    by: Annotated[Day | None, Field(description="by default the parent's due date, or the cycle's end")] = None,
    as_of: Annotated[Day | None, Field(description="use history only up to the end of this day")] = None,
    share: Annotated[
        float | None, Field(ge=0.001, le=1, description="their part of the team's pace; by default, as lately")
    ] = None,
) -> Forecast:
    """Forecast when some cards will be done: the dates with a chance of 50%, 85% and 95%, and the chance by a given
    day. Give a count, or a search such as parent:4, cycle:current or label:launch. With neither: all open cards."""
    if cards and q.strip():
        raise BadInput("cards and q each say what to forecast. Send only one.", field="cards")
    if as_of and not EARLIEST <= as_of <= ctx.board.today:
        raise BadInput(f"as_of: must be from {EARLIEST} to today, which is {ctx.board.today}.", field="as_of")
    past, notes = Past(ctx, as_of or ctx.board.today), []
    its_share = Share(share or 1)
    if not cards:
        scope, target = past.asked(q)
        cards, its_share = past.remaining(scope), its_share if share or not q.strip() else past.share(scope)
        by = by or (target.due if target else None)
        notes.append(scope.note)

    result = Forecast(
        as_of=past.as_of,
        cards=cards,
        p50=None,
        p85=None,
        p95=None,
        by=by,
        chance=None,
        share=round(its_share.fraction, 3),
        track_record=None,
        note="",
    )
    if not cards:
        notes.append("No open card fits, so there is nothing to forecast.")
    elif not past.pace.is_known:
        notes.append(_too_little(past))
    else:
        trials = past.pace.trials(cards, its_share)
        for name, percent in (("p50", 50), ("p85", 85), ("p95", 95)):
            days = trials.days_at(percent)
            result[name] = past.as_of + timedelta(days=days) if days else None  # type: ignore[literal-required]
        result["chance"] = round(trials.chance_within((by - past.as_of).days), 2) if by else None
        result["track_record"] = _track_record(past, round(cards / its_share.fraction))
        notes += [_assumptions(past.pace, cards), _about_share(its_share, is_subset=bool(q.strip()) and not share)]
        if not result["p95"]:
            notes.append(f"A date more than {HORIZON_WEEKS // 52} years away is not given.")
    result["note"] = " ".join(filter(None, notes))
    return result


def chance_of(ctx: Context, past: Past, target: Target) -> float | None:
    """The same chance as `forecast` gives, without the rest. None where there is nothing to forecast."""
    scope = scope_of(ctx, target.q)
    if not (target.due and past.pace.is_known and (cards := past.remaining(scope))):
        return None
    days = (target.due - past.as_of).days
    return round(past.pace.trials(cards, past.share(scope), within_weeks=days // 7 + 1).chance_within(days), 2)


def in_percent(chance: float) -> str:
    """A simulation cannot promise either end."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def _track_record(past: Past, cards: int) -> TrackRecord:
    held = replay(past.daily, cards)
    text = f"Of {len(held)} such forecast{'s' * (len(held) != 1)}, {sum(held)} held."
    untried = "This board's history is too short to try such a forecast on it."
    return TrackRecord(forecasts=len(held), held=sum(held), text=text if held else untried)


def _too_little(past: Past) -> str:
    finished, days = int(past.daily[-364:].sum()), min(len(past.daily), 364)
    so_far = f"{finished:,} over {days} day{'s' * (days != 1)}" if finished else "none"
    return (
        f"There is too little history for a forecast. It needs {FEWEST_CARDS} cards finished in the last year, over at "
        f"least {FEWEST_WEEKS} whole weeks, and this board has {so_far}."
    )


def _assumptions(pace: Pace, cards: int) -> str:
    return (
        f"This assumes no new scope beyond {'these' if cards > 1 else 'this'} {cards:,} card{'s' * (cards > 1)}, cards "
        f"of the usual size, and a team like that of the last {pace.weeks} weeks, whose recent pace is "
        f"{pace.per_week:,.1f} cards a week."
    )


def _about_share(share: Share, *, is_subset: bool) -> str:
    if share.is_counted:
        return (
            f"They get a share of {share.fraction:.0%} of that pace, because lately {share.part:,} of the "
            f"{share.whole:,} cards finished were among them."
        )
    if is_subset:
        return "None like them was finished lately, so they get a share of 100% of that pace, which is the best case."
    return f"They get a share of {share.fraction:.0%} of that pace."
