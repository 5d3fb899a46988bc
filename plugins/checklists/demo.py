"""Checklists for the sample board."""

from collections.abc import Iterator, Mapping

from otter_platform.api import Call, call
from otter_plugins.checklists.model import plugin

_STEPS = {
    ("launch", "engineer"): ["[x] Back up the old site", "Point the domain at the new server", "Try a sign-up"],
    ("pricing", "designer"): ["[x] Sketch the three plans", "[x] Wide layout", "Phone layout", "Dark theme"],
    ("staging", "engineer"): ["[x] Order the server", "[x] Deploy on each push"],
}


@plugin.hook
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str]) -> Iterator[tuple[str, Call]]:
    for (card, who), items in _STEPS.items():
        yield people[who], call("add_checklist_items", card=cards[card], items=items)
