"""Holding imported views to what the operations take."""

from collections.abc import Iterator, Mapping
from typing import Any

from otter_platform.api import name_key
from otter_plugins.views.model import MOST_VIEWS, SharedView, plugin

_LONGEST = {"name": 100, "q": 1_000, "layout": 30, "sort": 110, "group_by": 110, "columns": 6_060}


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[SharedView.__tablename__]
    valid = [row for row in rows if row["name"].strip() and all(len(row[key]) <= _LONGEST[key] for key in _LONGEST)]
    kept = list({name_key(row["name"]): row for row in valid}.values())[:MOST_VIEWS]
    if len(kept) < len(rows):
        rows[:] = kept
        yield f"Saved views with a missing or repeated name, too long a text, or past {MOST_VIEWS} were left out."
