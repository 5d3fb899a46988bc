"""When work on a card started, and when it was completed."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from otter_platform.model.list_kinds import ListKind

# The types of the history entries that say where a card came to stand, or that it was ticked off or reopened.
STANDING_EVENTS = ("card.added", "card.moved", "card.arrived", "card.ticked")


class Times(NamedTuple):
    started_at: datetime | None = None
    completed_at: datetime | None = None


class Standing(NamedTuple):
    """The kind of a card's list, and whether the card is ticked off."""

    kind: ListKind = "ready"
    ticked: bool = False

    @property
    def is_under_way(self) -> bool:
        return self.kind == "started" and not self.ticked

    @property
    def is_delivered(self) -> bool:
        return self.kind == "done" or (self.ticked and self.kind != "cancelled")


class Step(NamedTuple):
    """A history entry of one of the STANDING_EVENTS."""

    at: datetime
    type: str
    after: Mapping[str, Any]
    serial: int | None = None
    undoes: int | None = None


def advance(times: Times, old: Standing, new: Standing, at: datetime) -> Times:
    """A card keeps its first start, and has a time of completion only for as long as it stays delivered."""
    started_at = times.started_at or (at if new.is_under_way else None)
    if not new.is_delivered:
        return Times(started_at, None)
    return Times(started_at, times.completed_at if old.is_delivered else at)


def replay(steps: Iterable[Step], kinds: Mapping[str, ListKind], now: Standing) -> Times:
    """Work out a card's times from its history. `kinds` is by list id. A time that history lacks stays unknown."""
    times, standing = Times(), Standing()
    times_before: dict[int | None, Times] = {}
    for step in steps:
        if step.type == "card.ticked":
            new = standing._replace(ticked=bool(step.after.get("done")))
        else:
            new = standing._replace(kind=kinds.get(str(step.after.get("list_id")), standing.kind))
        times_before[step.serial] = times
        if step.undoes and step.undoes in times_before:
            times = times_before[step.undoes]
        else:
            times = advance(times, standing, new, step.at)
        standing = new
    return times if now.is_delivered else Times(times.started_at, None)
