"""Links between cards, and mentions of one card on another"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    for table, last, key in (("links_link", "kind", ()), ("links_mention", "source_id", ("source_id",))):
        op.create_table(
            table,
            sa.Column("card_id", sa.Text(), nullable=False),
            sa.Column("other_id", sa.Text(), nullable=False),
            sa.Column(last, sa.Text(), nullable=False),
            sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f(f"fk_{table}_card_id"), ondelete="CASCADE"),
            sa.ForeignKeyConstraint(["other_id"], ["cards.id"], name=op.f(f"fk_{table}_other_id"), ondelete="CASCADE"),
            sa.PrimaryKeyConstraint("card_id", "other_id", *key, name=op.f(f"pk_{table}")),
        )
        op.create_index(op.f(f"ix_{table}_other_id"), table, ["other_id"])
