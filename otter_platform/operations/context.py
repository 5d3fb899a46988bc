"""What operations and hooks are handed: a Context inside a transaction, and a Work between transactions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection
from sqlalchemy.orm import Session

from otter_platform.model import limits, records
from otter_platform.model.errors import ChangeLoop, PluginError
from otter_platform.model.event_types import check_event_pattern
from otter_platform.model.questions import Answer
from otter_platform.model.records import Board, Caller, Card, Event, Member, Person, Recorded, Subject
from otter_platform.operations import history
from otter_platform.operations.calls import Call, call
from otter_platform.operations.interceptors import Interceptor, Request, Series
from otter_platform.operations.outbound import HttpClient
from otter_platform.operations.references.cards import find_card
from otter_platform.operations.references.named import members_of
from otter_platform.operations.registry import Registry
from otter_platform.operations.runs import run_for
from otter_platform.operations.transaction import Transaction
from otter_platform.settings import Settings
from otter_platform.storage.database import Database
from otter_platform.storage.people import store_person

State = TypeVar("State")
Model = TypeVar("Model", bound=BaseModel)


class Calls(Protocol):
    """The dispatcher, as a context sees it."""

    def nested(self, ctx: "Context", name: str, arguments: Mapping[str, Any]) -> Any: ...

    def series(self, ctx: "Context", text: str) -> AbstractContextManager[Series]: ...

    def transaction(
        self, caller: Caller, *, writes: bool, interceptors: Sequence[Interceptor] | None = None
    ) -> AbstractContextManager["Context"]: ...


class Runtime(Protocol):
    """All that running an operation needs from the rest of the server. The host's Platform is one."""

    settings: Settings
    database: Database
    registry: Registry

    @property
    def dispatcher(self) -> Calls: ...

    def interceptors_for(self, caller: Caller, request: Request | None) -> list[Interceptor]: ...

    def switched_on(self, switches: Mapping[str, bool]) -> frozenset[str]: ...

    def state(self, plugin: str, kind: type[State]) -> State: ...

    def plugin_caller(self, actor: str, through: str, board_id: str | None, name: str = "") -> Caller | None: ...

    def check_change(self, ctx: "Context", event: Event) -> None: ...

    def follow_change(self, ctx: "Context", event: Event) -> None: ...

    def call_hook(self, ctx: "Context", name: str, arguments: Mapping[str, Any]) -> Any: ...


@dataclass
class Invocation:
    """What a call shares with the calls and hooks that are nested in it."""

    runtime: Runtime
    txn: Transaction
    interceptors: Sequence[Interceptor]
    request: Request | None = None  # None for a page's reads and for background work
    run: str | None = None  # the run that its changes belong to, once that is known
    draws_page: bool = False  # its replies go into a web page, and not to a program
    may_pause: "Context | None" = None  # the context of the outermost code of a write


@dataclass(frozen=True, slots=True)
class Cause:
    """Why the changes of a context are being made. Nested calls and hooks inherit it."""

    depth: int = 0
    vetoable: bool = True
    undoes: int | None = None  # the serial of the entry that they reverse
    author: Caller | None = None  # while a plugin's change is undone: who made it


class Context:
    """One caller, inside one transaction, on at most one board."""

    __slots__ = ("_board_id", "_operation", "cause", "invocation", "plugin", "runtime", "txn")

    def __init__(
        self,
        invocation: Invocation,
        board_id: str | None = None,
        plugin: str | None = None,
        operation: str = "",
        cause: Cause = Cause(),
    ) -> None:
        self.invocation, self.runtime, self.txn = invocation, invocation.runtime, invocation.txn
        self.plugin = plugin
        self.cause = cause
        self._board_id = board_id
        self._operation = operation

    @property
    def caller(self) -> Caller:
        return self.txn.caller

    @property
    def person(self) -> Person:
        """The caller's person. While one of a plugin's changes is being undone, the person who made it."""
        return (self.cause.author or self.txn.caller).person

    @property
    def connection(self) -> records.Connection | None:
        """The token or assistant's sign-in that this call came by. None in the browser and behind a proxy.

        While one of a plugin's changes is being undone, the one that made it, if that is still open.
        """
        return (self.cause.author or self.txn.caller).connection

    @property
    def board(self) -> Board:
        """The board of this call. A write holds its lock."""
        if self._board_id is None:
            raise RuntimeError("this call has no board: use ctx.boards(), and ctx.on(board) for each")
        return self.txn.boards[self._board_id]

    @property
    def board_id(self) -> str | None:
        return self._board_id

    @property
    def now(self) -> datetime:
        return self.txn.now

    @property
    def db(self) -> Session:
        """An ORM session inside the call's transaction. The dispatcher commits."""
        return self.txn.session

    @property
    def conn(self) -> Connection:
        """The same transaction, for SQLAlchemy Core statements."""
        return self.txn.conn

    def url(self, path: str) -> str:
        return self.runtime.settings.base_url + path

    def boards(self) -> list[Board]:
        """This call's board, or without one, all of the caller's unarchived boards. For a plugin: where it is on."""
        if self._board_id:
            return [self.board]
        unarchived = [board for board in self.txn.visible_boards() if not board.archived]
        return [board for board in unarchived if self.plugin is None or self.plugin in board.plugins]

    def on(self, board: Board) -> "Context":
        return Context(self.invocation, board.id, self.plugin, self._operation, self.cause)

    def for_plugin(self, name: str) -> "Context":
        return Context(self.invocation, self._board_id, name, "changed", self.cause)

    def because(self, **cause: Any) -> "Context":
        """For the core: the same context, with these parts of its Cause replaced."""
        return Context(self.invocation, self._board_id, self.plugin, self._operation, replace(self.cause, **cause))

    def card(self, reference: str | int) -> Card:
        """A card of this board, as it now is. For one that a row of yours points at."""
        return find_card(self.txn, self.board.id, reference)

    def members(self, emails: Iterable[str] | None = None) -> list[Member]:
        """The people on this board, or those of them who have these addresses."""
        return members_of(self.conn, self.board.id, emails)

    def settings(self, model: type[Model]) -> Model:
        """This plugin's settings on this board. A stored value that the model no longer takes gives the default."""
        stored = self.txn.plugin_settings.get((self.board.id, self.plugin or ""), {})
        try:
            return model.model_validate(stored)
        except ValidationError as error:
            stale = {problem["loc"][0] for problem in error.errors() if problem["loc"]} or set(stored)
            return model.model_validate({key: value for key, value in stored.items() if key not in stale})

    def state(self, kind: type[State]) -> State:
        """What this plugin's `otter_lifespan` yielded in this worker."""
        return self.runtime.state(self.plugin or "", kind)

    @contextmanager
    def outside(self) -> Iterator["Work"]:
        """In a slow operation: let go of the database while waiting. Inside, use the Work and not this context."""
        with self.txn.released():
            interceptors = self.invocation.interceptors
            yield Work(self.runtime, self.caller, self._board_id, self.plugin or "", True, _interceptors=interceptors)

    def send_event(self, name: str, data: Any) -> None:
        """In a slow operation, `outside()` too: tell a caller who accepts server-sent events how the work is going."""
        if (request := self.invocation.request) and request.listener:
            request.listener(name, data)

    def series(self, text: str) -> AbstractContextManager[Series]:
        """In an operation marked `makes_calls`: let go of the database, and call others, each in its own transaction.

        `text` is what the person reads before they open an ask-first board to all of those calls.
        """
        return self.runtime.dispatcher.series(self, text)

    def ask(self, model: type[Model], message: str = "") -> Answer[Model]:
        """Put a form to the person. The call is rolled back while it waits, and runs again from the top to get this."""
        board = self.board if self._board_id else None
        answers = (each.ask(self.txn, board, model, message) for each in self.invocation.interceptors)
        return next(filter(None, answers), Answer("cancel"))

    def last_seq(self) -> int:
        """The number of the board's newest event, as this call began. It rises with every change."""
        return self.txn.stored_seq(self.board.id)

    def events(
        self, *, after_seq: int = 0, since: datetime | None = None, types: Sequence[str] = (), limit: int = 1_000
    ) -> list[Event]:
        """The board's history, oldest first: the first `limit` events after that one, and from that moment on.

        `types` narrows it to events such as `card.moved` or `list.*`.
        """
        return history.events(self.conn, self.board.id, after_seq, since, types, limit)

    @property
    def changes(self) -> list[Event]:
        """What this transaction has recorded so far, in order."""
        return sorted((each.event for each in self.txn.changes), key=lambda event: event.seq)

    @property
    def run(self) -> str | None:
        """The id by which `undo` takes those changes back. None until there is one."""
        return self.invocation.run

    def savepoint(self) -> AbstractContextManager[None]:
        """If the block raises, its changes are taken back, and the transaction can go on."""
        return self.txn.savepoint()

    def call(self, operation: str | Callable[..., Any], /, **arguments: Any) -> Any:
        """Run another operation as the same caller, in this transaction, and give its JSON."""
        name, plain = call(operation, **arguments).spelt_out(self.runtime.registry)
        return self.runtime.dispatcher.nested(self, name, plain)

    def call_hook(self, hook: Callable[..., Any], /, **arguments: Any) -> Any:
        """Call a hook that this plugin has declared, in the plugins that are on. Gives their results in a list."""
        return self.runtime.call_hook(self, hook.__name__, arguments)

    def record(
        self,
        subject: Subject,
        action: str,
        *,
        undo: Call | None,
        type: str | None = None,
        before: Mapping[str, Any] | None = None,
        after: Mapping[str, Any] | None = None,
        touches: Iterable[str] = (),
        undo_parts: Mapping[str, Call] | None = None,
    ) -> Event:
        """Add to the board's history, just after making the change. A plugin's veto raises from here.

        `action` follows the person's name: "voted for the card". `undo` is the call that reverses the change, or None
        if nothing can. `touches` names the parts of the subject that changed. `undo_parts` has a call for each of
        those parts, so that the others can still be undone when someone has since touched one.
        """
        owner = self.plugin or "core"
        if type and not self.plugin:
            check_event_pattern(type)  # every event of the core's must be in CORE_EVENTS
        change = history.Change(
            card_id=subject.id if isinstance(subject, Card) else None,
            type=type or f"{owner}.{self._operation}",
            action=action,
            before=before or {},
            after=after or {},
            touched=[f"{subject.id}:{part}" for part in touches or undo_parts or [owner]],
            undo=undo,
            undo_parts={f"{subject.id}:{part}": each for part, each in (undo_parts or {}).items()},
        )
        for each in self.invocation.interceptors:
            each.before_change(self.txn, self.board)
        event = add_to_history(self, change)
        self.txn.changes.append(Recorded(subject, event))
        self.txn.card_ids.update(filter(None, [event.card_id]))
        return event

    def announce(self, subject: Subject, action: str, *, type: str, after: Mapping[str, Any] | None = None) -> Event:
        """Add news to the board's history, for hooks, webhooks and open pages. It is no change: no rule can refuse it,
        it is in no run, and undo passes it by."""
        card_id = subject.id if isinstance(subject, Card) else None
        change = history.Change(card_id, type, action, before={}, after=after or {}, touched=[])
        for each in self.invocation.interceptors:
            each.before_change(self.txn, self.board)
        self.txn.card_ids.update(filter(None, [card_id]))
        return add_to_history(self.because(vetoable=False, undoes=None), change, in_run=False)


def add_to_history(ctx: Context, change: history.Change, *, in_run: bool = True) -> Event:
    """Let the plugins refuse a change, store its entry, and let them follow it."""
    invocation, txn, cause = ctx.invocation, ctx.txn, ctx.cause
    if cause.depth > limits.DEPTH:
        raise ChangeLoop(
            f"This change was not made, because {limits.DEPTH} changes in a row have each caused the next. "
            "A plugin may be answering its own changes: have it change nothing when there is nothing left to do."
        )
    txn.flush()
    event = history.next_event(txn, ctx.board.id, change, cause.depth, cause.undoes)
    if cause.vetoable:
        ctx.runtime.check_change(ctx, event)
    if in_run:
        invocation.run = invocation.run or run_for(txn, event.board_id)
    history.store(txn, ctx.runtime.registry, event, change, invocation.run if in_run else None)
    ctx.runtime.follow_change(ctx, event)
    return event


class _Rehearsed(Exception):
    """Ends a transaction without committing it."""


@dataclass(frozen=True)
class Work:
    """What a plugin holds while it waits on something slow: no lock and no connection, until it opens a transaction."""

    _runtime: Runtime
    _caller: Caller
    _board_id: str | None
    _plugin: str
    _needs_membership: bool
    attempt: int = 1
    is_last_attempt: bool = True
    _interceptors: Sequence[Interceptor] | None = None
    _depth: int = 0

    def reading(self) -> AbstractContextManager[Context]:
        return self._open(writes=False)

    def writing(self) -> AbstractContextManager[Context]:
        """Locks the board, so call nothing slow inside."""
        return self._open(writes=True)

    @contextmanager
    def rehearsing(self) -> Iterator[Context]:
        """Like `writing`, but rolled back at the end: no change is kept, and no mail or background work follows."""
        with suppress(_Rehearsed), self.writing() as ctx:
            ctx.invocation.may_pause = None
            yield ctx
            raise _Rehearsed

    def as_plugin(self, name: str = "", *, cause: Event | None = None) -> "Work":
        """The plugin's own work on this board, as a new run. History shows `name`, via the plugin, as who made its
        changes. They are one deeper than their `cause`."""
        if not (caller := self._runtime.plugin_caller(self._plugin, self._plugin, self._board_id, name)):
            raise PluginError(f"the plugin {self._plugin} cannot act as itself here", "Give it acts_as, and a board")
        depth = cause.depth + 1 if cause else 0
        return replace(self, _caller=caller, _needs_membership=False, _interceptors=None, _depth=depth)

    def http(self) -> HttpClient:
        """The client for addresses that users supply. Use it between transactions, not inside one."""
        return HttpClient(self._runtime.settings.private_targets)

    def state(self, kind: type[State]) -> State:
        """What this plugin's `otter_lifespan` yielded in this worker."""
        return self._runtime.state(self._plugin, kind)

    @contextmanager
    def _open(self, *, writes: bool) -> Iterator[Context]:
        with self._runtime.dispatcher.transaction(self._caller, writes=writes, interceptors=self._interceptors) as ctx:
            if self._board_id:
                ctx = ctx.on(ctx.txn.enter(self._board_id, needs_membership=self._needs_membership))
            if writes and self._caller.as_plugin:
                store_person(self._runtime.database, ctx.conn, self._caller.person)
            ctx = ctx.for_plugin(self._plugin).because(depth=self._depth)
            ctx.invocation.may_pause = ctx if writes else None
            yield ctx
