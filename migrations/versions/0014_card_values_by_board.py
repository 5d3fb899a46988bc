"""A card field's value names its board, so that one look-up tells whether the board uses the field"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("card_values", sa.Column("board_id", sa.Text(), nullable=True))
    op.execute("UPDATE card_values SET board_id = (SELECT board_id FROM cards WHERE cards.id = card_values.card_id)")
    op.create_index("ix_card_values_board", "card_values", ["board_id", "plugin", "field"])
