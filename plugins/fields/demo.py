"""Priorities, estimates, start dates and a field of its own for the sample board."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from otter_platform.api import Call, call
from otter_plugins.fields.model import plugin

# By card: its priority, its estimate, and the days from today to its start.
_VALUES = {
    "launch": ("high", 2, 8),
    "announcement": ("medium", 3, 2),
    "redirects": ("high", 3, 2),
    "pricing": ("high", 5, -5),
    "signup": ("urgent", 2, -3),
    "quotes": ("low", 2, -1),
    "privacy": ("medium", 1, -5),
    "navigation": (None, 2, 0),
    "sitemap": (None, 3, -13),
    "staging": (None, 5, -11),
    "palette": (None, 3, -9),
    "images": ("low", 1, None),
    "translate": ("medium", 8, None),
    "feed": ("low", 2, None),
}
_PAGES = {"pricing": "Pricing", "signup": "Sign-up", "plus": "Sign-up", "images": "Home", "quotes": "Home"}


@plugin.hook
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str], today: date) -> Iterator[tuple[str, Call]]:
    yield people["you"], call("add_field", name="Page", kind="choice", choices=["Home", "Pricing", "Sign-up"])
    for card, (priority, estimate, starts_in) in _VALUES.items():
        start = None if starts_in is None else today + timedelta(days=starts_in)
        yield people["you"], call("edit_card", card=cards[card], priority=priority, estimate=estimate, start_date=start)
    for card, page in _PAGES.items():
        yield people["designer"], call("edit_card", card=cards[card], fields={"Page": page})
