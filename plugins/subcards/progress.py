"""How far along a card's children are, and all the cards below it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Integer, Select, case, func, literal, select
from typing_extensions import TypedDict

from otter_platform.api import Context, among
from otter_plugins.subcards.model import MOST_LEVELS, children


class Count(TypedDict):
    total: int
    done: int


@dataclass
class Progress:
    children: Count = field(default_factory=lambda: Count(total=0, done=0))
    descendants: Count = field(default_factory=lambda: Count(total=0, done=0))


def _tally() -> Select[*tuple[Any, ...]]:
    first, child = children(), children()
    start = select(first.c.parent_id.label("top"), *first.c["id", "done", "counts"], literal(1, Integer).label("level"))
    below = start.where(among(first.c.parent_id)).cte(recursive=True)
    step = select(below.c.top, *child.c["id", "done", "counts"], below.c.level + 1)
    below = below.union_all(step.where(child.c.parent_id == below.c.id, below.c.counts, below.c.level < MOST_LEVELS))
    total, done = (func.sum(case((each, 1), else_=0)) for each in (below.c.counts, below.c.counts & below.c.done))
    return select(below.c.top, below.c.level, total, done).group_by(below.c.top, below.c.level)


_TALLY = _tally()


def progress_of(ctx: Context, card_ids: Sequence[str]) -> dict[str, Progress]:
    """For those of the cards that have children. What is under a cancelled card does not count either."""
    found: dict[str, Progress] = defaultdict(Progress)
    for card_id, level, total, done in ctx.conn.execute(_TALLY, {"ids": card_ids}):
        progress = found[card_id]
        for count in (progress.descendants, progress.children) if level == 1 else (progress.descendants,):
            count["total"] += total
            count["done"] += done
    return dict(found)
