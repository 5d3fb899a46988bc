"""Searchable names and links"""

import sqlalchemy as sa
from alembic import op

from otter_platform.api import fold

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    conn = op.get_bind()
    for name in ("attachments_attachment", "attachments_removed"):
        op.add_column(name, sa.Column("search_text", sa.Text(), server_default="", nullable=False))
        table = sa.table(name, *map(sa.column, ("id", "name", "url", "search_text")))
        rows = conn.execute(sa.select(*table.c["id", "name", "url"]))
        if texts := [{"row": row.id, "search_text": fold(f"{row.name} {row.url or ''}")[:600]} for row in rows]:
            conn.execute(sa.update(table).where(table.c.id == sa.bindparam("row")), texts)
    op.create_index("ix_attachments_attachment_search_text", "attachments_attachment", ["card_id", "search_text"])
