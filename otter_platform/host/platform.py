"""Everything one app owns. Nothing of it is global, so several apps can live in one process."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from importlib.metadata import version
from typing import Any, TypeVar, cast

from otter_platform.host.core import core
from otter_platform.host.features import Features
from otter_platform.host.hook_calls import ask_plugins, call_declared_hook, tell_plugins
from otter_platform.host.lifespans import Lifespans
from otter_platform.host.loading import Source, load_plugins
from otter_platform.host.plugin_host import PluginHost
from otter_platform.model.ids import new_id
from otter_platform.model.records import PLUGIN_DOMAIN, PLUGIN_ID_PREFIX, Caller, Event, Person, PluginRights
from otter_platform.operations.context import Context
from otter_platform.operations.dispatcher import Dispatcher
from otter_platform.operations.interceptors import Interceptor, Request
from otter_platform.operations.operation import Operation
from otter_platform.operations.registry import Registry, check_no_clash, clashes
from otter_platform.operations.signature import depends_on_card_fields
from otter_platform.settings import Settings
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import CORE, OlderDatabaseError, applied_to, is_behind, migrate

log = logging.getLogger(__name__)
Thing = TypeVar("Thing")


class Platform:
    def __init__(
        self, settings: Settings, database: Database, features: Features, sources: Iterable[Source], *, migrating: bool
    ) -> None:
        self.settings = settings
        self.database = database
        self.features = features
        self.version = version("otter-boards")
        if migrating:
            database.check_writable()
        migrating = migrating or _is_new(database)
        if migrating:
            migrate(database, CORE)

        own = sorted((Operation(declared, None) for declared in core.declarations), key=lambda each: each.name)
        check_no_clash([], own)
        firm = [each for each in own if not each.yields]
        self.plugins = load_plugins(sources, firm, settings, database, migrating=migrating)
        self.registry = Registry([*_beside_plugins(own, self.plugins), *self.plugins.operations])
        self.registry.external = features.hook.external_tools(registry=self.registry) or self.registry.external
        self.lifespans = Lifespans(self.plugins, settings.data_dir, self._lifespan_arguments)
        self.dispatcher = Dispatcher(self)
        self.change_listeners: list[Callable[[Context, Event], None]] = [partial(tell_plugins, self.plugins)]
        self._shared: dict[object, Any] = {}

    def shared(self, kind: Callable[["Platform"], Thing]) -> Thing:
        """This app's one object of a kind that a higher layer defines, such as the job queue."""
        if kind not in self._shared:
            self._shared.setdefault(kind, kind(self))
        thing: Thing = self._shared[kind]
        return thing

    def interceptors_for(self, caller: Caller, request: Request | None) -> list[Interceptor]:
        return list(self.features.hook.interceptor(platform=self, caller=caller, request=request))

    def switched_on(self, switches: Mapping[str, bool]) -> frozenset[str]:
        return self.plugins.switched_on(switches)

    def state(self, plugin: str, kind: type[Thing]) -> Thing:
        return self.lifespans.state(plugin, kind)

    def plugin_caller(self, actor: str, through: str, board_id: str | None, name: str = "") -> Caller | None:
        """The plugin `actor` as itself, in a new run. None unless it has `acts_as`."""
        entry = self.plugins.entries.get(actor)
        if not (board_id and entry and entry.state == "ok" and entry.plugin and entry.plugin.acts_as):
            return None
        itself = Person(f"{PLUGIN_ID_PREFIX}{actor}", f"{actor}@{PLUGIN_DOMAIN}", entry.title, False, False)
        rights = PluginRights(entry.plugin.acts_as, board_id, name)
        return Caller(itself, is_assistant=True, through=through, run=new_id("run"), as_plugin=rights)

    def check_change(self, ctx: Context, event: Event) -> None:
        ask_plugins(self.plugins, ctx, event)

    def follow_change(self, ctx: Context, event: Event) -> None:
        for listener in self.change_listeners:
            listener(ctx, event)

    def call_hook(self, ctx: Context, name: str, arguments: Mapping[str, Any]) -> Any:
        return call_declared_hook(self.plugins, ctx, name, arguments)

    def _lifespan_arguments(self, plugin: str) -> dict[str, Any]:
        given = self.features.hook.lifespan_arguments(registry=self.registry, plugin=plugin)
        return {name: value for each in given for name, value in each.items()}


def platform_of(ctx: Context) -> Platform:
    """For the layers above the host, which need more of it than a context's Runtime offers."""
    return cast(Platform, ctx.runtime)


def _beside_plugins(own: list[Operation], plugins: PluginHost) -> Iterator[Operation]:
    """The core's operations, now with the plugins' card fields."""
    declarations = {each.function: each for each in core.declarations}
    for each in own:
        if each.yields and clashes(each, plugins.operations):
            log.warning("A plugin has the name or a route of the operation %s, which is left out.", each.name)
        elif depends_on_card_fields(each.function):
            yield Operation(declarations[each.function], None, card_fields=plugins.card_arguments)
        else:
            yield each


def _is_new(database: Database) -> bool:
    """For those who must not change tables under a running server. An empty database has no such server."""
    with database.read() as conn:
        if not applied_to(conn, CORE):
            return True
        if is_behind(conn, CORE):
            raise OlderDatabaseError
    return False
