"""What the readers of JSON share."""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from typing import Any

from otter_platform.api import ListKind, TooLarge
from otter_plugins.importers import limits
from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Board, Card, List
from otter_plugins.importers.json_formats.values import Object, number, word
from otter_plugins.importers.links import Links
from otter_plugins.importers.options import Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import name_key, quoted


class JsonReader:
    name: str

    def __init__(self, values: list[Any], dates: Dates, options: Options, report: Report) -> None:
        self.values, self.dates, self.options, self.report = values, dates, options, report
        self.board = Board()
        self.links = Links(report)
        self._named: dict[str, List] = {}

    @staticmethod
    def claims(values: list[Any]) -> bool:
        """True only on evidence that no other tool's file has. A few familiar keys are not enough."""
        raise NotImplementedError

    def read(self) -> Board:
        raise NotImplementedError

    def list_named(self, name: str, kind: ListKind | None = None) -> List:
        if name_key(name) not in self._named:
            self._named[name_key(name)] = List(name, done=kind in ("done", "cancelled"), kind=kind)
            self.board.lists.append(self._named[name_key(name)])
        return self._named[name_key(name)]

    def unlisted(self, card: Card) -> List:
        self.report.add('Cards whose list is not in the file went to "No list"', card.place)
        return self.list_named("No list")

    def moment(self, value: object, card: Card) -> datetime | None:
        if not _is_set(value):
            return None
        found = self.dates.moment(word(value), card.place)
        if not found:
            self.report.add("Times that could not be read were left out", f"{quoted(word(value))} on {card.place}")
        return found

    def day(self, value: object, card: Card, label: str, *, instant: bool = True) -> date | None:
        if not _is_set(value):
            return None
        found = self.dates.day(word(value), card.place, instant=instant)
        if not found:
            card.keep(label, word(value))
            self.report.add("Dates that could not be read are kept in the description", card.place)
        return found


def _is_set(value: object) -> bool:
    return bool(value) and not word(value).startswith("0001-")  # how programs in Go write a time that is not set


def entries(values: list[Any]) -> list[Any]:
    """Those of an array, of several pages of arrays, or on a line each."""
    return within_limit(list(_flat(values)))


def _flat(values: list[Any]) -> Iterator[Any]:
    for value in values:
        yield from _flat(value) if isinstance(value, list) else [value]


def within_limit(cards: list[Any]) -> list[Any]:
    if len(cards) > limits.ROWS:
        raise TooLarge(f"The file has more than {limits.ROWS:,} cards. Split it into several boards.")
    return cards


def mostly(found: list[Any], test: Callable[[Object], object]) -> bool:
    objects = [each for each in found if isinstance(each, dict)]
    return sum(bool(test(each)) for each in objects) * 2 > len(objects)


def in_order(sources: list[Object], name: str) -> list[Object]:
    """Those with no number under this name stay in the file's order, after the others."""
    return sorted(sources, key=lambda each: ((position := number(each.get(name))) is None, position or 0))
