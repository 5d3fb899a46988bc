"""Reads dates and times as tools and people write them. An ambiguous date is settled by the file's other dates.

dateutil parses them. The code here covers what it gets wrong: it knows only English, turns GMT+3 into three hours
behind, completes a partial date from the calendar, and guesses whether the day or the month comes first.
"""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from functools import partial

from dateutil import parser

from otter_platform.api import NeedsChoice
from otter_plugins.importers.months import Months
from otter_plugins.importers.options import DATE_ORDERS, Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import key, keys, quoted

_NUMERIC = re.compile(r"(?<![\d:])(\d{4}|[0-3]?\d)([./ -]) *(\d\d?)[./ -] *(\d{4}|\d\d?)(?![\d:])")
_WORD = re.compile(r"[^\d\s.,/():+-]+")
_HALVES = {"上午": "a", "午前": "a", "오전": "a", "vorm.": "a", "下午": "p", "午後": "p", "오후": "p", "nachm.": "p"}
_FILLERS = keys("st,nd,rd,th,er,of,at,de,del,um,uhr,à,às,a,las,r,г,年,月,日,년,월,일,t")
_HOURS = {"Z": 0, "UTC": 0, "GMT": 0, "CET": 1, "CEST": 2, "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6}
_ZONES = {name: hours * 3600 for name, hours in (_HOURS | {"PST": -8, "PDT": -7}).items()}
_CLOCK_WORDS = {"AM", "PM", *_ZONES}
_ENGLISH = [names[0] for names in parser.parserinfo.MONTHS]
_SERIAL_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001  a spreadsheet's dates have no zone
_NO_DATE = datetime(1, 1, 1)  # noqa: DTZ001
_LONGEST = 100


class Dates:
    """Reads the dates of one file. Let it `learn` them all first: 24/03/2026 settles what 03/04/2026 means."""

    def __init__(self, options: Options, report: Report) -> None:
        self.zone = options.zone
        self._report = report
        self._chosen = options.date_order
        self._orders: set[str] = set()
        self._months = Months(options.language)
        self._read: dict[str, datetime | None] = {}

    def learn(self, texts: Iterable[str]) -> None:
        for text in {_tidied(each) for each in set(texts) if len(each) <= _LONGEST and not _iso(each)}:
            self._months.learn(_words(text))
            if found := _NUMERIC.search(text):
                first, second = int(found[1]), int(found[3])
                if min(first, second) <= 12 < max(first, second) <= 31:
                    self._orders.add("dmy" if first > 12 else "mdy")

    def moment(self, text: str, place: str) -> datetime | None:
        """The instant in UTC. A time with no zone is taken to be in the board's."""
        found = self.as_written(text, place)
        return found and found.replace(tzinfo=found.tzinfo or self.zone, microsecond=0).astimezone(UTC)

    def day(self, text: str, place: str, *, instant: bool = False) -> date | None:
        """The day in the board's time zone.

        Unless `instant` is true, a time of exactly midnight is read as a plain date, and is not converted.
        """
        found = self.as_written(text, place)
        if found is None or found.tzinfo is None:
            return found and found.date()
        for each in () if instant else (found.astimezone(UTC), found):
            if each.time() == time():
                return each.date()
        return found.astimezone(self.zone).date()

    def as_written(self, text: str, place: str) -> datetime | None:
        if len(text) > _LONGEST:
            return None
        if text not in self._read:
            found = _iso(text) or self._counted(text) or self._parsed(text, place)
            self._read[text] = found if found and 1900 <= found.year < 3000 else None
        return self._read[text]

    def _counted(self, text: str) -> datetime | None:
        if re.fullmatch(r"[2-7]\d{4}([.,]\d+)?", text, re.ASCII):
            self._report.add("Numbers in date columns were read as a spreadsheet's days, counted from 1900")
            return _SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
        if re.fullmatch(r"[12]\d{9}(\d{3})?", text, re.ASCII):
            return datetime.fromtimestamp(int(text[:10]), UTC)
        return None

    def _parsed(self, written: str, place: str) -> datetime | None:
        text, day_first = _tidied(written), False
        words = _words(text)
        if month := self._months.named(words, f"{quoted(written)} ({place})"):
            text = _in_english(text, *month)
        elif self._months.are_weekdays(words) and (found := _NUMERIC.search(text := _in_english(text))):
            if len(found[1]) < 4 and len(found[4]) < 2:
                return None
            day_first = len(found[1]) < 4 and self._day_is_first(found, written, place)
            text = f"{text[: found.start()]} {found[1]}/{found[3]}/{found[4]} {text[found.end() :]}"
        else:
            return None
        parse = partial(parser.parse, text, dayfirst=day_first, tzinfos=_ZONES)
        try:
            # A missing year stays 1, which is out of range. A missing day shows when another default changes it.
            read = parse(default=_NO_DATE)
            read.utcoffset()  # refuses an offset of a day or more
            return read if read.day > 1 or parse(default=_NO_DATE.replace(day=2)).day == 1 else None
        except (ValueError, ArithmeticError):
            return None

    def _day_is_first(self, found: re.Match[str], written: str, place: str) -> bool:
        first, second = int(found[1]), int(found[3])
        if first == second or max(first, second) > 12 or not min(first, second):
            return first > 12
        order = self._chosen or (min(self._orders) if len(self._orders) == 1 else None)
        if order or found[2] == ".":  # no country writes the month first with dots
            self._report.chose("date_order", "Dates", DATE_ORDERS, order or "dmy")
            return order != "mdy"
        raise NeedsChoice(
            f"Does the day or the month come first in {quoted(written)} ({place})? The file's dates do not settle it.",
            option="date_order",
            choices=DATE_ORDERS,
        )


def _iso(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text) if re.match(r"\d{4}-|\d{8}(T|$)", text) else None
    except ValueError:
        return None


def _tidied(text: str) -> str:
    """With AM or PM after the clock, and an offset in place of "GMT+1 (Central European Time)"."""
    text = re.sub(r"(?<=\d)\s*([ap])\.?\s?m\b\.?", r" \1m ", unicodedata.normalize("NFKC", text), flags=re.IGNORECASE)
    for word, half in _HALVES.items():
        if word in text:
            text = re.sub(r"\d:[\d:]+", rf"\g<0> {half}m ", text.replace(word, " "))
    return re.sub(r"(:\d\d.*?)\s*\(.*\)", r"\1", re.sub("(GMT|UTC)(?=[+-])", " ", text))


def _words(text: str) -> tuple[str, ...]:
    words = (key(word) for word in _WORD.findall(text) if word.upper() not in _CLOCK_WORDS)
    return tuple(word for word in words if word and word not in _FILLERS)


def _in_english(text: str, word: str = "", month: int = 0) -> str:
    """Without weekdays and fillers. Only the last `word` is the month: in Spanish, "mar" is also Tuesday."""
    at = max((each.start() for each in _WORD.finditer(text) if word and key(each[0]) == word), default=-1)

    def translated(found: re.Match[str]) -> str:
        if found.start() == at:
            return _ENGLISH[month - 1]
        return found[0].upper() if found[0].upper() in _CLOCK_WORDS else " "

    return _WORD.sub(translated, text)
