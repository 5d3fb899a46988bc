"""Everything one app owns. Nothing of it is global, so several apps can live in one process."""

import threading
from collections.abc import Iterable
from importlib.metadata import version

from otter_platform.kernel.core import core
from otter_platform.kernel.dispatch import Dispatcher
from otter_platform.kernel.operation import Operation
from otter_platform.kernel.plugins.lifespans import Lifespans
from otter_platform.kernel.plugins.loading import Source, load_plugins
from otter_platform.kernel.registry import Registry, check_no_clash
from otter_platform.kernel.watching import Watcher
from otter_platform.settings import Settings
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import CORE, OlderDatabaseError, applied_to, is_behind, migrate


class Platform:
    def __init__(self, settings: Settings, database: Database, sources: Iterable[Source], *, migrating: bool) -> None:
        self.settings = settings
        self.database = database
        self.version = version("otter-boards")
        if migrating:
            database.check_writable()
        migrating = migrating or _is_new(database)
        if migrating:
            migrate(database, CORE)
        own = sorted((Operation(declared, None) for declared in core.declarations), key=lambda each: each.name)
        check_no_clash([], own)
        self.plugins = load_plugins(sources, own, settings, database, migrating=migrating)
        self.registry = Registry([*own, *self.plugins.operations])
        self.lifespans = Lifespans(self.plugins, settings.data_dir, self.registry.runtime)
        self.dispatcher = Dispatcher(self)
        self.watcher = Watcher(database)
        self.work_queued = threading.Event()


def _is_new(database: Database) -> bool:
    """For those who must not change tables under a running server. An empty database has no such server."""
    with database.read() as conn:
        if not applied_to(conn, CORE):
            return True
        if is_behind(conn, CORE):
            raise OlderDatabaseError
    return False
