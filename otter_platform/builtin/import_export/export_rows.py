"""Copying a board's rows out of a plugin's tables, knowing nothing but their keys."""

from collections.abc import Container, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, or_, select, tuple_

from otter_platform.builtin.import_export.shapes import Key, Row, Shape
from otter_platform.builtin.import_export.stored import Stored
from otter_platform.model.document import Document
from otter_platform.storage.schema import cards, lists

Tables = dict[Shape, list[Row]]


def rows_of(conn: Connection, document: Document, shapes: Sequence[Shape], *, with_people: bool) -> Tables:
    """The plugin's rows that belong to the document's board, lists and cards. No key in them points outside it."""
    inside: dict[str, list[Row]] = {"boards": [{"id": document.id}]}
    inside |= {"lists": [{"id": each.id} for each in document.lists], "cards": [{"id": c.id} for c in document.cards]}
    by_name = {shape.name: shape for shape in shapes}
    for shape in shapes:
        inside[shape.name] = []
        if with_people or all(key.parent != "people" for key in shape.keys):
            inside[shape.name] = _selected(conn, shape, _on_board(shape, by_name, document.id))
            _prune(shape, inside, by_name)
    return {shape: inside[shape.name] for shape in shapes if inside[shape.name]}


def written(document: Document, tables: Tables) -> dict[str, list[Row]]:
    """As JSON, in an order and with serial numbers that do not depend on the database."""
    parts: list[Any] = [*document.people, *document.lists, *document.cards]
    places: dict[Any, int] = {part.id: place for place, part in enumerate(parts)}
    ranks: dict[Column[Any], dict[Any, int]] = {}
    result = {}
    for shape, rows in tables.items():

        def order(row: Row, shape: Shape = shape) -> list[Any]:
            found = []
            for column in shape.table.primary_key:
                origin, value = shape.origins.get(column.name), row.get(column.name)
                rank = ranks[origin][value] if origin in ranks else places.get(value, 0) if origin is not None else None
                is_own = origin is None or origin is column
                found.append((value if isinstance(value, int) else str(value)) if is_own else rank)
            return found

        rows.sort(key=order)
        for column in shape.generated:
            ranks[column] = {value: rank for rank, value in enumerate(dict.fromkeys(r[column.name] for r in rows), 1)}
        serials = {name: ranks[root] for name, root in shape.origins.items() if _is_serial(root) and root in ranks}
        result[shape.name] = [_written_row(shape, row, serials) for row in rows]
    return result


def _selected(conn: Connection, shape: Shape, which: ColumnElement[bool]) -> list[Row]:
    """Bytes stay in the database until they are written."""
    files = shape.file_columns
    columns = (each.is_not(None).label(each.name) if each.name in files else each for each in shape.columns)
    rows = [dict(row) for row in conn.execute(select(*columns).where(which)).mappings()]
    for row in rows if files else ():
        key = {each.name: row[each.name] for each in shape.table.primary_key}
        row |= {name: Stored(partial(_bytes, conn, shape.table.c[name], key)) if row[name] else None for name in files}
    return rows


def _bytes(conn: Connection, column: Column[bytes], key: Row) -> bytes:
    return conn.execute(select(column).filter_by(**key)).scalar_one()


def _on_board(shape: Shape, by_name: dict[str, Shape], board_id: str) -> ColumnElement[bool]:
    conditions = []
    for key in shape.keys:
        columns = [shape.table.c[name] for name in key.columns]
        if key.parent == "boards":
            conditions.append(columns[0] == board_id)
        elif key.parent in ("lists", "cards"):
            table = lists if key.parent == "lists" else cards
            conditions.append(columns[0].in_(select(table.c.id).where(table.c.board_id == board_id)))
        elif key.parent in by_name and key.parent != shape.name:
            parent = by_name[key.parent]
            wanted = select(*(parent.table.c[name] for name in key.parent_columns))
            conditions.append(tuple_(*columns).in_(wanted.where(_on_board(parent, by_name, board_id))))
    return or_(*conditions)


def _prune(shape: Shape, inside: dict[str, list[Row]], travelling: Container[str]) -> None:
    """Drop each row with a required key that points outside the export.

    An optional key that does so is cleared, and the row is dropped only if nothing else ties it to the board.
    """
    follows_a_card = any(key.parent == "cards" and not key.optional for key in shape.keys)
    count = None
    while count != len(inside[shape.name]):  # again, since a row may point at one that has just gone
        count = len(inside[shape.name])
        for key in shape.keys:
            if key.parent == "people":
                continue
            if key.parent == "boards" and follows_a_card:
                for row in inside[shape.name]:  # its card may have come from another board
                    row[key.columns[0]] = row[key.columns[0]] and inside["boards"][0]["id"]
            parents = {tuple(row[name] for name in key.parent_columns) for row in inside.get(key.parent, ())}
            inside[shape.name] = [row for row in inside[shape.name] if _stays(shape, key, row, parents)]
        inside[shape.name] = [row for row in inside[shape.name] if shape.is_on_board(row, travelling)]


def _stays(shape: Shape, key: Key, row: Row, parents: set[tuple[Any, ...]]) -> bool:
    if (value := key.value(row)) is None or value in parents:
        return True
    row.update({name: None for name in key.columns if shape.table.c[name].nullable})
    return key.optional


def _is_serial(column: Column[Any]) -> bool:
    return column is column.table.autoincrement_column


def _written_row(shape: Shape, row: Row, serials: dict[str, dict[Any, int]]) -> Row:
    def written(name: str, value: Any) -> Any:
        if value is None or isinstance(value, Stored):
            return value
        return serials[name][value] if name in serials else shape.codecs[name].write(value)

    return {name: written(name, value) for name, value in row.items()}
