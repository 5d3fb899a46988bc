"""What operations and hooks are handed. Each is a snapshot: writing does not change one that you hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from otter_platform.model.list_kinds import ListKind
from otter_platform.model.roles import Role


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    email: str
    name: str
    verified: bool
    is_admin: bool
    sponsor_id: str | None = None  # for an agent, the person who answers for it


@dataclass(frozen=True, slots=True)
class Connection:
    id: str
    name: str
    board_id: str | None
    read_only: bool


PLUGIN_DOMAIN = "plugin.invalid"
PLUGIN_ID_PREFIX = "plugin_"
AGENT_DOMAIN = "agent.invalid"


def is_agent_address(email: str) -> bool:
    return email.endswith(f".{AGENT_DOMAIN}")


@dataclass(frozen=True, slots=True)
class PluginRights:
    """What a plugin that acts as itself may do: this role, on this one board, while it is switched on there."""

    role: Role
    board_id: str
    name: str = ""  # of the part of the plugin that is acting, such as one rule


@dataclass(frozen=True, slots=True)
class Caller:
    person: Person
    connection: Connection | None = None
    is_assistant: bool = False
    through: str | None = None  # the plugin whose background work this is
    run: str | None = None  # set to group the changes of several calls, which are then undone together
    as_plugin: PluginRights | None = None
    assistant_name: str | None = None  # of an assistant that runs inside this server, and so has no connection

    @property
    def name_in_history(self) -> str:
        return self.as_plugin.name or self.person.name if self.as_plugin else self.person.email

    @property
    def via(self) -> str | None:
        if self.connection:
            return None if self.person.sponsor_id else self.connection.name  # an agent acts under its own name
        if self.assistant_name:
            return self.assistant_name
        if self.as_plugin and self.as_plugin.name:
            return self.person.name
        return None if self.person.id == f"{PLUGIN_ID_PREFIX}{self.through}" else self.through

    @property
    def in_person(self) -> bool:
        return self.connection is None and not self.is_assistant

    @property
    def answers_to_person(self) -> bool:
        """Whether a board's rule for assistants applies, and approvals do. A plugin's background work has neither."""
        return self.is_assistant and self.through is None

    @property
    def approver_id(self) -> str:
        """The person who answers its approvals."""
        return self.person.sponsor_id or self.person.id

    @property
    def only_board(self) -> str | None:
        scope = self.connection or self.as_plugin
        return scope.board_id if scope else None

    @property
    def read_only(self) -> bool:
        return self.connection is not None and self.connection.read_only


# Whoever runs a command on the server's machine.
OPERATOR = Caller(Person(id="", email="operator", name="", verified=True, is_admin=True))


@dataclass(frozen=True, slots=True)
class Board:
    id: str
    title: str
    time_zone: str
    today: date
    archived: bool
    role: Role  # the caller's
    plugins: frozenset[str]  # those switched on here
    assistants: str = "write"  # what they may do here: read, ask or write
    key: str = ""  # the OPS in OPS-12
    preset: str | None = None  # what it was made from
    follows: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False)  # see `follow_events`


@dataclass(frozen=True, slots=True)
class BoardList:
    id: str
    board_id: str
    name: str
    position: int
    done: bool
    archived: bool
    card_count: int
    kind: ListKind = "ready"


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    board_id: str
    number: int
    title: str
    description: str
    due_date: date | None
    version: int
    position: int
    list_id: str
    list_name: str
    list_done: bool
    list_archived: bool
    ticked: bool
    self_archived: bool
    field_versions: Mapping[str, int]
    list_kind: ListKind = "ready"
    created_at: datetime | None = None
    started_at: datetime | None = None
    completed_at: datetime | None = None

    @property
    def cancelled(self) -> bool:
        """A cancelled card is done, but was not delivered, so it has no `completed_at`."""
        return self.list_kind == "cancelled"

    @property
    def done(self) -> bool:
        return self.ticked or self.list_done

    @property
    def archived(self) -> bool:
        return self.self_archived or self.list_archived


@dataclass(frozen=True, slots=True)
class Member:
    id: str  # the person's
    email: str
    name: str
    role: Role
    waiting: bool  # added by an address that is not verified yet, so with no access so far
    verified: bool  # if not, and not waiting, they came by an invitation and typed the address themselves
    active: bool = True  # if not, an admin has deactivated their account
    sponsor_id: str | None = None  # for an agent, the member who answers for it


@dataclass(frozen=True, slots=True)
class Label:
    id: str
    name: str
    color: str


@dataclass(frozen=True, slots=True)
class Event:
    """One entry of a board's history."""

    board_id: str
    seq: int
    card_id: str | None
    at: datetime
    person_id: str
    who: str
    via: str | None
    type: str
    action: str
    before: Mapping[str, Any]
    after: Mapping[str, Any]
    depth: int = 0  # 0 for what someone did, 1 for what a plugin did because of that, and so on
    undoes: int | None = None  # set if it is part of an undo or a redo
    imported: bool = False

    @property
    def id(self) -> str:
        return f"{self.board_id}.{self.seq}"


Subject = Card | Board | BoardList | Member | Label


@dataclass(frozen=True, slots=True)
class Recorded:
    """A change that the running call has made."""

    subject: Subject
    event: Event
