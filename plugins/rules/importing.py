"""Holding imported rules to what the operations take. They arrive paused, and are checked when they are resumed."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter

from otter_platform.api import Name
from otter_plugins.rules.definition import Definition, Only
from otter_plugins.rules.model import Rule, plugin
from otter_plugins.rules.operations import MOST_ON_BOARD

_NAME_AND_SEARCH = TypeAdapter(tuple[Name, Only])


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Rule.__tablename__]
    standing = [row for row in rows if not row["removed"]]
    rows[:] = [row for row in rows if _tidy(row)]
    kept = [row for row in rows if not row["removed"]]
    for row in kept[MOST_ON_BOARD:]:
        row["removed"] = True
    if min(len(kept), MOST_ON_BOARD) < len(standing):
        yield f"Rules that could not be read, or beyond the first {MOST_ON_BOARD}, were left out."
    if kept:
        yield "The board's rules are paused. Read them on its Rules page, and resume those that you want."


def _tidy(row: dict[str, Any]) -> bool:
    try:
        says = Definition.model_validate(row["says"])
        _NAME_AND_SEARCH.validate_python((row["name"], says.only))
    except ValueError:
        return False
    row["says"] = says.model_dump(mode="json")
    return True
