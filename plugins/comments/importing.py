"""Holding imported comments to the same limits as written ones."""

from collections.abc import Mapping
from typing import Any

from otter_platform.api import fold
from otter_plugins.comments.model import LONGEST_TEXT, Comment, plugin

LONGEST_NAME = 254


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> list[str]:
    rows = tables[Comment.__tablename__]
    too_long = sum(len(row["text"]) > LONGEST_TEXT for row in rows)
    for row in rows:
        row["text"] = row["text"][:LONGEST_TEXT]
        row["search_text"], row["imported"] = fold(row["text"]), True
        row["author"] = row["author"][:LONGEST_NAME]
        row["via"] = row["via"] and row["via"][:LONGEST_NAME]
    return [f"Comments cut to {LONGEST_TEXT:,} characters: {too_long:,}."] if too_long else []
