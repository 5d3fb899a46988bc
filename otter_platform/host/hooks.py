"""Registering a plugin's hooks with pluggy, so that each can be called, and can fail, on its own."""

import inspect
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from types import SimpleNamespace
from typing import Any

import pluggy
from sqlalchemy import SQLColumnExpression, String

from otter_platform.host import hookspecs
from otter_platform.host.hookspecs.markers import hookimpl
from otter_platform.host.plugin import Implementation, Plugin
from otter_platform.model.errors import OtterError, PluginError
from otter_platform.model.event_types import NoSuchEventError, check_event_pattern

HOOK_NAMES = tuple(hookspecs.SPECS)


# The hooks whose results are gathered from all plugins at once. The others are called for one plugin at a time.
WRAPPABLE = ("otter_check_change", "otter_on_event", "otter_card_facts")
EVENT_HOOKS = ("otter_check_change", "otter_on_event", "otter_after_commit")


@dataclass(frozen=True, eq=False)
class Hook:
    """One plugin's implementation of one hook."""

    plugin: str
    implementation: Implementation
    manager: pluggy.PluginManager
    holder: object

    @property
    def name(self) -> str:
        return self.implementation.name

    @property
    def events(self) -> tuple[str, ...]:
        return self.implementation.events

    @property
    def wrapper(self) -> bool:
        return self.implementation.wrapper

    @property
    def only_for(self) -> Sequence[SQLColumnExpression[str]]:
        return self.implementation.only_for

    def __call__(self, **arguments: Any) -> Any:
        return next(iter(self.caller(**arguments)), None)

    @cached_property
    def caller(self) -> pluggy.HookCaller:
        """pluggy's caller for this implementation alone."""
        others = [each for each in self.manager.get_plugins() if each is not self.holder]
        return self.manager.subset_hook_caller(self.name, others)


class HookFailed(Exception):
    def __init__(self, plugin: str) -> None:
        super().__init__(plugin)
        self.plugin = plugin


def call_each(hooks: Sequence[Hook], run: Callable[[Hook, dict[str, Any]], Any], /, **arguments: Any) -> list[Any]:
    """Call `run` for each plain hook, inside the wrappers among them. Gives the results that are not None.

    Each plugin gets the context as its own.
    """

    def arguments_for(hook: Hook) -> dict[str, Any]:
        return arguments | {"ctx": arguments["ctx"].for_plugin(hook.plugin)}

    def inside(wrappers: list[Hook]) -> list[Any]:
        if not wrappers:
            results = (run(hook, arguments_for(hook)) for hook in hooks if not hook.wrapper)
            return [result for result in results if result is not None]
        outer, *inner = wrappers
        # pluggy hands the wrapper a list with one result for each function that it calls, last one first.
        found = cache(lambda: inside(inner))
        functions = [(lambda place=place: next(iter(found()[place:]), None)) for place in range(len(hooks))]
        try:
            results = outer.caller.call_extra(functions[::-1], arguments_for(outer))
            # A wrapper that returns nothing has changed nothing. It must not cancel the other plugins' vetoes.
            return found() if results is None else list(results)
        except Exception as error:
            is_refusal = isinstance(error, OtterError) and outer.name == "otter_check_change"
            if is_refusal or isinstance(error, HookFailed):
                raise
            raise HookFailed(outer.plugin) from error

    return inside([hook for hook in hooks if hook.wrapper])


def in_calling_order(hooks: Iterable[Hook]) -> list[Hook]:
    """The order in which their plugins were loaded, apart from those that asked to be first or last."""
    return sorted(hooks, key=lambda hook: hook.implementation.trylast - hook.implementation.tryfirst)


def new_manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager("otter")
    manager.add_hookspecs(SimpleNamespace(**hookspecs.SPECS))  # type: ignore[arg-type]
    return manager


def register(manager: pluggy.PluginManager, plugin: Plugin, others: Iterable[Plugin]) -> list[Hook]:
    """`others` are the healthy plugins so far, whose declared hooks this one may implement."""
    for name in plugin.hookspecs:
        if not name.startswith(f"{plugin.name}_"):
            raise PluginError(f"its hook {name} could clash with another plugin's", f"Name it {plugin.name}_{name}")
    declared = {name: spec.function for each in (*others, plugin) for name, spec in each.hookspecs.items()}
    absent = {each.name for each in plugin.implementations if each.optionalhook} - {*declared, *HOOK_NAMES}
    # An optional hook whose plugin is here, but does not declare it, is misspelt.
    absent -= {name for name in absent for each in others if name.startswith(f"{each.name}_") and each.hookspecs}
    implementations = [each for each in plugin.implementations if each.name not in absent]
    for implementation in implementations:
        _check(implementation, hookspecs.SPECS | declared)
    _check_none_is_unmarked(plugin)
    background = [each for each in implementations if each.name == "otter_after_commit"]
    if plugin.gathers and len(background) > 1:
        raise PluginError("its otter_after_commit gathers, so its other one would miss events", "Have only one")
    hooks = []
    for index, each in enumerate(implementations):
        holder = type("Holder", (), {each.name: staticmethod(hookimpl(each.function, wrapper=each.wrapper))})()
        manager.register(holder, f"{plugin.name}:{index}")
        hooks.append(Hook(plugin.name, each, manager, holder))
    return hooks


def unregister(hooks: Iterable[Hook]) -> None:
    for hook in hooks:
        hook.manager.unregister(hook.holder)


def _check(implementation: Implementation, specs: Mapping[str, Callable[..., Any]]) -> None:
    """The mistakes that pluggy would pass over in silence, or notice only at the call."""
    name = implementation.name
    if name not in specs:
        close = get_close_matches(name, specs, n=1)
        fix = f"Rename it to {close[0]}" if close else f"Use one of {', '.join(specs)}"
        if not close and not name.startswith("otter_"):
            fix += ". If it belongs to a plugin that may be absent, add optionalhook=True"
        raise PluginError(f"there is no hook named {name}", fix)
    if implementation.wrapper and name in HOOK_NAMES and name not in WRAPPABLE:
        fix = f"Remove wrapper=, or wrap one of {', '.join(WRAPPABLE)}"
        raise PluginError(f"{name} is called for each plugin apart, so there is nothing to wrap", fix)
    if implementation.wrapper and not inspect.isgeneratorfunction(implementation.function):
        raise PluginError(f"its wrapper of {name} does not yield", "Write `results = yield`, and return the results")
    if inspect.iscoroutinefunction(implementation.function):
        raise PluginError(f"its hook {name} is async", "Make it a plain function")
    offered = inspect.signature(specs[name]).parameters
    for each in inspect.signature(implementation.function).parameters.values():
        if each.name not in offered or each.kind is not each.POSITIONAL_OR_KEYWORD or each.default is not each.empty:
            raise PluginError(
                f"its hook {name} cannot be given `{each}`",
                f"Take plain parameters with no defaults, from among: {', '.join(offered) or 'none'}",
            )
    if implementation.events != ("*",) and "event" not in offered:
        raise PluginError(f"its hook {name} is not about events", "Remove events=")
    if implementation.gather and name != "otter_after_commit":
        raise PluginError(f"its hook {name} is not background work", "Remove gather=")
    _check_only_for(implementation)
    for pattern in implementation.events:
        try:
            check_event_pattern(pattern)
        except NoSuchEventError as error:
            raise PluginError(f"its hook {name} would never run: there is no {pattern}", error.fix) from None


def _check_only_for(implementation: Implementation) -> None:
    name, columns = implementation.name, implementation.only_for
    if not isinstance(columns, list | tuple) or not all(map(_holds_text, columns)):
        raise PluginError(f"only_for of its hook {name} is not a list of columns of ids", "Write [YourTable.card_id]")
    if columns and (implementation.wrapper or name not in (*EVENT_HOOKS, "otter_card_facts")):
        raise PluginError(f"its hook {name} cannot be narrowed to some cards", "Remove only_for=")
    if implementation.otherwise is not None and not (columns and name == "otter_card_facts"):
        raise PluginError(f"its hook {name} has no use for otherwise", "Give it to otter_card_facts, with only_for=")


def _holds_text(column: Any) -> bool:
    return isinstance(column, SQLColumnExpression) and isinstance(getattr(column, "type", None), String)


def _check_none_is_unmarked(plugin: Plugin) -> None:
    marked = {each.name for each in plugin.implementations}
    near = [name for name in list(sys.modules) if name.startswith(plugin.module)]
    for name in (name for name in near if f"{name}.".startswith(f"{plugin.module}.")):
        if unmarked := set(vars(sys.modules[name])) & set(HOOK_NAMES) - marked:
            raise PluginError(f"{name}.{min(unmarked)} would never run", "Put @plugin.hook above it")
