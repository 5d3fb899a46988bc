"""The plugin, its tables, and the words that name a cycle. A card's cycle is a card field, which the core stores."""

from collections.abc import Sequence
from datetime import date, datetime

from sqlalchemy import ForeignKey, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from otter_platform.api import MEMBER, Board, BoardId, CardId, PersonId, Plugin, RowId, Table, name_key

plugin = Plugin(
    "cycles",
    title="Cycles",
    description="Plan work in dated sprints, within each person's capacity. What is not finished carries over.",
    api=1,
    requires=["fields"],
    presets=["software"],
    bare_names=True,
    acts_as=MEMBER,
)

MOST_CYCLES = 1_000
LARGEST_CAPACITY = 1_000_000
RESERVED_NAMES = ("current", "next", "previous", "none", "any")


def cycle_named(db: Session, board: Board, text: str) -> "Cycle | None":
    cycles = cycles_of(db, board)
    named = (each for each in cycles if name_key(each.name) == name_key(text))
    return next(named, None) or by_alias(cycles, board.today).get(name_key(text))


class Cycle(Table, plugin=plugin, named_by=cycle_named):
    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    name: Mapped[str]
    starts: Mapped[date | None]  # an imported cycle may have neither date
    ends: Mapped[date | None]
    repeats: Mapped[bool] = mapped_column(default=False)
    capacity: Mapped[float | None]
    capacity_per_person: Mapped[float | None]
    closed_at: Mapped[datetime | None]
    removed: Mapped[bool] = mapped_column(default=False)  # the row stays, so that undo can bring it back
    # As they were at the close, so that nothing which happens to the cards later can change them.
    committed_cards: Mapped[int | None]
    committed_estimate: Mapped[float | None]
    finished_cards: Mapped[int | None]
    finished_estimate: Mapped[float | None]


class Capacity(Table, plugin=plugin):
    """One person's, in place of the cycle's capacity per person."""

    cycle_id: Mapped[str] = mapped_column(ForeignKey("cycles_cycle.id", ondelete="CASCADE"), primary_key=True)
    person_id: Mapped[PersonId] = mapped_column(primary_key=True)
    amount: Mapped[float]


class Outcome(Table, plugin=plugin):
    """A card that was in a cycle when it closed. While the cycle is open, only its next close reads these."""

    cycle_id: Mapped[str] = mapped_column(ForeignKey("cycles_cycle.id", ondelete="CASCADE"), primary_key=True)
    card_id: Mapped[CardId] = mapped_column(primary_key=True)
    outcome: Mapped[str]  # finished, carried_over or cancelled
    estimate: Mapped[float | None]


def cycles_of(db: Session, board: Board) -> list[Cycle]:
    """Oldest first. Of those with no dates, the closed ones come before all others, and the open ones after."""
    cycles = db.scalars(select(Cycle).where(Cycle.board_id == board.id, ~Cycle.removed))

    def place(cycle: Cycle) -> tuple[date, date, int, str]:
        undated = date.min if cycle.closed_at else date.max
        # The shorter name first, so that Sprint 9 comes before Sprint 10.
        return cycle.starts or undated, cycle.ends or undated, len(cycle.name), cycle.name

    return sorted(cycles, key=place)


def by_alias(cycles: Sequence[Cycle], today: date) -> dict[str, Cycle]:
    """Which are `current`, `next` and `previous`. When a cycle is closed early, the one after it takes its place."""
    closed = [each for each in cycles if each.closed_at]
    dated = [(each, each.starts, each.ends) for each in cycles if each.starts and each.ends and not each.closed_at]
    running = [each for each, starts, ends in dated if starts <= today <= ends]
    overrun = [each for each, _, ends in reversed(dated) if ends < today]
    coming = [each for each, starts, _ in dated if starts > today]
    is_cut_short = any(each.starts and each.ends and each.starts <= today <= each.ends for each in closed)
    current = (running or overrun or (coming if is_cut_short else []))[:1]
    following = [each for each in running + coming if each not in current]
    found = {"current": current, "next": following, "previous": closed[-1:]}
    return {alias: each[0] for alias, each in found.items() if each}
