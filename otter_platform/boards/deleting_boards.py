"""Deleting a board for good. It vanishes at once, and its rows then go in short batches."""

import time

from sqlalchemy import Connection, delete, select, update

from otter_platform.background.periodic import periodic
from otter_platform.boards.cards import Gone
from otter_platform.boards.erase_card import forget_copies
from otter_platform.host.core import core
from otter_platform.host.platform import Platform
from otter_platform.model.erasure import Erasure
from otter_platform.model.roles import OWNER
from otter_platform.model.text import quoted
from otter_platform.operations.context import Context
from otter_platform.operations.pausing import make_way
from otter_platform.storage.schema import activity, boards, cards, connections, invitations, jobs, members

ROWS_AT_ONCE = ((activity.c.serial, 2_000), (cards.c.id, 100))


def _question(ctx: Context) -> str:
    return f"Delete the board {quoted(ctx.board.title)} for good, with all its cards and history, for everyone."


@core.operation(
    "DELETE /api/boards/{board}", role=OWNER, irreversible=True, confirm=_question, listed=False, on_archived=True
)
def delete_board(ctx: Context) -> Gone:
    """Delete a board for good, with its cards and history. Prefer archive_board."""
    board_id = ctx.board.id
    forget_copies(ctx, Erasure(board_id))
    ctx.conn.execute(update(boards).where(boards.c.id == board_id).values(deleted=True, archived=True))
    for table in (members, invitations, connections, jobs):
        ctx.conn.execute(delete(table).where(table.c.board_id == board_id))
    ctx.txn.leave(board_id)
    while delete_some_rows(ctx.conn, board_id):
        make_way(ctx)
    return Gone(id=board_id, deleted=True)


def delete_some_rows(conn: Connection, board_id: str) -> bool:
    """Of a board that nobody can see. Gives whether any are left."""
    for key, most in ROWS_AT_ONCE:
        some = select(key).where(key.table.c.board_id == board_id).limit(most)
        if conn.execute(delete(key.table).where(key.in_(some))).rowcount == most:
            return True
    conn.execute(delete(boards).where(boards.c.id == board_id))
    return False


@periodic(seconds=600)
def finish_deleting_boards(platform: Platform) -> None:
    """For a deletion whose worker died in the middle."""
    database = platform.database
    with database.read() as conn:
        board_ids = conn.scalars(select(boards.c.id).where(boards.c.deleted)).all()
    for board_id in board_ids:
        is_left = True
        while is_left:
            began = time.monotonic()
            with database.write() as conn:
                database.lock_board(conn, board_id)
                is_left = delete_some_rows(conn, board_id)
            database.make_way(time.monotonic() - began)
