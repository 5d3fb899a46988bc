"""`otter backup` and `otter restore`. They work on tables, so they neither migrate nor need the plugins."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO

import click
from flask import Flask

from otter_platform.builtin.backup.dump import BackupError, write_backup
from otter_platform.builtin.backup.restore import is_backup, restore_backup
from otter_platform.doors.cli.startup import has_data, plain_errors, read_settings
from otter_platform.host.loading import import_plugin, installed_sources, revisions_of
from otter_platform.settings import Settings
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import Revisions


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
def backup(file: Path) -> None:
    """Write the whole server to FILE, or with - to standard output. The server can keep running."""

    settings = read_settings()
    if not has_data(settings):
        raise click.ClickException(f"There is no data in {settings.data_dir.resolve()}. Set OTTER_DATA_DIR.")
    with _opened(settings) as database, _written_whole(file) as out:
        counts = write_backup(database, out)
    click.echo(f"Backed up {_summary(counts)}. It holds secrets, so keep it private.", err=str(file) == "-")


@click.command()
@click.argument("file", type=click.File("rb"))
def restore(file: IO[bytes]) -> None:
    """Load the backup FILE into an empty database, SQLite or PostgreSQL: all of it, or nothing."""

    settings = read_settings()
    with _opened(settings) as database:
        counts = restore_backup(database, file, _migrations_at_hand(settings))
    click.echo(f"Restored {_summary(counts)}. Start the server with `otter serve`.")


@contextmanager
def _opened(settings: Settings) -> Iterator[Database]:

    with plain_errors(), closing(Database(Flask("otter_platform"), settings)) as database:
        try:
            yield database
        except BackupError as error:
            raise click.ClickException(str(error)) from None


@contextmanager
def _written_whole(file: Path) -> Iterator[IO[bytes]]:
    """Open the backup file for writing. An earlier backup of that name stays until the new one is complete on disk."""

    if str(file) == "-" or (file.exists() and not file.is_file()):
        with click.open_file(file, "wb") as out:
            yield out
        return
    if not file.parent.is_dir():
        raise click.ClickException(f"There is no folder {file.parent}.")
    if file.exists() and file.stat().st_size:
        with file.open("rb") as old:
            if not is_backup(old):
                raise click.ClickException(f"{file} exists and is not a backup. Choose another name.")
    handle, partial = tempfile.mkstemp(dir=file.parent, prefix=f"{file.name}.", suffix=".partial")
    try:
        with os.fdopen(handle, "wb") as out:
            yield out
            out.flush()
            os.fsync(handle)
        Path(partial).replace(file)
    finally:
        Path(partial).unlink(missing_ok=True)


def _migrations_at_hand(settings: Settings) -> list[Revisions]:

    found = []
    for source in installed_sources():
        with suppress(Exception, SystemExit):  # a broken plugin's tables are made from the backup's description
            if source.name not in settings.plugins_off and (plugin := import_plugin([source])).tables:
                found.append(revisions_of(plugin))
    return found


def _summary(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {counts.get(name, 0):,}" for name in ("boards", "cards", "people")) + (
        f" ({sum(counts.values()):,} rows in all)"
    )


def otter_commands() -> list[click.Command]:
    return [backup, restore]
