"""The one log, and the work that follows from it."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text, UniqueConstraint, text

from otter_platform.storage.columns import Serial, UtcTime
from otter_platform.storage.schema.base import Json, belongs_to, metadata, required

_IS_UNDO = text("undoes IS NOT NULL")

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
    Column("call", BigInteger),  # the seq of the first entry that the same call made on this board
    Column("left_because", Text),  # why the last undo left this entry, or a part of it
    required("depth", Integer, server_default="0"),  # how many changes in a row led to this one
    UniqueConstraint("board_id", "seq"),
    Index(None, "card_id", "serial"),
    Index(None, "at"),
    Index(None, "board_id", "run"),
    Index("ix_activity_undos", "board_id", "seq", "undoes", sqlite_where=_IS_UNDO, postgresql_where=_IS_UNDO),
    Index(None, "board_id", "person_id", "connection_id", "seq"),
)

# A card as it was when it left a board, so that an owner of that board can get it back.
departures = Table(
    "departures",
    metadata,
    belongs_to("board_id", "boards", primary_key=True),
    Column("seq", BigInteger, primary_key=True),  # of the entry that says it left
    required("card_id", Text, index=True),  # no foreign key, because the card may be erased elsewhere
    required("at", UtcTime),
    required("card", Json),
    required("rows", Json),  # a table's name and a digest for each of the card's rows, parents first
)

# These are stored by digest, so that a card that leaves again and again does not store its files each time.
departed_rows = Table(
    "departed_rows",
    metadata,
    belongs_to("board_id", "boards", primary_key=True),
    Column("card_id", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    required("content", Json),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    belongs_to("person_id", "people", primary_key=True),
    Column("key", Text, primary_key=True),
    required("fingerprint", Text),
    Column("board_id", Text),
    Column("card_ids", Text),  # of the cards that the call named or changed, with spaces between
    Column("reply", Text),  # none: the reply held a secret, or text that has since been erased
    required("created_at", UtcTime, index=True),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Serial, primary_key=True),
    required("handler", Text),  # a plugin's name, or a name with a dot for a built-in feature's work
    belongs_to("board_id", "boards", nullable=True, index=True),
    Column("seq", BigInteger),  # of the entry that a plugin's job follows
    Column("subject", Text),  # the id of what any other job is about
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
