"""Holding imported templates to what the operation takes."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter

from otter_platform.api import Name
from otter_plugins.templates.content import Content
from otter_plugins.templates.model import MOST_ON_BOARD, Template, plugin

_NAME_AND_CONTENT = TypeAdapter(tuple[Name, Content])


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = tables[Template.__tablename__]
    valid = [row for row in rows if _is_valid(row)]
    beyond = {id(row) for row in [row for row in valid if not row["removed_at"]][MOST_ON_BOARD:]}
    if beyond or len(valid) < len(rows):
        rows[:] = [row for row in valid if id(row) not in beyond]
        yield f"Card templates that could not be read, or beyond the first {MOST_ON_BOARD}, were left out."


def _is_valid(row: dict[str, Any]) -> bool:
    try:
        _, content = _NAME_AND_CONTENT.validate_python((row["name"], row["content"]))
    except ValueError:
        return False
    return not content.is_too_large()
