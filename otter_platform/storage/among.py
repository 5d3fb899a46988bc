"""`column IN (many ids)` as one parameter. SQLAlchemy would spell out a placeholder for each id, on every call."""

import json
from collections.abc import Iterable
from typing import Any

from sqlalchemy import ARRAY, ColumnElement, Dialect, SQLColumnExpression, Text, TypeDecorator, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import TypeEngine


def among(column: SQLColumnExpression[Any], parameter: str = "ids") -> ColumnElement[bool]:
    """Whether the column holds one of the texts that the statement is run with, under that name."""
    return _Among(column, bindparam(parameter, type_=_Texts())).as_comparison(1, 2)


class _Texts(TypeDecorator[Iterable[str]]):
    impl = Text
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        return dialect.type_descriptor(Text() if dialect.name == "sqlite" else ARRAY(Text()))

    def process_bind_param(self, value: Iterable[str] | None, dialect: Dialect) -> object:
        texts = list(value or ())
        return json.dumps(texts) if dialect.name == "sqlite" else texts


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _spelt(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, texts = (compiler.process(each, **options) for each in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"({column} IN (SELECT value FROM json_each({texts})))"
    return f"({column} = ANY({texts}))"
