"""Holding imported links to the rule that no card waits for itself."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from otter_platform.api import name_key
from otter_plugins.blockers.model import LONGEST_REASON, MOST_REASONS, Link, Reason, plugin


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Link.__tablename__]
    links = {(row["card_id"], row["blocker_id"]): row for row in rows}
    closing = _closing_loops(list(links))
    rows[:] = [row for link, row in links.items() if link not in closing]
    if closing:
        yield f"Blockers left out, because a card would have waited for itself: {len(closing):,}."
    if lost := _fit_reasons(tables[Reason.__tablename__]):
        yield f"Blockers in words left out, as empty, repeated, too long or past {MOST_REASONS} on a card: {lost:,}."


def _fit_reasons(rows: list[dict[str, Any]]) -> int:
    """Gives the number that it has dropped."""
    by_card: dict[str, dict[str, Any]] = defaultdict(dict)
    for row in rows:
        if row["text"].strip() and len(row["text"]) <= LONGEST_REASON and len(by_card[row["card_id"]]) < MOST_REASONS:
            by_card[row["card_id"]].setdefault(name_key(row["text"]), row)
    given = len(rows)
    rows[:] = [row for each in by_card.values() for row in each.values()]
    return given - len(rows)


def _closing_loops(links: list[tuple[str, str]]) -> set[tuple[str, str]]:
    """The links that lead back onto the path, in a depth-first walk. Without them there is no loop."""
    unwalked = defaultdict(list)
    for card, blocker in links:
        unwalked[card].append(blocker)
    closing = set()
    for start, _ in links:
        path = {start: None}
        while path:
            card = next(reversed(path))
            if not unwalked[card]:
                path.popitem()
            elif (blocker := unwalked[card].pop()) in path:
                closing.add((card, blocker))
            else:
                path[blocker] = None
    return closing
