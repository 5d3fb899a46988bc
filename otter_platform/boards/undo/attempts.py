"""Going through the entries of one undo: what is taken back, what is left, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, bindparam, update

from otter_platform.boards.activity import undone_since
from otter_platform.boards.undo.aftermath import CROSSING, Aftermath
from otter_platform.boards.undo.reversing import ChangedElsewhere, has_parts, reverse, run_as_undo
from otter_platform.model.errors import NotFound, OtterError
from otter_platform.model.roles import OWNER
from otter_platform.model.text import shorten
from otter_platform.operations.context import Context
from otter_platform.operations.pausing import make_way
from otter_platform.storage.schema import activity

AT_ONCE = 500
TOGETHER = 20  # so many are undone in one transaction, however long that takes


@dataclass(frozen=True)
class Left:
    reason: str
    is_private: bool = False  # it may name another board, so only the caller is told


class Attempts:
    """`entries` are newest first. With `by_itself`, the caller has picked out this very change."""

    def __init__(self, ctx: Context, entries: Sequence[Row[Any]], *, by_itself: bool) -> None:
        self._ctx, self._by_itself = ctx, by_itself
        self._aftermath = Aftermath(ctx, entries)
        # A script may have undone a change of its own, and reversing that would bring the change back.
        own = {each.serial for each in entries}
        self.standing = [each for each in entries if self._aftermath.is_standing(each) and each.undoes not in own]
        self._units = {each.serial: self._aftermath.units_of(each) for each in self.standing}
        self.undone: dict[int, Row[Any]] = {}  # by serial; one that is undone in part is also among those left
        self.left: dict[int, tuple[Row[Any], Left]] = {}
        self._undone_by_others: set[int] = set()  # during a pause

    def run(self) -> None:
        """A plugin's veto may block one step until another is undone, so refused steps are tried again."""
        entries = self.standing
        while entries:
            count, self.left = len(self.undone), {}
            staying: set[str] = set()
            for place, entry in enumerate(entries, 1):
                if len(self.undone) >= AT_ONCE:
                    break
                if place > TOGETHER:
                    self._make_way()
                if entry.serial in self._undone_by_others:
                    continue
                if left := self._attempt(entry, staying):
                    self.left[entry.serial] = (entry, left)
                    staying.update(self._units[entry.serial])
            has_progressed = count < len(self.undone) < AT_ONCE
            entries = [entry for entry, _ in self.left.values()] if has_progressed else []
        self._store_reasons()

    def run_also(self, other: "Attempts") -> None:
        """Run the attempts of another board, and count them with these."""
        other.run()
        self.standing += other.standing
        self.undone |= other.undone
        self.left |= other.left

    def _make_way(self) -> None:
        """Let other writers in, and take what they did into account."""
        ctx = self._ctx
        last_own = ctx.txn.latest_seq(ctx.board.id)
        if make_way(ctx) and ctx.last_seq() > last_own:
            self._undone_by_others |= undone_since(ctx, last_own)
            self._aftermath.label_names.forget()
            self._aftermath.take_in(ctx, last_own)

    def _attempt(self, entry: Row[Any], staying: set[str]) -> Left | None:
        units = self._units[entry.serial]
        blocked = {unit: reason for unit in units if (reason := self._obstacle(entry, unit, staying))}
        left = Left(" ".join(list(dict.fromkeys(blocked.values()))[:3])) if blocked else None
        free = [unit for unit in units if unit not in blocked]
        try:
            if left and not (free and has_parts(entry)):
                return self._recall(entry, left, has_others_work=True)
            reverse(self._ctx, entry, free, self._aftermath)
        except OtterError as error:
            refused = Left(error.message, entry.type in CROSSING and not isinstance(error, ChangedElsewhere))
            return self._recall(entry, refused, has_others_work=isinstance(error, ChangedElsewhere))
        self.undone[entry.serial], self._units[entry.serial] = entry, list(blocked)
        return left

    def _obstacle(self, entry: Row[Any], unit: str, staying: set[str]) -> str | None:
        if later := self._aftermath.in_the_way_of(entry, unit):
            if later.board_id != entry.board_id:
                return "Since then, the card was changed while it was on another board."
            return f"Since then, {later.who}{f' via {later.via}' if later.via else ''} {shorten(later.action, 120)}."
        return "A later change to the same thing was left as it is." if unit in staying else None

    def _recall(self, entry: Row[Any], left: Left, *, has_others_work: bool) -> Left | None:
        """An owner gets back a card that cannot simply be moved back. Gives the reason if it stays away."""
        ctx = self._ctx
        # Taking back one's own run must not pull a card away from people who have since worked on it.
        is_own_run = entry.person_id == ctx.person.id and not self._by_itself
        if entry.type != "card.left" or ctx.board.role is not OWNER or (has_others_work and is_own_run):
            return left
        try:
            run_as_undo(ctx, entry, [("recall_card", {"board": ctx.board.id, "entry": f"{ctx.board.id}.{entry.seq}"})])
        except NotFound:
            return left
        except OtterError as error:
            return Left(error.message)
        self.undone[entry.serial] = entry
        return None

    def _store_reasons(self) -> None:
        """So that the pages can show them later. A reason ends when its entry is undone, or that undo is."""
        over = {serial for each in self.undone.values() for serial in (each.serial, each.undoes) if serial}
        reasons: dict[int, str | None] = dict.fromkeys(over)
        for serial, (_, left) in self.left.items():
            reasons[serial] = "The card could not go back to the other board." if left.is_private else left.reason
        if reasons:
            store = update(activity).where(activity.c.serial == bindparam("entry"))
            self._ctx.conn.execute(store, [{"entry": key, "left_because": each} for key, each in reasons.items()])
