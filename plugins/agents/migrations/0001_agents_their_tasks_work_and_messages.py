"""Agents, their tasks, work and messages"""

import sqlalchemy as sa
from alembic import op

revision = "0001_fc6d78"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "agents_agent",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["board_id"], ["boards.id"], name=op.f("fk_agents_agent_board_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_agents_agent_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_agents_agent")),
        info={"exported": False},
    )
    with op.batch_alter_table("agents_agent", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_agents_agent_board_id"), ["board_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_agents_agent_person_id"), ["person_id"], unique=False)

    op.create_table(
        "agents_message",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("connection_id", sa.Text(), nullable=True),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.Column("asked", sa.Text(), nullable=True),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=True),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("held_back", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_agents_message_card_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_agents_message_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_agents_message")),
        info={"exported": False},
    )
    with op.batch_alter_table("agents_message", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_agents_message_card_id"), ["card_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_agents_message_person_id"), ["person_id"], unique=False)

    op.create_table(
        "agents_task",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("assigned", sa.Boolean(), nullable=False),
        sa.Column("asking", sa.Boolean(), nullable=False),
        sa.Column("barred", sa.Boolean(), nullable=False),
        sa.Column("given_by", sa.Text(), nullable=True),
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("stalls_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("stall_told", sa.Boolean(), nullable=False),
        sa.Column("runner", sa.Text(), nullable=True),
        sa.Column("taken_seq", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_agents_task_card_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_agents_task_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("card_id", "person_id", name=op.f("pk_agents_task")),
        info={"exported": False},
    )
    with op.batch_alter_table("agents_task", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_agents_task_person_id"), ["person_id"], unique=False)

    op.create_table(
        "agents_work_item",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("connection_id", sa.Text(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("source_id", sa.Text(), nullable=True),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("by_agent", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("open_until", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["board_id"], ["boards.id"], name=op.f("fk_agents_work_item_board_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["card_id"], ["cards.id"], name=op.f("fk_agents_work_item_card_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_agents_work_item_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_agents_work_item")),
        info={"exported": False},
    )
    with op.batch_alter_table("agents_work_item", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_agents_work_item_board_id"), ["board_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_agents_work_item_card_id"), ["card_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_agents_work_item_person_id"), ["person_id"], unique=False)
