"""Running Alembic. The core and each plugin have revisions and a version table of their own."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData

from otter_platform.storage import schema
from otter_platform.storage.database import Database

ENVIRONMENT = Path(str(files("otter_migrations")))


class NewerDatabaseError(Exception):
    """The database holds a revision that this code does not know."""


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


def migrate(database: Database, revisions: Revisions) -> None:
    """Bring one owner's tables up to date, wholly or not at all."""
    scripts = ScriptDirectory.from_config(revisions.config())
    with database.migrating() as conn:
        context = MigrationContext.configure(conn, opts={"version_table": revisions.version_table})
        applied = set(context.get_current_heads())
        if applied == set(scripts.get_heads()):
            return
        if unknown := applied - {script.revision for script in scripts.walk_revisions()}:
            raise NewerDatabaseError(f"the database is at revision {min(unknown)}, which a newer release wrote")
        command.upgrade(revisions.config(conn), "head")
        database.check_foreign_keys(conn)
