"""A column's values as a document holds them, and back. What comes back is checked against the column's type."""

import math
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Literal
from uuid import UUID

import sqlalchemy as sa
from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictBytes, StrictStr, TypeAdapter
from pydantic_core import to_jsonable_python
from sqlalchemy.engine.default import DefaultDialect

from otter_platform.model import limits
from otter_platform.model.document import Moment
from otter_platform.storage.columns import UtcTime

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_LONGEST_KEY_BYTES = 2_000  # PostgreSQL cannot index much more


@dataclass(frozen=True)
class Codec:
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]  # raises ValueError


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def plain_json(value: Any, depth: int = 0) -> Any:
    """The value, fit for a JSON column of either database."""
    if isinstance(value, str):
        return storable(value)
    if depth > limits.NESTING:
        raise ValueError(f"is nested more than {limits.NESTING} deep")
    if isinstance(value, dict):
        return {storable(str(key)): plain_json(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain_json(each, depth + 1) for each in value]
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError("holds a number that is not finite")
    return value if value is None or isinstance(value, int | float) else to_jsonable_python(value)


@cache
def codec_of(column: sa.Column[Any]) -> Codec | None:
    """None for a type that a document cannot hold."""
    keys = [*column.table.indexes, *column.table.constraints]
    indexed = any(column.name in getattr(key, "columns", ()) for key in keys)
    return _codec(column.type, indexed)


def _codec(kind: sa.types.TypeEngine[Any], indexed: bool) -> Codec | None:
    if isinstance(kind, sa.PickleType):
        return None  # loading a pickle from a file would run its code
    if isinstance(kind, sa.TypeDecorator) and not isinstance(kind, UtcTime | sa.Interval):
        inner = _codec(kind.impl_instance, indexed)
        return inner and _decorated(kind, inner)
    if isinstance(kind, sa.JSON):
        return Codec(lambda value: value, plain_json)
    if isinstance(kind, sa.LargeBinary):
        decoded = BeforeValidator(lambda value: b64decode(value, validate=True) if isinstance(value, str) else value)
        return Codec(
            lambda value: b64encode(value).decode(), TypeAdapter(Annotated[StrictBytes, decoded]).validate_python
        )
    annotation = _annotation(kind, indexed)
    return annotation and Codec(to_jsonable_python, TypeAdapter(annotation).validate_python)


def _decorated(kind: sa.TypeDecorator[Any], inner: Codec) -> Codec:
    """A type of the plugin's own travels as what it stores."""

    def through(method: Callable[[Any, sa.Dialect], Any], value: Any) -> Any:
        try:
            return method(value, DefaultDialect())
        except NotImplementedError:
            return value
        except Exception as error:
            raise ValueError(f"is not a value of its type ({type(error).__name__})") from error

    return Codec(
        lambda value: inner.write(through(kind.process_bind_param, value)),
        lambda value: through(kind.process_result_value, inner.read(value)),
    )


def _annotation(kind: sa.types.TypeEngine[Any], indexed: bool) -> Any:
    match kind:
        case sa.Enum():
            return kind.enum_class or Literal[tuple(kind.enums)]
        case sa.String():
            return Annotated[StrictStr, BeforeValidator(_text(indexed)), Field(max_length=kind.length)]
        case sa.Boolean():
            return StrictBool
        case sa.Integer():
            bits = 63 if isinstance(kind, sa.BigInteger) else 15 if isinstance(kind, sa.SmallInteger) else 31
            return Annotated[int, Field(strict=True, ge=-(2**bits), lt=2**bits)]
        case sa.Float():
            return Annotated[float, Field(allow_inf_nan=False)]
        case sa.Numeric():
            return Annotated[Decimal, Field(allow_inf_nan=False, max_digits=kind.precision or 1_000)]
        case sa.Interval():
            return timedelta
        case UtcTime():
            return Moment
        case sa.DateTime():
            return Moment if kind.timezone else datetime
        case sa.Date():
            return date
        case sa.Time():
            return time
        case sa.Uuid():
            return UUID if kind.as_uuid else Annotated[UUID, AfterValidator(str)]
    return None


def _text(indexed: bool) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        text = storable(value)
        if indexed and len(text.encode()) > _LONGEST_KEY_BYTES:
            raise ValueError("is too long for a key")
        return text

    return check
