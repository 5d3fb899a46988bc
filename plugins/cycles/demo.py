"""Cycles for the sample board: one that has closed, the one that it carried over to, and the next."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from otter_platform.api import Call, call
from otter_plugins.cycles.model import plugin


@plugin.hook(trylast=True)  # after the cards have their estimates
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str], today: date) -> Iterator[tuple[str, Call]]:
    def add(name: str, starts_in: int) -> tuple[str, Call]:
        starts = today + timedelta(days=starts_in)
        dates = {"starts": starts, "ends": starts + timedelta(days=13)}
        return people["you"], call("add_cycle", name=name, **dates, capacity_per_person=8)

    def plan(*keys: str) -> Iterator[tuple[str, Call]]:
        return ((people["you"], call("edit_card", card=cards[key], cycle="current")) for key in keys)

    yield add("Cycle 1", -17)
    yield from plan("sitemap", "staging", "palette", "pricing")
    yield people["you"], call("close_cycle", cycle="Cycle 1")
    yield from plan("signup", "privacy", "navigation", "quotes", "announcement", "redirects", "launch")
    yield people["you"], call("set_capacity", cycle="current", person=people["designer"], capacity=5)
    yield add("Cycle 3", 11)
