"""A call and its changes in plain words, for the person who is asked about them."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from otter_platform.kernel.files import File
from otter_platform.kernel.records import Board, BoardList, Card, Event, Label, Member
from otter_platform.kernel.text import listed, quoted, shorten

if TYPE_CHECKING:
    from otter_platform.kernel.operation import Operation

# Control characters, and those that hide text or turn it round, would let a call look like another.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060-\u2069\ufeff\U000e0000-\U000e001f]",
)
_CLOCK_TIME = re.compile(r"\d{1,2}:\d\d(:\d\d(\.\d+)?)?")
_GENERATED = re.compile(r'"([a-z]_[a-z2-7]{13}|\d{4}-\d\d-\d\dT[\d:.]+Z)"')
_MOST_COMPARED = 20
_MOST_NAMED = 3


@dataclass(frozen=True)
class ResolvedCall:
    operation: "Operation"
    board: Board | None
    keywords: Mapping[str, Any]

    @property
    def purpose(self) -> str:
        return self.operation.description.partition(". ")[0].rstrip(".") + "."

    def pins(self) -> dict[str, Any]:
        """Each reference by what it resolved to, so that a name cannot come to mean something else."""
        pins = {name: _id_of(value) for name, value in self._arguments() if self.operation.parameters[name].kind}
        return pins | ({"board": self.board.id} if self.board else {})

    def identity(self) -> list[Any]:
        pins = self.pins()
        rest = {name: to_jsonable_python(value) for name, value in self._arguments() if name not in pins}
        return [self.operation.name, pins, rest]

    def details(self) -> list[tuple[str, str]]:
        shown = [(name, value) for name, value in self._arguments() if name != "board"]
        return [(name.removesuffix("_name").replace("_", " "), visible(_in_words(value))) for name, value in shown]

    def _arguments(self) -> list[tuple[str, Any]]:
        names = {each.keyword: each.name for each in self.operation.parameters.values() if each.keyword}
        return [(names[keyword], value) for keyword, value in self.keywords.items()]


@dataclass(frozen=True, slots=True)
class Made:
    """A change that the running call has recorded."""

    subject: object
    event: Event

    def __str__(self) -> str:
        if not isinstance(self.subject, Card) or self.event.type == "card.erased":
            return visible(self.event.action)
        card = quoted(self.subject.title) if self.event.type == "card.added" else _in_words(self.subject)
        return visible(f"{card}: {self.event.action}")


def identity_of(changes: Iterable[Made]) -> list[Any]:
    """What must be the same when the changes are made for real: their sentences, and the values that they replace.

    New ids and the time of day differ on every run, so they are left out.
    """
    new: dict[str | None, int] = {}
    identity = []
    for each in changes:
        event = each.event
        if event.type == "card.added":
            new[event.card_id] = len(new)
        replaced = [_GENERATED.sub("", json.dumps(event.before, sort_keys=True))] if event.before else []
        card = new.get(event.card_id, event.card_id)
        identity.append([event.board_id, card, _CLOCK_TIME.sub("", event.action), *replaced])
    return identity


def summary_of(changes: Sequence[Made]) -> str:
    """One line that tells a call from others of its kind, by naming its cards and what happens to them."""
    if len(changes) > 1 and all(each.event.type == "card.added" for each in changes):
        titles = (quoted(each.event.after["title"]) for each in changes)
        return visible(f"Add {len(changes):,} cards: {listed(titles, _MOST_NAMED)}.")
    first, *rest = changes[:_MOST_NAMED]
    parts = [str(first), *(visible(each.event.action) if each.subject == first.subject else str(each) for each in rest)]
    line = "; ".join(shorten(each, 240) for each in parts)
    more = f"; and {len(changes) - _MOST_NAMED:,} more" if len(changes) > _MOST_NAMED else ""
    return f"{line[0].upper()}{line[1:]}{more}."


def comparisons_of(changes: Iterable[Made]) -> list[tuple[str, str, str]]:
    """Each text that a change would replace and that its sentence does not quote: its name, the old and the new."""
    found = []
    for each in changes:
        for name, old in each.event.before.items():
            new = each.event.after.get(name)
            is_text = isinstance(old, str) and isinstance(new, str) and not name.endswith("id")
            if is_text and old and old != new and not (old in each.event.action and str(new) in each.event.action):
                whose = f" of {_in_words(each.subject)}" if isinstance(each.subject, Card) else ""
                found.append((visible(f"{name.replace('_', ' ')}{whose}"), visible(old), visible(str(new))))
    return found[:_MOST_COMPARED]


def _on_one_line(value: Any) -> str:
    return ", ".join(map(_in_words, value)) if isinstance(value, list) else _in_words(value)


def visible(text: str) -> str:
    return _UNSEEN.sub(lambda found: f"<U+{ord(found[0]):04X}>", text.replace("\r\n", "\n"))


def _id_of(value: Any) -> Any:
    if isinstance(value, list):
        return [_id_of(each) for each in value]
    return value.email if isinstance(value, Member) else getattr(value, "id", None)


def _in_words(value: Any) -> str:
    match value:
        case Card():
            return f"#{value.number} {quoted(value.title)}"
        case Board():
            return value.title
        case BoardList() | Label():
            return value.name
        case Member():
            return value.email
        case File():
            return f"{value.name} ({len(value.data):,} bytes)"
        case bool():
            return "yes" if value else "no"
        case None | "" | []:
            return "(none)"
        case list():
            return "\n".join(_in_words(each) for each in value)
        case BaseModel():
            first, *rest = [(name, each) for name, each in value if each not in (None, "", [])] or [("", None)]
            more = (f"{name.removesuffix('_name').replace('_', ' ')}: {_on_one_line(each)}" for name, each in rest)
            return " · ".join([_on_one_line(first[1]), *more])
    if hasattr(value, "__table__"):
        return str(value.id)
    plain = to_jsonable_python(value, exclude_none=True)
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)
