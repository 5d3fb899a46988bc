"""Stops a reading that is plainly wrong, whichever reader made it."""

import re
from collections.abc import Iterator

from otter_platform.api import BadInput
from otter_plugins.importers.draft import Board, Card

_TAG = re.compile(r"<[^<>]*>")
_WORD = re.compile(r"[^\W\d_]{2,}")
_SAMPLE = 200
_FEWEST_WORDS = 20


def check(board: Board, format_name: str) -> None:
    advice = "It may come from another tool, or from a version that is not supported. Export the cards as CSV instead"
    untitled = sum(not card.title.strip() for card in board.cards)
    if untitled * 2 > len(board.cards):
        found = f"{untitled:,} of its {len(board.cards):,} cards would have no title"
        raise BadInput(f"The file looks like {format_name}, but {found}. {advice}.")
    unread: dict[str, int] = {}
    total = 0
    for card in board.cards[:: len(board.cards) // _SAMPLE + 1]:
        kept = _words(" ".join(_texts(card))) if card.source else set()
        for name, value in card.source.items():
            if isinstance(value, str) and " " in value.strip():  # ids, dates and addresses have no spaces
                words = _words(_TAG.sub(" ", value))
                total += len(words)
                unread[name] = unread.get(name, 0) + len(words - kept)
    if sum(unread.values()) >= max(total / 2, _FEWEST_WORDS):
        name = re.sub(r"\W", "", max(unread, key=lambda each: unread[each]))[:60]
        raise BadInput(
            f'The file looks like {format_name}, but most of its text, under "{name}", would be lost. {advice}.'
        )


def _texts(card: Card) -> Iterator[str]:
    yield from (card.title, card.description, card.home.name if card.home else "", *card.labels)
    yield from (text for text, _ in card.checklist)
    yield from (each.text for each in card.comments)
    yield from (each.name for each in card.assignees)
    yield from (text for texts in (*card.extras.values(), *card.fields.values()) for text in texts)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))
