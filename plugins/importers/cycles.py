"""Sprints as the rows of the plugin `cycles`."""

import re
from datetime import UTC, datetime, time

from otter_platform.api import Document
from otter_plugins.importers import limits
from otter_plugins.importers.draft import Board, Card, Cycle
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import name_key, quoted, shorten, storable

_RESERVED = ("none", "any", "current", "next", "previous", "open")  # words that name a cycle in a search


def add_cycles(document: Document, board: Board, card_ids: dict[Card, str], report: Report) -> dict[Cycle, str]:
    """Gives each cycle's id in the document."""
    members: dict[Cycle, list[Card]] = {each: [] for each in sorted(board.cycles.values(), key=_natural_order)}
    for card in board.cards:
        for cycle in dict.fromkeys(card.cycles):
            members[cycle].append(card)
    ids: dict[Cycle, str] = {}
    names: set[str] = set()
    for cycle, cards in members.items():
        ids[cycle] = f"y{len(ids)}"
        name = shorten(storable(cycle.name), limits.NAME - 10)
        if not name.strip() or name_key(name) in _RESERVED or name_key(name) in names:
            name = f"{name} ({len(ids)})".strip()
        names.add(name_key(name))
        row: dict[str, object] = {"id": ids[cycle], "board_id": document.id, "name": name, "repeats": False}
        if cycle.starts and cycle.ends and cycle.starts <= cycle.ends:
            row |= {"starts": cycle.starts, "ends": cycle.ends}
        else:
            report.add("The file has no dates for these cycles. Add them on the board, to plan by them", quoted(name))
        if closed := _closed_at(cycle, cards):
            row |= {"closed_at": closed, **_result(cycle, cards)}
            for card in cards:
                outcome = {"outcome": _outcome(cycle, card), "estimate": card.estimate}
                document.rows("cycles", "cycles_outcome").append(
                    {"cycle_id": ids[cycle], "card_id": card_ids[card], **outcome}
                )
        for card in () if closed else cards:
            if card.cycles[-1] is not cycle:
                report.add(
                    "A card is in one open cycle, its last. These were in another too",
                    f"{card.place} in {quoted(name)}",
                )
        document.rows("cycles", "cycles_cycle").append(row)
        document.plugins["cycles"].enabled = True
    return ids


def _natural_order(cycle: Cycle) -> tuple[str, str]:
    """Sprint 9 comes before Sprint 10."""
    return str(cycle.starts or "~"), re.sub(r"\d+", lambda found: found[0].zfill(10), name_key(cycle.name))


def _closed_at(cycle: Cycle, cards: list[Card]) -> datetime | None:
    """A cycle is over when each of its cards is done or has moved on, unless its last day is still to come."""
    now = datetime.now(UTC)
    if any(card.cycles[-1] is cycle and not card.is_done for card in cards):
        return None
    if cycle.ends:
        end = datetime.combine(cycle.ends, time.max, UTC).replace(microsecond=0)
        return end if end < now else None
    times = [card.completed for card in cards if card.completed and card.cycles[-1] is cycle]
    return max(times or [card.updated or card.created or now for card in cards] or [now])


def _result(cycle: Cycle, cards: list[Card]) -> dict[str, float]:
    """What a closed cycle took on, and what it finished. Cancelled cards count in neither."""
    result: dict[str, float] = {}
    for name, outcomes in (("committed", ("finished", "carried_over")), ("finished", ("finished",))):
        estimates = [card.estimate or 0 for card in cards if _outcome(cycle, card) in outcomes]
        result |= {f"{name}_cards": len(estimates), f"{name}_estimate": sum(estimates)}
    return result


def _outcome(cycle: Cycle, card: Card) -> str:
    if card.cycles[-1] is not cycle:
        return "carried_over"
    return "cancelled" if card.home and card.home.kind == "cancelled" else "finished"
