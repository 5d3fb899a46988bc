"""The plugins of one app, after loading: which are healthy, which are on for a board, and their hooks."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from flask import Flask

from otter_platform.host.contributions import CardFilter, Panel, Schedule, Slot
from otter_platform.host.hooks import EVENT_HOOKS, Hook, in_calling_order
from otter_platform.host.plugin import Plugin
from otter_platform.model.card_arguments import CardArgument, FieldGroup
from otter_platform.model.card_fields import CardField
from otter_platform.model.event_types import matches
from otter_platform.model.records import Board
from otter_platform.operations.operation import Operation

# `off` is the operator's choice; `removed` is no longer installed, but has left its record and perhaps its data.
State = Literal["ok", "broken", "off", "removed"]


@dataclass
class Entry:
    """One plugin as this server knows it. What a broken one cannot tell comes from its last good load."""

    name: str
    title: str
    version: str
    state: State = "ok"
    cause: str = ""
    fix: str = ""
    on_by_default: bool = False
    is_bundled: bool = False
    yields: bool = False  # it gives up a card field or a search term that another plugin has
    tables: frozenset[str] = frozenset()
    guards: tuple[str, ...] = ()
    follows: tuple[str, ...] = ()
    plugin: Plugin | None = None
    server_settings: object = None
    hooks: list[Hook] = field(default_factory=list)
    operations: list[Operation] = field(default_factory=list)
    filters: list[CardFilter] = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)
    schedules: list[Schedule] = field(default_factory=list)
    card_arguments: list[CardArgument] = field(default_factory=list)
    flask_app: Flask | None = None  # serves its blueprints

    @property
    def card_fields(self) -> list[CardField]:
        return [each for each in self.card_arguments if isinstance(each, CardField)]

    @property
    def requires(self) -> tuple[str, ...]:
        return self.plugin.requires if self.plugin and self.state == "ok" else ()


class PluginHost:
    def __init__(self, entries: Iterable[Entry]) -> None:
        # A plugin comes after those it requires.
        self.entries = {entry.name: entry for entry in entries}
        self.healthy = [entry for entry in self.entries.values() if entry.state == "ok"]
        self._always_on = {entry.name for entry in self.healthy if entry.plugin and not entry.plugin.per_board}
        self.switchable = {
            name: entry
            for name, entry in self.entries.items()
            if entry.state in ("ok", "broken") and name not in self._always_on
        }
        self._broken = [entry for entry in self.entries.values() if entry.state == "broken"]
        self.operations = [operation for entry in self.healthy for operation in entry.operations]
        self.card_arguments = [each for entry in self.healthy for each in entry.card_arguments]
        self.card_fields = [each for each in self.card_arguments if isinstance(each, CardField)]
        self.field_groups = [each for each in self.card_arguments if isinstance(each, FieldGroup)]
        # The search terms that a board's own field cannot have as its name.
        self.taken_terms = {each.term.partition(":")[0] for entry in self.healthy for each in entry.filters}
        self.taken_terms |= {each.name for each in self.card_fields}
        self._hearing: dict[tuple[str, str | None], list[Hook]] = {}
        self._on_with = lru_cache(maxsize=256)(self._work_out_on)
        self._narrowed: dict[str, tuple[Hook, ...]] = {}
        self._hooks: dict[str, list[Hook]] = defaultdict(list)
        for hook in in_calling_order(hook for entry in self.healthy for hook in entry.hooks):
            self._hooks[hook.name].append(hook)

    def switched_on(self, switches: Mapping[str, bool]) -> frozenset[str]:
        """The plugins that are on, given a board's stored switches. A broken one counts, for the sake of its rules."""
        return self._on_with(frozenset(switches.items()))

    def _work_out_on(self, stored: frozenset[tuple[str, bool]]) -> frozenset[str]:
        switches = dict(stored)
        on = {name for name, entry in self.switchable.items() if switches.get(name, entry.on_by_default)}
        on |= self._always_on
        # An upgrade can bring a new requirement. It comes on too, or the plugin and its rules would vanish.
        for entry in reversed(self.healthy):
            if entry.name in on:
                on.update(entry.requires)
        return frozenset(on)

    def hooks(self, name: str, board: Board, event_type: str | None = None) -> list[Hook]:
        if (name, event_type) not in self._hearing:
            every = self.server_hooks(name)
            self._hearing[name, event_type] = [
                each for each in every if not event_type or matches(event_type, each.events)
            ]
        return [hook for hook in self._hearing[name, event_type] if hook.plugin in board.plugins]

    def narrowed_hooks(self, event_type: str) -> tuple[Hook, ...]:
        """Every hook that hears of such an event only for some cards, whatever the boards' switches."""
        if event_type not in self._narrowed:
            every = (hook for name in EVENT_HOOKS for hook in self.server_hooks(name) if hook.only_for)
            self._narrowed[event_type] = tuple(each for each in every if matches(event_type, each.events))
        return self._narrowed[event_type]

    def server_hooks(self, name: str) -> list[Hook]:
        """Every healthy plugin's, whatever the boards' switches."""
        return self._hooks.get(name, [])

    def with_hook(self, name: str) -> list[str]:
        return sorted({hook.plugin for hook in self._hooks.get(name, ())})

    def followers(self, board: Board, event_type: str) -> list[Entry]:
        """The plugins that have background work to do after such an event."""
        following = (each for each in self.healthy if each.follows or each.name in board.follows)
        on = (each for each in following if each.name in board.plugins)
        return [each for each in on if matches(event_type, (*each.follows, *board.follows.get(each.name, ())))]

    def broken_guard(self, board: Board, event_type: str) -> str | None:
        guarding = (each for each in self._broken if each.name in board.plugins and matches(event_type, each.guards))
        return next((each.name for each in guarding), None)

    def panels(self, slot: Slot, plugins: Container[str]) -> list[tuple[Entry, Panel]]:
        on = (entry for entry in self.healthy if entry.name in plugins)
        return [(entry, panel) for entry in on for panel in entry.panels if panel.slot == slot]
