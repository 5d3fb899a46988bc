"""Where things go in the charts. Places are percentages of a chart's width and height, so its text keeps its size."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta


@dataclass(frozen=True)
class Axes:
    """Days across, and a number upwards from 0."""

    first: date
    last: date
    step: float  # between two lines of the grid
    steps: int

    @classmethod
    def fitting(cls, first: date, last: date, values: Iterable[float | None], *, whole: bool = True) -> "Axes":
        most = max(max(filter(None, values), default=0), 1 if whole else 0.04)
        unit = 10.0 ** math.floor(math.log10(most / 4))
        step = max(next(unit * each for each in (1, 2, 5, 10) if unit * each * 4 >= most), 1 if whole else 0)
        return cls(first, last, step, math.ceil(most / step))

    def x(self, day: date) -> float:
        days = (self.last - self.first).days
        return round((day - self.first).days / days * 100, 2) if days else 50

    def y(self, value: float) -> float:
        return round(100 - value / (self.step * self.steps) * 100, 2)

    @property
    def levels(self) -> list[tuple[float, str]]:
        values = (round(self.step * number, 2) for number in range(self.steps + 1))
        return [(self.y(value), f"{value:,g}") for value in values]

    @property
    def days(self) -> list[tuple[float, date, str]]:
        """The days that are named under the chart, each with its place and how its name is aligned there."""
        middle = self.first + timedelta(days=(self.last - self.first).days // 2)
        named = {middle: "middle", self.first: "start", self.last: "end"}
        return [(self.x(day), day, anchor) for day, anchor in named.items()]

    def area(self, days: Sequence[date], values: Sequence[float]) -> str:
        """The points of the polygon under those values. A single day is drawn as wide as a day."""
        places = [self.x(day) for day in days]
        if len(days) == 1:
            places, values = [0, round(100 / max((self.last - self.first).days, 1), 2)], [*values, *values]
        edge = " ".join(f"{x},{self.y(value)}" for x, value in zip(places, values, strict=True))
        return f"0,100 {edge} {places[-1]},100"


def stacked(bands: Sequence[Sequence[int]]) -> list[list[int]]:
    """The upper edge of each band, when the first lies on top."""
    return [[sum(column) for column in zip(*bands[number:], strict=True)] for number in range(len(bands))]
