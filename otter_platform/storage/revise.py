"""Comparing models with the database, and writing the revision that closes the gap."""

import re
import secrets
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.operations import ops
from alembic.runtime.migration import MigrationContext
from alembic.script import Script, ScriptDirectory
from sqlalchemy import DefaultClause, False_, True_, false, true

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import Revisions


def differences(database: Database, revisions: Revisions) -> list[Any]:
    """What the models have that the migrated database lacks, and the other way round."""
    with database.read() as conn:
        context = MigrationContext.configure(conn, opts=alembic_options(revisions))
        return list(compare_metadata(context, revisions.metadata))


def write_revision(database: Database, revisions: Revisions, message: str) -> Path:
    """Where the right step cannot be known, the file stops with an error until its author has decided."""
    revisions.folder.mkdir(exist_ok=True)
    number = f"{len(list(ScriptDirectory.from_config(revisions.config()).walk_revisions())) + 1:04}"
    doubts: list[str] = []

    def review(_context: object, _revision: object, scripts: list[ops.MigrationScript]) -> None:
        for change in scripts[0].upgrade_ops.ops if scripts[0].upgrade_ops else ():
            if isinstance(change, ops.ModifyTableOps):
                doubts.extend(_reviewed(change))

    with database.migrating() as conn:
        config = revisions.config(conn)
        config.cmd_opts = Namespace(quiet=True)
        config.set_main_option("file_template", f"{number}_%%(slug)s")
        # Not the number alone: a revision that is deleted and written again must not pass for one that has run.
        name = f"{number}_{secrets.token_hex(3)}"
        script = command.revision(config, message, autogenerate=True, rev_id=name, process_revision_directives=review)
        conn.rollback()
    assert isinstance(script, Script)
    path = Path(script.path)
    text = re.sub(r"(?m)^ *# ###.*\n", "", path.read_text(encoding="utf-8"))
    stops = "".join(f"    raise RuntimeError({f'{doubt} Then delete this line.'!r})\n" for doubt in doubts)
    path.write_text(
        text.replace("def upgrade() -> None:\n", f"def upgrade() -> None:\n{stops}").rstrip() + "\n", "utf-8"
    )
    return path


def _reviewed(change: ops.ModifyTableOps) -> Iterator[str]:
    added = [each.column for each in change.ops if isinstance(each, ops.AddColumnOp)]
    dropped = [each.column_name for each in change.ops if isinstance(each, ops.DropColumnOp)]
    if added and dropped:
        yield f"This drops the data in {dropped[0]}. For a rename, use batch_op.alter_column(..., new_column_name=...)."
    for column in added:
        if column.nullable or column.server_default is not None:
            continue
        # The rows that are already there need a value, and a model's default is not the database's.
        default = getattr(column.default, "arg", None)
        if isinstance(default, bool):
            column.server_default = DefaultClause(true() if default else false())
        elif isinstance(default, str | int | float):
            column.server_default = DefaultClause(str(default))
        else:
            yield f"Existing rows have no {column.name}. Give that column a server_default, or make it nullable."


def alembic_options(revisions: Revisions) -> dict[str, Any]:
    def is_owned(_item: object, name: str | None, kind: str, _reflected: bool, _other: object) -> bool:
        return kind != "table" or name in revisions.tables

    return {
        "target_metadata": revisions.metadata,
        "version_table": revisions.version_table,
        "include_object": is_owned,
        "render_item": _render_plain_types,
        "render_as_batch": True,
        "transactional_ddl": True,
    }


def _render_plain_types(kind: str, item: object, _context: object) -> str | Literal[False]:
    # A revision must run unchanged for good, so it names nothing of ours.
    if kind == "server_default" and isinstance(truth := getattr(item, "arg", None), True_ | False_):
        return f"sa.{truth}()"  # Alembic would write SQLite's 1 or 0, which PostgreSQL refuses
    return "sa.DateTime(timezone=True)" if kind == "type" and isinstance(item, UtcTime) else False
