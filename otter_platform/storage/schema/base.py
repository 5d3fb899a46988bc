"""The core's metadata, and shorthands for its columns."""

from typing import Any

from sqlalchemy import JSON, Column, ForeignKey, Text

from otter_platform.storage.columns import new_metadata

metadata = new_metadata()
Json = JSON(none_as_null=True)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def belongs_to(name: str, table: str, *, nullable: bool = False, **options: Any) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=nullable, **options)
