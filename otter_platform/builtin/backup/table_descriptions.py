"""Describes a table in terms that both databases share, so that a restore can create it without its migrations."""

import re
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from otter_platform.storage.columns import Serial

Description = dict[str, Any]

# A subclass comes before its base.
_KINDS: dict[str, tuple[Any, sa.types.TypeEngine[Any]]] = {
    "json": (sa.JSON, sa.JSON()),
    "bytes": (sa.LargeBinary, sa.LargeBinary()),
    "boolean": (sa.Boolean, sa.Boolean()),
    "integer": (sa.Integer, Serial),
    "float": (sa.Float, sa.Double()),
    "decimal": (sa.Numeric, sa.Numeric()),
    "moment": (sa.DateTime, sa.DateTime(timezone=True)),
    "date": (sa.Date, sa.Date()),
    "time": (sa.Time, sa.Time()),
    "interval": (postgresql.INTERVAL, sa.Interval()),
    "uuid": (sa.Uuid, sa.Uuid()),
    "text": (object, sa.Text()),
}
_CONSTANT = re.compile(r"\(?(-?[\d.]+|true|false|CURRENT_TIMESTAMP|'(?:[^']|'')*')\)?(::[\w ]+)?", re.IGNORECASE)


def describe(table: sa.Table) -> Description:
    return {
        "name": table.name,
        "columns": [_column(each) for each in table.c if each.computed is None],
        "primary_key": _named(table.primary_key),
        "unique": [_named(each) for each in table.constraints if isinstance(each, sa.UniqueConstraint)],
        "indexes": [_named(each) | {"unique": bool(each.unique)} for each in table.indexes if _is_plain(each)],
        "foreign_keys": [
            _named(each) | {"to": [key.target_fullname for key in each.elements], "on_delete": each.ondelete}
            for each in table.foreign_key_constraints
        ],
    }


def table_from(described: Description, metadata: sa.MetaData) -> sa.Table:
    parts: list[Any] = [
        sa.Column(each["name"], _KINDS[each["kind"]][1], nullable=each["nullable"], server_default=_default(each))
        for each in described["columns"]
    ]
    parts.append(sa.PrimaryKeyConstraint(*described["primary_key"]["columns"], name=described["primary_key"]["name"]))
    parts += [sa.UniqueConstraint(*each["columns"], name=each["name"]) for each in described["unique"]]
    parts += [sa.Index(each["name"], *each["columns"], unique=each["unique"]) for each in described["indexes"]]
    parts += [
        sa.ForeignKeyConstraint(each["columns"], each["to"], name=each["name"], ondelete=each["on_delete"])
        for each in described["foreign_keys"]
    ]
    return sa.Table(described["name"], metadata, *parts)


def _column(column: sa.Column[Any]) -> Description:
    kind = next(name for name, (base, _) in _KINDS.items() if isinstance(column.type, base))
    default = str(getattr(column.server_default, "arg", "")).replace("now()", "CURRENT_TIMESTAMP")
    constant = _CONSTANT.fullmatch(default)
    return {"name": column.name, "kind": kind, "nullable": column.nullable, "default": constant and constant[1]}


def _default(column: Description) -> Any:
    if not (constant := _CONSTANT.fullmatch(column["default"] or "")):
        return None
    if column["kind"] == "boolean":
        return sa.true() if constant[1].strip("'").lower() in ("1", "true") else sa.false()
    return sa.literal_column(constant[1])


def _named(key: Any) -> Description:
    return {"name": key.name, "columns": [each.name for each in key.columns]}


def _is_plain(index: sa.Index) -> bool:
    """Not partial, and not on an expression."""
    is_partial = any(name.endswith("_where") and value is not None for name, value in index.dialect_kwargs.items())
    return not is_partial and all(isinstance(each, sa.Column) for each in index.expressions)
