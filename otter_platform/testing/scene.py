"""A small board, and arguments for any operation on it, made from the operation's own types."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from sqlalchemy import MetaData, select

from otter_platform.model.records import Card
from otter_platform.model.roles import Role
from otter_platform.operations.operation import Operation
from otter_platform.operations.references.boards import BOARD
from otter_platform.operations.references.named import LABEL, LIST, MEMBER
from otter_platform.operations.schemas import portable_schema
from otter_platform.operations.signature import Parameter
from otter_platform.storage.plugin_tables import Table
from otter_platform.testing.clients import Client
from otter_platform.testing.server import Server

# In the scene's titles, so that a check can tell if any of its text gets out.
PRIVATE = "Quillwort"


class NoSampleError(AssertionError):
    pass


@dataclass(frozen=True)
class Team:
    owner: Client
    member: Client
    viewer: Client
    stranger: Client
    colleague: Client  # a second member, for operations that are about someone else

    @classmethod
    def on(cls, server: Server) -> Self:
        return cls(*(server.person(name) for name in cls.__annotations__))

    def holding(self, role: Role) -> Client:
        return {Role.VIEWER: self.viewer, Role.MEMBER: self.member}.get(role, self.owner)

    def new_board(self, title: str, plugins: tuple[str, ...] = ()) -> str:
        board: str = self.owner.call("create_board", title=title)["id"]
        for person, role in ((self.member, "member"), (self.viewer, "viewer"), (self.colleague, "member")):
            self.owner.call("add_member", board=board, email=person.email, role=role)
        for name in plugins:
            self.owner.call("set_plugin", board=board, name=name, enabled=True)
        return board


class Scene:
    def __init__(
        self,
        server: Server,
        team: Team,
        plugins: tuple[str, ...] = (),
        examples: Mapping[str, Mapping[str, Any]] | None = None,
    ) -> None:
        self.server = server
        self.team = team
        switches = tuple(name for name in plugins if name in server.platform.plugins.switchable)
        self.board = team.new_board(f"{PRIVATE} board", switches)
        new_cards = [{"title": f"{PRIVATE} {number}", "labels": ["sample"]} for number in (1, 2, 3)]
        self.cards: list[str] = [
            card["id"] for card in team.owner.call("add_cards", board=self.board, cards=new_cards)["cards"]
        ]
        self._examples = examples or {}
        self._fresh = count(1)

    def arguments(self, operation: Operation, card: str | None = None) -> dict[str, Any]:
        """What the operation requires. An argument's first `Field(examples=...)` is used where it has one."""
        cards = iter([card, *self.cards[1:]] if card else self.cards)
        given = self._examples.get(operation.name) or self._examples.get(operation.short_name) or {}
        schemas = portable_schema(operation)["properties"]
        full = operation.model.model_json_schema().get("properties", {})
        arguments: dict[str, Any] = {"board": self.board} if operation.on_board else {}
        for name, parameter in operation.parameters.items():
            if name in arguments or name in given:
                continue
            if examples := _examples_in(full[name]):
                arguments[name] = examples[0]
            elif parameter.required and parameter.kind:
                value = next(cards) if parameter.refers_to is Card else self._reference(operation, parameter)
                arguments[name] = [value] if parameter.is_list else value
            elif parameter.required:
                arguments[name] = self._value(name, schemas[name], next(self._fresh) if operation.writes else 0)
        return {**arguments, **given}

    def needs_a_row(self, operation: Operation) -> bool:
        """Whether making its arguments writes to the plugin's tables."""
        return any(each.required and is_row(each) for each in operation.parameters.values())

    def _reference(self, operation: Operation, parameter: Parameter) -> Any:
        if parameter.kind is BOARD:
            return self.team.new_board(f"{PRIVATE} second board")
        fixed = {LIST: "To do", LABEL: "sample", MEMBER: self.team.colleague.email}
        assert parameter.kind
        return fixed.get(parameter.kind) or self._new_row(operation, parameter)

    def _new_row(self, wanting: Operation, parameter: Parameter) -> str:
        """Run the plugin's writes until one of them has made a row of this kind."""
        ids = select(parameter.refers_to.id)
        with self.server.platform.database.read() as conn:
            before = set(conn.scalars(ids))
        for maker in self.server.platform.registry:
            needs_one = any(each.kind is parameter.kind for each in maker.parameters.values())
            if maker.plugin == wanting.plugin and maker.writes and not needs_one:
                # Made by the one who will be asked to change it, in case only its author may.
                self.team.holding(max(wanting.role, maker.role, key=_rank)).request(maker.name, **self.arguments(maker))
                with self.server.platform.database.read() as conn:
                    if new := set(conn.scalars(ids)) - before:
                        return str(min(new))
        raise NoSampleError(f"No operation made a row for the argument {parameter.name} of {wanting.name}.")

    def _value(self, name: str, schema: Mapping[str, Any], number: int) -> Any:
        """A write gets new text each time, so as not to clash; a read the same, so that replies can be compared."""
        if "enum" in schema:
            return schema["enum"][0]
        match schema["type"]:
            case "array":
                return [self._value(name, schema["items"], number)]
            case "object":
                return {key: self._value(key, schema["properties"][key], number) for key in schema.get("required", ())}
            case "boolean":
                return True
            case "integer" | "number":
                return min(max(3, schema.get("minimum", 3)), schema.get("maximum", 1_000_000))
        if "YYYY-MM-DD" in schema.get("description", ""):
            return "2030-01-15"
        return f"sample{number}@example.test" if "email" in name else f"Sample {number}"


def stored_rows(server: Server, metadata: MetaData, names: frozenset[str]) -> dict[str, list[str]]:
    """Every row of these tables, in a form that can be compared."""
    with server.platform.database.read() as conn:
        return {name: sorted(map(repr, conn.execute(select(metadata.tables[name])))) for name in sorted(names)}


def is_row(parameter: Parameter) -> bool:
    return parameter.refers_to is not None and issubclass(parameter.refers_to, Table)


def _examples_in(schema: Mapping[str, Any]) -> list[Any]:
    return [example for option in (schema, *schema.get("anyOf", ())) for example in option.get("examples", ())]


def _rank(role: Role) -> int:
    return list(Role).index(role) if role is not Role.ANYONE else 0
