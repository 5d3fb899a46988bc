"""One database transaction: its connection, the boards that it has locked, and the changes that it has made."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, bindparam, literal, select, update
from sqlalchemy.orm import Session

from otter_platform.model import clock
from otter_platform.model.errors import Conflict, NoSuchBoard
from otter_platform.model.records import Board, Caller, Event, Recorded
from otter_platform.model.roles import VIEWER, Role
from otter_platform.operations.visibility import IS_CALLERS, caller_values
from otter_platform.storage.database import Database
from otter_platform.storage.schema import board_plugins, boards, cards, members

NO_SUCH_BOARD = "no such board. Give its id or its exact title."

SwitchedOn = Callable[[Mapping[str, bool]], frozenset[str]]  # the plugins that are on, given a board's stored switches

_WITH_SWITCHES = select(
    *boards.c["id", "title", "time_zone", "archived", "assistants", "last_seq", "key", "preset"],
    *board_plugins.c["plugin", "enabled", "settings", "follows"],
).outerjoin_from(boards, board_plugins)
_WITH_ROLE = (
    _WITH_SWITCHES.add_columns(members.c.role).join(members, members.c.board_id == boards.c.id).where(IS_CALLERS)
)
_ALL = _WITH_ROLE.order_by(boards.c.created_at, boards.c.id)
_ONE = _WITH_ROLE.where(boards.c.id == bindparam("board"))
_OF_CARD = _WITH_ROLE.join(cards, cards.c.board_id == boards.c.id).where(cards.c.id == bindparam("card"))
_ONE_AS_VIEWER = _WITH_SWITCHES.add_columns(literal(VIEWER.value).label("role")).where(
    boards.c.id == bindparam("board")
)
_LOCK = select(boards.c.id).join(members).where(IS_CALLERS).with_for_update(key_share=True, of=boards)
_LOCK_ONE = _LOCK.where(boards.c.id == bindparam("board"))
_LOCK_OF_CARD = _LOCK.join(cards, cards.c.board_id == boards.c.id).where(cards.c.id == bindparam("card"))
_SAVE_SEQ = update(boards).where(boards.c.id == bindparam("board")).values(last_seq=bindparam("seq"))


class Transaction:
    def __init__(
        self, database: Database, conn: Connection, caller: Caller, switched_on: SwitchedOn, *, writes: bool
    ) -> None:
        self.database = database
        self.caller = caller
        self.writes = writes
        self.now = clock.now()
        self.changes: list[Recorded] = []
        self.on_commit: list[Callable[[], object]] = []
        self.on_rollback: list[Callable[[], object]] = []  # restores state in memory, also for a savepoint
        self.card_ids: set[str] = set()  # of the cards that the call has named or changed
        self.concerned: tuple[Event, set[object]] | None = None  # the last event, and the hooks that its card concerns
        self.began = time.monotonic()
        self.has_paused = False  # it has committed a part of its work
        # Owns the database connection, so that a slow or long operation can release it and take another.
        self.holder: ExitStack | None = None
        self.may_lock_ahead = False  # the board being looked for is the only one, so locks need no order
        self.last_entered: str | None = None
        self.boards: dict[str, Board] = {}
        self.plugin_settings: dict[tuple[str, str], dict[str, Any]] = {}
        self._conn = conn
        self._session: Session | None = None
        self._switched_on = switched_on
        self._unopened: list[Callable[[], object]] = []  # opens the savepoints that wait for a use of the database
        self._visible: list[Board] | None = None  # kept only in a read, whose snapshot cannot change
        self._read_ahead: str | None = None  # a board that is loaded, and need not be again as it is entered
        self._locked_ahead: str | None = None  # likewise, one that is locked
        self._locked: set[str] = set()
        self._without_membership: set[str] = set()  # the boards entered by a caller who is on none, as a schedule is
        self._stored_seq: dict[str, int] = {}
        self._new_seq: dict[str, int] = {}
        self._first_seq: dict[str, int] = {}  # of the call's entries from before a pause

    @property
    def conn(self) -> Connection:
        if self._unopened:
            self._open_savepoints()
        return self._conn

    @property
    def session(self) -> Session:
        conn = self.conn
        # A plugin's own commit() must not end the call's transaction.
        self._session = self._session or Session(conn, join_transaction_mode="rollback_only", expire_on_commit=False)
        return self._session

    def enter(self, board_id: str, *, needs_membership: bool = True) -> Board:
        """Lock the board if this is a write, and only then read the caller's role, so that it cannot be stale."""
        if self.writes and board_id not in self._locked:
            if board_id != self._locked_ahead:
                self.database.lock_board(self.conn, board_id)
            self._locked.add(board_id)
            # What was read before the lock may be out of date, and history must not run backwards in time.
            if board_id != self._read_ahead:
                self.boards.pop(board_id, None)
            self.now = clock.now()
        self.last_entered, self._read_ahead, self._locked_ahead = board_id, None, None
        return self.boards.get(board_id) or self.reload(board_id, needs_membership=needs_membership)

    def reload(self, board_id: str, *, needs_membership: bool = True) -> Board:
        rows = self.conn.execute(_ONE, {"board": board_id, **caller_values(self.caller)}).all()
        if not rows and (not needs_membership or (self.caller.as_plugin and self.caller.only_board == board_id)):
            rows = self.conn.execute(_ONE_AS_VIEWER, {"board": board_id}).all()
            self._without_membership.add(board_id)
        if not rows:
            raise NoSuchBoard(NO_SUCH_BOARD)
        return self._remember(rows)

    def read_ahead(self, *, board_id: str | None = None, card_id: str | None = None) -> str | None:
        """Find a board of the caller's that is about to be entered, by its id or a card's, and load it all at once.

        Gives its id, or None if there is no such board. Where a write must lock a board before reading it, this locks
        it instead, or gives None if it may not.
        """
        values = {"board": board_id, "card": card_id, **caller_values(self.caller)}
        if self.writes and self.database.locks_boards:
            lock = _LOCK_OF_CARD if card_id else _LOCK_ONE
            self._locked_ahead = self.conn.scalar(lock, values) if self.may_lock_ahead else None
            return self._locked_ahead
        rows = self.conn.execute(_OF_CARD if card_id else _ONE, values).all()
        self._read_ahead = self._remember(rows).id if rows else None
        return self._read_ahead

    def visible_boards(self) -> list[Board]:
        if self._visible is None or self.writes:
            self._visible = self._load_visible()
        return list(self._visible)

    def _load_visible(self) -> list[Board]:
        if self.caller.as_plugin:
            return [self.reload(self.caller.as_plugin.board_id)]
        rows_of = defaultdict(list)
        for row in self.conn.execute(_ALL, caller_values(self.caller)).all():
            rows_of[row[0]].append(row)
        return [self._remember(rows) for rows in rows_of.values()]

    def holds(self, board_id: str) -> bool:
        return board_id in self._locked

    def stored_seq(self, board_id: str) -> int:
        return self._stored_seq[board_id]

    def first_seq(self, board_id: str) -> int:
        """The number of this call's first entry on the board."""
        return self._first_seq.get(board_id, self._stored_seq[board_id] + 1)

    def latest_seq(self, board_id: str) -> int:
        return self._new_seq.get(board_id, self._stored_seq[board_id])

    def leave(self, board_id: str) -> None:
        """For a board that is being deleted, and so cannot be entered again after a pause."""
        self._locked.discard(board_id)

    def next_seq(self, board_id: str) -> int:
        if not self.holds(board_id):
            raise RuntimeError("history can be recorded only by a write, on a board that it has locked")
        self._new_seq[board_id] = self.latest_seq(board_id) + 1
        return self._new_seq[board_id]

    @contextmanager
    def savepoint(self, *, lazy: bool = False) -> Iterator[None]:
        """Around nested writes. If the block raises, it is as if it had never run, and the transaction goes on.

        With `lazy`, the database is not told until the block uses `conn` or `session`, which many never do.
        """
        self.flush()
        # Forget the locks too, because PostgreSQL releases those that were taken after the savepoint.
        kept = (dict(self.boards), dict(self.plugin_settings), dict(self._new_seq), set(self._locked))
        changes, callbacks = len(self.changes), len(self.on_rollback)
        try:
            with self._on_first_use(self._begin_nested):
                if not lazy:
                    self._open_savepoints()
                yield
        except BaseException:
            self.boards, self.plugin_settings, self._new_seq, self._locked = kept
            del self.changes[changes:]
            self.forget_since(callbacks)
            if self._session:
                self._session.expire_all()
            raise

    def forget_since(self, callbacks: int = 0) -> None:
        """After a rollback, take back what was noted in memory meanwhile, newest first."""
        while len(self.on_rollback) > callbacks:
            self.on_rollback.pop()()

    def _open_savepoints(self) -> None:
        waiting, self._unopened = self._unopened, []
        for open_savepoint in waiting:
            open_savepoint()

    @contextmanager
    def _on_first_use(self, savepoint: Callable[[], AbstractContextManager[object]]) -> Iterator[None]:
        with ExitStack() as stack:

            def open_savepoint() -> None:
                stack.enter_context(savepoint())

            self._unopened.append(open_savepoint)
            try:
                yield
            finally:
                if open_savepoint in self._unopened:
                    self._unopened.remove(open_savepoint)

    @contextmanager
    def _begin_nested(self) -> Iterator[None]:
        with self.session.begin_nested():
            # The session makes its savepoint only when first used, which is too late for `conn`.
            self.session.connection()
            yield

    @contextmanager
    def surviving_errors(self) -> Iterator[None]:
        """Around a plugin's reads, so that their failure leaves the transaction usable."""
        self.flush()
        with self._on_first_use(lambda: self.database.surviving_errors(self._conn)):
            yield

    @contextmanager
    def released(self) -> Iterator[None]:
        """Give the connection back meanwhile, and go on in a new snapshot, if the caller still has their boards."""
        if self.holder is None or self.writes:
            raise RuntimeError("only an operation that is marked slow, and called from a door, can wait outside")
        if self._session:
            self._session.close()
            self._session = None
        self.holder.close()
        try:
            yield
        finally:
            # Reconnect even after an error, because the operation may catch the error and go on using the database.
            self._conn = self.holder.enter_context(self.database.read())
            self.now, self._visible = clock.now(), None
            if self.last_entered:
                self.reload(self.last_entered)

    def commit_and_go_on(self) -> None:
        """Commit, let other writers in, and lock the same boards again, if the caller still has their role there."""
        assert self.holder
        self.finish()
        if self._session:
            self._session.close()
            self._session = None
        self.holder.close()
        self.has_paused, self._read_ahead = True, None
        self._first_seq = {board_id: self.first_seq(board_id) for board_id in (*self._first_seq, *self._new_seq)}
        callbacks, self.on_commit, self.on_rollback, self.changes, self._new_seq = self.on_commit, [], [], [], {}
        for callback in callbacks:
            callback()
        self.database.make_way(time.monotonic() - self.began)
        self._conn = self.holder.enter_context(self.database.write())
        self.began, locked, self._locked = time.monotonic(), self._locked, set()
        for before in [self.boards[board_id] for board_id in sorted(locked)]:
            now = self.enter(before.id, needs_membership=before.id not in self._without_membership)
            if (now.role, now.archived, now.assistants) != (before.role, before.archived, before.assistants):
                raise Conflict("Your role, or the board's settings, changed meanwhile.")

    def flush(self) -> None:
        # A plugin that has objects to flush has used `session`, so its savepoint is open.
        if self._session:
            self._session.flush()

    def finish(self) -> None:
        self.flush()
        for board_id, seq in self._new_seq.items():
            self.conn.execute(_SAVE_SEQ, {"board": board_id, "seq": seq})

    def _remember(self, rows: Sequence[Sequence[Any]]) -> Board:
        board_id, title, time_zone, archived, assistants, last_seq, key, preset, *_, role = rows[0]
        switches, follows = {}, {}
        for *_, plugin, enabled, settings, followed, _role in rows:
            if plugin:
                self.plugin_settings[board_id, plugin] = settings
            if enabled is not None:
                switches[plugin] = enabled
            if followed:
                follows[plugin] = followed
        self._stored_seq[board_id] = last_seq
        plugins, as_plugin = self._switched_on(switches), self.caller.as_plugin
        board = self.boards[board_id] = Board(
            id=board_id,
            title=title,
            time_zone=time_zone,
            today=self.now.astimezone(ZoneInfo(time_zone)).date(),
            archived=archived,
            role=as_plugin.role if as_plugin and self.caller.through in plugins else Role(role),
            plugins=plugins,
            assistants=assistants,
            key=key,
            preset=preset,
            follows=follows,
        )
        return board
