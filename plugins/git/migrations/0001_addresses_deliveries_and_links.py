"""Addresses, deliveries and links"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "git_check",
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("sha", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=True),
        sa.Column("at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("heard_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["board_id"], ["boards.id"], name=op.f("fk_git_check_board_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("board_id", "sha", "name", name=op.f("pk_git_check")),
        info={"exported": False},
    )
    with op.batch_alter_table("git_check", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_git_check_heard_at"), ["heard_at"], unique=False)

    op.create_table(
        "git_hook",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("opened_list_id", sa.Text(), nullable=True),
        sa.Column("merged_list_id", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["board_id"], ["boards.id"], name=op.f("fk_git_hook_board_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["merged_list_id"], ["lists.id"], name=op.f("fk_git_hook_merged_list_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["opened_list_id"], ["lists.id"], name=op.f("fk_git_hook_opened_list_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_git_hook")),
        info={"exported": False},
    )
    with op.batch_alter_table("git_hook", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_git_hook_board_id"), ["board_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_git_hook_merged_list_id"), ["merged_list_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_git_hook_opened_list_id"), ["opened_list_id"], unique=False)

    op.create_table(
        "git_link",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("sha", sa.Text(), nullable=True),
        sa.Column("checks", sa.Text(), nullable=True),
        sa.Column("finishes", sa.Boolean(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.Column("refused_in", sa.Text(), nullable=True),
        sa.Column("by_hand", sa.Boolean(), nullable=False),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name=op.f("fk_git_link_card_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_git_link")),
        info={"exported": True},
    )
    with op.batch_alter_table("git_link", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_git_link_card_id"), ["card_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_git_link_key"), ["key"], unique=False)
        batch_op.create_index(batch_op.f("ix_git_link_sha"), ["sha"], unique=False)

    op.create_table(
        "git_pull",
        sa.Column("board_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("merge_is_handled", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["board_id"], ["boards.id"], name=op.f("fk_git_pull_board_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("board_id", "key", name=op.f("pk_git_pull")),
        info={"exported": False},
    )
    op.create_table(
        "git_delivery",
        sa.Column("serial", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("hook_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("event", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["hook_id"], ["git_hook.id"], name=op.f("fk_git_delivery_hook_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("serial", name=op.f("pk_git_delivery")),
        info={"exported": False},
    )
    with op.batch_alter_table("git_delivery", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_git_delivery_hook_id"), ["hook_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_git_delivery_key"), ["key"], unique=False)
