"""What has happened on a board since some entry: which changes still stand, and what they have touched."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from sqlalchemy import Row, Select, select

from otter_platform.boards.activity import undone_since
from otter_platform.boards.undo.bearing import on_the_same_things, use_of
from otter_platform.boards.undo.tags import LabelRenames, tag_units
from otter_platform.model.event_types import CORE_EVENTS
from otter_platform.model.text import name_key
from otter_platform.operations.context import Context
from otter_platform.operations.history import UNDO_KEPT
from otter_platform.storage.among import among, unindexed
from otter_platform.storage.schema import activity, cards

# Undoing one of these takes the thing away, and with it whatever anyone has since done to it.
_BRINGS_IN = frozenset(
    [
        "card.added",
        "card.restored",
        "card.arrived",
        "list.added",
        "list.restored",
        "label.added",
        "board.created",
        "board.restored",
    ]
)
CROSSING = ("card.left", "card.arrived")
_ID = re.compile(r"\b[cl]_[a-z2-7]{13}\b")
_LATER = select(activity, cards.c.list_id).outerjoin_from(activity, cards, cards.c.id == activity.c.card_id)


class Aftermath:
    """The changes that stand in the way of undoing some entries: those since, that are neither they nor undone.

    Changes are compared by their units, the smallest things that can be undone alone: one field, one label on one
    card, one checklist item.
    """

    def __init__(self, ctx: Context, entries: Collection[Row[Any]]) -> None:
        first = min(entry.seq for entry in entries)
        self.undone = undone_since(ctx, first)
        self.label_names = LabelRenames(ctx, first)
        self.tags = {entry.serial: tag_units(entry, self.label_names) for entry in entries}
        self._taken_back: dict[int, set[str]] = defaultdict(set)
        self._touching: dict[str, list[Row[Any]]] = defaultdict(list)
        self._entries = entries
        self.take_in(ctx, first)
        for later in _while_away(ctx, entries):
            for key in {later.card_id, *later.touched, *tag_units(later, self.label_names)}:
                self._touching[key].append(later)

    def take_in(self, ctx: Context, after_seq: int) -> None:
        """Take the board's entries after that one into account."""
        for later in sorted(self._bearing(ctx, after_seq).values(), key=lambda each: each.seq):
            if self._is_gone(later):
                continue
            units = {*later.touched, *tag_units(later, self.label_names)}
            if later.undoes:
                self._taken_back[later.undoes] |= units
            if later.serial not in self.tags:
                for key in {ctx.board.id, *units, *_concerns(later)}:
                    self._touching[key].append(later)

    def is_standing(self, entry: Row[Any]) -> bool:
        """Whether any of it is still to be undone."""
        return entry.serial not in self.undone or bool(entry.left_because and self.units_of(entry))

    def units_of(self, entry: Row[Any]) -> list[str]:
        """Those that an earlier undo has not taken back."""
        units = self.tags[entry.serial] or entry.touched
        return [unit for unit in units if unit not in self._taken_back[entry.serial]]

    def in_the_way_of(self, entry: Row[Any], unit: str) -> Row[Any] | None:
        subject, _, part = unit.partition(":")
        keys = [subject if entry.type in _BRINGS_IN else unit]
        if unit in self.tags[entry.serial]:
            keys.append(f"removed {part}")
        if entry.type == "plugin.switched" and entry.after.get("enabled"):
            keys.append(f"used {entry.after['name']}")
        found = (later for key in keys for later in self._touching.get(key, ()))
        return next((each for each in found if _stands_after(each, entry)), None)

    def _bearing(self, ctx: Context, after_seq: int) -> dict[int, Row[Any]]:
        """By serial. Nothing need stand in the way of an entry that is too old to be undone."""
        entries = [each for each in self._entries if not each.imported and each.at >= ctx.now - UNDO_KEPT]
        if not entries:
            return {}
        since = _LATER.where(activity.c.board_id == ctx.board.id, activity.c.seq > after_seq).order_by(activity.c.seq)
        takes_cards_away = any(each.card_id and each.type in _BRINGS_IN for each in entries)
        near = since.where(on_the_same_things(entries, takes_cards_away=takes_cards_away))
        found = {each.serial: each for each in ctx.conn.execute(near)}
        for entry in entries:
            if use := use_of(entry):
                key, uses_it = use
                using = _in_pages(ctx, since.where(uses_it), max(entry.seq, after_seq))
                others = (each for each in using if each.serial not in self.tags and not self._is_gone(each))
                standing = (each for each in others if _stands_after(each, entry))
                if first := next((each for each in standing if key in {ctx.board.id, *_concerns(each)}), None):
                    found[first.serial] = first
        return found

    def _is_gone(self, later: Row[Any]) -> bool:
        return later.serial in self.undone and not later.left_because


def _stands_after(later: Row[Any], entry: Row[Any]) -> bool:
    """A change and its undo cancel out, if both came after the entry."""
    return bool(later.serial > entry.serial and (later.undoes or 0) < entry.serial)


def _in_pages(ctx: Context, query: Select[*tuple[Any, ...]], after_seq: int) -> Iterator[Row[Any]]:
    size = 1
    while rows := ctx.conn.execute(query.where(activity.c.seq > after_seq).limit(size)).all():
        yield from rows
        after_seq, size = rows[-1].seq, min(size * 10, 1_000)


def _while_away(ctx: Context, entries: Collection[Row[Any]]) -> list[Row[Any]]:
    """What was done on other boards to the entries' cards that have since come back, apart from the moves."""
    first = min(entry.serial for entry in entries)
    away = _LATER.where(among(activity.c.card_id), activity.c.board_id != ctx.board.id, activity.c.serial > first)
    card_ids = list({entry.card_id for entry in entries if entry.card_id})
    is_back = unindexed(cards.c.board_id) == ctx.board.id
    rows = ctx.conn.execute(away.where(is_back), {"ids": card_ids}).all()
    moves = {(row.board_id, row.call or row.at) for row in rows if row.type in CROSSING}
    return [row for row in rows if (row.board_id, row.call or row.at) not in moves]


def _concerns(entry: Row[Any]) -> set[str]:
    """All that the entry's work depends on: its subject, its card's list, and the cards and lists that it names."""
    family = entry.type.partition(".")[0]
    named = (
        [entry.touched, entry.after.get("list_id")]
        if family in CORE_EVENTS
        else [entry.touched, entry.after, entry.undo]
    )
    keys = {entry.list_id, f"used {family}", *_ID.findall(json.dumps(named))}
    keys.update(each.partition(":")[0] for each in entry.touched)
    if entry.type == "label.removed":
        keys.add(f"removed labels.{name_key(entry.before.get('name', ''))}")
    if entry.type == "member.removed":
        keys.add(f"removed assignees.{entry.before.get('email')}")
    return keys - {None}
