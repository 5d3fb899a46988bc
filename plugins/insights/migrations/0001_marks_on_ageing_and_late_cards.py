"""Marks on ageing and late cards"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "insights_late_parent",
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("due_date", sa.Date(), nullable=False),
        sa.ForeignKeyConstraint(
            ["board_id"], ["boards.id"], name=op.f("fk_insights_late_parent_board_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["card_id"], ["cards.id"], name=op.f("fk_insights_late_parent_card_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("board_id", "card_id", name=op.f("pk_insights_late_parent")),
    )
    op.create_index(op.f("ix_insights_late_parent_card_id"), "insights_late_parent", ["card_id"])

    op.create_table(
        "insights_outlook",
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("ageing_before", sa.DateTime(timezone=True), nullable=True),
        sa.Column("late_cycle", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["board_id"], ["boards.id"], name=op.f("fk_insights_outlook_board_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("board_id", name=op.f("pk_insights_outlook")),
    )
