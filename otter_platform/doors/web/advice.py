"""What a page says beside a filter: a note on what may have been misunderstood, and near matches."""

from dataclasses import dataclass

from otter_platform.boards.search_about import near_matches
from otter_platform.boards.search_query import card_search
from otter_platform.boards.views import ListedCard
from otter_platform.model.query import join_queries, parse
from otter_platform.operations.context import Context


@dataclass(frozen=True)
class Advice:
    note: str
    near: list[ListedCard]


def advice_on(ctx: Context, query: str, within: str = "") -> Advice:
    """For a query that is known to be valid. `within` is terms that the page always applies."""
    return Advice(card_search(ctx, query).note, near_matches(ctx, parse(join_queries(within, query))))
