"""Undoing an edit of a card's labels or assignees one name at a time, so that what others added stays."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from sqlalchemy import Row, select

from otter_platform.boards.views import tags_of
from otter_platform.model.text import name_key
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity

_RENAMES = select(*activity.c["seq", "before", "after"]).where(activity.c.type == "label.edited").order_by("seq")


class LabelRenames:
    """What the labels that an entry names are called today."""

    def __init__(self, ctx: Context, since_seq: int) -> None:
        self._ctx, self._since_seq = ctx, since_seq

    def today(self, name: str, seq: int) -> str:
        """`name` is what the label was called at the entry `seq`."""
        for renamed_at, old, new in self._renames:
            if renamed_at > seq and name_key(old) == name_key(name):
                name = new
        return name

    def forget(self) -> None:
        """Call this when a label may have been renamed."""
        self.__dict__.pop("_renames", None)

    @cached_property
    def _renames(self) -> list[tuple[int, str, str]]:
        since = _RENAMES.where(activity.c.board_id == self._ctx.board.id, activity.c.seq > self._since_seq)
        rows = self._ctx.conn.execute(since)
        return [(row.seq, row.before["name"], row.after["name"]) for row in rows if "name" in row.before]


def tag_field(entry: Row[Any]) -> str | None:
    """Which of the two the entry edited, if it edited one."""
    edited = entry.before if entry.type == "card.edited" and entry.touched else ()
    return next((field for field in ("labels", "assignees") if field in edited), None)


def tag_units(entry: Row[Any], names: LabelRenames) -> dict[str, str]:
    """Each name that the entry added or removed, by a key like those in `touched`. Empty if it only reordered."""
    if not (field := tag_field(entry)):
        return {}
    changed = set(entry.before[field]) ^ set(entry.after[field])
    return {f"{entry.card_id}:{field}.{name_key(_today(entry, each, names))}": each for each in sorted(changed)}


def reversing_arguments(ctx: Context, entry: Row[Any], undone: Collection[str], names: LabelRenames) -> dict[str, Any]:
    """The arguments of edit_card that take back what the entry did to these names, and nothing else."""
    field = tag_field(entry)
    assert field
    before, after, chosen = (
        [_today(entry, name, names) for name in each] for each in (entry.before[field], entry.after[field], undone)
    )
    current = tags_of(ctx, [entry.card_id])[entry.card_id].get(field, [])
    if current == after and set(chosen) == set(before) ^ set(after):
        return {field: before}
    wanted = [name for name in current if name in before or name not in chosen]
    for place, name in enumerate(before):
        if name in chosen and name not in wanted:
            wanted.insert(place, name)
    return {field: wanted}


def _today(entry: Row[Any], name: str, names: LabelRenames) -> str:
    return names.today(name, entry.seq) if "labels" in entry.before else name
