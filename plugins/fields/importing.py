"""Holding imported definitions to the rules of `add_field`."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeGuard

from otter_platform.api import name_key
from otter_plugins.fields.model import (
    LONGEST_NAME,
    MOST_CHOICES,
    MOST_FIELDS,
    TYPES,
    WITH_CHOICES,
    Definition,
    new_choice,
    plugin,
)


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Definition.__tablename__]
    kept: dict[str, dict[str, Any]] = {}
    for row in sorted((row for row in rows if not row["removed"]), key=lambda row: row["position"]):
        if not _is_name(row["name"]) or row["kind"] not in TYPES or name_key(row["name"]) in kept:
            yield f'The field "{row["name"][:LONGEST_NAME]}" was left out: its name or its kind cannot be used.'
        elif len(kept) == MOST_FIELDS:
            yield f'The field "{row["name"]}" was left out: a board can have {MOST_FIELDS} of its own.'
        else:
            given = row.get("choices") if row["kind"] in WITH_CHOICES and isinstance(row.get("choices"), list) else []
            given = [each for each in given or () if not (isinstance(each, dict) and each.get("removed"))]
            row |= {"choices": _choices(given), "position": len(kept)}
            kept[name_key(row["name"])] = row
            if lost := len(given) - len(row["choices"]):
                yield f'Choices of "{row["name"]}" left out, as repeated, too long or past {MOST_CHOICES}: {lost:,}.'
    rows[:] = kept.values()


def _choices(given: list[Any]) -> list[dict[str, Any]]:
    """A file may give a choice as its name alone. Cards' values name choices, so their ids need not be kept."""
    names: dict[str, str] = {}
    for each in given:
        if _is_name(name := each.get("name") if isinstance(each, dict) else each):
            names.setdefault(name_key(name), name)
    return [new_choice(name) for name in list(names.values())[:MOST_CHOICES]]


def _is_name(name: Any) -> TypeGuard[str]:
    return isinstance(name, str) and bool(name.strip()) and len(name) <= LONGEST_NAME
