"""Narrowing a search for a word to the few cards that can hold it, so that the database need not read them all.

A worker keeps a searched board's text in memory, as it was at one point of the board's history. The cards that
held the word then, and those touched since, are the candidates. The database still judges each, so a copy that is out
of date costs time and never a wrong answer; and a write pays nothing, as it would for an index in the database.
"""

import threading
from array import array
from bisect import bisect_right
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from itertools import islice
from weakref import WeakKeyDictionary

from sqlalchemy import bindparam, select, union_all

from otter_platform.host.platform import platform_of
from otter_platform.model.records import Board
from otter_platform.operations.context import Context
from otter_platform.storage.database import Database
from otter_platform.storage.schema import activity, cards

MOST_CANDIDATES = 2_000  # with more, scanning the whole board is as quick
MOST_BYTES = 40_000_000  # in one worker

_TOUCHED = select(activity.c.card_id).where(
    activity.c.board_id == bindparam("board"), activity.c.seq > bindparam("seq")
)


class _Copy:
    def __init__(self, ctx: Context) -> None:
        self.seq, self.plugins = ctx.last_seq(), ctx.board.plugins
        self.is_whole = True
        self._text, self._starts = bytearray(), array("q")
        for card_id, text in _texts(ctx):
            self._starts.append(len(self._text))
            self._text += f"{card_id}\0{text}\0".encode()
            if len(self._text) > MOST_BYTES:
                self.is_whole, self._text, self._starts = False, bytearray(), array("q")
                break

    @property
    def size(self) -> int:
        return len(self._text)

    def is_worn(self, ctx: Context) -> bool:
        allowed = min(max(100, len(self._starts) // 20), 1_000) if self.is_whole else 100_000
        return ctx.last_seq() - self.seq > allowed or ctx.board.plugins != self.plugins

    def holding(self, word: bytes) -> Iterator[str]:
        at = self._text.find(word)
        while at >= 0:
            index = bisect_right(self._starts, at)
            start = self._starts[index - 1]
            yield self._text[start : self._text.index(0, start)].decode()
            at = self._text.find(word, self._starts[index]) if index < len(self._starts) else -1


_lock = threading.Lock()
_copies: WeakKeyDictionary[Database, OrderedDict[str, _Copy]] = WeakKeyDictionary()


def candidates(ctx: Context, boards: Sequence[Board], word: str) -> list[str] | None:
    """Every card of these boards that holds the folded word, and perhaps a few more. None if that is no short cut."""
    if not word or len(boards) != 1:
        return None
    ctx = ctx.on(boards[0])
    if not (copy := _copy_for(ctx)):
        return None
    found: set[str] = set()
    if ctx.txn.writes or ctx.last_seq() > copy.seq:
        found.update(filter(None, ctx.conn.scalars(_TOUCHED, {"board": ctx.board.id, "seq": copy.seq})))
    holding = list(islice(copy.holding(word.encode()), MOST_CANDIDATES + 1))
    return list(found.union(holding)) if len(holding) <= MOST_CANDIDATES else None


def _copy_for(ctx: Context) -> _Copy | None:
    with _lock:
        kept = _copies.setdefault(ctx.txn.database, OrderedDict())
        if copy := kept.get(ctx.board.id):
            kept.move_to_end(ctx.board.id)
    if copy and copy.seq > ctx.last_seq():
        return None  # this call sees an older state than the index
    if not copy or copy.is_worn(ctx):
        if ctx.txn.writes:
            return None  # what a write sees may yet be rolled back
        copy = _Copy(ctx)
        with _lock:
            kept[ctx.board.id] = copy
            while sum(each.size for each in kept.values()) > MOST_BYTES:
                kept.popitem(last=False)
    return copy if copy.is_whole else None


def _texts(ctx: Context) -> Iterator[tuple[str, str]]:
    here = cards.c.board_id == ctx.board.id
    queries = [select(cards.c.id, cards.c.search_text).where(here)]
    for hook in platform_of(ctx).plugins.hooks("otter_searchable_text", ctx.board):
        card_id, text = hook(ctx=ctx.for_plugin(hook.plugin)).subquery().c
        queries.append(select(card_id, text).join(cards, cards.c.id == card_id).where(here))
    with ctx.conn.execute(union_all(*queries).execution_options(yield_per=2_000)) as rows:
        yield from ((card_id, text) for card_id, text in rows)
