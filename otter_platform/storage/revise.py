"""Comparing models with the database, and writing the revision that closes the gap."""

import re
from argparse import Namespace
from pathlib import Path
from typing import Any, Literal

from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import Script, ScriptDirectory

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import Revisions


def differences(database: Database, revisions: Revisions) -> list[Any]:
    """What the models have that the migrated database lacks, and the other way round."""
    with database.read() as conn:
        context = MigrationContext.configure(conn, opts=alembic_options(revisions))
        return list(compare_metadata(context, revisions.metadata))


def write_revision(database: Database, revisions: Revisions, message: str) -> Path:
    revisions.folder.mkdir(exist_ok=True)
    count = len(list(ScriptDirectory.from_config(revisions.config()).walk_revisions()))
    with database.read() as conn:
        config = revisions.config(conn)
        config.cmd_opts = Namespace(quiet=True)
        script = command.revision(config, message, autogenerate=True, rev_id=f"{count + 1:04}")
    assert isinstance(script, Script)
    path = Path(script.path)
    text = re.sub(r"(?m)^ *# ###.*\n", "", path.read_text(encoding="utf-8"))
    path.write_text(text.rstrip() + "\n", encoding="utf-8")
    return path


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
    return "sa.DateTime(timezone=True)" if kind == "type" and isinstance(item, UtcTime) else False
