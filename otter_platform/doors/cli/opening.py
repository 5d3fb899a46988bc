"""Opening the settings and the database for a command, with errors that an operator can act on."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform
    from otter_platform.settings import Settings


def read_settings() -> "Settings":
    # Imported late throughout the commands, so that `otter --help` is quick.
    from pydantic import ValidationError

    from otter_platform.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        lines = []
        for problem in error.errors():
            name = f"OTTER_{str(problem['loc'][0]).upper()} " if problem["loc"] else ""
            lines.append(f"{name}{problem['msg'].removeprefix('Value error, ')}.")
        raise click.ClickException("\n".join(lines)) from None


@contextmanager
def plain_errors() -> Iterator[None]:
    from otter_platform.kernel.errors import OtterError, PluginError
    from otter_platform.storage.database import DatabaseUnavailableError, UnsuitableDatabaseError
    from otter_platform.storage.migrate import NewerDatabaseError, OlderDatabaseError

    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    try:
        yield
    except DatabaseUnavailableError as error:
        cause = str(getattr(error.__cause__, "orig", "")).partition("\n")[0]
        raise click.ClickException(
            f"The database {error}: {cause}\nCheck OTTER_DATABASE_URL or OTTER_DATA_DIR."
        ) from None
    except NewerDatabaseError as error:
        raise click.ClickException(f"This release is too old: {error}. Upgrade Otter Boards.") from None
    except OlderDatabaseError:
        raise click.ClickException(
            "An older release wrote the database. Run `otter serve`, which migrates it."
        ) from None
    except (FileExistsError, NotADirectoryError) as error:
        raise click.ClickException(f"Cannot make the folder {error.filename}: a file is in the way.") from None
    except (OtterError, PluginError, UnsuitableDatabaseError, OSError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def opened_platform(settings: "Settings", *, migrating: bool = False) -> Iterator["Platform"]:
    from otter_platform.app import create_platform

    with plain_errors():
        platform = create_platform(settings, migrating=migrating)
        try:
            yield platform
        finally:
            platform.database.close()


def as_operator(operation: str, /, settings: "Settings | None" = None, **arguments: Any) -> Any:
    """Whoever can run this command can also open the database, so they count as an admin."""
    from otter_platform.kernel.records import OPERATOR

    settings = settings or read_settings()
    # Run from the wrong folder, this would make an empty database and print a link that no server knows.
    if not has_data(settings):
        raise click.ClickException(
            f"There is no data in {settings.data_dir.resolve()}. "
            "Set OTTER_DATA_DIR or OTTER_DATABASE_URL as the server has it."
        )
    with opened_platform(settings) as platform:
        return platform.dispatcher.call(OPERATOR, operation, arguments)


def has_data(settings: "Settings") -> bool:
    return settings.database_url is not None or settings.data_dir.exists()
