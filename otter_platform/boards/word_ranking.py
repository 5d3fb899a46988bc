"""Ranking cards by their words. A worker keeps an index of each board that was ranked lately, and brings it up to date
from the board's history."""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from weakref import WeakKeyDictionary

from sqlalchemy import func, select

from otter_platform.host.platform import platform_of
from otter_platform.model.ranking import WordIndex, rank
from otter_platform.model.records import Board
from otter_platform.operations.context import Context
from otter_platform.storage.among import among, unindexed
from otter_platform.storage.database import Database
from otter_platform.storage.schema import activity, cards

MOST_CARDS = 50_000  # of one board: the newest
MOST_CHARACTERS = 4_000  # of a card's own text, and again of all that plugins add to it
MOST_BYTES = 64_000_000  # in one worker
_MOST_EVENTS = 5_000  # further behind than this, it starts afresh
_SPARE_SLOTS = 1_000


class _BoardWords:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.index = WordIndex()
        self._seq: int | None = None  # of the last event that the index shows
        self._plugins: frozenset[str] = frozenset()

    def catch_up(self, ctx: Context) -> WordIndex:
        if self._seq is not None and self._seq >= ctx.last_seq():
            return self.index
        changed = self._changed_cards(ctx)
        self._seq = None  # so that after an error half-way the next call starts afresh
        if changed is None:
            self.index = WordIndex()
        for card_id in changed or ():
            self.index.remove(card_id)
        _add_cards(ctx, self.index, changed)
        self._seq, self._plugins = ctx.last_seq(), ctx.board.plugins
        return self.index

    def _changed_cards(self, ctx: Context) -> list[str] | None:
        """None if the whole board should be read again."""
        if self._seq is None or ctx.last_seq() - self._seq > _MOST_EVENTS or ctx.board.plugins != self._plugins:
            return None
        if self.index.empty_slots > len(self.index) + _SPARE_SLOTS or len(self.index) > MOST_CARDS + _SPARE_SLOTS:
            return None
        since = select(*activity.c["card_id", "type"]).where(activity.c.board_id == ctx.board.id)
        entries = ctx.conn.execute(since.where(activity.c.seq > self._seq)).all()
        if any(each.type == "card.erased" for each in entries):
            return None  # its words must not stay behind in an empty slot
        return list({each.card_id for each in entries if each.card_id})


_lock = threading.Lock()
_kept: WeakKeyDictionary[Database, OrderedDict[str, _BoardWords]] = WeakKeyDictionary()


def rank_by_words(ctx: Context, boards: Sequence[Board], question: str) -> dict[str, float]:
    """By card id, from 0 to 1. The index may be a moment ahead of this call, so check the cards before showing them."""
    with ExitStack() as locks:
        indexes = []
        for board in sorted(boards, key=lambda each: each.id):  # in one order, so that two calls cannot deadlock
            words = _words_of(ctx, board)
            locks.enter_context(words.lock)
            indexes.append(words.catch_up(ctx.on(board)))
        scores = rank(indexes, question)
    _keep_to_budget(ctx)
    return scores


def _words_of(ctx: Context, board: Board) -> _BoardWords:
    if ctx.txn.writes:
        return _BoardWords()  # what a write sees may yet be rolled back
    with _lock:
        kept = _kept.setdefault(ctx.txn.database, OrderedDict())
        words = kept.setdefault(board.id, _BoardWords())
        kept.move_to_end(board.id)
        return words


def _keep_to_budget(ctx: Context) -> None:
    with _lock:
        kept = _kept.get(ctx.txn.database, OrderedDict())
        size = sum(each.index.size for each in kept.values())
        # The last one stays whatever its size, or each call on a huge board would read it all again.
        while len(kept) > 1 and size > MOST_BYTES:
            size -= kept.popitem(last=False)[1].index.size


def _add_cards(ctx: Context, index: WordIndex, card_ids: list[str] | None) -> None:
    """None means all the board's cards."""
    few = (unindexed(cards.c.board_id) == ctx.board.id) & among(cards.c.id)
    wanted, values = (cards.c.board_id == ctx.board.id, {}) if card_ids is None else (few, {"ids": card_ids})
    more: dict[str, str] = defaultdict(str)
    for hook in platform_of(ctx).plugins.hooks("otter_searchable_text", ctx.board):
        card_id, text = hook(ctx=ctx.for_plugin(hook.plugin)).subquery().c
        texts = select(card_id, func.substr(text, 1, MOST_CHARACTERS)).join(cards, cards.c.id == card_id).where(wanted)
        with ctx.conn.execute(texts.execution_options(yield_per=2_000), values) as rows:
            for key, added in rows:
                more[key] = f"{more[key]} {added or ''}"[:MOST_CHARACTERS]
    own = select(cards.c.id, func.substr(cards.c.search_text, 1, MOST_CHARACTERS)).where(wanted)
    own = own.order_by(cards.c.number.desc()).limit(MOST_CARDS)
    with ctx.conn.execute(own.execution_options(yield_per=2_000), values) as rows:
        for key, folded in rows:
            title, _, description = folded.partition("\n")
            index.add(key, title, description + more.get(key, ""))
