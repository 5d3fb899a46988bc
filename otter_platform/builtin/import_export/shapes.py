"""What a plugin's models say about moving its rows: which tables belong to a board, and which columns are keys."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from sqlalchemy import Column, ColumnDefault, Connection, ForeignKeyConstraint, LargeBinary, String, Table, Uuid

from otter_platform.host.loading import revisions_of
from otter_platform.host.plugin import Plugin
from otter_platform.storage.column_values import Codec, codec_of
from otter_platform.storage.migrate import applied_to
from otter_platform.storage.plugin_tables import CORE_PARENTS

ON_A_BOARD = ("boards", "lists", "cards")
Row = dict[str, Any]


@dataclass(frozen=True)
class Key:
    """A foreign key."""

    columns: tuple[str, ...]
    parent: str
    parent_columns: tuple[str, ...]
    optional: bool

    def value(self, row: Row) -> tuple[Any, ...] | None:
        values = tuple(row.get(name) for name in self.columns)
        return None if None in values else values


@dataclass(frozen=True)
class Shape:
    table: Table

    @property
    def name(self) -> str:
        return self.table.name

    @cached_property
    def columns(self) -> list[Column[Any]]:
        """Those that a document holds."""
        return [each for each in self.table.c if not each.info.get("derived") and each.computed is None]

    @cached_property
    def file_columns(self) -> list[str]:
        """Those of bytes, which are moved one value at a time."""
        names = [each.name for each in self.columns if isinstance(each.type, LargeBinary) and not each.primary_key]
        return names if {each.name for each in self.table.primary_key} <= self.codecs.keys() else []

    @cached_property
    def codecs(self) -> dict[str, Codec]:
        return {each.name: codec for each in self.columns if (codec := codec_of(each))}

    @cached_property
    def keys(self) -> list[Key]:
        return sorted(map(_key, self.table.foreign_key_constraints), key=lambda key: key.columns)

    def is_on_board(self, row: Row, travelling: Container[str]) -> bool:
        """Whether a key of the row points at a board's data.

        If none does, the row belongs to the server. `travelling` holds the names of the plugin's exported tables.
        """
        held = (key.parent for key in self.keys if key.value(row) is not None and key.parent != self.name)
        return any(parent in ON_A_BOARD or parent in travelling for parent in held)

    @cached_property
    def origins(self) -> dict[str, Column[Any]]:
        """Map each column whose values an import replaces to the column where those values originate."""
        roots = {each.name: _root(each) for each in self.columns}
        return {name: root for name, root in roots.items() if root.table.name in CORE_PARENTS or _is_generated(root)}

    @cached_property
    def generated(self) -> list[Column[Any]]:
        return [each for each in self.columns if self.origins.get(each.name) is each]

    @property
    def serial(self) -> Column[int] | None:
        return self.table.autoincrement_column


@cache
def shapes_of(plugin: Plugin) -> tuple[list[Shape], list[str]]:
    """The tables that are exported with a board, parents first, and an explanation for each one that cannot be."""
    shapes: list[Shape] = []
    reachable, loadable, left_out = set(ON_A_BOARD), set(CORE_PARENTS), []
    for table in plugin.models.metadata.sorted_tables:
        shape = Shape(table)
        if table.name in CORE_PARENTS or not table.info.get("exported", True):
            continue
        if not any(key.parent in reachable for key in shape.keys):
            continue  # it belongs to the server, or to a person
        stranded = [
            key.columns[0] for key in shape.keys if key.parent not in (*loadable, table.name) and not key.optional
        ]
        if unfit := stranded + [each.name for each in shape.columns if each.name not in shape.codecs]:
            left_out.append(f"The table {table.name} was not exported, because its column {unfit[0]} cannot travel.")
            continue
        shapes.append(shape)
        reachable.add(table.name)
        loadable.add(table.name)
    return shapes, left_out


def installed_revision(conn: Connection, plugin: Plugin) -> str | None:
    return ",".join(sorted(applied_to(conn, revisions_of(plugin)))) or None if plugin.tables else None


def _key(constraint: ForeignKeyConstraint) -> Key:
    pairs = constraint.elements
    return Key(
        columns=tuple(each.parent.name for each in pairs),
        parent=constraint.referred_table.name,
        parent_columns=tuple(each.column.name for each in pairs),
        optional=any(each.parent.nullable for each in pairs),
    )


def _root(column: Column[Any]) -> Column[Any]:
    seen = {column}
    while further := [key.column for key in column.foreign_keys if key.column not in seen]:
        column = further[0]
        seen.add(column)
    return column


def _is_generated(column: Column[Any]) -> bool:
    if not column.primary_key:
        return False
    if column is column.table.autoincrement_column:
        return True
    has_maker = isinstance(column.default, ColumnDefault) and column.default.is_callable
    return isinstance(column.type, String | Uuid) and (has_maker or len(column.table.primary_key) == 1)
