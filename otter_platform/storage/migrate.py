"""Running Alembic. The core and each plugin have revisions and a version table of their own."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, inspect

from otter_platform.storage import schema
from otter_platform.storage.database import Database
from otter_platform.storage.purge import row_counts

ENVIRONMENT = Path(str(files("otter_migrations")))


class NewerDatabaseError(Exception):
    """The database holds a revision that this code does not know."""

    def __init__(self, revision: str) -> None:
        super().__init__(f"the database is at revision {revision}, which a newer release wrote")
        self.revision = revision


class OlderDatabaseError(Exception):
    """The database waits for a migration that this caller may not run."""


@dataclass(frozen=True)
class Revisions:
    folder: Path
    version_table: str
    metadata: MetaData
    tables: frozenset[str]  # the ones that these revisions own

    def config(self, conn: Connection | None = None) -> Config:
        config = Config(attributes={"connection": conn, "revisions": self})
        for option, path in (("script_location", ENVIRONMENT), ("version_locations", self.folder)):
            config.set_main_option(option, str(path).replace("%", "%%"))
        config.set_main_option("path_separator", "newline")
        return config


CORE = Revisions(ENVIRONMENT / "versions", "alembic_version", schema.metadata, frozenset(schema.metadata.tables))


def plugin_version_table(plugin: str) -> str:
    return f"alembic_version_{plugin}"


def migrate(database: Database, revisions: Revisions, *, keep: bool = True) -> list[str]:
    """Migrate the core's or one plugin's tables in one transaction, which is rolled back unless `keep` is true.

    Returns descriptions of what the models need and the database still lacks.
    """
    with database.migrating() as conn:
        if is_behind(conn, revisions):
            if keep and row_counts(conn, ["people"]).get("people"):
                owner = "core" if revisions is CORE else revisions.version_table.removeprefix(plugin_version_table(""))
                database.keep_copy(f"{owner}-{min(applied_to(conn, revisions), default='new')}")
            command.upgrade(revisions.config(conn), "head")
            database.check_foreign_keys(conn)
        missing = _missing(conn, revisions)
        if not keep:
            conn.rollback()
    return missing


def is_behind(conn: Connection, revisions: Revisions) -> bool:
    scripts = ScriptDirectory.from_config(revisions.config())
    applied = applied_to(conn, revisions)
    if unknown := applied - {script.revision for script in scripts.walk_revisions()}:
        raise NewerDatabaseError(min(unknown))
    return applied != set(scripts.get_heads())


def applied_to(conn: Connection, revisions: Revisions) -> set[str]:
    return set(MigrationContext.configure(conn, opts={"version_table": revisions.version_table}).get_current_heads())


def _missing(conn: Connection, revisions: Revisions) -> list[str]:
    found = inspect(conn).get_multi_columns(filter_names=sorted(revisions.tables))
    missing: list[str] = []
    for name in sorted(revisions.tables):
        columns = {column["name"] for column in found.get((None, name), ())}
        wanted = (f"column {column}" for column in revisions.metadata.tables[name].c if column.name not in columns)
        missing += wanted if columns else [f"table {name}"]
    return missing
