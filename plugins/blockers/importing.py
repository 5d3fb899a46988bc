"""Holding imported links to the rule that no card waits for itself."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from otter_plugins.blockers.model import Link, plugin


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Link.__tablename__]
    links = {(row["card_id"], row["blocker_id"]): row for row in rows}
    closing = _closing_loops(list(links))
    rows[:] = [row for link, row in links.items() if link not in closing]
    if closing:
        yield f"Blockers left out, because a card would have waited for itself: {len(closing):,}."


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
