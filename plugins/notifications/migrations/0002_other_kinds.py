"""The text of a notification that another plugin gave"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("notifications_notification", sa.Column("text", sa.Text(), nullable=True))
