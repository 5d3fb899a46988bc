"""Every operation that this server has, in a stable order."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from otter_platform.model.errors import NotFound, PluginError
from otter_platform.model.text import quoted
from otter_platform.operations.operation import ExternalOperation, Operation

EXTERNAL_ROUTE = "/api/tools/"
GROUP_THREADS = 16  # for each group of external tools, at each door


class ExternalTools:
    """The tools that come and go while the server runs, in groups. A built-in feature provides them; this has none."""

    def __iter__(self) -> Iterator[ExternalOperation]:
        return iter(())

    @property
    def changes(self) -> int:
        """Rises whenever tools come or go."""
        return 0

    def group_of(self, name: str) -> str | None:
        return None

    def get(self, name: str) -> ExternalOperation | None:
        return None


class Registry:
    """Going through it gives the operations that are fixed at start. `external` has those that come and go."""

    def __init__(self, operations: Iterable[Operation]) -> None:
        self._by_name = {operation.name: operation for operation in operations}
        self._by_function = {operation.function: operation for operation in self}
        self.external = ExternalTools()

    def __iter__(self) -> Iterator[Operation]:
        return iter(self._by_name.values())

    def get(self, name: str) -> Operation | None:
        return self._by_name.get(name) or self.external.get(name)

    def find(self, wanted: str | Callable[..., Any]) -> Operation:
        if not isinstance(wanted, str):
            if wanted not in self._by_function:
                name = getattr(wanted, "__name__", repr(wanted))
                raise PluginError(f"{name} is not an operation", "Put @plugin.operation above it, as its top decorator")
            return self._by_function[wanted]
        if operation := self.get(wanted):
            return operation
        raise no_such("tool", wanted, self._hint(wanted[:100]))

    def _hint(self, wanted: str) -> str:
        """One that takes things away must act on the same thing: delete_card never leads to delete_board."""
        thing = wanted.rpartition("_")[2]
        safe = [each.name for each in self if not each.destructive or each.name.endswith(f"_{thing}")]
        if close := get_close_matches(wanted, safe, n=1, cutoff=0.8):
            return f"Did you mean {close[0]}?"
        return "discover_tools finds them by a word, such as what they act on."


def no_such(noun: str, name: str, hint: str) -> NotFound:
    return NotFound(f"no such {noun}: {quoted(name.encode(errors='replace').decode())}. {hint}", missing=noun)


def check_no_clash(taken: Iterable[Operation], new: Iterable[Operation]) -> None:
    owners = {claim: operation for operation in taken for claim in _claims(operation)}
    for operation in new:
        for claim in _claims(operation):
            if other := owners.get(claim):
                owner = f"the plugin {other.plugin}" if other.plugin else "the core"
                raise PluginError(
                    f"{claim} of {operation.plugin or 'the core'} is already taken by {owner}",
                    "Rename it, or leave one of the two out with OTTER_PLUGINS_OFF",
                )
            owners[claim] = operation


def _claims(operation: Operation) -> list[str]:
    routes = (re.sub(r"\{\w+\}", "{…}", str(route)) for route in operation.routes)
    return [f"the tool {operation.name}", *(f"the route {route}" for route in routes)]


def clashes(one: Operation, others: Iterable[Operation]) -> bool:
    return any(not set(_claims(one)).isdisjoint(_claims(other)) for other in others)
