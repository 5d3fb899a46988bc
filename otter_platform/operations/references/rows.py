"""A plugin's own rows as references. The row's board, or its card's, decides who may reach it."""

import re
from functools import cache

from sqlalchemy import ColumnElement, select

from otter_platform.model.errors import Ambiguous, NotFound, PluginError
from otter_platform.model.text import listed, quoted
from otter_platform.operations.references.kind import Kind
from otter_platform.operations.transaction import Transaction
from otter_platform.operations.visibility import IS_CALLERS, caller_values
from otter_platform.storage.plugin_tables import Table
from otter_platform.storage.schema import cards, lists, members


@cache
def row_kind(model: type[Table]) -> Kind:
    columns = model.__table__.c
    board_id = _board_of(model)
    if board_id is None or "id" not in columns or columns.id.type.python_type is not str:
        raise PluginError(
            f"{model.__name__} is used as an argument, so the dispatcher must find its board",
            "Give it `id: Mapped[RowId]`, and a card_id, list_id or board_id column",
        )
    named_by, noun = model.__named_by__, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", model.__name__).lower()
    missing = f"no such {noun}. Give its {'name or its ' * bool(named_by)}id."

    def locate(txn: Transaction, value: str | int) -> str:
        query = select(members.c.board_id).join_from(model.__table__, members, members.c.board_id == board_id)
        query = query.where(IS_CALLERS, columns.id == str(value))
        if found := txn.conn.scalar(query, caller_values(txn.caller)):
            return str(found)
        boards = [each for each in txn.visible_boards() if not each.archived] if named_by else []
        if fitting := [each for each in boards if named_by(txn.session, each, str(value))]:
            if fitting[1:]:
                titles = listed(quoted(each.title) for each in fitting)
                raise Ambiguous(f"More than one board has a {noun} {quoted(value)}: {titles}. Give board.")
            return fitting[0].id
        raise NotFound(missing)

    def find(txn: Transaction, board: str, value: str | int) -> Table:
        row = txn.session.scalar(select(model).where(columns.id == str(value), board_id == board))
        if row := row or (named_by(txn.session, txn.boards[board], str(value)) if named_by else None):
            return row
        raise NotFound(missing)

    return Kind("id or name" if named_by else "id", find=find, locate=locate)


def _board_of(model: type[Table]) -> ColumnElement[str] | None:
    table = model.__table__
    # The card comes first: it can move to another board, and its rows go with it.
    for column, parent in (("card_id", cards), ("list_id", lists)):
        if column in table.c and not table.c[column].nullable:
            return select(parent.c.board_id).where(parent.c.id == table.c[column]).correlate(table).scalar_subquery()
    return table.c.get("board_id")
