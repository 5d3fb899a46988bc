"""Calling the plugins about a change, and calling the hooks that plugins declare. Each plugin fails alone."""

import inspect
import logging
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import Any

from otter_platform.host.concerns import hooks_for
from otter_platform.host.hooks import Hook, HookFailed, call_each
from otter_platform.host.plugin_host import PluginHost
from otter_platform.model.errors import OtterError, PluginError, Refused
from otter_platform.model.event_types import matches
from otter_platform.model.records import Event
from otter_platform.operations.catalog import plugins_in_reach
from otter_platform.operations.context import Context

log = logging.getLogger(__name__)


def ask_plugins(plugins: PluginHost, ctx: Context, event: Event) -> None:
    """Raises if any plugin's rule refuses the change."""
    if broken := plugins.broken_guard(ctx.board, event.type):
        raise Refused(
            f"The plugin {broken} has a rule about this change, but could not be loaded. "
            "An admin can repair it, or an owner can switch it off for this board."
        )
    hooks = hooks_for(plugins, "otter_check_change", ctx, event)
    refusers: dict[str, str] = {}

    def check(hook: Hook, arguments: dict[str, Any]) -> str | None:
        if refusers and not any(each.wrapper for each in hooks):
            return None  # one reason is enough
        try:
            reason = hook(**arguments)
        except OtterError:
            raise
        except Exception as error:
            raise _unchecked(hook.plugin) from error
        if reason:
            refusers.setdefault(str(reason), hook.plugin)
        return reason or None

    try:
        reasons = call_each(hooks, check, ctx=ctx, event=event)
    except HookFailed as failure:
        raise _unchecked(failure.plugin) from failure
    for reason in filter(None, reasons):
        raise Refused(str(reason), plugin=refusers.get(str(reason), hooks[0].plugin))


def tell_plugins(plugins: PluginHost, ctx: Context, event: Event) -> None:
    if hooks := hooks_for(plugins, "otter_on_event", ctx, event):
        _call_isolated(hooks, ctx.because(depth=event.depth + 1), {"event": event})


def call_declared_hook(plugins: PluginHost, ctx: Context, name: str, arguments: Mapping[str, Any]) -> Any:
    entry = plugins.entries[ctx.plugin or ""]
    if not (spec := entry.plugin and entry.plugin.hookspecs.get(name)):
        raise PluginError(f"{name} is not a hook of the plugin {entry.name}", "Put @plugin.hookspec above it")
    on, event = plugins_in_reach(ctx), arguments.get("event")
    hooks = [each for each in plugins.server_hooks(name) if each.plugin in on]
    hooks = [each for each in hooks if not isinstance(event, Event) or matches(event.type, each.events)]
    results = _call_isolated(hooks, ctx, arguments, first_only=spec.firstresult)
    return next(iter(results), None) if spec.firstresult else results


def _call_isolated(
    hooks: Sequence[Hook], ctx: Context, arguments: Mapping[str, Any], *, first_only: bool = False
) -> list[Any]:
    """A hook that raises is logged, its database work is rolled back, and the others go on."""
    results: list[Any] = []

    def call(hook: Hook, its_arguments: dict[str, Any]) -> Any:
        if first_only and results:
            return None
        try:
            with ctx.txn.savepoint(lazy=True):
                result = hook(**its_arguments)
                result = list(result) if inspect.isgenerator(result) else result
        except Exception:
            log.exception("The plugin %s failed in %s; its part was rolled back", hook.plugin, hook.name)
            return None
        results.extend([result] * (result is not None))
        return result

    try:
        with ctx.txn.savepoint(lazy=True) if any(each.wrapper for each in hooks) else nullcontext():
            return call_each(hooks, call, ctx=ctx, **arguments)
    except HookFailed as failure:
        log.exception("The plugin %s failed in a wrapper, so the hooks run without it", failure.plugin)
        return _call_isolated([each for each in hooks if not each.wrapper], ctx, arguments, first_only=first_only)


def _unchecked(plugin: str) -> Refused:
    """A rule that cannot be checked is not a rule that has passed."""
    log.exception("The plugin %s failed in otter_check_change", plugin)
    return Refused(f"The plugin {plugin} failed while checking this change. An owner can switch it off.")
