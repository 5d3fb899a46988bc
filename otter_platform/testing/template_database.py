"""A SQLite database that is migrated once, and copied for each new test server."""

import tempfile
from functools import cache
from pathlib import Path

from otter_platform.app import create_platform
from otter_platform.host.loading import installed_sources
from otter_platform.settings import Settings

FILE_NAME = "otter.db"


def copy_template(data_dir: Path, *, with_plugins: bool) -> None:
    """Leaves a database that is already there as it is."""
    if not (data_dir / FILE_NAME).exists():
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        (data_dir / FILE_NAME).touch(mode=0o600)
        (data_dir / FILE_NAME).write_bytes(_migrated(with_plugins))


@cache
def _migrated(with_plugins: bool) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder), database_url=None, plugins_off=frozenset())
        bundled = [each for each in installed_sources() if each.bundled and with_plugins]
        create_platform(settings, bundled, migrating=True).database.close()
        return (Path(folder) / FILE_NAME).read_bytes()
