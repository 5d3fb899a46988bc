"""What lets an assistant or a script act for a person."""

from sqlalchemy import Boolean, Column, Float, Table, Text

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.schema.base import belongs_to, metadata, required

connections = Table(
    "connections",
    metadata,
    Column("id", Text, primary_key=True),
    required("token_hash", Text, unique=True),
    belongs_to("person_id", "people", index=True),
    belongs_to("board_id", "boards", nullable=True),
    required("name", Text),
    required("read_only", Boolean),
    required("unattended", Boolean),
    Column("idle_minutes", Float),
    required("created_at", UtcTime),
    required("last_activity", UtcTime),
)
