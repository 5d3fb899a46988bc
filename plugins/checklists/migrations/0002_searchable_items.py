"""Searchable items"""

import sqlalchemy as sa
from alembic import op

from otter_platform.api import fold

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("checklists_item", sa.Column("search_text", sa.Text(), server_default="", nullable=False))
    items = sa.table("checklists_item", *map(sa.column, ("card_id", "id", "text", "search_text")))
    conn, key = op.get_bind(), items.c["card_id", "id"]
    fill = sa.update(items).where(items.c.card_id == sa.bindparam("card"), items.c.id == sa.bindparam("item"))
    page = sa.select(*key, items.c.text).order_by(*key).limit(5_000)
    rows = conn.execute(page).all()
    while rows:
        conn.execute(fill, [{"card": row.card_id, "item": row.id, "search_text": fold(row.text)} for row in rows])
        rows = conn.execute(page.where(sa.tuple_(*key) > tuple(rows[-1][:2]))).all()
