"""Holding imported rules to what the operation takes."""

from collections.abc import Iterator, Mapping
from typing import Any

from otter_plugins.recurring.model import Repeat, plugin
from otter_plugins.recurring.operations import LONGEST_RULE
from otter_plugins.recurring.rules import Rule


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Repeat.__tablename__]
    valid = [row for row in rows if _is_valid(row)]
    if len(valid) < len(rows):
        rows[:] = valid
        yield "Repeats whose rules could not be read were left out."


def _is_valid(row: dict[str, Any]) -> bool:
    try:
        Rule.parse(row["rule"])
    except ValueError:
        return False
    return len(row["rule"]) <= LONGEST_RULE and row["day_of_month"] in (None, 29, 30, 31)
