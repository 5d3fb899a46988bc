"""Keeping one board's corpus in step with the database, whichever worker made the change."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, select, union_all

from otter_platform.api import Context, Event
from otter_plugins.ai_extras.similar.corpus import Corpus
from otter_plugins.ai_extras.similar.table import ROWS
from otter_plugins.ai_extras.similar.texts import CARDS, TEXTS, Text, edits_text

MOST_CARDS = 50_000  # the newest
_MOST_EVENTS = 1_000  # further behind than this, it starts afresh
_SPARE_SLOTS = 1_000

_ONE_CARD = {"card.added", "card.archived", "card.restored", "card.left", "card.arrived"}
# An erased card's words must not stay behind in a dead slot.
_WHOLE_BOARD = {"list.archived", "list.restored", "card.erased"}

_IDS = bindparam("ids", expanding=True, type_=ROWS.c.card_id.type)
_LISTED = TEXTS.where(~CARDS.c.archived)
_ALL_CARDS = _LISTED.where(CARDS.c.board_id == bindparam("board")).order_by(CARDS.c.number.desc())
_SOME_CARDS = _LISTED.add_columns(CARDS.c.board_id).where(CARDS.c.id.in_(_IDS)).order_by(CARDS.c.number)
_OF_MODEL = select(*ROWS.c["serial", "board_id", "card_id", "text_hash", "vector"]).where(
    ROWS.c.model == bindparam("model")
)
_VECTORS = union_all(
    _OF_MODEL.where(ROWS.c.board_id == bindparam("board"), ROWS.c.serial > bindparam("serial")),
    _OF_MODEL.where(ROWS.c.card_id.in_(_IDS)),
)


class BoardIndex:
    def __init__(self, model: str | None) -> None:
        self._model = model
        self._lock = threading.Lock()
        self._corpus: Corpus | None = None
        self._seq = 0  # of the last event that the corpus shows
        self._serial = -1  # of the last vector
        self.size = 0

    @contextmanager
    def current(self, ctx: Context) -> Iterator[Corpus]:
        """Lock the corpus and yield it, at least as new as the call's snapshot. Do nothing slow inside the block."""
        with self._lock:
            # Left unset meanwhile, so that after an error half-way the next call starts afresh.
            corpus, self._corpus = self._corpus, None
            if corpus is None or ctx.last_seq() >= self._seq:
                corpus = self._caught_up(ctx, corpus)
            self._corpus, self.size = corpus, corpus.size
            yield corpus

    def _caught_up(self, ctx: Context, corpus: Corpus | None) -> Corpus:
        if corpus is None or ctx.last_seq() - self._seq > _MOST_EVENTS or _is_worn(corpus):
            corpus, self._seq = None, ctx.last_seq()
        events = ctx.events(after_seq=self._seq, limit=_MOST_EVENTS)
        changed: list[str] = []
        if corpus is None or any(event.type in _WHOLE_BOARD for event in events):
            corpus, self._serial = Corpus(), -1
            rows = ctx.conn.execute(_ALL_CARDS.limit(MOST_CARDS), {"board": ctx.board.id}).all()
            corpus.add({card_id: Text(title, body) for card_id, title, body in reversed(rows)})
        else:
            changed = list({event.card_id for event in events if event.card_id and _changes_card(event)})
            for card_id in changed:
                corpus.remove(card_id)
            found = ctx.conn.execute(_SOME_CARDS, {"ids": changed})
            corpus.add({card_id: Text(title, body) for card_id, title, body, board in found if board == ctx.board.id})
        self._seq = ctx.last_seq()
        if self._model:
            self._read_vectors(ctx, corpus, changed)
        return corpus

    def _read_vectors(self, ctx: Context, corpus: Corpus, changed: list[str]) -> None:
        wanted = {"board": ctx.board.id, "model": self._model, "serial": self._serial, "ids": changed}
        rows = [row for row in ctx.conn.execute(_VECTORS, wanted) if row.board_id == ctx.board.id]
        newest = max(rows, key=lambda row: row.serial, default=None)
        if newest and newest.serial > self._serial:
            self._serial = newest.serial
            corpus.adopt_width(newest.vector)
        for row in rows:
            corpus.set_vector(row.card_id, row.text_hash, row.vector)


def _changes_card(event: Event) -> bool:
    return event.type in _ONE_CARD or edits_text(event)


def _is_worn(corpus: Corpus) -> bool:
    """Whether dead slots, or cards past the limit, have piled up."""
    return corpus.slots_used > min(2 * len(corpus), MOST_CARDS) + _SPARE_SLOTS
