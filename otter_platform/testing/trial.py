"""One plugin on a server of its own, with the means to exercise it and to see what it did."""

import logging
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

import httpx
from sqlalchemy import func, select

from otter_platform.host.loading import Source, import_plugin, installed_sources
from otter_platform.operations.operation import Operation
from otter_platform.operations.references.cards import CARD
from otter_platform.storage.schema import activity
from otter_platform.testing.clients import Client
from otter_platform.testing.scene import Scene, Team, is_row, stored_rows
from otter_platform.testing.server import Server

# What differs when a row is made again, though people see no difference.
_VOLATILE = re.compile(r"r_[a-z2-7]{13}|\d{4}-\d\d-\d\dT[\d:.]+Z|datetime\.datetime\([^)]*\)|'version': \d+")


@dataclass(frozen=True)
class Subject:
    """The plugin to check, and what its author has said about it."""

    name: str
    folder: Path
    database_url: str | None
    examples: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    viewer_writes: Collection[str] = ()
    sources: tuple[Source, ...] = ()
    running: Server | None = None  # for trials to share, since starting one is most of a check's time

    def server(self, *, installed: bool = True) -> Server:
        """With only this plugin and what it requires, so that no other is blamed, or stands in the way."""
        sources = {each.name: each for each in (*installed_sources(), *self.sources)}
        needed = [self.name]
        for name in needed:
            with suppress(Exception):  # the server reports a plugin that cannot be imported, with the cause
                needed += [each for each in import_plugin([sources[name]]).requires if each not in needed]
        off = set(sources) - set(needed if installed else needed[1:])
        return Server(self.folder, plugins=self.sources, database_url=self.database_url, plugins_off=off)

    @contextmanager
    def trial(self) -> Iterator["Trial"]:
        """Fails at its end if the server logged an error, since a crash can look like "nothing changed"."""
        log, errors = logging.getLogger("otter_platform"), BufferingHandler(capacity=100_000)
        errors.setLevel(logging.ERROR)
        with nullcontext(self.running) if self.running else self.server() as server:
            log.addHandler(errors)
            try:
                yield Trial(self, server)
            finally:
                log.removeHandler(errors)
                server.close_clients()
        assert not errors.buffer, f"Something raised.\n{errors.format(errors.buffer[0])}"


class Trial:
    def __init__(self, subject: Subject, server: Server) -> None:
        self.subject = subject
        self.server = server
        self.entry = server.require_plugin(subject.name)
        assert self.entry.plugin
        self.plugin = self.entry.plugin
        self.team = Team.on(server)
        self.reads = [each for each in self.entry.operations if each.only_reads]
        # Destructive operations come last, so that the others have made something for them to remove.
        self.writes = sorted((each for each in self.entry.operations if each.writes), key=lambda op: op.destructive)

    def scene(self, team: Team | None = None) -> Scene:
        return Scene(self.server, team or self.team, (self.subject.name,), self.subject.examples)

    def write(self, scene: Scene, operation: Operation, arguments: Mapping[str, Any]) -> None:
        response = scene.team.holding(operation.role).request(operation.name, **arguments)
        assert response.is_success, (
            f"{operation.name} refused the sample arguments {arguments}: {response.text}\n"
            f"Give the argument `Field(examples=[...])`, or pass examples={{'{operation.short_name}': {{...}}}}."
        )

    def fill(self, scene: Scene, cards: Collection[str] = ()) -> None:
        """Give the scene's first card, and these, all the data that the plugin's writes add."""
        for operation in self.writes:
            if operation.on_board and not operation.destructive:
                self.write(scene, operation, scene.arguments(operation))
                takes_a_card = any(each.kind is CARD and each.required for each in operation.parameters.values())
                for card in cards if takes_a_card else ():
                    scene.team.holding(operation.role).request(operation.name, **scene.arguments(operation, card))

    def removers_of(self, operation: Operation) -> list[tuple[Operation, str]]:
        """The writes that take away a row which this operation is given, each with the name of that argument."""
        kinds = {each.kind for each in operation.parameters.values() if each.required and is_row(each)}
        return [
            (other, name)
            for other in self.writes
            for name, each in other.parameters.items()
            if other.destructive and other is not operation and each.kind in kinds and not each.is_list
        ]

    def rows(self) -> dict[str, list[str]]:
        return stored_rows(self.server, self.plugin.models.metadata, self.plugin.tables)

    def last_entry(self) -> int:
        with self.server.platform.database.read() as conn:
            return conn.scalar(select(func.max(activity.c.serial))) or 0

    def entries_after(self, serial: int) -> list[Any]:
        with self.server.platform.database.read() as conn:
            return list(conn.execute(select(activity).where(activity.c.serial > serial).order_by(activity.c.serial)))

    def seen(self, scene: Scene) -> dict[str, str]:
        """What the scene's owner sees through the JSON API, by where they see it."""
        owner = scene.team.owner
        views = {"the board": owner.call("show_board", board=scene.board)}
        views |= {f"card {n}": owner.call("show_card", card=card) for n, card in enumerate(scene.cards, 1)}
        for read in self.reads:
            if not scene.needs_a_row(read):
                views[read.name] = _content(owner.request(read.name, **scene.arguments(read)))
        return {place: steady(view) for place, view in views.items()}

    def boardless_replies(self, person: Client, scene: Scene) -> dict[str, str]:
        """What the reads that take no board tell this person. No switch or role on a board guards them."""
        replies = {}
        for read in self.reads:
            if not read.on_board or not (read.locator or read.parameters["board"].required):
                arguments = {key: value for key, value in scene.arguments(read).items() if key != "board"}
                replies[read.name] = steady(_content(person.request(read.name, **arguments)))
        return replies

    def pages(self, scene: Scene) -> dict[str, str]:
        paths = (f"/boards/{scene.board}", f"/cards/{scene.cards[0]}", f"/boards/{scene.board}/settings")
        pages = {path: scene.team.owner.http.get(path).raise_for_status().text for path in paths}
        own = {"board_view": f"/boards/{scene.board}/views/{self.subject.name}", "page": f"/pages/{self.subject.name}"}
        own["board_layout"] = own["board_view"]
        for path in {own[panel.slot] for panel in self.entry.panels if panel.slot in own}:
            pages[path] = scene.team.owner.http.get(path).text  # 404 where the plugin is off
        return pages


def _content(response: httpx.Response) -> object:
    """A read that gives a File answers with the file itself."""
    return response.json() if response.headers["content-type"] == "application/json" else response.content


def steady(value: object) -> str:
    return _VOLATILE.sub("…", repr(value))


def changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """Empty if nothing differs."""
    return "".join(f"\n{key}:\n  was {before[key]}\n  now {after[key]}" for key in before if before[key] != after[key])
