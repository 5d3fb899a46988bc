"""The app factory: Flask, and the ASGI router around it."""

import pkgutil
from collections.abc import Callable, Iterable
from importlib import import_module

from flask import Flask, Response
from werkzeug.routing import Rule

from otter_platform import accounts, boards, kernel, portability
from otter_platform.doors import oauth, rest, web
from otter_platform.doors.router import Router
from otter_platform.kernel.platform import Platform
from otter_platform.kernel.plugins.loading import Source, installed_sources
from otter_platform.settings import Settings
from otter_platform.storage.database import Database


def create_app(settings: Settings | None = None, plugins: Iterable[Source] | None = None) -> Router:
    """Migrate the database, load the plugins, and give the ASGI app. `plugins` defaults to the installed ones."""
    flask_app = Flask("otter_platform", static_folder=None, template_folder=None)
    flask_app.url_rule_class = _Rule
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
    _declare_core_operations()
    settings = settings or Settings()
    database = Database(flask_app or Flask("otter_platform"), settings)
    return Platform(settings, database, installed_sources() if plugins is None else plugins, migrating=migrating)


class _Rule(Rule):
    """Werkzeug compiles two URL builders for each route, a fifth of our start-up. Here that waits for their use."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        return lambda rule, *values, **named: Rule._compile_builder(rule, append_unknown)(rule, *values, **named)


def _declare_core_operations() -> None:
    """Importing a module declares its operations."""
    for package in (accounts, boards, kernel, portability):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
