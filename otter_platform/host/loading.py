"""Finding, checking and migrating plugins. Whatever goes wrong marks that one plugin, and the server starts."""

import logging
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from otter_platform.host import checks, hooks
from otter_platform.host.blueprints import flask_app_of
from otter_platform.host.clashes import settle_fields_and_terms, settle_operations
from otter_platform.host.known_plugins import recall, remember
from otter_platform.host.plugin import API_VERSION, Plugin
from otter_platform.host.plugin_host import Entry, PluginHost
from otter_platform.model.errors import PluginError
from otter_platform.operations.operation import Operation
from otter_platform.settings import Settings
from otter_platform.storage.database import Database, DatabaseUnavailableError
from otter_platform.storage.migrate import NewerDatabaseError, Revisions, migrate, plugin_version_table

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Source:
    name: str
    load: Callable[[], object]
    version: str = ""
    module: str = ""
    bundled: bool = False
    yields: bool = False  # bundled after the first release, so a third party's plugin may have had its names before


def installed_sources() -> list[Source]:
    sources = []
    for group in ("otter.plugins", "otter.later_plugins"):
        for point in entry_points(group=group):
            package, version = (point.dist.name, point.dist.version) if point.dist else ("", "")
            bundled = package == "otter-boards"
            sources.append(Source(point.name, point.load, version, point.module, bundled, group != "otter.plugins"))
    # Of two plugins that clash, the one that is loaded later is refused.
    return sorted(sources, key=lambda source: (not source.bundled, source.name))


def sources_by_name(sources: Iterable[Source]) -> dict[str, list[Source]]:
    """In the order of loading. A bundled plugin that yields comes last, and gives up its name to any other."""
    found: dict[str, list[Source]] = {}
    for source in sorted(sources, key=lambda each: each.yields):
        if not (source.yields and source.name in found):
            found.setdefault(source.name, []).append(source)
    return found


def load_plugins(
    sources: Iterable[Source], core: list[Operation], settings: Settings, database: Database, *, migrating: bool
) -> PluginHost:
    """Unless `migrating`, revisions are tried and rolled back, and the database stays as it is."""
    loader = _Loader(sources, core, settings, database, migrating)
    # Those that worked before come first, so that a new plugin does not displace one that is in use. Only a bundled
    # plugin that yields gives way to a new one, which may have been written before it.
    for name in sorted((*loader.known, *loader.sources), key=loader.yields):
        loader.load(name)
    if migrating:
        remember(database, [entry for entry in loader.entries.values() if entry.state == "ok"])
    for name in sorted(settings.plugins_off - set(loader.sources)):
        log.warning("OTTER_PLUGINS_OFF names %s, which is not installed.", name)
    return PluginHost(loader.entries.values())


def revisions_of(plugin: Plugin) -> Revisions:
    if plugin.folder is None:
        raise PluginError("it has tables but is a lone module", "Make it a package, with a migrations folder")
    folder = plugin.folder / "migrations"
    return Revisions(folder, plugin_version_table(plugin.name), plugin.models.metadata, plugin.tables)


class _Loader:
    def __init__(
        self, sources: Iterable[Source], core: list[Operation], settings: Settings, database: Database, migrating: bool
    ):
        self.sources = sources_by_name(sources)
        self.known = recall(database)
        self.entries: dict[str, Entry] = {}
        self._core = core
        self._off = settings.plugins_off
        self._database = database
        self._migrating = migrating
        self._manager = hooks.new_manager()
        self._loading: set[str] = set()

    def yields(self, name: str) -> bool:
        return any(each.yields for each in self.sources.get(name, ()))

    def load(self, name: str) -> Entry:
        if name in self.entries:
            return self.entries[name]
        entry = self.known.get(name) or Entry(name, title=name, version="")
        if name not in self.sources:
            entry.state = "removed"
        elif name in self._off:
            entry.state, entry.version = "off", self.sources[name][0].version
        else:
            entry.version = self.sources[name][0].version
            self._loading.add(name)
            try:
                self._set_up(entry)
            except DatabaseUnavailableError:
                raise
            except (Exception, SystemExit) as error:
                _mark_broken(entry, error)
            self._loading.remove(name)
        self.entries[name] = entry
        return entry

    def _set_up(self, entry: Entry) -> None:
        plugin = import_plugin(self.sources[entry.name])
        entry.plugin, entry.title = plugin, plugin.title
        checks.check_own_role(plugin)
        self._load_requirements(plugin)
        entry.server_settings = checks.read_server_settings(plugin)
        if plugin.board_settings:
            checks.check_board_settings(plugin.board_settings)
        checks.check_tables(plugin, (self.known | self.entries).values())
        healthy = [each.plugin for each in self.entries.values() if each.state == "ok" and each.plugin]
        entry.hooks = hooks.register(self._manager, plugin, healthy)
        self._collect(entry, plugin)
        self._migrate(plugin)
        # The stored record of the plugin is replaced only after it has loaded without an error.
        entry.on_by_default, entry.tables = plugin.on_by_default, entry.tables | plugin.tables
        entry.guards, entry.follows = _events(entry, "otter_check_change"), _events(entry, "otter_after_commit")

    def _load_requirements(self, plugin: Plugin) -> None:
        for name in self.sources.keys() - self._loading:
            # A plugin's own hooks begin with its name, and must be declared before they are implemented.
            if any(each.name.startswith(f"{name}_") for each in plugin.implementations):
                self.load(name)
        for name in plugin.requires:
            if name in self._loading:
                raise PluginError(f"it and {name} require each other", "Remove one of the requirements")
            if name not in self.sources:
                raise PluginError(f"it requires the plugin {name}, which is not installed", f"Install {name}")
            if (state := self.load(name).state) != "ok":
                fix = f"Take {name} out of OTTER_PLUGINS_OFF" if state == "off" else f"Repair {name}"
                raise PluginError(f"it requires the plugin {name}, which is {state}", fix)

    def _collect(self, entry: Entry, plugin: Plugin) -> None:
        def contributed(name: str) -> list[Any]:
            return [item for hook in entry.hooks if hook.name == name for item in hook() or ()]

        prefix = "" if plugin.bare_names else f"{plugin.name}__"
        operations = (Operation(declared, plugin.name, prefix) for declared in contributed("otter_operations"))
        entry.operations = sorted(operations, key=lambda operation: operation.name)
        for each in entry.operations:
            each.listed = bool(each.listed(entry.server_settings) if callable(each.listed) else each.listed)
        entry.card_arguments, entry.yields = list(plugin.card_arguments), self.yields(plugin.name)
        entry.filters, entry.panels = contributed("otter_card_filters"), contributed("otter_panels")
        entry.schedules, entry.flask_app = contributed("otter_schedules"), flask_app_of(plugin)
        checks.check_contributions(entry)
        entry.is_bundled = self.sources[plugin.name][0].bundled
        if not entry.is_bundled:  # the bundled ones are tested, and this would slow each start
            checks.check_types(entry)
        settle_operations(entry, self.entries.values(), self._core)
        settle_fields_and_terms(entry, self.entries.values())

    def _migrate(self, plugin: Plugin) -> None:
        if not plugin.tables and not (plugin.folder and (plugin.folder / "migrations").is_dir()):
            return
        start_again = f"`OTTER_PLUGINS_OFF={plugin.name} otter plugins purge {plugin.name}` drops its data"
        try:
            missing = migrate(self._database, revisions_of(plugin), keep=self._migrating)
        except NewerDatabaseError as error:
            cause = f"its tables are at revision {error.revision}, which this version of it does not have"
            raise PluginError(cause, f"Install the version that has. To start again, {start_again}") from error
        except (DatabaseUnavailableError, PluginError):
            raise
        except Exception as error:
            cause = f"its migration failed and was rolled back: {described(error, plugin.folder)}"
            raise PluginError(cause, "Repair that revision, or install a version that works") from error
        if missing:
            fix = f"Run `otter plugins revision {plugin.name}`, and restart"
            raise PluginError(f"no migration makes its {missing[0]}", fix)


def import_plugin(sources: list[Source]) -> Plugin:
    name = sources[0].name
    if len(sources) > 1:
        raise PluginError(f"{len(sources)} installed packages each have a plugin named {name}", "Uninstall all but one")
    checks.check_name(name)
    try:
        plugin = sources[0].load()
    except ModuleNotFoundError as error:
        cause = f"it could not be imported: {described(error)}"
        raise PluginError(cause, f"Install the package that provides {error.name}, or uninstall the plugin") from error
    if not isinstance(plugin, Plugin):
        raise PluginError("its entry point is not a Plugin", f'Point it at the object: {name} = "my_package:plugin"')
    if plugin.name != name:
        raise PluginError(f"it calls itself {plugin.name}, but its entry point is {name}", "Give both the same name")
    if plugin.api != API_VERSION:
        raise PluginError(
            f"it is written for plugin API {plugin.api}, and this server has API {API_VERSION}",
            "Upgrade Otter Boards, or install a version of the plugin for this API",
        )
    return plugin


def _events(entry: Entry, hook_name: str) -> tuple[str, ...]:
    return tuple(pattern for hook in entry.hooks if hook.name == hook_name for pattern in hook.events)


def _mark_broken(entry: Entry, error: BaseException) -> None:
    if not isinstance(error, PluginError):
        folder = entry.plugin.folder if entry.plugin else None
        error = PluginError(f"it failed to load: {described(error, folder)}", "Repair that line, or uninstall it")
    hooks.unregister(entry.hooks)
    entry.state, entry.cause, entry.fix = "broken", error.cause, error.fix
    entry.hooks, entry.operations, entry.filters, entry.panels, entry.card_arguments = [], [], [], [], []
    log.error("The plugin %s is unavailable: %s. %s.", entry.name, entry.cause, entry.fix)


def described(error: BaseException, folder: Path | None = None) -> str:
    """The error on one line, with the last place in the plugin's own code that it passed through."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]
    own = [frame for frame in frames if folder and Path(frame.filename).is_relative_to(folder)]
    last = (own or [frame for frame in frames if frame.name == "<module>"] or frames)[-1]
    message = str(error).partition("\n")[0]
    place = "" if isinstance(error, SyntaxError) else f" ({last.filename}, line {last.lineno})"
    return f"{type(error).__name__}: {message}{place}"
