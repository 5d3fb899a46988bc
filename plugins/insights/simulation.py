"""The forecast's method. It works on the number of cards finished each day, oldest first, and reads nothing else.

Each trial plays out the coming weeks by drawing past ones, recent weeks more often than old ones. Whole weeks keep the
team's rhythm, such as its weekends. Drawing alone is overconfident, because a slow month tends to follow a slow month.
So each trial also draws one pace for all of its weeks, from how much the team's pace has drifted from month to month.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]

TRIALS = 2_000
WEEKS_USED = 52
HALF_LIFE_WEEKS = 13
FEWEST_CARDS = 10
FEWEST_WEEKS = 2
HORIZON_WEEKS = 260
NEVER = HORIZON_WEEKS * 7 + 1  # the days that a trial takes if it does not end within the horizon
REPLAYS = 20

# Four weeks' pace is more extreme than the pace of a whole forecast, which often spans more.
_DRIFT_KEPT = 0.8
# Chance alone also makes months differ, and drawing weeks already has that in it. The estimate of that part is itself
# uncertain, so only this much of it is taken out.
_CHANCE_REMOVED = 0.7
# A short history cannot show its drift. It leans on this standard deviation, which counts as this many weeks.
_USUAL_DRIFT, _USUAL_DRIFT_WEEKS = 0.3, 8
_SEED = 0
_SLOTS = 2_048
_WEEKS_AT_ONCE = 13


@dataclass(frozen=True)
class Share:
    """The part of the team's pace that some cards get: `part` of `whole`. If counted, it is uncertain."""

    part: float = 1
    whole: float = 1
    is_counted: bool = False

    @property
    def fraction(self) -> float:
        return self.part / self.whole

    def draws(self) -> NDArray[np.float64]:
        if not self.is_counted or self.part == self.whole:
            return np.full(TRIALS, self.fraction)
        return np.random.default_rng(_SEED).beta(self.part + 0.5, self.whole - self.part + 0.5, TRIALS)


@dataclass(frozen=True)
class Trials:
    days: Counts  # how many each trial took, in rising order

    def days_at(self, percent: int) -> int | None:
        """The fewest days within which that many of the trials ended. None if that is beyond the horizon."""
        days = int(self.days[TRIALS * percent // 100 - 1])
        return None if days == NEVER else days

    def chance_within(self, days: int) -> float:
        return int(np.searchsorted(self.days, min(days, NEVER - 1), side="right")) / TRIALS


class Pace:
    """What a team's past says about its coming weeks. `daily` begins with the first day on which it finished a card."""

    def __init__(self, daily: Counts) -> None:
        self.weeks = min(len(daily) // 7, WEEKS_USED)
        self._days = daily[len(daily) - self.weeks * 7 :].reshape(self.weeks, 7)
        self._weekly = self._days.sum(axis=1)
        self._weights = 0.5 ** (np.arange(self.weeks)[::-1] / HALF_LIFE_WEEKS)
        self.finished = int(self._weekly.sum())

    @property
    def is_known(self) -> bool:
        return self.weeks >= FEWEST_WEEKS and self.finished >= FEWEST_CARDS

    @property
    def per_week(self) -> float:
        return float(np.average(self._weekly, weights=self._weights))

    def trials(self, cards: int, share: Share = Share(), *, within_weeks: int = HORIZON_WEEKS) -> Trials:
        """Every forecast uses the same random numbers, so more cards never give an earlier date."""
        paces, slots = _random_numbers()
        owed = np.maximum(1, np.round(cards / share.draws() / np.exp(self._drift() * paces)))
        week_in = np.searchsorted(np.cumsum(self._weights) / self._weights.sum(), (np.arange(_SLOTS) + 0.5) / _SLOTS)
        cards_in, by_day = self._weekly[week_in], self._days.cumsum(axis=1)
        days, running = np.full(TRIALS, NEVER), np.arange(TRIALS)
        for first in range(0, min(within_weeks, HORIZON_WEEKS), _WEEKS_AT_ONCE):
            drawn = slots[running, first : first + _WEEKS_AT_ONCE]
            finished = cards_in[drawn].cumsum(axis=1)
            ends = finished[:, -1] >= owed
            week = (finished[ends] < owed[ends, None]).sum(axis=1)
            last = week_in[drawn[ends, week]]
            owed_in_last = owed[ends] - finished[ends, week] + self._weekly[last]
            days[running[ends]] = (first + week) * 7 + (by_day[last] < owed_in_last[:, None]).sum(axis=1) + 1
            running, owed = running[~ends], (owed - finished[:, -1])[~ends]
            if not len(running):
                break
        return Trials(np.sort(days))

    def _drift(self) -> float:
        """The standard deviation of the logarithm of a trial's pace."""
        weekly = self._weekly
        months = np.convolve(weekly, np.full(4, 0.25), mode="valid") if self.weeks >= 4 else weekly[:1]
        # Neighbouring weeks share their month's pace, so their differences show the part of chance.
        chance_in_a_week = np.mean(np.diff(weekly) ** 2.0) / 2 / (weekly.mean() + 0.5) ** 2
        seen = _DRIFT_KEPT * max(np.log(0.5 + months).var() - _CHANCE_REMOVED * chance_in_a_week / 4, 0)
        drift = np.average([seen, _USUAL_DRIFT**2], weights=[self.weeks, _USUAL_DRIFT_WEEKS])
        error_of_the_mean = chance_in_a_week / self.weeks
        return float(np.sqrt(drift + error_of_the_mean))


def replay(daily: Counts, cards: int) -> list[bool]:
    """Forecast that many cards from earlier days, newest first, each from its own past. Did the 85% date hold?

    Only dates that have passed count. Counting the others once they have held would count no failures.
    """
    held: list[bool] = []
    step = 7 if len(daily) < 365 else 14
    for known in range(len(daily) - step, 0, -step):
        pace, after = Pace(daily[:known]), daily[known:]
        if not pace.is_known or cards > pace.per_week * len(after) / 7:
            continue
        days = pace.trials(cards, within_weeks=len(after) // 7).days_at(85)
        if days is not None and days <= len(after):
            held.append(bool(after[:days].sum() >= cards))
        if len(held) == REPLAYS:
            break
    return held


@cache
def _random_numbers() -> tuple[NDArray[np.float64], NDArray[np.int16]]:
    random = np.random.default_rng(_SEED)
    paces = random.standard_normal(TRIALS // 2)
    return np.concatenate([paces, -paces]), random.integers(_SLOTS, size=(TRIALS, HORIZON_WEEKS), dtype=np.int16)
