"""Recurrence, from an RRULE or from plain English such as "every other Monday"."""

import re

from otter_plugins.importers.draft import Card, Repeat
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import one_line, quoted

_WORKDAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"
_NAMED = {
    "daily": "1 day",
    "weekly": "1 week",
    "biweekly": "2 weeks",
    "fortnight": "2 weeks",
    "fortnightly": "2 weeks",
    "monthly": "1 month",
    "bimonthly": "2 months",
    "quarterly": "1 quarter",
    "semiannual": "6 months",
    "yearly": "1 year",
    "annual": "1 year",
    "annually": "1 year",
}
_UNITS = {
    "d|days?": ("DAILY", 1),
    "w|wks?|weeks?": ("WEEKLY", 1),
    "mos?|mths?|months?": ("MONTHLY", 1),
    "q|qtrs?|quarters?": ("MONTHLY", 3),
    "y|yrs?|years?": ("YEARLY", 1),
}
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WORDS = re.compile(
    r"(?:(?:every|each|ev)(!)? )?(?:(other|[1-9]\d{0,2}(?!\d|st|nd|rd|th)) ?)?(.+?)(?: at [\d:.]+ ?(?:[ap]m)?)?"
)
_PART = r"(INTERVAL|COUNT|UNTIL|WKST|BY(DAY|MONTH|MONTHDAY|YEARDAY|WEEKNO|SETPOS))=[\w,+-]+"
_RRULE = re.compile(rf"({_PART};)*FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)(;{_PART})*", re.ASCII)
_FROM_DONE = ", from the day it is finished"
_LONGEST = 300


def set_repeat(card: Card, text: str, report: Report) -> None:
    card.repeat = repeat_of(text)
    if not card.repeat and text.lower() not in ("no", "none", "never", "false", "-"):
        card.keep("Repeats", text)
        report.add("Repeats that could not be read are kept in the description", f"{quoted(text)} on {card.place}")


def repeat_of(text: str) -> Repeat | None:
    if len(text) > _LONGEST:
        return None
    text = one_line(text).lower().strip('"')
    text, from_done = text.removesuffix(_FROM_DONE), text.endswith(_FROM_DONE)
    if _RRULE.fullmatch(rule := text.upper().removeprefix("RRULE:").rstrip(";")):
        return Repeat(rule, from_done)
    found = _WORDS.fullmatch(_NAMED.get(text, text))
    if not found or not (period := _period(found[3])):
        return None
    if "BY" in period[0] and not re.match("ev|each |(week|work)days$", text):
        return None  # "friday" alone is one day
    interval = period[1] * (2 if found[2] == "other" else int(found[2] or 1))
    return Repeat(period[0] + (f";INTERVAL={interval}" if interval > 1 else ""), from_done or bool(found[1]))


def _period(words: str) -> tuple[str, int] | None:
    """A rule without its interval, and how many of the rule's units the words mean."""
    for pattern, (frequency, count) in _UNITS.items():
        if re.fullmatch(pattern, words):
            return f"FREQ={frequency}", count
    if re.fullmatch("(week|work) ?days?", words):
        return _WORKDAYS, 1
    if found := re.fullmatch(r"([1-9]|[12]\d|3[01])(st|nd|rd|th)|last day", words):
        return f"FREQ=MONTHLY;BYMONTHDAY={found[1] or -1}", 1
    names = [name.removesuffix("s") for name in re.split(r",? and |, ?| ", words)]
    days = [day[:2].upper() for name in names for day in _DAYS if len(name) > 2 and day.startswith(name)]
    return (f"FREQ=WEEKLY;BYDAY={','.join(days)}", 1) if len(days) == len(names) else None
