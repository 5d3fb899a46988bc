"""A call and its changes in plain words, for the person who is asked about them."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic_core import to_jsonable_python

from otter_platform.kernel.files import File
from otter_platform.kernel.records import Board, BoardList, Card, Event, Label, Member
from otter_platform.kernel.text import quoted

if TYPE_CHECKING:
    from otter_platform.kernel.operation import Operation

# Control characters, and those that hide text or turn it round, would let a call look like another.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060-\u2069\ufeff\U000e0000-\U000e001f]",
)
_CLOCK_TIME = re.compile(r"\d{1,2}:\d\d(:\d\d(\.\d+)?)?")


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
    """What must be the same when the changes are made for real. A new card's id and the time of day never are."""
    new: dict[str | None, int] = {}
    identity = []
    for each in changes:
        event = each.event
        if event.type == "card.added":
            new[event.card_id] = len(new)
        identity.append([event.board_id, new.get(event.card_id, event.card_id), _CLOCK_TIME.sub("", event.action)])
    return identity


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
    if hasattr(value, "__table__"):
        return str(value.id)
    plain = to_jsonable_python(value, exclude_none=True)
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)
