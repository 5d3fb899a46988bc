"""The parts of a step's arguments that are filled in as it runs: {card}, {card.title}, {person} and {today+3}."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from otter_platform.api import BadInput, Context

# Any other text in braces is left as it is.
_CANDIDATE = re.compile(r"\{ ?((?:card|person|today)\b[^{}]{0,60})\}")
_KNOWN = re.compile(r"card(\.\w+(\.[^.]+)?)?|person|today([+-][0-9]{1,4})?")
HELP = "Use {card}, a field such as {card.title}, {person}, {today}, or days from today such as {today+3}"


class Missing(Exception):
    """This firing has nothing to put there. That is no fault of the rule's."""


def names_in(value: Any) -> Iterator[str]:
    """Raises ValueError for one that is misspelt."""
    if isinstance(value, str):
        for name in _CANDIDATE.findall(value):
            if not _KNOWN.fullmatch(name):
                raise ValueError(f"{{{name}}} is not understood. {HELP}")
            yield name
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from names_in(each)


@dataclass
class Filler:
    ctx: Context
    card_id: str | None
    person: str | None

    def filled(self, value: Any) -> Any:
        """Each text is gone through once, so braces in a card's own text stay text."""
        if isinstance(value, dict):
            return {key: self.filled(each) for key, each in value.items()}
        if isinstance(value, list):
            items = map(self.filled, value)
            return [part for item in items for part in (item if isinstance(item, list) else [item])]
        if not isinstance(value, str):
            return value
        if (alone := _CANDIDATE.fullmatch(value)) and alone[1].startswith("card."):
            if (found := self._value(alone[1])) is None:
                raise Missing(f"The card has no {alone[1].removeprefix('card.')}.")
            return found  # it keeps its type, so a list of labels stays a list
        return _CANDIDATE.sub(lambda match: _as_text(self._value(match[1])), value)

    @cached_property
    def _card(self) -> dict[str, Any]:
        return dict(self.ctx.call("show_card", card=self.card_id))

    def _value(self, name: str) -> Any:
        if name.startswith("today"):
            return str(self.ctx.board.today + timedelta(days=int(name.removeprefix("today") or 0)))
        if name == "person":
            if self.person is None:
                raise Missing("No person on this board made the change.")
            return self.person
        if name == "card":
            return f"#{self._card['number']}"
        _, field, *inner = name.split(".")
        if field not in self._card:
            raise BadInput(f"A card has no field {field}. It has: {', '.join(self._card)}.")
        value = self._card[field]
        return (value.get(inner[0]) if isinstance(value, dict) else None) if inner else value


def _as_text(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
