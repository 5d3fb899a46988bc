"""Holding imported limits to the range that the operation takes."""

from collections.abc import Iterator, Mapping
from typing import Any

from otter_plugins.wip_limits.model import HIGHEST, Limit, plugin


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Limit.__tablename__]
    valid = [row for row in rows if 1 <= row["cards"] <= HIGHEST]
    if len(valid) < len(rows):
        rows[:] = valid
        yield f"WIP limits that are not between 1 and {HIGHEST:,} were left out."
