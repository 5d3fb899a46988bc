"""Cards name each other by number, key or title: as blockers, parents, duplicates or related cards."""

import re
from collections.abc import Callable

from otter_plugins.importers.draft import Board, Card
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import name_key, quoted, whole_number

# How each kind of link is called in a description, and in the report.
KINDS = {
    "blocked_by": ("Blocked by", "Blockers"),
    "blocks": ("Blocks", "Blockers"),
    "parent": ("Parent", "Parents"),
    "children": ("Sub-cards", "Sub-cards"),
    "related": ("Related to", "Links"),
    "duplicate_of": ("Duplicate of", "Links"),
    "duplicated_by": ("Duplicated by", "Links"),
}
_NUMBERED = re.compile(r"(#|[^\W\d]\w*-|)([1-9]\d{0,7})")
_BOARD_KEY = re.compile(r"[A-Z][A-Z0-9]{1,9}-")


class Links:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._ids: dict[Card, tuple[str, str]] = {}
        self._aliases: list[tuple[str, Card]] = []
        self._wanted: list[tuple[Card, str, str, str]] = []

    def name(self, card: Card, column: str, text: str) -> None:
        """An id that people know the card by. It becomes the card's number, or is kept in its description."""
        self._ids[card] = column, whole_number(text)
        self.alias(card, text)

    def alias(self, card: Card, text: str) -> None:
        """An id that only the file's links use."""
        if text:
            self._aliases.append((whole_number(text).lstrip("#"), card))

    def add(self, card: Card, kind: str, text: str, shown: str = "") -> None:
        """`shown` stands for the other card in the description, if that is not in the file."""
        if text:
            self._wanted.append((card, kind, text, shown))

    def resolve(self, board: Board, split: Callable[[str], list[str]] = lambda text: [text]) -> None:
        self._number(board)
        if not self._wanted:
            return
        known = _unique([(card.title, card) for card in board.cards]) | _unique(self._aliases)
        for card, kind, text, shown in self._wanted:
            if kind == "parent" and card.parent:
                continue
            whole = text if name_key(text) in known else whole_number(text)
            # A title may hold a comma.
            for name in [whole] if name_key(whole) in known or kind == "parent" else split(text):
                other = known.get(name_key(name)) or known.get(name_key(name).lstrip("#"))
                if other is None or not _linked(card, kind, other):
                    label, plural = KINDS[kind]
                    card.keep(label, shown or name)
                    why = "that a card cannot have" if other else "that name no single card of the file"
                    self._report.add(
                        f"{plural} {why} are kept in the description", f"{quoted(shown or name)} on {card.place}"
                    )

    def _number(self, board: Board) -> None:
        """WEB-12 becomes #12 on the board WEB, if that is unambiguous. An id that says more is also kept."""
        found = {card: match for card, (_, text) in self._ids.items() if (match := _NUMBERED.fullmatch(text))}
        prefixes = {match[1] for match in found.values()}
        usable = len({match[2] for match in found.values()}) == len(found) and len(prefixes) == 1
        if usable and _BOARD_KEY.fullmatch(prefix := prefixes.pop()):
            board.key = prefix[:-1]
        for card, (column, text) in self._ids.items():
            if usable and card in found:
                card.number = int(found[card][2])
            if text.lstrip("#") not in (str(card.number), f"{board.key}-{card.number}"):
                card.keep(column, text)


def _linked(card: Card, kind: str, other: Card) -> bool:
    """False for a link to the card itself, a second parent, or a second original."""
    if kind in ("blocks", "children", "duplicated_by"):
        card, other = other, card
    if kind in ("blocked_by", "blocks"):
        card.blockers.append(other)
    elif card is other:
        return False
    elif kind == "related":
        card.related.append(other)
    elif kind in ("parent", "children"):
        card.parent = card.parent or other
        return card.parent is other
    else:
        card.duplicate_of = card.duplicate_of or other
        return card.duplicate_of is other
    return True


def _unique(pairs: list[tuple[str, Card]]) -> dict[str, Card | None]:
    """None for a name that several cards have."""
    found: dict[str, Card | None] = {}
    for name, card in pairs:
        found[name_key(name)] = card if found.get(name_key(name), card) is card else None
    return found
