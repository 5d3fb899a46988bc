"""Claims of agents"""

import sqlalchemy as sa
from alembic import op

revision = "0002_5e1a7d"
down_revision = "0001_c9b40c"


def upgrade() -> None:
    op.add_column("claims_claim", sa.Column("by_agent", sa.Boolean(), nullable=False, server_default=sa.false()))
