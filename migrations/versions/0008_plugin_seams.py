"""One queue for all background work, the depth of a change, and the values of card fields"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("activity", sa.Column("depth", sa.Integer(), nullable=False, server_default="0"))
    with op.batch_alter_table("jobs") as table:
        table.alter_column("plugin", new_column_name="handler")
        table.alter_column("board_id", existing_type=sa.Text(), nullable=True)
        table.alter_column("seq", existing_type=sa.BigInteger(), nullable=True)
        table.add_column(sa.Column("subject", sa.Text(), nullable=True))
    op.execute(
        "INSERT INTO jobs (handler, subject, attempts, run_at, created_at) "
        "SELECT 'mail.send', id, attempts, send_at, created_at FROM outbox WHERE send_at IS NOT NULL"
    )
    op.alter_column("outbox", "needs_seat_on", new_column_name="member_of")
    op.create_table(
        "card_values",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("plugin", sa.Text(), nullable=False),
        sa.Column("field", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("number", sa.Float(), nullable=True),
        sa.Column("text", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_card_values_card_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("card_id", "plugin", "field", name=op.f("pk_card_values")),
    )
