"""Adding, changing, removing and reading cycles."""

from datetime import date
from typing import Annotated, Any

from pydantic import Field

from otter_platform.api import (
    MEMBER,
    UNSET,
    VIEWER,
    BadInput,
    Call,
    Conflict,
    Context,
    Day,
    Name,
    NotFound,
    Unset,
    call,
    name_key,
)
from otter_plugins.cycles.model import LARGEST_CAPACITY, MOST_CYCLES, RESERVED_NAMES, Cycle, cycles_of, plugin
from otter_plugins.cycles.progress import CycleView, cycle_view, cycle_views

ROUTE = "/api/cycles/{cycle}"
LONGEST_DAYS = 366

Named = Annotated[Cycle, Field(description="id, name, current, next or previous")]
Points = Annotated[float, Field(ge=0, le=LARGEST_CAPACITY, allow_inf_nan=False)]
Whole = Annotated[Points | None, Field(description="of the whole team, in the unit of estimates")]
Repeats = Annotated[bool, Field(description="closing it makes the next one, if there is none")]


@plugin.operation("POST /api/boards/{board}/cycles", role=MEMBER, creates=True, listed=False)
def add_cycle(
    ctx: Context,
    name: Name,
    starts: Day,
    ends: Annotated[Day, Field(description="YYYY-MM-DD, its last day")],
    capacity: Whole = None,
    capacity_per_person: Points | None = None,
    repeats: Repeats = True,
) -> CycleView:
    """Add a cycle (a sprint or an iteration). fill_cycle plans it to capacity, and edit_card puts one card in it."""
    if len(cycles_of(ctx.db, ctx.board)) >= MOST_CYCLES:
        raise Conflict(f"The board has {MOST_CYCLES:,} cycles. Remove an old one first.")
    cycle = Cycle(board_id=ctx.board.id, name=name.strip(), starts=starts, ends=ends, repeats=repeats)
    cycle.capacity, cycle.capacity_per_person = capacity, capacity_per_person
    check_fits(ctx, cycle)
    ctx.db.add(cycle)
    ctx.db.flush()
    record(ctx, cycle, f"added the cycle {cycle.name}, {starts} to {ends}", call("remove_cycle", cycle=cycle))
    return cycle_view(ctx, cycle)


@plugin.operation(f"PATCH {ROUTE}", role=MEMBER, listed=False)
def edit_cycle(
    ctx: Context,
    cycle: Named,
    name: Name | Unset = UNSET,
    starts: Day | Unset | None = UNSET,
    ends: Day | Unset | None = UNSET,
    capacity: Points | Unset | None = UNSET,
    capacity_per_person: Points | Unset | None = UNSET,
    repeats: bool | Unset = UNSET,
) -> CycleView:
    """Rename a cycle (a sprint), or change its dates or its capacity. Only what is sent changes."""
    check_present(cycle)
    sent: dict[str, object] = {"name": name if name is UNSET else name.strip(), "starts": starts, "ends": ends}
    sent |= {"capacity": capacity, "capacity_per_person": capacity_per_person, "repeats": repeats}
    after = {key: value for key, value in sent.items() if value is not UNSET and value != getattr(cycle, key)}
    if before := {key: getattr(cycle, key) for key in after}:
        for key, value in after.items():
            setattr(cycle, key, value)
        check_fits(ctx, cycle)
        changes = ", ".join(f"{key.replace('_', ' ')} to {spelt(value)}" for key, value in after.items())
        ctx.record(
            ctx.board,
            f"changed the cycle {before.get('name', cycle.name)}: {changes}",
            before=before,
            after=after | {"cycle_id": cycle.id},
            touches=[f"cycle.{cycle.id}"],
            undo=call(edit_cycle, cycle=cycle, **before),
        )
    return cycle_view(ctx, cycle)


@plugin.operation("GET /api/boards/{board}/cycles", role=VIEWER, listed=False)
def list_cycles(ctx: Context) -> list[CycleView]:
    """A board's cycles (sprints), oldest first, each with what was committed and what was finished: the velocity."""
    return cycle_views(ctx, cycles_of(ctx.db, ctx.board))


@plugin.operation(f"GET {ROUTE}", role=VIEWER, listed=False)
def show_cycle(ctx: Context, cycle: Named) -> CycleView:
    """A cycle's (a sprint's) progress, and each person's load and capacity. find_cards takes cycle:current."""
    check_present(cycle)
    return cycle_view(ctx, cycle)


def check_present(cycle: Cycle) -> None:
    if cycle.removed:
        raise NotFound("no such cycle: it was removed. restore_cycle brings it back.")


def check_open(cycle: Cycle) -> None:
    check_present(cycle)
    if cycle.closed_at:
        raise Conflict(f"{cycle.name} is closed.")


def check_fits(ctx: Context, cycle: Cycle) -> None:
    """Open cycles may share one day, since many teams end one sprint and plan the next on the same day."""
    if name_key(cycle.name) in RESERVED_NAMES:
        raise BadInput(f'name: "{cycle.name}" has a meaning of its own in cycle:. Choose another.', field="name")
    if problem := problem_with_dates(cycle.starts, cycle.ends):
        raise BadInput(f"ends: {problem}.", field="ends")
    for other in cycles_of(ctx.db, ctx.board):
        if other is not cycle and name_key(other.name) == name_key(cycle.name):
            raise Conflict(f"There is already a cycle called {other.name}.")
        if other is cycle or other.closed_at or cycle.closed_at:
            continue
        if cycle.starts and cycle.ends and other.starts and other.ends:  # noqa: SIM102
            if cycle.starts < other.ends and other.starts < cycle.ends:
                raise Conflict(f"{cycle.name} would overlap {other.name}, which runs {other.starts} to {other.ends}.")


def problem_with_dates(starts: date | None, ends: date | None) -> str | None:
    if not (starts and ends):
        return "a cycle needs both of its dates, or neither" if starts or ends else None
    if ends < starts:
        return f"is before the cycle starts, on {starts}"
    if ends.year > 9990:
        return "is too near the end of the calendar"
    return f"a cycle lasts at most {LONGEST_DAYS} days" if (ends - starts).days >= LONGEST_DAYS else None


def record(ctx: Context, cycle: Cycle, action: str, undo: Call, **after: Any) -> None:
    after |= {"cycle_id": cycle.id, "cycle": cycle.name}
    ctx.record(ctx.board, action, after=after, touches=[f"cycle.{cycle.id}"], undo=undo)


def spelt(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)
