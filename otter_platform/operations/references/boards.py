from sqlalchemy import Connection, bindparam, false, or_, select

from otter_platform.model.errors import Ambiguous, NoSuchBoard
from otter_platform.model.text import listed, name_key, quoted
from otter_platform.operations.references.kind import Kind
from otter_platform.operations.transaction import NO_SUCH_BOARD, Transaction
from otter_platform.operations.visibility import IS_CALLERS, caller_values
from otter_platform.storage.schema import boards, members

_MATCHING = (
    select(*boards.c["id", "title", "archived"])
    .join(members)
    .where(IS_CALLERS, or_(boards.c.id == bindparam("text"), boards.c.title_key == bindparam("key")))
    .order_by(boards.c.created_at)
)


def locate_board(txn: Transaction, value: str | int) -> str:
    text = str(value)
    if text.startswith("b_") and txn.read_ahead(board_id=text):
        return text
    rows = txn.conn.execute(_MATCHING, {"text": text, "key": name_key(text), **caller_values(txn.caller)}).all()
    # An id wins over a title, so nobody can capture calls by naming their board after another's id.
    rows = [row for row in rows if row.id == text] or rows
    if not rows:
        raise NoSuchBoard(f"{NO_SUCH_BOARD} {your_boards(txn)}")
    if len(rows) > 1:
        choices = (f"{quoted(row.title)} ({row.id}{', archived' if row.archived else ''})" for row in rows)
        raise Ambiguous(f"More than one board fits: {listed(choices)}. Give its id.")
    return str(rows[0].id)


def any_board(conn: Connection, reference: str, *, by_title: bool) -> str:
    """The id of a board, whoever is on it. For the operator, and for plugins that work by themselves."""
    named = (boards.c.id == reference) | (boards.c.title_key == name_key(reference) if by_title else false())
    # A board that is still being imported has no members.
    ids = conn.scalars(select(boards.c.id).where(named, boards.c.id.in_(select(members.c.board_id)))).all()
    if not ids:
        raise NoSuchBoard(
            f"no such board: {quoted(reference)}. Give its id or its exact title." if by_title else NO_SUCH_BOARD
        )
    if len(ids) > 1:
        raise Ambiguous(f"More than one board has that title: {listed(ids)}. Give the id.")
    return str(ids[0])


def your_boards(txn: Transaction) -> str:
    titles = [quoted(board.title) for board in txn.visible_boards() if not board.archived]
    return f"Your boards: {listed(titles)}." if titles else "You have no boards."


BOARD = Kind("id or title", find=lambda txn, board_id, _value: txn.boards[board_id], locate=locate_board)
