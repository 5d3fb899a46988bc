"""Runs, schedules and the rule for assistants"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("activity", sa.Column("run", sa.Text(), nullable=True))
    op.add_column("activity", sa.Column("undoes", sa.BigInteger(), nullable=True))
    op.add_column("activity", sa.Column("imported", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index(op.f("ix_activity_board_id_run"), "activity", ["board_id", "run"])
    op.create_index(
        op.f("ix_activity_board_id_person_id_connection_id_seq"),
        "activity",
        ["board_id", "person_id", "connection_id", "seq"],
    )
    op.add_column("boards", sa.Column("assistants", sa.Text(), nullable=False, server_default="write"))
    op.create_table(
        "schedules",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("next_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_schedules")),
    )
