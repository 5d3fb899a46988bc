"""Cards that are due together: a parent's sub-cards, or a cycle's cards."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from otter_platform.api import Context, NotFound, quote_term

MOST_PARENTS = 100
_ONE_TERM = re.compile(r'\s*(parent|cycle|was_in):(?:"([^"\\]+)"|([^\s",()]+))\s*', re.IGNORECASE)


@dataclass(frozen=True)
class Target:
    field: str  # the card field that makes a card one of them
    id: str
    name: str
    q: str
    due: date | None
    starts: date | None = None
    ended: date | None = None

    @property
    def card_id(self) -> str | None:
        return self.id if self.field == "parent" else None


def target_of(ctx: Context, q: str) -> Target | None:
    """The parent or the cycle that a search names, if that is all that it does."""
    if not (term := _ONE_TERM.fullmatch(q)):
        return None
    field, value = term[1].lower(), term[2] or term[3]
    if value.lower() in ("none", "any"):
        return None
    try:
        if field != "parent":
            return _cycle(ctx, ctx.call("show_cycle", cycle=value)) if "cycles" in ctx.board.plugins else None
        card = ctx.card(value)
    except NotFound:
        return None  # the search itself says so, and suggests near ones
    return parent(card.id, card.number, card.due_date)


def parent(card_id: str, number: int, due: date | None) -> Target:
    return Target("parent", card_id, f"#{number}", f"parent:{number}", due)


def cycles(ctx: Context) -> list[Target]:
    return [_cycle(ctx, each) for each in ctx.call("list_cycles")] if "cycles" in ctx.board.plugins else []


def coming_due(ctx: Context) -> list[Target]:
    """The current cycle, and the open parents that are due soonest. What is overdue needs no forecast."""
    today, found = ctx.board.today, []
    if "subcards" in ctx.board.plugins:
        due = ctx.call("find_cards", q="children:open is:open due:>=today", sort="due", limit=MOST_PARENTS)
        found = [parent(each["id"], each["number"], date.fromisoformat(each["due_date"])) for each in due["cards"]]
    running = [each for each in cycles(ctx) if each.starts and each.due and each.starts <= today <= each.due]
    return [each for each in running if not each.ended] + found


def _cycle(ctx: Context, cycle: dict[str, Any]) -> Target:
    starts, ends = (date.fromisoformat(cycle[name]) if cycle[name] else None for name in ("starts", "ends"))
    if not cycle["closed_at"]:
        return Target("cycle", cycle["id"], cycle["name"], quote_term("cycle", cycle["name"]), ends, starts)
    closed = datetime.fromisoformat(cycle["closed_at"]).astimezone(ZoneInfo(ctx.board.time_zone)).date()
    q = quote_term("was_in", cycle["name"])
    return Target("cycle", cycle["id"], cycle["name"], q, ends, starts, ended=min(closed, ends or closed))
