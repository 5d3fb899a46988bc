"""Undo by the call, reasons for what undo left, cards that left a board, and approvals that outlive a connection"""

from datetime import timedelta

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    op.add_column("activity", sa.Column("call", sa.BigInteger(), nullable=True))
    op.add_column("activity", sa.Column("left_because", sa.Text(), nullable=True))
    op.add_column("idempotency_keys", sa.Column("card_ids", sa.Text(), nullable=True))
    _keep_answered_approvals()
    _remember_several_refreshes()
    op.create_table(
        "departures",
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("card", JSON, nullable=False),
        sa.Column("rows", JSON, nullable=False),
        sa.ForeignKeyConstraint(["board_id"], ["boards.id"], name=op.f("fk_departures_board_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("board_id", "seq", name=op.f("pk_departures")),
    )
    op.create_index(op.f("ix_departures_card_id"), "departures", ["card_id"])
    op.create_table(
        "departed_rows",
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("content", JSON, nullable=False),
        sa.ForeignKeyConstraint(
            ["board_id"], ["boards.id"], name=op.f("fk_departed_rows_board_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("board_id", "card_id", "digest", name=op.f("pk_departed_rows")),
    )


def _keep_answered_approvals() -> None:
    with op.batch_alter_table("approvals") as table:
        table.add_column(sa.Column("via", sa.Text(), nullable=True))
        table.drop_constraint("fk_approvals_connection_id", type_="foreignkey")
        table.create_foreign_key(
            "fk_approvals_connection_id", "connections", ["connection_id"], ["id"], ondelete="SET NULL"
        )
    op.execute("UPDATE approvals SET via = (SELECT name FROM connections WHERE id = approvals.connection_id)")


def _remember_several_refreshes() -> None:
    op.add_column("oauth_grants", sa.Column("refreshes", JSON, nullable=True))
    columns = (
        sa.column("id", sa.Text),
        sa.column("retry_salt", sa.Text),
        sa.column("expires_at", sa.DateTime(timezone=True)),
    )
    grants = sa.table("oauth_grants", *columns, sa.column("refreshes", JSON))
    conn = op.get_bind()
    for row in conn.execute(sa.select(*columns).where(grants.c.retry_salt.is_not(None))).all():
        # A grant expires 90 days after its last refresh. SQLite gives the time without its zone, which is UTC.
        refreshed_at = row.expires_at - timedelta(days=90)
        moment = refreshed_at.isoformat() + ("" if refreshed_at.tzinfo else "+00:00")
        conn.execute(sa.update(grants).where(grants.c.id == row.id).values(refreshes=[[row.retry_salt, moment]]))
    op.drop_column("oauth_grants", "retry_salt")
