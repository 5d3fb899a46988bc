"""Registering a plugin's hooks with pluggy, so that each can be called, and can fail, on its own."""

import inspect
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import pluggy

from otter_platform.kernel.errors import PluginError
from otter_platform.kernel.event_types import check_event_pattern
from otter_platform.kernel.plugins import hookspecs
from otter_platform.kernel.plugins.hookspecs.markers import hookimpl
from otter_platform.kernel.plugins.plugin import Implementation, Plugin

HOOK_NAMES = tuple(hookspecs.SPECS)


@dataclass(frozen=True)
class Hook:
    """One plugin's implementation of one hook."""

    plugin: str
    name: str
    events: tuple[str, ...]
    manager: pluggy.PluginManager
    holder: object

    def __call__(self, **arguments: Any) -> Any:
        return next(iter(self._caller(**arguments)), None)

    @cached_property
    def _caller(self) -> pluggy.HookCaller:
        others = [each for each in self.manager.get_plugins() if each is not self.holder]
        return self.manager.subset_hook_caller(self.name, others)


def new_manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager("otter")
    manager.add_hookspecs(SimpleNamespace(**hookspecs.SPECS))  # type: ignore[arg-type]
    return manager


def register(manager: pluggy.PluginManager, plugin: Plugin) -> list[Hook]:
    for implementation in plugin.implementations:
        _check(implementation)
    _check_none_is_unmarked(plugin)
    background = [each for each in plugin.implementations if each.name == "otter_after_commit"]
    if plugin.gathers and len(background) > 1:
        raise PluginError("its otter_after_commit gathers, so its other one would miss events", "Have only one")
    hooks = []
    for index, each in enumerate(plugin.implementations):
        holder = type("Holder", (), {each.name: staticmethod(hookimpl(each.function))})()
        manager.register(holder, f"{plugin.name}:{index}")
        hooks.append(Hook(plugin.name, each.name, each.events, manager, holder))
    return hooks


def unregister(hooks: Iterable[Hook]) -> None:
    for hook in hooks:
        hook.manager.unregister(hook.holder)


def _check(implementation: Implementation) -> None:
    """The mistakes that pluggy would pass over in silence, or notice only at the call."""
    name = implementation.name
    if name not in HOOK_NAMES:
        close = get_close_matches(name, HOOK_NAMES, n=1)
        fix = f"Rename it to {close[0]}" if close else f"Use one of {', '.join(HOOK_NAMES)}"
        raise PluginError(f"there is no hook named {name}", fix)
    if inspect.iscoroutinefunction(implementation.function):
        raise PluginError(f"its hook {name} is async", "Make it a plain function")
    offered = inspect.signature(hookspecs.SPECS[name]).parameters
    for each in inspect.signature(implementation.function).parameters.values():
        if each.name not in offered or each.kind is not each.POSITIONAL_OR_KEYWORD or each.default is not each.empty:
            raise PluginError(
                f"its hook {name} cannot be given `{each}`",
                f"Take plain parameters with no defaults, from among: {', '.join(offered) or 'none'}",
            )
    if implementation.events != ("*",) and name not in hookspecs.EVENT_HOOKS:
        raise PluginError(f"its hook {name} is not about events", "Remove events=")
    if implementation.gather and name != "otter_after_commit":
        raise PluginError(f"its hook {name} is not background work", "Remove gather=")
    for pattern in implementation.events:
        try:
            check_event_pattern(pattern)
        except ValueError as error:
            cause, _, fix = str(error).partition(". ")
            raise PluginError(f"its hook {name} would never run: {cause}", fix) from None


def _check_none_is_unmarked(plugin: Plugin) -> None:
    marked = {each.name for each in plugin.implementations}
    for name, module in list(sys.modules.items()):
        if f"{name}.".startswith(f"{plugin.module}.") and (unmarked := set(vars(module)) & set(HOOK_NAMES) - marked):
            raise PluginError(f"{name}.{min(unmarked)} would never run", "Put @plugin.hook above it")
