"""Cycles, capacities and outcomes"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "cycles_cycle",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("starts", sa.Date(), nullable=True),
        sa.Column("ends", sa.Date(), nullable=True),
        sa.Column("repeats", sa.Boolean(), nullable=False),
        sa.Column("capacity", sa.Double(), nullable=True),
        sa.Column("capacity_per_person", sa.Double(), nullable=True),
        sa.Column("closed_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("committed_cards", sa.Integer(), nullable=True),
        sa.Column("committed_estimate", sa.Double(), nullable=True),
        sa.Column("finished_cards", sa.Integer(), nullable=True),
        sa.Column("finished_estimate", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["board_id"], ["boards.id"], name=op.f("fk_cycles_cycle_board_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_cycles_cycle")),
    )
    with op.batch_alter_table("cycles_cycle", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_cycles_cycle_board_id"), ["board_id"], unique=False)

    op.create_table(
        "cycles_capacity",
        sa.Column("cycle_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("amount", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["cycle_id"], ["cycles_cycle.id"], name=op.f("fk_cycles_capacity_cycle_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_cycles_capacity_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("cycle_id", "person_id", name=op.f("pk_cycles_capacity")),
    )
    with op.batch_alter_table("cycles_capacity", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_cycles_capacity_person_id"), ["person_id"], unique=False)

    op.create_table(
        "cycles_outcome",
        sa.Column("cycle_id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("estimate", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_cycles_outcome_card_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["cycle_id"], ["cycles_cycle.id"], name=op.f("fk_cycles_outcome_cycle_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("cycle_id", "card_id", name=op.f("pk_cycles_outcome")),
    )
    with op.batch_alter_table("cycles_outcome", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_cycles_outcome_card_id"), ["card_id"], unique=False)
