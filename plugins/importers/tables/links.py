"""Rows name each other by number, key or title."""

import re
from collections.abc import Callable

from otter_plugins.importers.draft import Card
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import name_key, quoted, whole_number

_NUMBERED = re.compile(r"(#|[^\W\d]\w*-|)([1-9]\d{0,7})")


class Links:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._ids: dict[Card, tuple[str, str]] = {}
        self._wanted: list[tuple[Card, str, bool]] = []

    def name(self, card: Card, column: str, text: str) -> None:
        self._ids[card] = column, whole_number(text)

    def add(self, card: Card, text: str, *, blocks: bool) -> None:
        self._wanted.append((card, text, blocks))

    def resolve(self, cards: list[Card], split: Callable[[str], list[str]]) -> None:
        self._number()
        if not self._wanted:
            return
        by_title = _unique([(card.title, card) for card in cards])
        known = by_title | _unique([(text.lstrip("#"), card) for card, (_, text) in self._ids.items()])
        for card, text, blocks in self._wanted:
            whole = text if name_key(text) in known else whole_number(text)
            for name in [whole] if name_key(whole) in known else split(text):  # a title may hold a comma
                other = known.get(name_key(name)) or known.get(name_key(name).lstrip("#"))
                if other is None:
                    card.keep("Blocks" if blocks else "Blocked by", name)
                    what = "Blockers that name no single card of the file are kept in the description"
                    self._report.add(what, f"{quoted(name)} on {card.place}")
                elif blocks:
                    other.blockers.append(card)
                else:
                    card.blockers.append(other)

    def _number(self) -> None:
        """WEB-12 becomes #12, if that is unambiguous. A key that says more than the number is also kept."""
        found = {card: match for card, (_, text) in self._ids.items() if (match := _NUMBERED.fullmatch(text))}
        numbers = {match[2] for match in found.values()}
        usable = len(numbers) == len(found) and len({match[1] for match in found.values()}) == 1
        for card, (column, text) in self._ids.items():
            if usable and card in found:
                card.number = int(found[card][2])
            if text.lstrip("#") != str(card.number):
                card.keep(column, text)


def _unique(pairs: list[tuple[str, Card]]) -> dict[str, Card | None]:
    """None for a name that several cards have."""
    found: dict[str, Card | None] = {}
    for name, card in pairs:
        found[name_key(name)] = None if name_key(name) in found else card
    return found
