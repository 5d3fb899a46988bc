"""The person who answers for an agent, and each member's count of wake-ups"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("people", sa.Column("sponsor_id", sa.Text(), nullable=True))
    op.add_column("members", sa.Column("wakeups", sa.BigInteger(), nullable=False, server_default="0"))
