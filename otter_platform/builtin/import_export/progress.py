"""Runs an import completely or not at all. Its row in `imports` lets any worker report on it, or clean up after it."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from otter_platform.background.after_commit import follow_import
from otter_platform.background.periodic import periodic
from otter_platform.boards.deleting_boards import delete_hidden_board
from otter_platform.builtin.import_export import limits
from otter_platform.builtin.import_export.import_plan import EarlierBoard, Plan, Report
from otter_platform.builtin.import_export.loader import Loader
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.errors import Conflict, OtterError, TooOften
from otter_platform.model.ids import new_id
from otter_platform.model.records import Caller
from otter_platform.model.text import quoted
from otter_platform.operations.dispatcher import as_otter_error
from otter_platform.storage.database import Database, DatabaseUnavailableError
from otter_platform.storage.schema import boards, members, people
from otter_platform.storage.schema.imports import imports, stand_ins

log = logging.getLogger(__name__)

SILENT_FOR = timedelta(minutes=5)  # a running import that has written nothing for this long has died
INTERRUPTED = "The import was interrupted, and nothing of it was kept. Send the file again."
REPLACED = "The same file was sent again, and that import has taken this one's place."
_FAILURES_KEPT = timedelta(days=1)
_PAUSE_SHARE = 0.25
_MANY_ROWS = 1_000


class AlreadyImported(Conflict):
    code = "already_imported"


@dataclass(frozen=True)
class Import:
    id: str
    board_id: str
    caller: Caller
    by_address: bool = False  # the person was named by someone else, so their membership waits for a verified address


def earlier_board(conn: Connection, person_id: str, fingerprint: str) -> EarlierBoard | None:
    """The board that this person made from the same file, if they are still on it."""
    query = select(*boards.c["id", "title"]).join(members).join(imports, imports.c.board_id == boards.c.id)
    query = query.where(members.c.person_id == person_id, _of_file(person_id, fingerprint))
    row = conn.execute(query.order_by(imports.c.updated_at.desc())).first()
    return EarlierBoard(id=row.id, title=row.title) if row else None


def begin(conn: Connection, caller: Caller, fingerprint: str, *, again: bool, by_address: bool = False) -> Import:
    person = caller.person
    # One person's imports begin one at a time, so that two of one file cannot both go ahead.
    conn.execute(select(people.c.id).where(people.c.id == person.id).with_for_update(key_share=True))
    # Fail any running import of the same file, which may have just died. If it is alive, it stops at its next batch.
    _fail(conn, _of_file(person.id, fingerprint), Conflict(REPLACED))
    if not again and (earlier := earlier_board(conn, person.id, fingerprint)):
        message = f"This file was already imported, as {quoted(earlier['title'])}. For another copy, use `again`."
        raise AlreadyImported(message, board_id=earlier["id"], title=earlier["title"])
    alive = (imports.c.state == "running", imports.c.updated_at > clock.now() - SILENT_FOR)
    running = conn.execute(select(func.count()).where(imports.c.person_id == person.id, *alive)).scalar_one()
    if running >= limits.RUNNING_AT_ONCE:
        raise TooOften(f"You have {running} imports running. Wait until one has ended.")
    started = Import(new_id("i"), new_id("b"), caller, by_address)
    row = {"id": started.id, "board_id": started.board_id, "person_id": person.id, "fingerprint": fingerprint}
    conn.execute(insert(imports), row | {"state": "running", "updated_at": clock.now()})
    return started


def run(
    platform: Platform,
    started: Import,
    make_plan: Callable[[], Plan],
    progress: Callable[[int, int], object] = lambda written, total: None,
) -> Report:
    """Run the import. If it fails, its rows are removed: at once, or by the next sweep if this process dies."""
    database = platform.database
    try:
        with _showing_life(database, started):
            plan = make_plan()
        loader, written = Loader(plan, started.board_id, started.caller.person), 0
        for batch in loader.batches():
            with database.write() as conn:
                began = time.monotonic()
                _carry_on(conn, started, written=written, total=loader.total)
                written += batch(conn)
            progress(written, loader.total)
            database.make_way((time.monotonic() - began) * _PAUSE_SHARE)
        if written >= _MANY_ROWS:
            database.note_growth()
        report = plan.report.copy()
        report["board_id"], report["url"] = started.board_id, f"{platform.settings.base_url}/boards/{started.board_id}"
        with database.write() as conn:
            _carry_on(conn, started, written=written, state="done", outcome=report)
            action = f"imported the board ({report['format']})"
            loader.reveal(conn, action, started.caller, by_address=started.by_address)
            follow_import(platform, conn, started.board_id)
    except BaseException as error:
        known = as_otter_error(error) if isinstance(error, Exception) else Conflict(INTERRUPTED)
        with suppress(DatabaseUnavailableError):
            with database.write() as conn:
                _fail(conn, imports.c.id == started.id, known)
            sweep(platform)
        if isinstance(error, Exception):
            raise known from None
        raise
    return report


@contextmanager
def _showing_life(database: Database, started: Import) -> Iterator[None]:
    """Checking a large file writes nothing for minutes, which a sweep would take for the import's death."""
    over = threading.Event()

    def beat() -> None:
        while not over.wait(SILENT_FOR.total_seconds() / 5):
            with suppress(Conflict, DatabaseUnavailableError), database.write() as conn:
                _carry_on(conn, started)

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        over.set()


@periodic(seconds=60)
def sweep(platform: Platform) -> None:
    """Remove the hidden boards of imports that failed or died."""
    database, now = platform.database, clock.now()
    silent = imports.c.updated_at < now - SILENT_FOR
    # A finished import's report has names and titles, so it is kept for only as long as its board.
    old = (imports.c.updated_at < now - _FAILURES_KEPT) | (imports.c.state == "done")
    has_no_board = ~select(boards.c.id).where(boards.c.id == imports.c.board_id).exists()
    with database.read() as conn:
        died, left = (
            silent & (imports.c.state == "running"),
            (imports.c.state == "failed") & imports.c.board_id.is_not(None),
        )
        if not conn.execute(select(imports.c.id).where(died | left | (old & has_no_board))).first():
            return
    with database.write() as conn:
        _fail(conn, silent, Conflict(INTERRUPTED))
        hidden = conn.execute(select(*imports.c["id", "board_id"]).where(left)).all()
    for import_id, board_id in hidden:
        with database.read() as conn:
            its_people = conn.scalars(select(stand_ins.c.person_id).filter_by(board_id=board_id)).all()
        delete_hidden_board(platform, board_id)
        with database.write() as conn:
            conn.execute(delete(people).where(people.c.id.in_(its_people)))
            conn.execute(update(imports).where(imports.c.id == import_id).values(board_id=None))
    with database.write() as conn:
        conn.execute(delete(imports).where(old, has_no_board))


def _of_file(person_id: str, fingerprint: str) -> ColumnElement[bool]:
    return (imports.c.person_id == person_id) & (imports.c.fingerprint == fingerprint)


def _carry_on(conn: Connection, started: Import, **values: Any) -> None:
    """Record progress, or raise if the import was given up. Each transaction calls this before it writes."""
    ours = update(imports).where(imports.c.id == started.id, imports.c.state == "running")
    if not conn.execute(ours.values(updated_at=clock.now(), **values)).rowcount:
        outcome = conn.scalar(select(imports.c.outcome).where(imports.c.id == started.id))
        raise Conflict(outcome["message"] if outcome else INTERRUPTED)


def _fail(conn: Connection, which: ColumnElement[bool], error: OtterError) -> None:
    values = {"state": "failed", "outcome": error.as_json()["error"], "updated_at": clock.now()}
    conn.execute(update(imports).where(which, imports.c.state == "running").values(values))
