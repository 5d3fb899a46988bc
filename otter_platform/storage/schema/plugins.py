"""What the core remembers about plugins."""

from sqlalchemy import Boolean, Column, Table, Text

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.schema.base import Json, belongs_to, metadata, required

known_plugins = Table(
    "known_plugins",
    metadata,
    Column("name", Text, primary_key=True),
    required("title", Text),
    required("version", Text),
    required("on_by_default", Boolean),
    required("tables", Json),
    required("guards", Json),
    required("first_seen", UtcTime),
)

board_plugins = Table(
    "board_plugins",
    metadata,
    belongs_to("board_id", "boards", primary_key=True),
    Column("plugin", Text, primary_key=True),
    Column("enabled", Boolean),  # none: the plugin's default
    required("settings", Json),
    Column("follows", Json),  # the events that the plugin's background work follows on this board alone
)
