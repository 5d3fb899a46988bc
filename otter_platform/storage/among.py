"""`column IN (many ids)` as one parameter. SQLAlchemy would spell out a placeholder for each id, on every call."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Dialect,
    ForeignKeyConstraint,
    Integer,
    SQLColumnExpression,
    TableValuedAlias,
    Text,
    TypeDecorator,
    bindparam,
    sql,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import NullType


def among(
    column: SQLColumnExpression[Any], parameter: str = "ids", *, values: Collection[str] | None = None
) -> ColumnElement[bool]:
    """Whether the column holds one of `values`, or else of the texts that the statement is run with by that name."""
    texts = bindparam(parameter, type_=_Texts()) if values is None else bindparam(None, values, _Texts())
    return _Among(column, texts).as_comparison(1, 2)


def rows_of(parameter: str) -> TableValuedAlias:
    """A table whose `value` is each text of the JSON list that the statement is run with by that name.

    For a statement that looks for the same ids in many tables, where SQLite would build an index for each `among`.
    """
    return _Rows(bindparam(parameter, type_=Text)).table_valued(sql.column("value", Text))


def refers_to(key: ForeignKeyConstraint, which: ColumnElement[bool]) -> ColumnElement[bool]:
    """Whether a row's foreign key names one of the rows that fit the condition."""
    parents = sql.select(*(each.column for each in key.elements)).where(which)
    return sql.tuple_(*(each.parent for each in key.elements)).in_(parents)


def unindexed(text: ColumnElement[str]) -> ColumnElement[str]:
    """The same text, in a form for which the database considers no index.

    Given a board and a few ids, SQLite would otherwise walk the board's index, and not look the ids up.
    """
    return text.concat(sql.literal_column("''", Text))


def place_in(text: str, part: ColumnElement[str]) -> ColumnElement[int]:
    """Where the part first stands in the text, counted from 1."""
    return _Place(text, part)


class _Place(FunctionElement[int]):
    inherit_cache = True
    type = Integer()


@compiles(_Place)
def _place_spelt(element: _Place, compiler: SQLCompiler, **options: Any) -> str:
    return (
        f"{'instr' if compiler.dialect.name == 'sqlite' else 'strpos'}({compiler.process(element.clauses, **options)})"
    )


class _Rows(FunctionElement[str]):
    inherit_cache = True
    name = "given"


@compiles(_Rows)
def _rows_spelt(element: _Rows, compiler: SQLCompiler, **options: Any) -> str:
    texts = compiler.process(element.clauses, **options)
    if compiler.dialect.name == "sqlite":
        return f"json_each({texts})"
    # PostgreSQL expects 10 rows of an array that it cannot see, so it looks each id up and scans no table.
    return f"(SELECT unnest(ARRAY(SELECT json_array_elements_text({texts}::json))) AS value)"


class _Texts(TypeDecorator[Iterable[str]]):
    impl = NullType  # so that PostgreSQL is sent no cast, and reads the text as the array that it expects
    cache_ok = True

    def process_bind_param(self, value: Iterable[str] | None, dialect: Dialect) -> object:
        texts = list(value or ())
        if dialect.name == "sqlite":
            return json.dumps(texts)
        # Many times quicker than psycopg's own way of writing an array.
        escaped = "\0".join(texts).replace("\\", "\\\\").replace('"', '\\"')
        return '{"' + escaped.replace("\0", '","') + '"}' if texts else "{}"


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _spelt(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    value, texts = (compiler.process(each, **options) for each in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"({value} IN (SELECT value FROM json_each({texts})))"
    return f"({value} = ANY({texts}))"
