"""Reads dates and times as tools and people write them. An ambiguous date is settled by the file's other dates."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from otter_platform.api import NeedsChoice
from otter_plugins.importers import months
from otter_plugins.importers.options import DATE_ORDERS, Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import key, keys, quoted

_CLOCK = re.compile(
    r"""(?:T|\b|(?<=[午전후]))(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?
    \s*(?P<half>[ap]\.?\s?m\b\.?)?
    \s*(?P<utc>Z|UTC|GMT)?\s*(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?(?:\s*\(.*\))?""",
    re.VERBOSE | re.IGNORECASE,
)
_HALVES = {"上午": "a", "午前": "a", "오전": "a", "vorm.": "a", "下午": "p", "午後": "p", "오후": "p", "nachm.": "p"}
_FILLERS = keys("st,nd,rd,th,er,of,at,de,del,um,uhr,à,às,a,las,r,г,年,月,日,년,월,일")
_SERIAL_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001  a spreadsheet's dates have no zone
_LONGEST = 100


@dataclass(frozen=True, slots=True)
class _Parts:
    numbers: list[str]
    words: tuple[str, ...]
    clock: time
    dotted: bool


class Dates:
    """Reads the dates of one file. Give it them all first: 24/03/2026 settles what 03/04/2026 means."""

    def __init__(self, texts: Iterable[str], options: Options, report: Report) -> None:
        self.zone = options.zone
        self._report = report
        self._read: dict[str, datetime | None] = {}
        self._parts: dict[str, _Parts | None] = {}
        for text in texts:
            if text not in self._read and text not in self._parts:
                self._study(text)
        parts = [each for each in self._parts.values() if each]
        self._order = options.date_order or _order_shown(parts)
        self._languages = _languages_of({each.words for each in parts if each.words}, options.language)

    def moment(self, text: str, place: str) -> datetime | None:
        """The instant in UTC. A time with no zone is taken to be in the board's."""
        found = self._written(text, place)
        return found and found.replace(tzinfo=found.tzinfo or self.zone, microsecond=0).astimezone(UTC)

    def day(self, text: str, place: str, *, instant: bool = False) -> date | None:
        """The day in the board's time zone.

        Unless `instant` is true, a time of exactly midnight is read as a plain date, and is not converted.
        """
        found = self._written(text, place)
        if found is None or found.tzinfo is None:
            return found and found.date()
        for each in () if instant else (found.astimezone(UTC), found):
            if each.time() == time():
                return each.date()
        return found.astimezone(self.zone).date()

    def _study(self, text: str) -> None:
        if len(text) > _LONGEST:
            self._read[text] = None
        elif found := _iso(text) or self._counted(text):
            self._read[text] = found if 1900 <= found.year < 3000 else None
        else:
            self._parts[text] = _split(text)

    def _written(self, text: str, place: str) -> datetime | None:
        if text not in self._read and text not in self._parts:
            self._study(text)
        if text not in self._read:
            parts = self._parts.pop(text)
            self._read[text] = self._assemble(parts, text, place) if parts else None
        return self._read[text]

    def _counted(self, text: str) -> datetime | None:
        if re.fullmatch(r"[2-7]\d{4}([.,]\d+)?", text, re.ASCII):
            self._report.add("Numbers in date columns were read as a spreadsheet's days, counted from 1900")
            return _SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
        if re.fullmatch(r"[12]\d{9}(\d{3})?", text, re.ASCII):
            return datetime.fromtimestamp(int(text[:10]), UTC)
        return None

    def _assemble(self, parts: _Parts, text: str, place: str) -> datetime | None:
        numbers = parts.numbers
        if len(numbers) == 2 and parts.words:
            month = self._month(parts.words, text, place)
            year, day = numbers if len(numbers[0]) == 4 else numbers[::-1]
        elif len(numbers) != 3 or not all(self._is_weekday(word) for word in parts.words):
            return None
        elif len(numbers[0]) == 4:
            year, month, day = numbers[0], int(numbers[1]), numbers[2]
        else:
            day, other = numbers[:2] if self._day_is_first(parts, text, place) else numbers[1::-1]
            year, month = numbers[2], int(other)
        if len(year) == 2:
            year = ("20" if int(year) < 70 else "19") + year
        try:
            found = datetime.combine(date(int(year), month, int(day)), parts.clock)
        except ValueError:
            return None
        return found if 1900 <= found.year < 3000 else None

    def _is_weekday(self, word: str) -> bool:
        return any(word in each.weekdays for each in self._languages)

    def _month(self, words: tuple[str, ...], text: str, place: str) -> int:
        meanings = {month: each for each in self._languages[::-1] if (month := _month_in(words, each))}
        if len(meanings) > 1:
            raise NeedsChoice(
                f"The month of {quoted(text)} ({place}) depends on the file's language.",
                option="language",
                choices={each.code: each.name for each in meanings.values()},
            )
        return next(iter(meanings), 0)

    def _day_is_first(self, parts: _Parts, text: str, place: str) -> bool:
        first, second = int(parts.numbers[0]), int(parts.numbers[1])
        if first == second or max(first, second) > 12 or not min(first, second):
            return first > 12
        if self._order or parts.dotted:  # no country writes the month first with dots
            self._report.chose("date_order", "Dates", DATE_ORDERS, self._order or "dmy")
            return self._order != "mdy"
        raise NeedsChoice(
            f"Does the day or the month come first in {quoted(text)} ({place})? The file's dates do not settle it.",
            option="date_order",
            choices=DATE_ORDERS,
        )


def _iso(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text) if text[:4].isdigit() and (text[4:5] == "-" or len(text) == 8) else None
    except ValueError:
        return None


def _split(text: str) -> _Parts | None:
    text, clock, half = unicodedata.normalize("NFKC", text), time(), ""
    if found := _CLOCK.search(text):
        text = f"{text[: found.start()]} {text[found.end() :]}"
        for word, meaning in () if found["half"] else _HALVES.items():
            if word in text:
                text, half = text.replace(word, " "), meaning
        half, hour = (found["half"] or half)[:1].lower(), int(found["hour"])
        hour = hour % 12 + 12 * (half == "p") if half and hour <= 12 else hour
        try:
            clock = time(hour, int(found["minute"]), int(found["second"] or 0), tzinfo=_zone(found))
        except ValueError:
            return None
    numbers = re.findall(r"\d+", text)
    if len(numbers) not in (2, 3) or any(len(number) > 4 for number in numbers):
        return None
    words = (key(word) for word in re.findall(r"[^\d\s.,/()-]+", text))
    dotted = bool(re.search(r"\d\. ?\d+\. ?\d", text))
    return _Parts(numbers, tuple(word for word in words if word and word not in _FILLERS), clock, dotted)


def _zone(clock: re.Match[str]) -> tzinfo | None:
    if not clock["sign"]:
        return UTC if clock["utc"] else None
    offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
    return timezone(-offset if clock["sign"] == "-" else offset)


def _order_shown(all_parts: list[_Parts]) -> str | None:
    orders = set()
    for parts in all_parts:
        if len(parts.numbers) == 3:
            first, second = int(parts.numbers[0]), int(parts.numbers[1])
            if min(first, second) <= 12 < max(first, second) <= 31:
                orders.add("dmy" if first > 12 else "mdy")
    return orders.pop() if len(orders) == 1 else None


def _month_in(words: tuple[str, ...], language: months.Language) -> int:
    """The month that the words name, or 0. Beside it they may hold only a weekday."""
    for word, others in ((words[-1], words[:-1]), (words[0], words[1:])):
        if word in language.months and language.weekdays.issuperset(others):
            return language.months[word]
    return 0


def _languages_of(phrases: set[tuple[str, ...]], chosen: str | None) -> list[months.Language]:
    """The languages that recognise all the words in the file's dates, or if none does, every candidate language."""
    first = months.language(chosen or "en")
    if all(_knows(first, words) for words in phrases):
        return [first]
    if chosen:
        return [first, months.language("en")]
    languages = [first, *map(months.language, months.USUAL)]
    known = [words for words in phrases if any(_knows(each, words) for each in languages)]
    return [each for each in languages if all(_knows(each, words) for words in known)] or languages


def _knows(language: months.Language, words: tuple[str, ...]) -> bool:
    return bool(_month_in(words, language)) or language.weekdays.issuperset(words)
