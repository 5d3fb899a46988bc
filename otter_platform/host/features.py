"""How the built-in features attach to the core: pluggy hooks that each feature's `hooks.py` implements.

These are not for plugins, and can change in any release. `platform` is always the Platform.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

import pluggy
from flask import Blueprint
from sqlalchemy import Connection

from otter_platform.model.erasure import Erasure
from otter_platform.model.mail import Mail
from otter_platform.model.records import Caller
from otter_platform.operations.context import Context
from otter_platform.operations.interceptors import Interceptor, Request
from otter_platform.operations.registry import ExternalTools, Registry

feature_hook = pluggy.HookimplMarker("otter_builtin")
_spec = pluggy.HookspecMarker("otter_builtin")


class FeatureHooks:
    @_spec
    def interceptor(self, platform: object, caller: Caller, request: Request | None) -> Interceptor | None:
        """For each call, and with no request for each page and each piece of background work."""

    @_spec
    def forget(self, conn: Connection, erasure: Erasure) -> None:
        """As a card or a board is deleted for good: erase any stored copy of its text."""

    @_spec
    def job_handlers(self, platform: object) -> Iterable[object] | None:
        """Each time the queue looks for work: the Handlers that can run jobs now."""

    @_spec(firstresult=True)
    def can_send_mail(self, platform: object) -> bool | None:
        """Whether mail that is queued will be sent."""

    @_spec(firstresult=True)
    def queue_mail(
        self, platform: object, conn: Connection, mail: Mail, kind: str, cause: str, member_of: str | None
    ) -> bool | None:
        """Queue a mail in this transaction, and say whether it was. `kind` and `cause` are what limits count by."""

    @_spec(firstresult=True)
    def external_tools(self, registry: Registry) -> ExternalTools | None:
        """At start: what holds the tools that come and go."""

    @_spec
    def lifespan_arguments(self, registry: Registry, plugin: str) -> Mapping[str, Any] | None:
        """As a worker starts: further arguments for a plugin's `otter_lifespan`."""

    @_spec
    def pages(self) -> Blueprint | None:
        """At start: the feature's pages."""

    @_spec
    def template_values(self, ctx: Context) -> Mapping[str, Any] | None:
        """For each page: variables for the templates in the feature's `templates/slots` folder."""

    @_spec(firstresult=True)
    def mcp_questions(self, platform: object) -> object:
        """At start: the Questions through which the MCP door asks a person in their client."""


class Features:
    def __init__(self, modules: Iterable[ModuleType]) -> None:
        manager = pluggy.PluginManager("otter_builtin")
        manager.add_hookspecs(FeatureHooks)
        for module in modules:
            manager.register(module)
        manager.check_pending()
        self.hook = manager.hook
        # A feature's templates and static files are beside its hooks.
        self.folders = tuple(sorted(Path(module.__file__).parent for module in manager.get_plugins()))
        if not self.hook.interceptor.get_hookimpls():
            raise RuntimeError("No feature asks for approvals, and the server never runs without them.")
