"""Holding imported links to what a delivery could have made."""

from collections.abc import Iterator, Mapping
from typing import Any

from otter_plugins.git.model import GitLink, plugin
from otter_plugins.git.payloads import one_line, web_address

_STATES = {
    "pull_request": ("draft", "open", "merged", "closed", "linked"),
    "branch": ("pushed", "deleted"),
    "commit": ("pushed", "merged"),
}


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[GitLink.__tablename__]
    valid = [
        row | {"name": one_line(row["name"]), "title": one_line(row["title"]), "url": web_address(row["url"])}
        for row in rows
        if row["state"] in _STATES.get(row["kind"], ()) and row["checks"] in (None, "running", "passed", "failed")
        if len(row["key"]) + len(row["sha"] or "") < 1_300
    ]
    if len(valid) < len(rows):
        yield "Git links that could not be read were left out."
    rows[:] = valid
