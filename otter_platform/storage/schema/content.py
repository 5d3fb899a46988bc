"""Boards, and what is on them."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Float, Index, Integer, Table, Text, UniqueConstraint, false

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.schema.base import Json, belongs_to, metadata, required

boards = Table(
    "boards",
    metadata,
    Column("id", Text, primary_key=True),
    required("title", Text),
    required("title_key", Text),
    required("time_zone", Text),
    required("archived", Boolean, default=False),
    required("assistants", Text, default="write"),  # what they may do here: read, ask or write
    required("last_number", Integer, default=0),
    required("last_seq", BigInteger, default=0),
    required("created_at", UtcTime),
    required("key", Text, server_default=""),  # the OPS in OPS-12
    Column("preset", Text),  # what it was made from
    required("deleted", Boolean, server_default=false()),  # nobody can see it, and its rows are being removed
)

members = Table(
    "members",
    metadata,
    belongs_to("board_id", "boards", primary_key=True),
    belongs_to("person_id", "people", primary_key=True, index=True),
    required("role", Text),
    required("by_address", Boolean),  # such a membership counts only once the address is verified
    required("wakeups", BigInteger, server_default="0"),  # rises to end the member's long polls
    required("created_at", UtcTime),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    required("token_hash", Text, unique=True),
    belongs_to("board_id", "boards", index=True),
    belongs_to("invited_by", "people"),
    required("role", Text),
    Column("email", Text),
    required("expires_at", UtcTime),
)

lists = Table(
    "lists",
    metadata,
    Column("id", Text, primary_key=True),
    belongs_to("board_id", "boards"),
    required("name", Text),
    required("name_key", Text),
    required("position", BigInteger),
    required("done", Boolean, default=False),
    required("archived", Boolean, default=False),
    required("card_count", Integer, default=0),  # its unarchived cards
    required("kind", Text, server_default="ready"),  # `done` is true for the kinds done and cancelled
    UniqueConstraint("board_id", "name_key"),
)

cards = Table(
    "cards",
    metadata,
    Column("id", Text, primary_key=True),
    belongs_to("board_id", "boards"),
    belongs_to("list_id", "lists"),
    required("number", Integer),
    required("position", BigInteger),
    required("archived", Boolean),
    required("ticked", Boolean),
    Column("due_date", Date),
    required("version", Integer),
    required("field_versions", Json),  # the version in which each field last changed
    required("created_at", UtcTime),
    required("updated_at", UtcTime),
    required("title", Text),
    required("title_key", Text),
    required("search_text", Text),
    required("description", Text),
    Column("started_at", UtcTime),
    Column("completed_at", UtcTime),  # none unless it is done, and not cancelled
    UniqueConstraint("board_id", "number"),
    Index(None, "board_id", "completed_at"),
    Index(None, "board_id", "title_key"),
    Index(None, "board_id", "due_date"),
    Index(None, "list_id", "position"),
    Index(None, "list_id", "archived", "position"),
)

labels = Table(
    "labels",
    metadata,
    Column("id", Text, primary_key=True),
    belongs_to("board_id", "boards"),
    required("name", Text),
    required("name_key", Text),
    required("color", Text),
    UniqueConstraint("board_id", "name_key"),
)

card_labels = Table(
    "card_labels",
    metadata,
    belongs_to("card_id", "cards", primary_key=True),
    belongs_to("label_id", "labels", primary_key=True, index=True),
    required("position", Integer),
)

card_assignees = Table(
    "card_assignees",
    metadata,
    belongs_to("card_id", "cards", primary_key=True),
    belongs_to("person_id", "people", primary_key=True, index=True),
    required("position", Integer),
)


# The values of plugins' card fields. A field that is not set has no row.
card_values = Table(
    "card_values",
    metadata,
    belongs_to("card_id", "cards", primary_key=True),
    Column("plugin", Text, primary_key=True),
    Column("field", Text, primary_key=True),
    # JSON, but kept as text, so that it can be read in one statement with the card's labels and assignees.
    required("value", Text),
    # What search and sorting compare: a number as it is, a day by its ordinal, and any other value as folded text.
    Column("number", Float),
    Column("text", Text),
    # The id of the card or the plugin's row that the value names. It is no foreign key: undo can bring that back.
    Column("target", Text, index=True),
    # A copy of the card's, so that one look-up tells whether a board uses a field.
    Column("board_id", Text),
    Index("ix_card_values_board", "board_id", "plugin", "field"),
)
