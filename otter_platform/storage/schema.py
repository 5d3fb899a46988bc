"""The core's tables. A change here needs a revision in `migrations/versions`.

A `*_key` column holds its neighbour with case and spacing evened out, because the two databases fold case differently.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from otter_platform.storage.columns import Serial, UtcTime, new_metadata

metadata = new_metadata()
Json = JSON(none_as_null=True)


def _required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _belongs_to(name: str, table: str, *, nullable: bool = False, **options: Any) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=nullable, **options)


people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    _required("email", Text, unique=True),
    _required("name", Text, default=""),
    Column("password_hash", Text),
    _required("verified", Boolean, default=False),
    _required("is_admin", Boolean, default=False),
    _required("created_at", UtcTime),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _belongs_to("person_id", "people", index=True),
    _required("expires_at", UtcTime),
)

sign_in_failures = Table(
    "sign_in_failures",
    metadata,
    Column("key", Text, primary_key=True),
    _required("failures", Integer),
    _required("last_at", UtcTime),
)

account_links = Table(
    "account_links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("email", Text),  # none: the link that makes the first account
    _required("expires_at", UtcTime),
)

boards = Table(
    "boards",
    metadata,
    Column("id", Text, primary_key=True),
    _required("title", Text),
    _required("title_key", Text),
    _required("time_zone", Text),
    _required("archived", Boolean, default=False),
    _required("last_number", Integer, default=0),
    _required("last_seq", BigInteger, default=0),
    _required("created_at", UtcTime),
)

members = Table(
    "members",
    metadata,
    _belongs_to("board_id", "boards", primary_key=True),
    _belongs_to("person_id", "people", primary_key=True, index=True),
    _required("role", Text),
    _required("by_address", Boolean),  # such a seat counts only once the address is verified
    _required("created_at", UtcTime),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    _required("token_hash", Text, unique=True),
    _belongs_to("board_id", "boards", index=True),
    _belongs_to("invited_by", "people"),
    _required("role", Text),
    Column("email", Text),
    _required("expires_at", UtcTime),
)

connections = Table(
    "connections",
    metadata,
    Column("id", Text, primary_key=True),
    _required("token_hash", Text, unique=True),
    _belongs_to("person_id", "people", index=True),
    _belongs_to("board_id", "boards", nullable=True),
    _required("name", Text),
    _required("read_only", Boolean),
    _required("unattended", Boolean),
    Column("idle_minutes", Float),
    _required("created_at", UtcTime),
    _required("last_activity", UtcTime),
)

lists = Table(
    "lists",
    metadata,
    Column("id", Text, primary_key=True),
    _belongs_to("board_id", "boards"),
    _required("name", Text),
    _required("name_key", Text),
    _required("position", BigInteger),
    _required("done", Boolean, default=False),
    _required("archived", Boolean, default=False),
    _required("card_count", Integer, default=0),  # its unarchived cards
    UniqueConstraint("board_id", "name_key"),
)

cards = Table(
    "cards",
    metadata,
    Column("id", Text, primary_key=True),
    _belongs_to("board_id", "boards"),
    _belongs_to("list_id", "lists"),
    _required("number", Integer),
    _required("position", BigInteger),
    _required("archived", Boolean),
    _required("ticked", Boolean),
    Column("due_date", Date),
    _required("version", Integer),
    _required("field_versions", Json),  # the version in which each field last changed
    _required("created_at", UtcTime),
    _required("updated_at", UtcTime),
    _required("title", Text),
    _required("title_key", Text),
    _required("search_text", Text),
    _required("description", Text),
    UniqueConstraint("board_id", "number"),
    Index(None, "board_id", "title_key"),
    Index(None, "board_id", "due_date"),
    Index(None, "list_id", "position"),
    Index(None, "list_id", "archived", "position"),
)

labels = Table(
    "labels",
    metadata,
    Column("id", Text, primary_key=True),
    _belongs_to("board_id", "boards"),
    _required("name", Text),
    _required("name_key", Text),
    _required("color", Text),
    UniqueConstraint("board_id", "name_key"),
)

card_labels = Table(
    "card_labels",
    metadata,
    _belongs_to("card_id", "cards", primary_key=True),
    _belongs_to("label_id", "labels", primary_key=True, index=True),
    _required("position", Integer),
)

card_assignees = Table(
    "card_assignees",
    metadata,
    _belongs_to("card_id", "cards", primary_key=True),
    _belongs_to("person_id", "people", primary_key=True, index=True),
    _required("position", Integer),
)

activity = Table(
    "activity",
    metadata,
    Column("serial", Serial, primary_key=True),  # orders one card's entries across boards
    _belongs_to("board_id", "boards"),
    _required("seq", BigInteger),  # orders a board's entries: serials can commit out of order
    Column("card_id", Text),  # no foreign key, because an entry outlives its card
    _required("at", UtcTime),
    _required("person_id", Text),
    _required("who", Text),
    Column("connection_id", Text),
    Column("via", Text),
    _required("by_assistant", Boolean),
    _required("type", Text),
    _required("action", Text),
    _required("before", Json),
    _required("after", Json),
    _required("touched", Json),
    Column("undo", Json),
    UniqueConstraint("board_id", "seq"),
    Index(None, "card_id", "serial"),
    Index(None, "at"),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    _belongs_to("person_id", "people", primary_key=True),
    Column("key", Text, primary_key=True),
    _required("fingerprint", Text),
    Column("board_id", Text),
    Column("reply", Text),  # none: the reply held a secret, or text that has since been erased
    _required("created_at", UtcTime, index=True),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Serial, primary_key=True),
    _required("plugin", Text),
    _belongs_to("board_id", "boards", index=True),
    _required("seq", BigInteger),
    _required("attempts", Integer, default=0),
    Column("run_at", UtcTime, index=True),  # while it runs, the end of its lease; none once it is given up
    Column("last_error", Text),
    _required("created_at", UtcTime),
)

known_plugins = Table(
    "known_plugins",
    metadata,
    Column("name", Text, primary_key=True),
    _required("title", Text),
    _required("version", Text),
    _required("on_by_default", Boolean),
    _required("tables", Json),
    _required("guards", Json),
    _required("first_seen", UtcTime),
)

board_plugins = Table(
    "board_plugins",
    metadata,
    _belongs_to("board_id", "boards", primary_key=True),
    Column("plugin", Text, primary_key=True),
    Column("enabled", Boolean),  # none: the plugin's default
    _required("settings", Json),
)
