"""Putting the parts together. This is the only module that knows them all."""

import ctypes
import gc
import pkgutil
from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from platform import libc_ver
from types import ModuleType

from flask import Flask, Response

from otter_platform import accounts, background, boards, builtin, host
from otter_platform.background.queue import Queue
from otter_platform.doors import oauth, rest, web
from otter_platform.doors.router import Router
from otter_platform.doors.tracing import DiscreetFlask
from otter_platform.host.features import Features
from otter_platform.host.loading import Source, installed_sources
from otter_platform.host.platform import Platform
from otter_platform.settings import Settings
from otter_platform.storage.database import Database

_M_ARENA_MAX = -8  # in glibc's malloc.h
# With Python's own 700, one listing of a thousand cards would have the collector walk its rows many times.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def create_app(settings: Settings | None = None, plugins: Iterable[Source] | None = None) -> Router:
    """Migrate the database, load the plugins, and give the ASGI app. `plugins` defaults to the installed ones."""
    flask_app = DiscreetFlask("otter_platform", static_folder=None, template_folder=None)
    platform = create_platform(settings, plugins, flask_app, migrating=True)
    rest.install(flask_app, platform)
    oauth.install(flask_app, platform)
    web.install(flask_app, platform)

    @flask_app.errorhandler(Exception)
    def explain(error: Exception) -> Response:
        respond = rest.error_response if rest.handles_this_request() else web.error_response
        return respond(platform, error)

    return Router(flask_app, platform)


def create_platform(
    settings: Settings | None = None,
    plugins: Iterable[Source] | None = None,
    flask_app: Flask | None = None,
    *,
    migrating: bool = False,
) -> Platform:
    """The same without its doors, for commands. Only serving migrates a database that is in use."""
    # Importing a module declares its operations and its periodic tasks.
    for package in (accounts, background, boards, host):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    features, settings = Features(feature_modules("hooks")), settings or Settings()
    database = Database(flask_app or Flask("otter_platform"), settings)
    sources = installed_sources() if plugins is None else plugins
    platform = Platform(settings, database, features, sources, migrating=migrating)
    platform.change_listeners.append(platform.shared(Queue).follow_change)
    return platform


def create_worker() -> Router:
    """The app for a process that does nothing but serve it, and so may tune what is global to the process."""
    if libc_ver()[0] == "glibc":
        # Otherwise each thread keeps what it has freed in an arena of its own. Python runs one at a time anyway.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    app = create_app()
    gc.collect()
    gc.freeze()  # what is left lives as long as the process, so a full collection need not stall a call to walk it
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return app


def feature_modules(name: str) -> list[ModuleType]:
    """The module of this name in each built-in feature that has one."""
    names = (f"{each.name}.{name}" for each in pkgutil.iter_modules(builtin.__path__, f"{builtin.__name__}."))
    return [import_module(each) for each in names if find_spec(each)]
