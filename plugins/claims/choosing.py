"""Which card claim_next_card takes."""

import re

from sqlalchemy import select

from otter_platform.api import Context, card_rows, join_queries

_CARDS = card_rows()
_REVIEW = re.compile("(?<!p)review", re.IGNORECASE)  # not Preview


def next_card_id(ctx: Context, q: str) -> str | None:
    if ctx.person.sponsor_id or ctx.board.preset == "software":
        takeable = " ".join(["is:ready", *(f"-list:{each}" for each in _review_lists(ctx))])
        searches = [f"{takeable} assignee:me -kind:triage", f"{takeable} assignee:none kind:ready"]
        sort = "priority" if "fields" in ctx.board.plugins else "list"
    else:
        searches, sort = ["is:ready"], "list"
    for search in searches:
        if first := _first(ctx, join_queries(search, q), sort):
            return first
    return None


def _first(ctx: Context, q: str, sort: str) -> str | None:
    found = ctx.call("find_cards", q=q, sort=sort, limit=1)["cards"]
    if found and sort == "priority":
        # Among equally urgent cards, the order that people have dragged them into decides.
        equals = join_queries(q, f"priority:{found[0].get('priority') or 'none'}")
        found = ctx.call("find_cards", q=equals, limit=1)["cards"] or found
    return str(found[0]["id"]) if found else None


def _review_lists(ctx: Context) -> list[str]:
    """Review is no kind of its own, so such a list is known by its name."""
    in_use = select(_CARDS.c.list_id, _CARDS.c.list).where(_CARDS.c.board_id == ctx.board.id, ~_CARDS.c.done)
    return [list_id for list_id, name in ctx.conn.execute(in_use.distinct()) if _REVIEW.search(name)]
