"""What plugins keep for as long as a worker runs, such as a client or a cache."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from otter_platform.host.plugin_host import Entry, PluginHost
from otter_platform.model.errors import Unavailable

log = logging.getLogger(__name__)

State = TypeVar("State")


class Lifespans:
    def __init__(self, plugins: PluginHost, data_dir: Path, more_arguments: Callable[[str], dict[str, Any]]) -> None:
        self._more_arguments = more_arguments
        self._plugins = plugins
        self._data_dir = data_dir
        self._states: dict[str, list[object]] = {}

    @contextmanager
    def running(self, only: str | None = None) -> Iterator[None]:
        with ExitStack() as stack:
            for entry in self._plugins.healthy:
                if only in (None, entry.name):
                    stack.enter_context(self._alone(entry))
            yield

    def state(self, plugin: str, kind: type[State]) -> State:
        for state in self._states.get(plugin, ()):
            if isinstance(state, kind):
                return state
        raise Unavailable(f"The plugin {plugin} did not start. The server's log has the cause.")

    @contextmanager
    def _alone(self, entry: Entry) -> Iterator[None]:
        arguments: dict[str, Any] = {"settings": entry.server_settings, "folder": self._data_dir / entry.name}
        arguments |= self._more_arguments(entry.name)
        started = ExitStack()
        try:
            starts = (
                contextmanager(partial(hook, **arguments)) for hook in entry.hooks if hook.name == "otter_lifespan"
            )
            self._states[entry.name] = [started.enter_context(start()) for start in starts]
        except (Exception, SystemExit):
            log.exception("The plugin %s failed to start in otter_lifespan", entry.name)
        try:
            yield
        finally:
            self._states.pop(entry.name, None)
            try:
                started.close()
            except (Exception, SystemExit):
                log.exception("The plugin %s failed to stop in otter_lifespan", entry.name)
