"""Links between cards"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "blockers_link",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("blocker_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["blocker_id"], ["cards.id"], name=op.f("fk_blockers_link_blocker_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_blockers_link_card_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("card_id", "blocker_id", name=op.f("pk_blockers_link")),
    )
    with op.batch_alter_table("blockers_link", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_blockers_link_blocker_id"), ["blocker_id"], unique=False)
