"""An index of the entries that undo others"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    is_undo = sa.text("undoes IS NOT NULL")
    op.create_index(
        "ix_activity_undos", "activity", ["board_id", "seq", "undoes"], sqlite_where=is_undo, postgresql_where=is_undo
    )
