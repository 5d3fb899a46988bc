"""A call kept for later, such as the one that reverses a change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic_core import PydanticSerializationError, to_jsonable_python

from otter_platform.model.errors import PluginError
from otter_platform.model.records import Board, BoardList, Card, Label, Member, Person
from otter_platform.operations.registry import Registry
from otter_platform.storage.plugin_tables import Table


@dataclass(frozen=True)
class Call:
    operation: str | Callable[..., Any]
    arguments: Mapping[str, Any]

    def spelt_out(self, registry: Registry) -> tuple[str, dict[str, Any]]:
        """The operation's name and its arguments, as a door would send them."""
        operation = registry.find(self.operation)
        try:
            return operation.name, {key: _plain(value) for key, value in self.arguments.items()}
        except (PydanticSerializationError, AttributeError) as error:
            cause = f"a call of {operation.name} has an argument that cannot be stored ({error})"
            raise PluginError(
                cause, "Give plain values, the core's records, or your own rows that have an id"
            ) from None


def call(operation: str | Callable[..., Any], /, **arguments: Any) -> Call:
    """Name an operation, by its function or its tool name, and its arguments as callers name them."""
    return Call(operation, arguments)


def _plain(value: Any) -> Any:
    if isinstance(value, Card | Board | BoardList):
        return value.id
    if isinstance(value, Table):
        return getattr(value, "id")  # noqa: B009 (only the tables that are references have one)
    if isinstance(value, Member | Person):
        return value.email
    if isinstance(value, Label):
        return value.name  # a label that is removed and made again has a new id
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return to_jsonable_python(value)
