"""Ranking the cards that fit a filter by a question in plain language, and offering near matches."""

import heapq
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import select

from otter_platform.boards.search_query import SEARCHED, Search
from otter_platform.boards.search_terms import Condition
from otter_platform.boards.views import ListedCard, listed_cards
from otter_platform.boards.word_ranking import rank_by_words
from otter_platform.host.platform import platform_of
from otter_platform.model.query import AllOf, AnyOf, Node, Word, leaves
from otter_platform.operations.context import Context

MOST_RANKED = 100
NEAR = 5
_LEAST_MEANING = 0.3  # a card that shares no word must be at least this close in meaning
Method = Literal["meaning", "keywords"]


@dataclass(frozen=True)
class Ranking:
    ids: list[str]  # best first
    method: Method


def ranked(
    ctx: Context, question: str, where: Sequence[Condition], values: Mapping[str, Any], *, may_wait: bool = False
) -> Ranking:
    """A card's score is the sum of how well its words fit and how close its meaning is, each from 0 to 1."""
    fitting: dict[str, set[str]] = defaultdict(set)
    for card_id, board_id in ctx.conn.execute(select(*SEARCHED.c["id", "board_id"]).where(*where), values):
        fitting[board_id].add(card_id)
    boards = [board for board in ctx.boards() if board.id in fitting]
    by_words, by_meaning = rank_by_words(ctx, boards, question), dict[str, float]()
    for hook in platform_of(ctx).plugins.server_hooks("otter_rank_by_meaning"):
        if its_cards := {board.id: fitting[board.id] for board in boards if hook.plugin in board.plugins}:
            by_meaning |= (
                hook(ctx=ctx.for_plugin(hook.plugin), text=question, card_ids=its_cards, may_wait=may_wait) or {}
            )
    scores = {
        card_id: by_words.get(card_id, 0) + max(0, by_meaning.get(card_id, 0))
        for card_ids in fitting.values()
        for card_id in card_ids
        if card_id in by_words or by_meaning.get(card_id, 0) >= _LEAST_MEANING
    }
    best = heapq.nsmallest(MOST_RANKED, scores, key=lambda card_id: (-scores[card_id], card_id))
    return Ranking(best, "meaning" if by_meaning else "keywords")


def near_matches(ctx: Context, query: AllOf, *, is_empty: bool = False) -> list[ListedCard]:
    """If the query finds nothing: the cards that fit its terms, and come closest to its words.

    `is_empty` saves finding out whether it does.
    """
    wordy = [part for part in query.parts if _is_only_words(part)]
    if not wordy or not (is_empty or _finds_nothing(ctx, query)):
        return []
    question = " ".join(each.text for part in wordy for each in leaves(part) if isinstance(each, Word))
    search = Search(ctx)
    where = search.where(AllOf(tuple(part for part in query.parts if part not in wordy)))
    return listed_cards(ctx, ranked(ctx, question, where, search.values).ids[:NEAR])


def _finds_nothing(ctx: Context, query: AllOf) -> bool:
    search = Search(ctx)
    return ctx.conn.scalar(select(SEARCHED.c.id).where(*search.where(query)).limit(1), search.values) is None


def _is_only_words(node: Node) -> bool:
    if isinstance(node, Word):
        return not node.text.removeprefix("#").isdigit()
    return isinstance(node, AllOf | AnyOf) and all(map(_is_only_words, node.parts))
