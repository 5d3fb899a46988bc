"""The rules of repeating cards"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "recurring_repeat",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("rule", sa.Text(), nullable=False),
        sa.Column("from_done", sa.Boolean(), nullable=False),
        sa.Column("list_name", sa.Text(), nullable=True),
        sa.Column("day_of_month", sa.Integer(), nullable=True),
        sa.Column("finished_on", sa.Date(), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["card_id"], ["cards.id"], name=op.f("fk_recurring_repeat_card_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("card_id", name=op.f("pk_recurring_repeat")),
    )
    op.create_index(op.f("ix_recurring_repeat_finished_on"), "recurring_repeat", ["finished_on"])
