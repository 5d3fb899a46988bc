"""Opening the settings and the database for a command, with errors that an operator can act on."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import click
from pydantic import ValidationError

from otter_platform.host.platform import Platform
from otter_platform.model.errors import OtterError, PluginError
from otter_platform.model.records import OPERATOR
from otter_platform.settings import Settings
from otter_platform.storage.database import DatabaseUnavailableError, UnsuitableDatabaseError
from otter_platform.storage.migrate import NewerDatabaseError, OlderDatabaseError


@dataclass(frozen=True)
class Launcher:
    """How a command starts the app, which is a layer above it. It is the click context's object."""

    create_platform: Callable[..., Platform]
    worker: str  # the import path of the function that makes a worker's ASGI app


def launcher() -> Launcher:
    found = click.get_current_context().find_object(Launcher)
    assert found, "commands run under `otter`"
    return found


def read_settings() -> Settings:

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
def opened_platform(settings: Settings, *, migrating: bool = False) -> Iterator[Platform]:
    with plain_errors():
        platform = launcher().create_platform(settings, migrating=migrating)
        try:
            yield platform
        finally:
            platform.database.close()


def as_operator(operation: str, /, settings: Settings | None = None, **arguments: Any) -> Any:
    """Whoever can run this command can also open the database, so they count as an admin."""

    with opened_platform(settings or settings_with_data()) as platform:
        return platform.dispatcher.call(OPERATOR, operation, arguments)


def settings_with_data() -> Settings:
    """Read the settings, and fail if they point at no data.

    Otherwise a command run from the wrong folder would create an empty database that no server uses.
    """
    settings = read_settings()
    if not has_data(settings):
        raise click.ClickException(
            f"There is no data in {settings.data_dir.resolve()}. "
            "Set OTTER_DATA_DIR or OTTER_DATABASE_URL as the server has it."
        )
    return settings


def has_data(settings: Settings) -> bool:
    return settings.database_url is not None or settings.data_dir.exists()
