"""The door to the plugins' own Flask routes. It checks the caller, the size and the rate before a route runs."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, cast
from urllib.parse import unquote, urlsplit

import anyio
from a2wsgi import WSGIMiddleware
from flask import Flask, Response, request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from werkzeug.exceptions import HTTPException
from werkzeug.routing import RequestRedirect

from otter_platform.accounts.identity import identify
from otter_platform.background.watcher import Watcher
from otter_platform.doors.bodies import may_be_large, read_body, replaying
from otter_platform.doors.fair_share import Admission
from otter_platform.doors.requests import SCOPE_KEY, error_headers, identified
from otter_platform.doors.rest.replies import json_response
from otter_platform.host.contributions import PluginBlueprint
from otter_platform.host.entry_points import EntryPoint, entered, work_on
from otter_platform.host.platform import Platform
from otter_platform.model.errors import NotSignedIn, OtterError, TooOften
from otter_platform.operations.dispatcher import as_otter_error
from otter_platform.operations.logs import where_to_look
from otter_platform.storage.database import DatabaseUnavailableError

log = logging.getLogger(__name__)

THREADS = 12  # for each plugin, so that its open streams hold up nothing else
RECHECK_SECONDS = 1  # a stream ends this soon after its token is revoked
_CALL = "otter.plugin_call"


@dataclass(frozen=True)
class PluginRoute:
    declared: PluginBlueprint
    rule: str
    app: ASGIApp


class PluginRoutes:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._apps: dict[str, tuple[Flask, ASGIApp, dict[str, PluginBlueprint]]] = {}
        self._minute = 0
        self._counts: Counter[tuple[PluginBlueprint, str]] = Counter()
        for entry in platform.plugins.healthy:
            if entry.plugin and entry.flask_app:
                by_name = {each.blueprint.name: each for each in entry.plugin.blueprints}
                self._apps[entry.name] = entry.flask_app, self._served(entry.name, entry.flask_app), by_name

    def match(self, scope: Scope) -> PluginRoute | None:
        """None leaves the request to the core."""
        _, first, name, *_ = f"{scope['path']}//".split("/", 3)
        if first != "plugins" or name not in self._apps:
            return None
        flask_app, app, blueprints = self._apps[name]
        addresses = flask_app.url_map.bind("")
        # If the method does not match, look up the route with OPTIONS, so that the plugin's app can answer 405.
        for method in (scope["method"], "OPTIONS"):
            try:
                rule, _ = addresses.match(scope["path"], method, return_rule=True)
            except RequestRedirect as redirect:  # as for a missing slash at the end, which the plugin's app adds
                return self.match({**scope, "path": unquote(urlsplit(redirect.new_url).path)})
            except HTTPException:
                continue
            return PluginRoute(blueprints[rule.endpoint.partition(".")[0]], rule.rule, app)
        return None

    async def serve(self, route: PluginRoute, scope: Scope, receive: Receive, send: Send, admission: Admission) -> None:
        declared = route.declared
        await admission.wait_for_slot(f"routes of {declared.plugin}")
        if declared.public:
            del MutableHeaders(scope=scope)["cookie"]
        caller = None if declared.public else await identified(self._platform, scope)
        self._count(declared, caller.person.id if caller else scope[SCOPE_KEY].client)
        if may_be_large(scope):
            await admission.wait_for_slot("large body")
        body = await read_body(scope, receive, declared.max_bytes)
        has_left = threading.Event()
        scope[_CALL] = EntryPoint(lambda: self._platform, declared.plugin, caller), has_left

        async def notice_leaving() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            has_left.set()

        async with anyio.create_task_group() as tasks:
            tasks.start_soon(notice_leaving)
            await route.app(scope, replaying(body, receive), send)
            tasks.cancel_scope.cancel()

    def _count(self, declared: PluginBlueprint, caller: str) -> None:
        minute, second = divmod(int(time.monotonic()), 60)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[declared, caller] += 1
        if self._counts[declared, caller] > declared.per_minute:
            message = f"This address takes {declared.per_minute:,} requests a minute from one caller. Send it later."
            raise TooOften(message, retry_after=60 - second)

    def _served(self, plugin: str, flask_app: Flask) -> ASGIApp:
        watcher, settings = self._platform.shared(Watcher), self._platform.settings

        def check_the_switch() -> None:
            if board := (request.view_args or {}).get("board"):
                with work_on(board):
                    pass

        def explain(problem: Exception) -> Response | HTTPException:
            if isinstance(problem, HTTPException):
                return problem
            if not isinstance(problem, OtterError | DatabaseUnavailableError):
                log.error("The plugin %s failed in its route %s", plugin, request.url_rule, exc_info=problem)
                problem = OtterError(f"The plugin {plugin} failed. {where_to_look()}")
            error = as_otter_error(problem)
            return json_response(error.as_json(), error.status, error_headers(error, settings))

        def no_sniffing(response: Response) -> Response:
            response.headers.setdefault("X-Content-Type-Options", "nosniff")
            return response

        def is_still_signed_in(scope: Scope) -> bool:
            try:
                return bool(identify(self._platform, scope[SCOPE_KEY].credentials))
            except NotSignedIn:
                return False

        def run(environ: dict[str, Any], start_response: Any) -> Iterator[bytes]:
            entry_point, has_left = environ["asgi.scope"][_CALL]
            with entered(entry_point), closing(cast(Any, flask_app(environ, start_response))) as parts:
                checked_at = time.monotonic()
                for part in parts:
                    if entry_point.caller and time.monotonic() - checked_at > RECHECK_SECONDS:
                        if not is_still_signed_in(environ["asgi.scope"]):
                            return
                        checked_at = time.monotonic()
                    yield part
                    if has_left.is_set() or watcher.stopping:
                        return

        flask_app.before_request(check_the_switch)
        flask_app.after_request(no_sniffing)
        flask_app.register_error_handler(Exception, explain)
        return cast(ASGIApp, WSGIMiddleware(cast(Any, run), workers=THREADS))
