"""Boards on their way in, and the people whom they name."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.schema.base import Json, belongs_to, metadata, required

imports = Table(
    "imports",
    metadata,
    Column("id", Text, primary_key=True),
    belongs_to("person_id", "people", index=True),
    Column("board_id", Text),  # no foreign key: it is chosen before the board is made. None once it is swept away
    required("fingerprint", Text),
    required("state", Text),  # running, done or failed
    required("written", Integer, default=0),
    required("total", Integer, default=0),
    Column("outcome", Json),  # the report, or the error
    required("updated_at", UtcTime),
)

# A row of `people` that nobody can sign in as. It stands for someone in a file, who may have an account or not.
stand_ins = Table(
    "stand_ins",
    metadata,
    belongs_to("person_id", "people", primary_key=True),
    # It outlives its board, because a card that it wrote on may have moved to another.
    Column("board_id", Text, ForeignKey("boards.id", ondelete="SET NULL"), index=True),
    Column("email", Text),
    required("name", Text),
    Column("role", Text),  # as the file had it
)

imported_assignees = Table(
    "imported_assignees",
    metadata,
    belongs_to("card_id", "cards", primary_key=True),
    belongs_to("person_id", "people", primary_key=True, index=True),  # a stand-in
    required("position", Integer),
)
