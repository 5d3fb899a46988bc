"""What has happened on a board since some entry: which changes still stand, and what they have touched."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from sqlalchemy import Row, select

from otter_platform.kernel.context import Context
from otter_platform.storage.schema import activity

# Undoing one of these takes the thing away, and with it whatever anyone has since done to it.
_BRINGS_IN = ("card.added", "list.added", "list.restored", "board.created")
_LATER = select(*activity.c["serial", "seq", "who", "via", "action", "touched", "undoes"])


def undone_since(ctx: Context, seq: int) -> set[int]:
    """The serials of the entries after `seq` that have been undone, and not redone."""
    undoing = select(activity.c.serial, activity.c.undoes).where(activity.c.undoes.is_not(None))
    undoing = undoing.where(activity.c.board_id == ctx.board.id, activity.c.seq > seq)
    undone: set[int] = set()
    for serial, undoes in ctx.conn.execute(undoing.order_by(activity.c.seq.desc())):
        if serial not in undone:
            undone.add(undoes)
    return undone


class Aftermath:
    """The changes that stand in the way of undoing some entries: those since, that are neither they nor undone."""

    def __init__(self, ctx: Context, entries: Collection[Row[Any]]) -> None:
        first = min(entry.seq for entry in entries)
        self.undone = undone_since(ctx, first)
        self._ctx = ctx
        self._left_out = self.undone | {entry.serial for entry in entries}
        self._later = _LATER.where(activity.c.board_id == ctx.board.id).order_by(activity.c.seq)
        self._touching: dict[str, list[Row[Any]]] = defaultdict(list)
        for later in ctx.conn.execute(self._later.where(activity.c.seq > first)):
            if later.serial not in self._left_out:
                for key in {ctx.board.id, *later.touched, *map(_subject, later.touched)}:
                    self._touching[key].append(later)

    def in_the_way_of(self, entry: Row[Any]) -> Row[Any] | None:
        if not entry.touched:
            return None  # it was imported
        keys = map(_subject, entry.touched) if entry.type in _BRINGS_IN else entry.touched
        found = [later for key in keys for later in self._touching.get(key, ())]
        if entry.type in _BRINGS_IN and entry.type.startswith("list."):
            into_it = activity.c.after["list_id"].as_string() == _subject(entry.touched[0])
            found += self._ctx.conn.execute(self._later.where(activity.c.seq > entry.seq, into_it))
        return next((later for later in found if self._stands_after(later, entry)), None)

    def _stands_after(self, later: Row[Any], entry: Row[Any]) -> bool:
        # A change and its undo cancel out, if both came after the entry.
        cancels = later.undoes is not None and later.undoes >= entry.serial
        return bool(later.seq > entry.seq and later.serial not in self._left_out and not cancels)


def _subject(touched: str) -> str:
    return touched.partition(":")[0]
