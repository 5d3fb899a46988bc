"""What the lanes, the timeline and the other layouts cost, against the board's first page, with 10,000 cards.

python -m bench.planning
"""

import random
import time
from datetime import UTC, datetime, timedelta
from statistics import median
from typing import Any

from bench.serving import serving

CARDS = 10_000
ROUNDS = 5
LISTS = {"Triage": "triage", "Backlog": "backlog", "Ready": "ready", "Doing": "started", "Done": "done"}
LAYOUTS = {
    "The board's first page": "",
    "Lanes by priority": "/views/views?group_by=priority",
    "Lanes by parent, of 200": "/views/views?group_by=parent",
    "One lane, its eighth page": "/views/views?group_by=priority&group=%22high%22&page=8",
    "The table, grouped by cycle": "/table?group_by=cycle",
    "The timeline": "/views/timeline",
    "Cycles": "/views/cycles",
    "The calendar": "/views/calendar?weeks=5",
}


def main() -> None:
    with serving(embeddings=False) as server:
        board = server.import_board(document())

        def read(path: str) -> tuple[float, int]:
            began = time.perf_counter()
            page = server.http.get(f"/boards/{board}{path}").raise_for_status().text
            return time.perf_counter() - began, page.count(" data-card=")

        rounds = [{name: read(path) for name, path in LAYOUTS.items()} for _ in range(ROUNDS)]
    taken = {name: median(each[name][0] for each in rounds) for name in LAYOUTS}
    print("| Page | Cards on it | Median | Against the first page |\n|---|---|---|---|")
    for name, seconds in taken.items():
        print(
            f"| {name} | {rounds[0][name][1]} | {seconds * 1000:.0f} ms | {seconds / next(iter(taken.values())):.1f} |"
        )


def document(count: int = CARDS) -> dict[str, Any]:
    """A software board. Every card has fields and dates, most have a parent and a cycle, and a third are blocked."""
    rng, today = random.Random(0), datetime.now(UTC).date()
    cycles = []
    for number in range(3):
        starts = today + timedelta(days=14 * number - 3)
        dates = {"starts": str(starts), "ends": str(starts + timedelta(days=13))}
        cycles.append({"id": f"y{number}", "board_id": "board", "name": f"Cycle {number + 1}", **dates})
    cards = []
    for number in range(count):
        starts = today + timedelta(days=rng.randrange(-90, 90))
        values = {"priority": rng.choice(["low", "medium", "high", "urgent"]), "estimate": rng.randrange(1, 9)}
        values |= {"start_date": str(starts), "cycle": rng.choice(["y0", "y1", "y2", None])}
        values["parent"] = f"c{number - number % 50}" if number % 50 else None
        card = {"id": f"c{number}", "list_id": rng.choice(list(LISTS)), "title": f"Card {number}"}
        due = str(starts + timedelta(days=rng.randrange(14)))
        cards.append(card | {"labels": [f"area{number % 10}"], "due_date": due, "field_values": values})
    links = [{"card_id": f"c{number}", "blocker_id": f"c{number - 3}"} for number in range(3, count, 3) if number % 60]
    return {
        "id": "board",
        "preset": "software",
        "lists": [{"id": name, "name": name, "kind": kind, "done": kind == "done"} for name, kind in LISTS.items()],
        "cards": cards,
        "plugins": {
            "cycles": {"enabled": True, "tables": {"cycles_cycle": cycles}},
            "timeline": {"enabled": True},
            "blockers": {"tables": {"blockers_link": links}},
        },
    }


if __name__ == "__main__":
    main()
