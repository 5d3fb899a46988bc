"""The one log, and the work that follows from it."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text, UniqueConstraint

from otter_platform.storage.columns import Serial, UtcTime
from otter_platform.storage.schema.base import Json, belongs_to, metadata, required

activity = Table(
    "activity",
    metadata,
    Column("serial", Serial, primary_key=True),  # orders one card's entries across boards
    belongs_to("board_id", "boards"),
    required("seq", BigInteger),  # orders a board's entries: serials can commit out of order
    Column("card_id", Text),  # no foreign key, because an entry outlives its card
    required("at", UtcTime),
    required("person_id", Text),
    required("who", Text),
    Column("connection_id", Text),
    Column("via", Text),
    required("by_assistant", Boolean),
    required("type", Text),
    required("action", Text),
    required("before", Json),
    required("after", Json),
    required("touched", Json),
    Column("undo", Json),
    Column("run", Text),  # shared by the entries that are undone together
    Column("undoes", BigInteger),  # the serial of the entry that this one reverses
    required("imported", Boolean, default=False),
    UniqueConstraint("board_id", "seq"),
    Index(None, "card_id", "serial"),
    Index(None, "at"),
    Index(None, "board_id", "run"),
    Index(None, "board_id", "person_id", "connection_id", "seq"),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    belongs_to("person_id", "people", primary_key=True),
    Column("key", Text, primary_key=True),
    required("fingerprint", Text),
    Column("board_id", Text),
    Column("reply", Text),  # none: the reply held a secret, or text that has since been erased
    required("created_at", UtcTime, index=True),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Serial, primary_key=True),
    required("plugin", Text),
    belongs_to("board_id", "boards", index=True),
    required("seq", BigInteger),
    required("attempts", Integer, default=0),
    Column("run_at", UtcTime, index=True),  # while it runs, the end of its lease; none once it is given up
    Column("last_error", Text),
    required("created_at", UtcTime),
)

schedules = Table(
    "schedules",
    metadata,
    Column("name", Text, primary_key=True),
    required("next_at", UtcTime),
)
