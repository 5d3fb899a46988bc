"""The indexes that one worker keeps: of the boards used last, within a budget."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from sqlalchemy import bindparam, select

from otter_platform.api import Context
from otter_plugins.ai_extras.similar.table import ROWS

if TYPE_CHECKING:
    from otter_plugins.ai_extras.similar.corpus import Corpus
    from otter_plugins.ai_extras.similar.index import BoardIndex

MOST_BYTES = 128 * 1024 * 1024
MOST_BOARDS = 100
IDLE_SECONDS = 1_800

_BOARD_ID = next(iter(ROWS.c.board_id.foreign_keys)).column
_EXISTING = select(_BOARD_ID).where(_BOARD_ID.in_(bindparam("ids", expanding=True)))


class Indexes:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._held: dict[str, tuple[BoardIndex, float]] = {}  # with when it was last used, oldest first

    def boards(self) -> list[str]:
        with self._lock:
            return list(self._held)

    @contextmanager
    def current(self, ctx: Context, model: str | None) -> Iterator["Corpus"]:
        """The corpus of the call's board, up to date and for this thread alone."""
        # Imported here, so that a server on which nobody asks never loads numpy.
        from otter_plugins.ai_extras.similar.index import BoardIndex

        with self._lock:
            index = self._held.pop(ctx.board.id)[0] if ctx.board.id in self._held else BoardIndex(model)
            self._held[ctx.board.id] = index, time.monotonic()
        # Deleting a board leaves no event to hear.
        held = self.boards()
        self.drop(*set(held) - set(ctx.conn.scalars(_EXISTING, {"ids": held})))
        with index.current(ctx) as corpus:
            self._keep_to_budget()
            yield corpus

    def drop(self, *board_ids: str) -> None:
        with self._lock:
            for board_id in board_ids:
                self._held.pop(board_id, None)

    def drop_idle(self) -> None:
        with self._lock:
            since = time.monotonic() - IDLE_SECONDS
            self._held = {board_id: (index, used) for board_id, (index, used) in self._held.items() if used > since}

    def _keep_to_budget(self) -> None:
        with self._lock:
            size = sum(index.size for index, _ in self._held.values())
            # The last one stays whatever its size, or each call on a huge board would read it all again.
            while len(self._held) > 1 and (size > MOST_BYTES or len(self._held) > MOST_BOARDS):
                size -= self._held.pop(next(iter(self._held)))[0].size
