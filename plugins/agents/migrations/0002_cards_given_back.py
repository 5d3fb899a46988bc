"""Cards given back"""

import sqlalchemy as sa
from alembic import op

revision = "0002_8b3e41"
down_revision = "0001_fc6d78"


def upgrade() -> None:
    op.add_column("agents_task", sa.Column("gave_back", sa.Boolean(), nullable=False, server_default=sa.false()))
