"""Large files in pieces, and thumbnails"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

LARGEST_WHOLE, PIECE_BYTES = 4 * 2**20, 2**20


def upgrade() -> None:
    for parent, name in (
        ("attachments_attachment", "attachments_piece"),
        ("attachments_removed", "attachments_removed_piece"),
    ):
        pieces = op.create_table(
            name,
            sa.Column("attachment_id", sa.Text(), nullable=False),
            sa.Column("number", sa.Integer(), nullable=False),
            sa.Column("content", sa.LargeBinary(), nullable=False),
            _belongs_to(name, parent),
            sa.PrimaryKeyConstraint("attachment_id", "number", name=op.f(f"pk_{name}")),
        )
        _cut_up(sa.table(parent, sa.column("id"), sa.column("size"), sa.column("content", sa.LargeBinary())), pieces)
    op.create_table(
        "attachments_thumbnail",
        sa.Column("attachment_id", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        _belongs_to("attachments_thumbnail", "attachments_attachment"),
        sa.PrimaryKeyConstraint("attachment_id", name=op.f("pk_attachments_thumbnail")),
    )


def _belongs_to(name: str, parent: str) -> sa.ForeignKeyConstraint:
    key = op.f(f"fk_{name}_attachment_id")
    return sa.ForeignKeyConstraint(["attachment_id"], [f"{parent}.id"], name=key, ondelete="CASCADE")


def _cut_up(files: sa.TableClause, pieces: sa.Table) -> None:
    conn = op.get_bind()
    for row_id in conn.scalars(sa.select(files.c.id).where(files.c.size > LARGEST_WHOLE)).all():
        content = conn.execute(sa.select(files.c.content).where(files.c.id == row_id)).scalar_one()
        for number, start in enumerate(range(0, len(content), PIECE_BYTES)):
            piece = content[start : start + PIECE_BYTES]
            conn.execute(sa.insert(pieces), {"attachment_id": row_id, "number": number, "content": piece})
        conn.execute(sa.update(files).where(files.c.id == row_id).values(content=None))
