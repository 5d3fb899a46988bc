"""The types of the core's events. A plugin's own are `<plugin>.<operation>`."""

from collections.abc import Iterable
from difflib import get_close_matches
from fnmatch import fnmatchcase

CORE_EVENTS = {
    "card": ("added", "edited", "moved", "ticked", "archived", "restored", "left", "arrived", "erased"),
    "list": ("added", "renamed", "marked", "moved", "sorted", "archived", "restored"),
    "label": ("added", "edited", "removed"),
    "member": ("added", "changed", "removed"),
    "invitation": ("made", "revoked"),
    "board": ("created", "edited", "archived", "restored", "imported"),
    "plugin": ("switched", "configured"),
}


_MORE_WORDS = {
    "card.moved": "a card enters a list",
    "card.ticked": "a card is ticked off or reopened",
    "card.left": "a card leaves for another board",
    "card.arrived": "a card arrives from another board",
    "list.marked": "a list's kind is changed",
    "member.changed": "a member's role is changed",
}
# Each type, with words that follow "when".
CORE_EVENT_WORDS = {
    f"{family}.{name}": f"{'an' if family == 'invitation' else 'a'} {family} is {name}"
    for family, names in CORE_EVENTS.items()
    for name in names
    if name != "imported"  # that is over before anyone could choose to follow it
} | _MORE_WORDS


class NoSuchEventError(ValueError):
    def __init__(self, pattern: str, fix: str) -> None:
        super().__init__(f"there is no {pattern}. {fix}")
        self.fix = fix


def matches(event_type: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(event_type, pattern) for pattern in patterns)


def check_event_pattern(pattern: str) -> str:
    """Give it back, or raise ValueError for a guess such as `card.created`, which would never fire."""
    family, _, name = pattern.partition(".")
    if family in CORE_EVENTS and not any(fnmatchcase(each, name) for each in CORE_EVENTS[family]):
        raise NoSuchEventError(pattern, f"Use {family}.*, or after the dot: {', '.join(CORE_EVENTS[family])}")
    if family not in CORE_EVENTS and (close := get_close_matches(family.lower(), CORE_EVENTS, n=1, cutoff=0.88)):
        raise NoSuchEventError(pattern, f"Begin it with {close[0]}")
    return pattern
