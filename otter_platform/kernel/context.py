"""What an operation or a hook works with."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection
from sqlalchemy.orm import Session

from otter_platform.kernel import forms, history, records
from otter_platform.kernel.calls import Call, call
from otter_platform.kernel.describing import Made
from otter_platform.kernel.event_types import check_event_pattern
from otter_platform.kernel.questions import Answer
from otter_platform.kernel.records import Board, BoardList, Caller, Card, Event, Label, Member, Person
from otter_platform.kernel.references.cards import CARD
from otter_platform.kernel.references.named import members_of
from otter_platform.kernel.transaction import Transaction

if TYPE_CHECKING:
    from otter_platform.kernel.series import Series
    from otter_platform.kernel.work import Work

State = TypeVar("State")
Model = TypeVar("Model", bound=BaseModel)


class Context:
    """One caller, inside one transaction, on at most one board."""

    __slots__ = ("_board_id", "_operation", "plugin", "txn")

    def __init__(self, txn: Transaction, board_id: str | None, plugin: str | None = None, operation: str = "") -> None:
        self.txn = txn
        self.plugin = plugin
        self._board_id = board_id
        self._operation = operation

    @property
    def caller(self) -> Caller:
        return self.txn.caller

    @property
    def person(self) -> Person:
        """The caller's person. While one of a plugin's changes is being undone, the person who made it."""
        return (self.txn.author or self.txn.caller).person

    @property
    def connection(self) -> records.Connection | None:
        """The token or assistant's sign-in that this call came by. None in the browser and behind a proxy.

        While one of a plugin's changes is being undone, the one that made it, if that is still open.
        """
        return (self.txn.author or self.txn.caller).connection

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
        return self.txn.platform.settings.base_url + path

    def boards(self) -> list[Board]:
        """This call's board, or without one, all of the caller's unarchived boards. For a plugin: where it is on."""
        if self._board_id:
            return [self.board]
        unarchived = [board for board in self.txn.visible_boards() if not board.archived]
        return [board for board in unarchived if self.plugin is None or self.plugin in board.plugins]

    def on(self, board: Board) -> "Context":
        return Context(self.txn, board.id, self.plugin, self._operation)

    def card(self, reference: str | int) -> Card:
        """A card of this board, as it now is. For one that a row of yours points at."""
        card: Card = CARD.find(self.txn, self.board.id, reference)
        return card

    def members(self) -> list[Member]:
        """The people on this board."""
        return members_of(self.conn, self.board.id)

    def for_plugin(self, name: str) -> "Context":
        return Context(self.txn, self._board_id, name, "changed")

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
        return self.txn.platform.lifespans.state(self.plugin or "", kind)

    def outside(self) -> "AbstractContextManager[Work]":
        """In a slow operation: let go of the database while waiting. Inside, use the Work and not this context."""
        return self.txn.platform.dispatcher.outside(self)

    def series(self, text: str) -> "AbstractContextManager[Series]":
        """In an operation marked `makes_calls`: let go of the database, and call others, each in its own transaction.

        `text` is what the person reads before they open an ask-first board to all of those calls.
        """
        return self.txn.platform.dispatcher.series(self, text)

    def ask(self, model: type[Model], message: str = "") -> Answer[Model]:
        """Put a form to the person. The call is rolled back while it waits, and runs again from the top to get this."""
        return forms.ask(self, model, message)

    def last_seq(self) -> int:
        """The number of the board's newest event, as this call began. It rises with every change."""
        return self.txn.stored_seq(self.board.id)

    def events(self, *, after_seq: int = 0, since: datetime | None = None, limit: int = 1_000) -> list[Event]:
        """The board's history, oldest first: the first `limit` events after that one, and from that moment on."""
        return history.events(self, after_seq, since, limit)

    def call(self, operation: str | Callable[..., Any], /, **arguments: Any) -> Any:
        """Run another operation as the same caller, in this transaction, and give its JSON."""
        name, plain = call(operation, **arguments).spelt_out(self.txn.platform)
        return self.txn.platform.dispatcher.nested(self, name, plain)

    def record(
        self,
        subject: Card | Board | BoardList | Member | Label,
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
        if nothing can. `touches` names the parts of the subject that changed. `undo_parts` has a call for
        each of those parts, so that the others can still be undone when someone has since touched one.
        """
        owner = self.plugin or "core"
        if type and not self.plugin:
            check_event_pattern(type)  # keeps the list of the core's events whole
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
        self.txn.consent.admit(self.txn, self.board)
        event = history.record(self, change)
        self.txn.changes.append(Made(subject, event))
        self.txn.card_ids.update(filter(None, [event.card_id]))
        return event
