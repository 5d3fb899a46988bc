"""What the dispatcher needs to know about a type of reference."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from otter_platform.operations.transaction import Transaction

LONGEST = 1_000


def as_reference(value: object) -> str | int:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError("must be text or a whole number")
    if not str(value).strip():
        raise ValueError("cannot be empty")
    if len(str(value)) > LONGEST:
        raise ValueError(f"is longer than any name ({LONGEST:,} characters)")
    return value


# Advertised as text alone, because some clients cannot take a choice of types.
Reference = Annotated[str | int, PlainValidator(as_reference), WithJsonSchema({"type": "string"})]


@dataclass(frozen=True)
class Kind:
    help: str
    # Finds the referenced object on the given board only.
    find: Callable[[Transaction, str, str | int], Any]
    # The id of its board, for the kinds that can be named without one.
    locate: Callable[[Transaction, str | int], str] | None = None
