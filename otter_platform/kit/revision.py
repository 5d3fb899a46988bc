"""Writing a plugin's next migration. It works on a scratch database, so the author's own data plays no part."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask
from sqlalchemy import inspect

from otter_platform.host.loading import described, revisions_of
from otter_platform.host.plugin import Plugin
from otter_platform.model.errors import PluginError
from otter_platform.settings import Settings
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import CORE, migrate
from otter_platform.storage.revise import differences, write_revision


def next_revision(plugin: Plugin, message: str) -> Path | None:
    """The new file, or None if the migrations already match the models."""
    revisions = revisions_of(plugin)
    if "site-packages" in revisions.folder.parts:
        raise PluginError(
            f"{plugin.name} is installed as a copy, where a new file would be lost",
            "Install its source folder with `pip install -e`",
        )
    with TemporaryDirectory() as scratch:
        database = Database(Flask(__name__), Settings(data_dir=Path(scratch), database_url=None))
        try:
            migrate(database, CORE)
            try:
                migrate(database, revisions)
            except Exception as error:
                raise PluginError(
                    f"an earlier revision fails: {described(error, plugin.folder)}", "Repair it first"
                ) from None
            # A table that its migrations make but its models no longer have is its own too, and is to be dropped.
            made = set(inspect(database.engine).get_table_names()) - CORE.tables
            made -= {CORE.version_table, revisions.version_table}
            revisions = replace(revisions, tables=revisions.tables | made)
            return write_revision(database, revisions, message) if differences(database, revisions) else None
        finally:
            database.close()
