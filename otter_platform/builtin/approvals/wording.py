"""A call and its changes in plain words, for the person who is asked about them."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from otter_platform.model.files import File
from otter_platform.model.records import Board, BoardList, Card, Label, Member, Recorded
from otter_platform.model.text import listed, quoted, shorten
from otter_platform.operations.interceptors import ResolvedCall

# Control characters, and those that hide text or turn it round, would let a call look like another.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060-\u2069\ufeff\U000e0000-\U000e001f]",
)
_CLOCK_TIME = re.compile(r"\d{1,2}:\d\d(:\d\d(\.\d+)?)?")
_GENERATED = re.compile(r'"([a-z]_[a-z2-7]{13}|\d{4}-\d\d-\d\dT[\d:.]+Z)"')
_MOST_COMPARED = 20
_MOST_NAMED = 3


def pins_of(call: ResolvedCall) -> dict[str, Any]:
    """The id that each reference resolved to, so that a name cannot mean something else when the call runs again."""
    pins = {name: _id_of(value) for name, value in _arguments(call) if call.operation.parameters[name].kind}
    return pins | ({"board": call.board.id} if call.board else {})


def identity_of_call(call: ResolvedCall) -> list[Any]:
    pins = pins_of(call)
    rest = {name: to_jsonable_python(value) for name, value in _arguments(call) if name not in pins}
    return [call.operation.name, pins, rest]


def details_of(call: ResolvedCall) -> list[tuple[str, str]]:
    shown = [(name, value) for name, value in _arguments(call) if name != "board"]
    return [(name.removesuffix("_name").replace("_", " "), visible(_in_words(value))) for name, value in shown]


def change_in_words(change: Recorded) -> str:
    subject, event = change.subject, change.event
    if not isinstance(subject, Card) or event.type == "card.erased":
        return visible(event.action)
    return visible(f"{quoted(subject.title) if event.type == 'card.added' else _in_words(subject)}: {event.action}")


def _arguments(call: ResolvedCall) -> list[tuple[str, Any]]:
    names = {each.keyword: each.name for each in call.operation.parameters.values() if each.keyword}
    return [(names[keyword], value) for keyword, value in call.keywords.items()]


def identity_of(changes: Iterable[Recorded]) -> list[Any]:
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


def summary_of(changes: Sequence[Recorded]) -> str:
    """One line that tells a call from others of its kind, by naming its cards and what happens to them."""
    if len(changes) > 1 and all(each.event.type == "card.added" for each in changes):
        titles = (quoted(each.event.after["title"]) for each in changes)
        return visible(f"Add {len(changes):,} cards: {listed(titles, _MOST_NAMED)}.")
    first, *rest = changes[:_MOST_NAMED]
    parts = [change_in_words(first)]
    parts += [visible(each.event.action) if each.subject == first.subject else change_in_words(each) for each in rest]
    line = "; ".join(shorten(each, 240) for each in parts)
    more = f"; and {len(changes) - _MOST_NAMED:,} more" if len(changes) > _MOST_NAMED else ""
    return f"{line[0].upper()}{line[1:]}{more}."


def comparisons_of(changes: Iterable[Recorded]) -> list[tuple[str, str, str]]:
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
            return f"{value.name} ({value.size:,} bytes)"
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
