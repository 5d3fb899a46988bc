"""Blockers on other boards, and blockers that are plain words"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("blockers_link", sa.Column("across", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "blockers_reason",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_blockers_reason_card_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("card_id", "text", name=op.f("pk_blockers_reason")),
    )
