"""Which later entries of history can bear on an undo, as SQL, so that all the others are never loaded.

Each condition may take in too much, but never too little. It is on `activity`, joined to each entry's card.
"""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Row, Text, cast, false, func, or_, true

from otter_platform.model.event_types import CORE_EVENTS
from otter_platform.storage.among import among
from otter_platform.storage.schema import activity, cards

Condition = ColumnElement[bool]

_ENTRY = activity.c
_OF_A_PLUGIN = ~or_(*(_ENTRY.type.startswith(f"{family}.") for family in CORE_EVENTS))
_VALUES = cast(_ENTRY.touched, Text) + cast(_ENTRY.after, Text) + func.coalesce(cast(_ENTRY.undo, Text), "")
_NAMES_ANOTHER_CARD = func.replace(_VALUES, _ENTRY.card_id, "").contains("c_", autoescape=True)


def on_the_same_things(entries: Collection[Row[Any]], *, takes_cards_away: bool) -> Condition:
    """Changes to the entries' cards, and the few that are to no card. A card that goes also takes its links along."""
    card_ids = list({entry.card_id for entry in entries if entry.card_id})
    serials = [entry.serial for entry in entries]
    reversing = _ENTRY.undoes.between(min(serials), max(serials))
    links = _OF_A_PLUGIN & _NAMES_ANOTHER_CARD if takes_cards_away else false()
    return among(_ENTRY.card_id, values=card_ids) | _ENTRY.card_id.is_(None) | reversing | links


def use_of(entry: Row[Any]) -> tuple[str, Condition] | None:
    """For an entry that brought a board, a list or a plugin into use: the key of that, and the changes that use it.

    These can be most of history, and the first that stands is enough.
    """
    if entry.type in ("board.created", "board.restored"):
        return entry.board_id, true()
    if entry.type in ("list.added", "list.restored"):
        list_id = entry.after["list_id"]
        is_named = (_ENTRY.after["list_id"].as_string() == list_id) | (_OF_A_PLUGIN & _VALUES.contains(list_id))
        return list_id, (cards.c.list_id == list_id) | is_named
    if entry.type == "plugin.switched" and entry.after.get("enabled"):
        return f"used {entry.after['name']}", _ENTRY.type.startswith(f"{entry.after['name']}.", autoescape=True)
    return None
