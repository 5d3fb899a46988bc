"""Deleting a board for good. It vanishes at once, and its rows then go in short batches."""

import time

from sqlalchemy import Connection, delete, select, update

from otter_platform.background.periodic import periodic
from otter_platform.boards.cards import Gone
from otter_platform.boards.erase_card import delete_some_files, forget_copies
from otter_platform.host.core import core
from otter_platform.host.platform import Platform, platform_of
from otter_platform.model.erasure import Erasure
from otter_platform.model.roles import OWNER
from otter_platform.model.text import quoted
from otter_platform.operations import pausing
from otter_platform.operations.context import Context
from otter_platform.storage.bulky_rows import delete_some_departed_rows
from otter_platform.storage.schema import activity, boards, cards, connections, invitations, jobs, lists, members
from otter_platform.storage.schema.history import departed_rows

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
    platform = platform_of(ctx)
    while _delete_some_rows(platform, ctx.conn, board_id):
        if time.monotonic() - ctx.txn.began >= pausing.TURN_SECONDS and not pausing.make_way(ctx):
            break  # a call that needed approval cannot pause, so the rest is left to `finish_deleting_boards`
    return Gone(id=board_id, deleted=True)


def _delete_some_rows(platform: Platform, conn: Connection, board_id: str) -> bool:
    """Of a board that nobody can see. Gives whether any are left."""
    platform.database.lock_board(conn, board_id)
    for key, most in ROWS_AT_ONCE:
        ids = conn.scalars(select(key).where(key.table.c.board_id == board_id).limit(most)).all()
        if ids and delete_some_files(platform, conn, {key.table.name: ids}):
            return True
        if conn.execute(delete(key.table).where(key.in_(ids))).rowcount == most:
            return True
    doomed = {boards.name: [board_id], lists.name: select(lists.c.id).where(lists.c.board_id == board_id)}
    if delete_some_files(platform, conn, doomed):
        return True
    if delete_some_departed_rows(conn, departed_rows.c.board_id == board_id):
        return True
    conn.execute(delete(boards).where(boards.c.id == board_id))
    return False


def delete_hidden_board(platform: Platform, board_id: str) -> None:
    platform.database.write_in_turns(lambda conn: _delete_some_rows(platform, conn, board_id))


@periodic(seconds=60)
def finish_deleting_boards(platform: Platform) -> None:
    """For a deletion that could not pause, or whose worker died in the middle."""
    with platform.database.read() as conn:
        board_ids = conn.scalars(select(boards.c.id).where(boards.c.deleted)).all()
    for board_id in board_ids:
        delete_hidden_board(platform, board_id)
