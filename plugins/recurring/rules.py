"""Reading a rule, and finding the day of the next card. Days have no time zone, so summer time cannot shift them."""

import re
from calendar import isleap, monthrange
from dataclasses import dataclass
from datetime import MAXYEAR, date, datetime, time

from dateutil.rrule import rrule, rrulestr

NAMED = ("daily", "weekly", "monthly", "yearly")
YEARS = range(1970, 3000)
_UNITS = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}
_NUMBERS = r"[+-]?[1-9]\d{0,2}(,[+-]?[1-9]\d{0,2})*"
_WEEKDAY = "(MO|TU|WE|TH|FR|SA|SU)"
_PARTS = {
    "FREQ": "|".join(_UNITS),
    "INTERVAL": r"[1-9]\d{0,3}",
    "COUNT": r"[1-9]\d{0,5}",
    "UNTIL": r"\d{8}(T\d{6}Z?)?",
    "BYDAY": rf"([+-]?[1-9]\d?)?{_WEEKDAY}(,([+-]?[1-9]\d?)?{_WEEKDAY})*",
    "WKST": _WEEKDAY,
    **dict.fromkeys(("BYMONTH", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO", "BYSETPOS"), _NUMBERS),
}
_EXAMPLE = "Give daily, weekly, monthly, yearly, or an RRULE such as FREQ=WEEKLY;INTERVAL=2;BYDAY=MO"


@dataclass(frozen=True)
class Rule:
    parts: dict[str, str]

    @classmethod
    def parse(cls, text: str) -> "Rule":
        """Raises ValueError with a sentence for whoever wrote it."""
        text = text.strip().upper().removeprefix("RRULE:").rstrip(";")
        parts: dict[str, str] = {}
        for part in (f"FREQ={text}" if text in _UNITS else text).split(";"):
            name, _, value = part.strip().partition("=")
            if name in parts or not re.fullmatch(_PARTS.get(name, "(?!)"), value, re.ASCII):
                raise ValueError(f'"{part[:60]}" is not understood. A card repeats by whole days. {_EXAMPLE}')
            parts[name] = value
        if "FREQ" not in parts:
            raise ValueError(f"it has no FREQ. {_EXAMPLE}")
        rule = cls(parts)
        try:
            _ = rule.until
        except ValueError:
            raise ValueError(f"UNTIL={parts['UNTIL']} is not a day of the calendar") from None
        return rule

    def __str__(self) -> str:
        if len(self.parts) == 1:
            return self.parts["FREQ"].lower()
        return ";".join(f"{name}={value}" for name, value in self.parts.items())

    @property
    def until(self) -> date:
        return date.fromisoformat(self.parts["UNTIL"][:8]) if "UNTIL" in self.parts else date.max

    @property
    def in_words(self) -> str:
        """Such as "weekly" or "every 2 weeks". The chosen days of an RRULE are not spelt out."""
        interval = int(self.parts.get("INTERVAL", 1))
        often = self.parts["FREQ"].lower() if interval == 1 else f"every {interval} {_UNITS[self.parts['FREQ']]}s"
        return f"{often}, on chosen days" if self._chooses_days else often

    @property
    def keeps_day_of_month(self) -> bool:
        return self.parts["FREQ"] in ("MONTHLY", "YEARLY") and not self._chooses_days

    def for_next_card(self) -> "Rule":
        """COUNT is how many cards are left, this one included."""
        return Rule(self.parts | {"COUNT": str(int(self.parts["COUNT"]) - 1)}) if "COUNT" in self.parts else self

    def next_day(self, start: date, after: date, day_of_month: int | None = None) -> date | None:
        """Counted from `start`: the first day later than both. None once the series has ended."""
        if start.year not in YEARS:
            raise ValueError(f"it cannot count from the year {start.year}. Give the card a nearer due date")
        if not self._ever_happens(start):
            raise ValueError("it names a day that never comes, or not within ten years")
        found = self._days(start, intended_day(start, day_of_month)).after(datetime.combine(max(start, after), time()))
        return found.date() if found and found.date() <= self.until and self.parts.get("COUNT") != "1" else None

    @property
    def _chooses_days(self) -> bool:
        return any(name.startswith("BY") for name in self.parts)

    def _days(self, start: date, day_of_month: int) -> rrule:
        parts = {name: value for name, value in self.parts.items() if name not in ("COUNT", "UNTIL")}
        if self.keeps_day_of_month and day_of_month > 28:
            # An RRULE skips the months that lack the day. People expect the last day of those months.
            parts |= {"BYMONTHDAY": ",".join(map(str, range(28, day_of_month + 1))), "BYSETPOS": "-1"}
            parts |= {"BYMONTH": str(start.month)} if parts["FREQ"] == "YEARLY" else {}
        text = ";".join(f"{name}={value}" for name, value in parts.items())
        days = rrulestr(text, dtstart=datetime.combine(start, time()))
        assert isinstance(days, rrule)
        return days

    def _ever_happens(self, start: date) -> bool:
        """dateutil searches for a day such as 30 February until the year 9999, which takes seconds. So the rule is
        first tried in a late year that has the same calendar, where that search is short."""
        years = range(MAXYEAR - 40, MAXYEAR - 11)
        alike = (start.replace(year=year) for year in years if isleap(year) == isleap(start.year))
        late = next(each for each in alike if each.weekday() == start.weekday())
        try:
            return self._days(late, late.day).after(datetime.combine(late, time())) is not None
        except (IndexError, ValueError):  # a 40th Monday of the month, or a week that runs past the year 9999
            return False


def intended_day(day: date, day_of_month: int | None) -> int:
    """The day of the month that a series is meant to fall on. A date that someone has moved counts as it is."""
    is_last = day.day == monthrange(day.year, day.month)[1]
    return max(day.day, day_of_month or 0) if is_last else day.day
