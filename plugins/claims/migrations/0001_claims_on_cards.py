"""Claims on cards"""

import sqlalchemy as sa
from alembic import op

revision = "0001_c9b40c"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "claims_claim",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("connection_id", sa.Text(), nullable=True),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("until", sa.DateTime(timezone=True), nullable=False),
        sa.Column("assigned", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_claims_claim_card_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_claims_claim_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("card_id", name=op.f("pk_claims_claim")),
        info={"exported": False},
    )
    with op.batch_alter_table("claims_claim", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_claims_claim_person_id"), ["person_id"], unique=False)
