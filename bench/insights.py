"""What the Insights page and a forecast cost, against the board's first page, with 20,000 cards and 200,000 entries.

python -m bench.insights
"""

import random
import time
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from statistics import median
from typing import Any

from bench.serving import Server, serving

CARDS = 20_000
ENTRIES_A_CARD = 10
DAYS = 730
ROUNDS = 7
LISTS = {"Backlog": "backlog", "Ready": "ready", "Doing": "started", "Review": "started", "Done": "done"}


def main() -> None:
    with serving(embeddings=False) as server:
        board = server.import_board(document())
        view, year_ago = f"/boards/{board}/views/insights", datetime.now(UTC).date() - timedelta(days=363)
        paths = {
            "The board's first page": f"/boards/{board}",
            "The Insights page": view,
            "The same, for one label": f"{view}?q=label:area1",
            "The same, for a year": f"{view}?since={year_ago}",
            "A forecast of 500 cards": f"/api/boards/{board}/forecast?cards=500",
            "A forecast of one label": f"/api/boards/{board}/forecast?q=label:area1",
        }
        rounds = [{name: _time(server, path) for name, path in paths.items()} for _ in range(ROUNDS)]
    taken = {name: median(each[name] for each in rounds) for name in paths}
    print("| Read | Median | Against the first page |\n|---|---|---|")
    for name, seconds in taken.items():
        print(f"| {name} | {seconds * 1000:.0f} ms | {seconds / next(iter(taken.values())):.1f} |")


def document(count: int = CARDS) -> dict[str, Any]:
    """Two years of work. A card is added and moved on through the lists, and its other entries are edits."""
    rng, now = random.Random(0), datetime.now(UTC)
    cards: list[dict[str, Any]] = []
    history: list[dict[str, Any]] = []
    for number in range(count):
        times = [now - timedelta(days=DAYS * (1 - number / count))]
        while len(times) < len(LISTS) and (at := times[-1] + timedelta(days=rng.lognormvariate(0.7, 1))) < now:
            times.append(at)
        reached = dict(zip(LISTS, (each.isoformat() for each in times), strict=False))
        card = {"id": f"c{number}", "list_id": list(reached)[-1], "title": f"Card {number}"}
        card_times = {"created_at": "Backlog", "started_at": "Doing", "completed_at": "Done"}
        cards.append(card | {name: reached.get(place) for name, place in card_times.items()})
        cards[-1] |= {"labels": [f"area{number % 10}"], "assignees": [f"p{rng.randrange(12)}"]}
        entry = {"who": "Someone", "card_id": card["id"], "at": reached["Backlog"]}
        history.append(entry | {"type": "card.added", "action": "added the card to Backlog"})
        history += [entry | {"type": "card.edited", "action": "changed the title"}] * (ENTRIES_A_CARD - len(times))
        for old, new in pairwise(reached):
            before, after = ({"list_id": each, "list": each, "done": each == "Done"} for each in (old, new))
            move = {"type": "card.moved", "action": f"moved from {old} to {new}", "before": before, "after": after}
            history.append(entry | move | {"at": reached[new]})
    return {
        "people": [{"id": f"p{number}", "name": f"Person {number}"} for number in range(12)],
        "lists": [{"id": name, "name": name, "kind": kind, "done": kind == "done"} for name, kind in LISTS.items()],
        "cards": cards,
        "history": sorted(history, key=lambda each: each["at"]),
    }


def _time(server: Server, path: str) -> float:
    began = time.perf_counter()
    reply = server.http.get(path).raise_for_status()
    taken = time.perf_counter() - began
    if "insights" in path and "<span>Review</span>" not in reply.text:
        raise RuntimeError("the page does not show the time in each list")
    return taken


if __name__ == "__main__":
    main()
