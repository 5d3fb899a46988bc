"""Imports, and the people whom they name"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "imports",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("board_id", sa.Text(), nullable=True),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("written", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("outcome", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        _key("imports", "person_id", "people"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_imports")),
    )
    op.create_index(op.f("ix_imports_person_id"), "imports", ["person_id"])
    op.create_table(
        "stand_ins",
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("board_id", sa.Text(), nullable=True),
        sa.Column("email", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=True),
        _key("stand_ins", "person_id", "people"),
        _key("stand_ins", "board_id", "boards", "SET NULL"),
        sa.PrimaryKeyConstraint("person_id", name=op.f("pk_stand_ins")),
    )
    op.create_index(op.f("ix_stand_ins_board_id"), "stand_ins", ["board_id"])
    op.create_table(
        "imported_assignees",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        _key("imported_assignees", "card_id", "cards"),
        _key("imported_assignees", "person_id", "people"),
        sa.PrimaryKeyConstraint("card_id", "person_id", name=op.f("pk_imported_assignees")),
    )
    op.create_index(op.f("ix_imported_assignees_person_id"), "imported_assignees", ["person_id"])


def _key(table: str, column: str, parent: str, on_delete: str = "CASCADE") -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=op.f(f"fk_{table}_{column}"), ondelete=on_delete)
