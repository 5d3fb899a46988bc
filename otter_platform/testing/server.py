"""The real app behind the real uvicorn, in a thread of the test's process."""

import socket
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

import uvicorn
from sqlalchemy import event

from otter_platform.app import create_app
from otter_platform.background.queue import Queue
from otter_platform.background.schedules import run_schedule
from otter_platform.host.loading import Source, installed_sources
from otter_platform.host.plugin import Plugin
from otter_platform.host.plugin_host import Entry
from otter_platform.model.ids import new_id
from otter_platform.settings import Settings
from otter_platform.testing.clients import PROXY_HEADER, Client
from otter_platform.testing.template_database import copy_template


class Server:
    """Use it as a context manager. It has the installed plugins and any `plugins`; `settings` are as in `Settings`.

    Background work waits for `run_background_work()`, so that a test decides when it happens.
    """

    def __init__(self, data_dir: Path, *, plugins: Iterable[Plugin | Source] = (), **settings: Any) -> None:
        self._socket = socket.create_server(("127.0.0.1", 0))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        # Spelt out, so that the developer's own OTTER_DATABASE_URL can never be the one that is tested on.
        defaults: dict[str, Any] = {"database_url": None, "dev_user": None, "trusted_proxies": None}
        defaults |= {"base_url": self.url, "proxy_header": PROXY_HEADER}
        extra = {each.name: each if isinstance(each, Source) else _source(each) for each in plugins}
        installed = installed_sources()
        sources = [each for each in installed if each.name not in extra] + list(extra.values())
        chosen = Settings(data_dir=data_dir, **(defaults | settings))
        if chosen.database_url is None:
            left_out = {each.name for each in installed if each.bundled} & {*extra, *chosen.plugins_off}
            is_plain = not left_out and all(each.bundled for each in installed)
            copy_template(chosen.data_dir, with_plugins=is_plain)
        self.app = create_app(chosen, sources)
        self.app.runs_background_work = False
        self.platform = self.app.platform
        config = uvicorn.Config(
            self.app, log_config=None, access_log=False, proxy_headers=False, ws="none", timeout_graceful_shutdown=2
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._uvicorn.run, args=([self._socket],), daemon=True)
        self._clients = ExitStack()

    def __enter__(self) -> Self:
        self._thread.start()
        while not self._uvicorn.started:
            if not self._thread.is_alive():
                raise RuntimeError("the server did not start")
            time.sleep(0.005)
        return self

    def __exit__(self, *_error: object) -> None:
        self.close_clients()
        self.app.end_streams()
        self._uvicorn.should_exit = True
        self._thread.join()

    def person(self, name: str = "someone") -> Client:
        """A signed-in person with no boards. Without an @, the name gets an address that is new on this server."""
        email = name if "@" in name else f"{name}@{new_id('x')[2:]}.test"
        client = self.client({PROXY_HEADER: email}, email)
        client.call("whoami")
        return client

    def client(self, headers: dict[str, str] | None = None, email: str = "") -> Client:
        return self._clients.enter_context(Client(self.url, self.platform.registry, headers or {}, email))

    def require_plugin(self, name: str) -> Entry:
        """Fail, with the cause, unless the plugin has loaded."""
        entry = self.platform.plugins.entries.get(name)
        assert entry, f"No plugin named {name} is installed. Run `pip install -e .` in its folder."
        assert entry.state == "ok", f"The plugin {name} is {entry.state}: {entry.cause}. {entry.fix}."
        return entry

    def close_clients(self) -> None:
        self._clients.close()

    def run_background_work(self, *plugins: str) -> int:
        """Run the work that is due, now: these plugins', or all. Gives how many jobs ran."""
        return self.platform.shared(Queue).run_due(plugins)

    def run_schedules(self, plugin: str) -> None:
        """Run a plugin's periodic work once, due or not. An exception in it is raised here."""
        for schedule in self.require_plugin(plugin).schedules:
            run_schedule(self.platform, plugin, schedule, raising=True)

    @contextmanager
    def statements(self) -> Iterator[list[str]]:
        """Collect the SQL that the server runs meanwhile."""
        seen: list[str] = []

        def note(_conn: object, _cursor: object, statement: str, *_rest: object) -> None:
            seen.append(statement)

        for engine in self.platform.database.engines:
            event.listen(engine, "before_cursor_execute", note)
        try:
            yield seen
        finally:
            for engine in self.platform.database.engines:
                event.remove(engine, "before_cursor_execute", note)


def _source(plugin: Plugin) -> Source:
    return Source(plugin.name, lambda: plugin)
