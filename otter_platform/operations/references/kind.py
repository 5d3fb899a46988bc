"""What the dispatcher needs to know about a type of reference."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from otter_platform.model.argument_types import Reference, as_reference
from otter_platform.operations.transaction import Transaction

__all__ = ["Kind", "Reference", "as_reference"]


@dataclass(frozen=True)
class Kind:
    help: str
    # Finds the referenced object on the given board only.
    find: Callable[[Transaction, str, str | int], Any]
    # The id of its board, for the kinds that can be named without one.
    locate: Callable[[Transaction, str | int], str] | None = None
