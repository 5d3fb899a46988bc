"""Holding imported links to the rules of `link_cards`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from otter_plugins.links.model import MOST_LINKS, Kind, Link, plugin


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Link.__tablename__]
    kept: dict[frozenset[str], dict[str, Any]] = {}
    counts: Counter[str] = Counter()
    lost = 0
    # A pair that is given twice keeps the link that says more.
    for row in sorted(rows, key=lambda row: row["kind"] == "related"):
        pair = frozenset((row["card_id"], row["other_id"]))
        if pair in kept:
            continue
        if len(pair) == 1 or row["kind"] not in get_args(Kind) or counts[row["card_id"]] == MOST_LINKS:
            lost += 1
        else:
            kept[pair] = row
            counts[row["card_id"]] += 1
    rows[:] = kept.values()
    if lost:
        yield f"Links left out, as of an unknown kind, to the card itself, or past {MOST_LINKS} on a card: {lost:,}."
