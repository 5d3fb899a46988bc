"""Pace each webhook"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("webhooks_webhook", sa.Column("paced_until", sa.DateTime(timezone=True), nullable=True))
