"""The state of one call: its connection, its boards and their locks. Nested calls and hooks share it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Row, bindparam, literal, select, update
from sqlalchemy.orm import Session

from otter_platform.kernel import clock
from otter_platform.kernel.consent import Consent, Need
from otter_platform.kernel.describing import Made
from otter_platform.kernel.errors import NotFound
from otter_platform.kernel.records import Board, Caller
from otter_platform.kernel.roles import VIEWER, Role
from otter_platform.kernel.visibility import HAS_SEAT, seat_values
from otter_platform.storage.schema import board_plugins, boards, members

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

NO_SUCH_BOARD = "no such board. Give its id or its exact title."

_WITH_SWITCHES = select(
    *boards.c["id", "title", "time_zone", "archived", "assistants", "last_seq"],
    *board_plugins.c["plugin", "enabled", "settings"],
).outerjoin_from(boards, board_plugins)
_SEATED = _WITH_SWITCHES.add_columns(members.c.role).join(members, members.c.board_id == boards.c.id).where(HAS_SEAT)
_ALL = _SEATED.order_by(boards.c.created_at, boards.c.id)
_ONE = _SEATED.where(boards.c.id == bindparam("board"))
_ONE_WITHOUT_SEAT = _WITH_SWITCHES.add_columns(literal(VIEWER.value).label("role")).where(
    boards.c.id == bindparam("board")
)
_SAVE_SEQ = update(boards).where(boards.c.id == bindparam("board")).values(last_seq=bindparam("seq"))


class Transaction:
    def __init__(self, platform: "Platform", caller: Caller, conn: Connection, *, writes: bool) -> None:
        self.platform = platform
        self.caller = caller
        self.conn = conn
        self.writes = writes
        self.now = clock.now()
        self.vetoable = True
        self.queued_work = False
        self.run: str | None = None  # the run that this call's changes belong to, once it is known
        self.undoing: int | None = None  # the entry that the changes now being made reverse
        self.author: Caller | None = None  # while a plugin's change is undone: who made it
        self.consent = Consent()
        self.needs: list[Need] = []  # what the person must accept before this commits
        self.changes: list[Made] = []
        self.card_ids: set[str] = set()  # of the cards that the call has named or changed
        # What ends the connection, for a slow operation, which may let go of it for a while.
        self.holder: ExitStack | None = None
        self.last_entered: str | None = None
        self.boards: dict[str, Board] = {}
        self.plugin_settings: dict[tuple[str, str], dict[str, Any]] = {}
        self._locked: set[str] = set()
        self._stored_seq: dict[str, int] = {}
        self._new_seq: dict[str, int] = {}

    @cached_property
    def session(self) -> Session:
        # A plugin's own commit() must not end the call's transaction.
        return Session(bind=self.conn, join_transaction_mode="rollback_only", expire_on_commit=False)

    def enter(self, board_id: str, *, needs_seat: bool = True) -> Board:
        """Lock the board if this is a write, and only then read the caller's role, so that it cannot be stale."""
        if self.writes and board_id not in self._locked:
            self.platform.database.lock_board(self.conn, board_id)
            self._locked.add(board_id)
            # What was read before the lock may be out of date, and history must not run backwards in time.
            self.boards.pop(board_id, None)
            self.now = clock.now()
        self.last_entered = board_id
        return self.boards.get(board_id) or self.reload(board_id, needs_seat=needs_seat)

    def reload(self, board_id: str, *, needs_seat: bool = True) -> Board:
        rows = self.conn.execute(_ONE, {"board": board_id, **seat_values(self.caller)}).all()
        if not rows and not needs_seat:
            rows = self.conn.execute(_ONE_WITHOUT_SEAT, {"board": board_id}).all()
        if not rows:
            raise NotFound(NO_SUCH_BOARD)
        return self._remember(rows)

    def visible_boards(self) -> list[Board]:
        rows_of = defaultdict(list)
        for row in self.conn.execute(_ALL, seat_values(self.caller)):
            rows_of[row.id].append(row)
        return [self._remember(rows) for rows in rows_of.values()]

    def holds(self, board_id: str) -> bool:
        return board_id in self._locked

    def stored_seq(self, board_id: str) -> int:
        return self._stored_seq[board_id]

    def next_seq(self, board_id: str) -> int:
        if not self.holds(board_id):
            raise RuntimeError("history can be recorded only by a write, on a board that it has locked")
        self._new_seq[board_id] = self._new_seq.get(board_id, self._stored_seq[board_id]) + 1
        return self._new_seq[board_id]

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Around nested writes. If the block raises, it is as if it had never run, and the transaction goes on."""
        self.flush()
        # The locks too: PostgreSQL lets go of those that were taken after the savepoint.
        kept = (dict(self.boards), dict(self.plugin_settings), dict(self._new_seq), set(self._locked))
        needs, changes = list(self.needs), len(self.changes)
        try:
            with self.session.begin_nested():
                # The session makes its savepoint only when first used, which is too late for `conn`.
                self.session.connection()
                yield
        except BaseException:
            self.boards, self.plugin_settings, self._new_seq, self._locked = kept
            self.needs, self.changes = needs, self.changes[:changes]
            self.session.expire_all()
            raise

    @contextmanager
    def surviving_errors(self) -> Iterator[None]:
        """Around a plugin's reads, so that their failure leaves the transaction usable."""
        self.flush()
        with self.platform.database.surviving_errors(self.conn):
            yield

    @contextmanager
    def released(self) -> Iterator[None]:
        """Give the connection back meanwhile, and go on in a new snapshot, if the caller still has their boards."""
        if self.holder is None:
            raise RuntimeError("only an operation that is marked slow, and called from a door, can wait outside")
        if session := self.__dict__.pop("session", None):
            session.close()
        self.holder.close()
        try:
            yield
        finally:
            # After an error too: the operation may catch it, and answer without what it waited for.
            self.conn = self.holder.enter_context(self.platform.database.read())
            self.now = clock.now()
            if self.last_entered:
                self.reload(self.last_entered)

    def flush(self) -> None:
        if "session" in self.__dict__:
            self.session.flush()

    def finish(self) -> None:
        self.consent.settle(self)
        self.flush()
        for board_id, seq in self._new_seq.items():
            self.conn.execute(_SAVE_SEQ, {"board": board_id, "seq": seq})

    def _remember(self, rows: Sequence[Row[Any]]) -> Board:
        first = rows[0]
        switches = {row.plugin: row.enabled for row in rows if row.enabled is not None}
        self.plugin_settings |= {(first.id, row.plugin): row.settings for row in rows if row.plugin}
        self._stored_seq[first.id] = first.last_seq
        board = self.boards[first.id] = Board(
            id=first.id,
            title=first.title,
            time_zone=first.time_zone,
            today=self.now.astimezone(ZoneInfo(first.time_zone)).date(),
            archived=first.archived,
            role=Role(first.role),
            plugins=self.platform.plugins.switched_on(switches),
            assistants=first.assistants,
        )
        return board
