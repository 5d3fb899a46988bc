"""Votes on cards"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "votes_vote",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_votes_vote_card_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_votes_vote_person_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("card_id", "person_id", name=op.f("pk_votes_vote")),
    )
    with op.batch_alter_table("votes_vote", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_votes_vote_card_id"), ["card_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_votes_vote_person_id"), ["person_id"], unique=False)
