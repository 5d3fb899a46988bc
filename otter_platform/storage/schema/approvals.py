"""Calls that wait for a person."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.schema.base import Json, belongs_to, metadata, required

approvals = Table(
    "approvals",
    metadata,
    Column("id", Text, primary_key=True),
    belongs_to("person_id", "people", index=True),
    Column("connection_id", Text, ForeignKey("connections.id", ondelete="SET NULL"), index=True),
    Column("via", Text),  # the connection's name, which stays when the connection is closed
    required("by_assistant", Boolean),
    Column("board_id", Text, index=True),  # no foreign key, because the approval to delete a board outlives it
    required("operation", Text),
    required("fingerprint", Text),  # of the call as it was sent
    Column("idempotency_key", Text),
    required("status", Text),  # pending, running, done, declined or failed
    required("step", Integer),  # one call can ask several things in turn; an answer names the one it is for
    required("question", Json),
    Column("call", Json),  # all that it takes to run it again; none once it never will
    Column("progress", Json),  # what a script had done when it stopped to ask
    Column("relayed", Json),  # an answer on its way to the worker that put the question
    Column("outcome", Json),
    required("created_at", UtcTime),
    required("expires_at", UtcTime, index=True),
)
