"""A person's capacity in a cycle, and filling a cycle up to its capacity."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, Conflict, Context, ListedCard, Member, call, join_queries, listed_cards
from otter_plugins.cycles.model import Capacity, plugin
from otter_plugins.cycles.operations import ROUTE, Named, Points, check_open, spelt
from otter_plugins.cycles.progress import CycleView, cycle_view, rounded

MOST_ADDED = 200
MOST_CONSIDERED = 1_000
_NO_ESTIMATE, _NO_ROOM, _NO_CAPACITY = "no_estimate", "no_room", "assignee_has_no_capacity"


class Filled(TypedDict):
    summary: str
    added: list[ListedCard]
    passed_over: dict[str, int]
    cycle: CycleView
    note: NotRequired[str]


@plugin.operation(f"PUT {ROUTE}/capacity", role=MEMBER, listed=False)
def set_capacity(
    ctx: Context,
    cycle: Named,
    person: Member,
    capacity: Annotated[Points | None, Field(description="leave out for the cycle's capacity_per_person")] = None,
) -> CycleView:
    """Set how much one person can take on in a cycle (a sprint), in the unit of estimates."""
    check_open(cycle)
    row = ctx.db.get(Capacity, (cycle.id, person.id))
    if (old := row.amount if row else None) != capacity:
        if capacity is None:
            ctx.db.delete(row)
        else:
            ctx.db.merge(Capacity(cycle_id=cycle.id, person_id=person.id, amount=capacity))
        whose = f"the capacity of {person.email} in {cycle.name}"
        ctx.record(
            ctx.board,
            f"cleared {whose}" if capacity is None else f"set {whose} to {spelt(capacity)}",
            touches=[f"cycle.{cycle.id}.{person.id}"],
            undo=call(set_capacity, cycle=cycle, person=person, capacity=old),
        )
    return cycle_view(ctx, cycle)


@plugin.operation(f"POST {ROUTE}/fill", role=MEMBER, listed=False)
def fill_cycle(
    ctx: Context,
    cycle: Named,
    q: Annotated[str, Field(description="which unplanned cards to take from")] = "is:ready -kind:triage",
    sort: Annotated[str, Field(max_length=110, description="the order to take them in")] = "priority",
    default_estimate: Annotated[Points | None, Field(description="give this to a card that has none")] = None,
) -> Filled:
    """Plan a cycle (a sprint): add unplanned cards, the most urgent first, while their estimates fit its capacity and
    their assignees'. A card that does not fit is passed over for a smaller one."""
    check_open(cycle)
    room = _Room(cycle_view(ctx, cycle))
    found = ctx.call("find_cards", q=join_queries("is:unplanned", q), sort=sort, limit=MOST_CONSIDERED)
    added, passed_over = [], Counter[str]()
    for card in found["cards"]:
        estimated = {} if "estimate" in card or default_estimate is None else {"estimate": default_estimate}
        if reason := room.take(card | estimated):
            passed_over[reason] += 1
            continue
        ctx.call("edit_card", card=card["id"], cycle=cycle.id, **estimated)
        added.append(card["id"])
        if len(added) == MOST_ADDED:
            break
    view = cycle_view(ctx, cycle)
    summary = " ".join(_summary(view, len(added), passed_over, found["total"]))
    filled = Filled(summary=summary, added=listed_cards(ctx, added), passed_over=passed_over, cycle=view)
    if "note" in found:
        filled["note"] = found["note"]
    return filled


class _Room:
    """What is left of a cycle's capacity, and of each person's."""

    def __init__(self, view: CycleView) -> None:
        if (whole := view["total_capacity"]) is None:
            raise Conflict(f"{view['name']} has no capacity to fill. Give it one, for the team or for each person.")
        self._whole = whole - view["committed"]["estimate"]
        self._own = {
            each["email"]: each["capacity"] - each["estimate"]
            for each in view["people"]
            if each["capacity"] is not None
        }
        self._is_shared = view["capacity"] is not None  # otherwise the whole is only what its people have

    def take(self, card: dict[str, Any]) -> str | None:
        """Gives the reason why the card does not fit, or counts it in."""
        if (estimate := card.get("estimate")) is None:
            return _NO_ESTIMATE
        limited = [each for each in card.get("assignees", ()) if each in self._own]
        if not self._is_shared and len(limited) < len(card.get("assignees", ())):
            return _NO_CAPACITY
        if estimate > rounded(min([self._whole, *(self._own[each] for each in limited)])):
            return _NO_ROOM
        self._whole -= estimate
        for each in limited:
            self._own[each] -= estimate
        return None


def _summary(view: CycleView, added: int, passed_over: Counter[str], candidates: int) -> Iterator[str]:
    planned, whole = spelt(float(view["committed"]["estimate"])), spelt(view["total_capacity"])
    yield f"Added {added} card{'s' * (added != 1)} to {view['name']}, which now holds {planned} of {whole}."
    reasons = {
        _NO_ROOM: "did not fit",
        _NO_ESTIMATE: "had no estimate",
        _NO_CAPACITY: "had an assignee with no capacity",
    }
    if passed_over:
        yield ", ".join(f"{passed_over[key]} {words}" for key, words in reasons.items() if key in passed_over) + "."
    if unseen := candidates - added - passed_over.total():
        yield f"{unseen:,} more were not considered: fill it again, or narrow the search."
