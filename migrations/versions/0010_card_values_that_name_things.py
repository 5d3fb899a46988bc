"""A card field's value can be the id of a card or of a plugin's row, and cards are looked up by it"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("card_values", sa.Column("target", sa.Text(), nullable=True))
    op.create_index("ix_card_values_target", "card_values", ["target"])
