"""Finding the item that a caller means, and naming items in messages and history."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from otter_platform.api import BadInput, NotFound
from otter_plugins.checklists.model import Item

ID = re.compile(r"r_[a-z2-7]{13}")
MOST_CANDIDATES = 10


def matching(items: Sequence[Item], name: str) -> list[Item]:
    """By id, else by exact text, else by text in any case and spacing."""
    return (
        [item for item in items if item.id == name]
        or [item for item in items if item.text == name]
        or [item for item in items if _key(item.text) == _key(name)]
    )


def find(items: Sequence[Item], name: str, field: str) -> Item:
    found = matching(items, name)
    if len(found) == 1:
        return found[0]
    if found:
        twins = ", ".join(f"{item.id} ({'ticked' if item.done else 'not ticked'})" for item in found[:MOST_CANDIDATES])
        raise BadInput(f"{field}: {quoted(name)} fits {len(found)} items. Give one's id: {twins}.", field=field)
    near = " or ".join(f"{quoted(item.text)} ({item.id})" for item in _near(items, name))
    hint = f"Did you mean {near}?" if near else "show_card lists the items."
    raise NotFound(f"{field}: no such checklist item on this card: {quoted(name)}. {hint}", field=field)


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= 80 else f'"{line[:79]}…"'


def named(items: Sequence[Item]) -> str:
    """Name one or two items by their text, and more than two by a count, such as "3 items"."""
    return " and ".join(quoted(item.text) for item in items) if len(items) <= 2 else f"{len(items)} items"


def _near(items: Sequence[Item], name: str) -> list[Item]:
    wanted = _key(name)
    by_key = {_key(item.text): item for item in items}
    keys = [key for key in by_key if wanted in key] or get_close_matches(wanted[:80], by_key)
    return [by_key[key] for key in keys[:3]]


def _key(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.casefold().split()))
