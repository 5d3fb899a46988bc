"""Boards with a past, made by importing them."""

import json
from datetime import date, timedelta

from otter_platform.testing import round_trip

LISTS = {"To do": "ready", "Doing": "started", "Done": "done", "Dropped": "cancelled"}


def imported(owner, cards, **board):
    """The id of a new board with these cards. A card's `list_id` is its list's name."""
    lists = [
        {"id": name, "name": name, "kind": kind, "done": kind in ("done", "cancelled")} for name, kind in LISTS.items()
    ]
    cards = [{"id": str(number), "title": f"Card {number}", **card} for number, card in enumerate(cards, 1)]
    document = {"format": "otter-board", "title": "Past", "lists": lists, "cards": cards, **board}
    return round_trip.imported(owner, json.dumps(document), again=True)["board_id"]


def finished_daily(counts, last, **fields):
    """Cards that were finished so many a day, up to and including the day `last`."""
    first = date.fromisoformat(last) - timedelta(days=len(counts) - 1)
    created = f"{first - timedelta(days=9)}T09:00:00Z"
    return [
        {"list_id": "Done", "created_at": created, "completed_at": f"{first + timedelta(days=day)}T10:00:00Z", **fields}
        for day, count in enumerate(counts)
        for _ in range(count)
    ]
