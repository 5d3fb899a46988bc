"""The one interface through which something wraps calls, as idempotency and approvals do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel

from otter_platform.model.questions import Answer
from otter_platform.model.records import Board, Caller
from otter_platform.operations.operation import Operation
from otter_platform.operations.transaction import Transaction

Model = TypeVar("Model", bound=BaseModel)
Listener = Callable[[str, Any], None]  # gets the name and the JSON of each event that a slow operation sends


class EncodedJson(bytes):
    """A reply that is ready to be sent."""


@dataclass
class Request:
    """A call as a door hands it to the dispatcher."""

    caller: Caller
    operation: Operation
    arguments: Mapping[str, Any]
    idempotency_key: str | None = None
    pins: Mapping[str, Any] = field(default_factory=dict)  # ids that replace names, when a stored call runs again
    in_series: bool = False
    is_download: bool = False  # the door takes a File as it is, and not as JSON
    takes_encoded: bool = False  # the door takes a read's reply as EncodedJson, which saves copying it first
    listener: Listener | None = None
    seen: tuple[str, int] | None = None  # a board's id, and the last entry of its history that the caller knows of


@dataclass(frozen=True)
class ResolvedCall:
    """An operation that is about to run, with its references looked up and its caller's role checked."""

    operation: Operation
    board: Board | None
    boards: list[Board]  # with any second board that it names
    keywords: Mapping[str, Any]
    confirmation: Callable[[], str | None]  # gives the sentence to put to the person, if the operation wants one


class Series(ABC):
    """Calls that a slow operation makes one after another, as its caller, each in a transaction of its own.

    Their changes are one run, and on an ask-first board one approval covers them all.
    """

    tools: frozenset[str]  # the names that it may call
    run: str
    calls: int
    changed: dict[str, int]  # how many changes, by the board's id
    latest: list[str]  # the last few of them, in words
    resumed: bytes | None

    @abstractmethod
    def call(self, name: str, arguments: Mapping[str, Any]) -> Any:
        """The operation's JSON, or an OtterError. If it needs the person it raises Waiting: see `pause`."""

    @abstractmethod
    def pause(self, state: bytes, progress: Mapping[str, Any]) -> None:
        """Call this on Waiting, and raise that again. Once answered, the operation runs anew with `resumed` set to
        `state`, and must first repeat the call that waited. `progress` goes into the approval's status."""


class Interceptor:
    """Follows one call from its door to its commit, and can stop it by raising. Each call gets new interceptors."""

    def around_call(self, proceed: Callable[[], Any]) -> Any:
        """Outside the transaction."""
        return proceed()

    def around_operation(self, txn: Transaction, proceed: Callable[[], Any]) -> Any:
        """Inside the transaction, around the outermost operation."""
        return proceed()

    def before_operation(self, txn: Transaction, call: ResolvedCall) -> None:
        """Before each operation, nested ones too."""

    def before_change(self, txn: Transaction, board: Board) -> None:
        """Before each entry of history."""

    def allows_pause(self) -> bool:
        """Whether a long write may commit its work so far."""
        return True

    def before_pause(self, txn: Transaction) -> None:
        """As a long write commits its work so far. `before_commit` follows."""

    def before_commit(self, txn: Transaction) -> None:
        """As a write ends."""

    def ask(self, txn: Transaction, board: Board | None, model: type[Model], message: str) -> Answer[Model] | None:
        """For `ctx.ask`. None means that this interceptor can reach nobody."""
        return None

    def series(self, plugin: str, text: str, tools: frozenset[str]) -> Series | None:
        """For `ctx.series`. None leaves it to the next interceptor."""
        return None
