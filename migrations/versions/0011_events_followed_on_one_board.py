"""The events that a plugin follows on one board"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("board_plugins", sa.Column("follows", sa.JSON(), nullable=True))
