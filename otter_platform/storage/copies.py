"""The copy of an SQLite file that is kept before it is migrated."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

log = logging.getLogger(__name__)

FOLDER = "before-migration"
KEPT = 3


def copy_before_migrating(file: Path, name: str) -> None:
    """Copy the database to a file called `name`, which says what is about to be migrated.

    A migration that fails at every start therefore replaces only its own copy, and not the older ones.
    """
    folder = file.parent / FOLDER
    folder.mkdir(mode=0o700, exist_ok=True)
    partial = folder / "copy.partial"
    partial.unlink(missing_ok=True)
    try:
        # Through SQLite, because the newest changes may still be in the write-ahead log.
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(partial)) as target:
            source.backup(target)
        kept = partial.replace(folder / f"{name}.db")
    finally:
        partial.unlink(missing_ok=True)
    for old in sorted(folder.glob("*.db"), key=lambda each: each.stat().st_mtime)[:-KEPT]:
        old.unlink()
    log.warning("Migrating the database. A copy of it as it was is at %s", kept)
