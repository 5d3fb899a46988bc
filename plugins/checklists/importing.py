"""Holding imported items to the limits that the operations keep."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from otter_plugins.checklists.model import LONGEST_TEXT, MOST_ITEMS, Item, plugin


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Item.__tablename__]
    counts: Counter[str] = Counter()
    dropped = set()
    for row in sorted(rows, key=lambda row: row["position"]):
        if len(row["text"]) > LONGEST_TEXT:
            row["text"] = row["text"][: LONGEST_TEXT - 1] + "…"
            yield f"Checklist items were cut at {LONGEST_TEXT} characters."
        if not row["text"].strip() or counts[row["card_id"]] >= MOST_ITEMS:
            dropped.add(id(row))
        else:
            counts[row["card_id"]] += 1
    if dropped:
        rows[:] = [row for row in rows if id(row) not in dropped]
        yield f"{len(dropped):,} checklist item(s) were left out: empty ones, and those beyond {MOST_ITEMS} on a card."
