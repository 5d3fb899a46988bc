"""The one dispatcher. Every door, and every plugin that uses another, runs operations through it."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from pydantic_core import to_jsonable_python

from otter_platform.kernel import approvals
from otter_platform.kernel.arguments import check_storable, validated, without_blank_references
from otter_platform.kernel.catalog import tools_for
from otter_platform.kernel.consent import Consent
from otter_platform.kernel.context import Context
from otter_platform.kernel.describing import Made, ResolvedCall
from otter_platform.kernel.errors import BadInput, NotFound, OtterError, Unavailable
from otter_platform.kernel.idempotency import checked_key, once
from otter_platform.kernel.logs import note_call, where_to_look
from otter_platform.kernel.operation import Operation
from otter_platform.kernel.permissions import check_board, check_caller
from otter_platform.kernel.questions import Waiting
from otter_platform.kernel.records import Caller, Card
from otter_platform.kernel.references.boards import BOARD, your_boards
from otter_platform.kernel.references.kind import as_reference
from otter_platform.kernel.runtime_tools import RuntimeOperation
from otter_platform.kernel.series import Series
from otter_platform.kernel.signature import Parameter
from otter_platform.kernel.transaction import Transaction
from otter_platform.kernel.work import Work
from otter_platform.storage.database import DatabaseUnavailableError, is_out_of_range

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, platform: "Platform") -> None:
        self._platform = platform

    def call(self, caller: Caller, name: str, arguments: Mapping[str, Any], idempotency_key: str | None = None) -> Any:
        """Run one operation in a transaction of its own, and give its JSON, or a Pending if it waits for the person.

        Raises nothing but OtterError.
        """
        operation = self._platform.registry.find(name)
        consent = Consent(can_wait=True, idempotency_key=idempotency_key)
        try:
            return self.attempt(caller, operation, arguments, consent)[0]
        except Waiting as waiting:
            question = waiting.question
        try:
            return approvals.keep(self._platform, caller, operation.name, arguments, consent, question)
        except Exception as error:
            raise as_otter_error(error) from None

    def attempt(
        self, caller: Caller, operation: Operation, arguments: Mapping[str, Any], consent: Consent
    ) -> tuple[Any, list[Made]]:
        """The same with what the person has answered so far. Gives its changes too, or raises Waiting."""
        note_call(operation.name, caller.person.id)
        check_caller(operation, caller)
        check_storable(arguments)
        key = consent.idempotency_key or (operation.keyed and arguments.get("idempotency_key"))
        consent.idempotency_key = checked_key(key) if key and (operation.writes or operation.makes_calls) else None
        try:
            with self.transaction(caller, writes=operation.writes, slow=operation.slow) as txn:
                txn.vetoable, txn.consent = operation.vetoable, consent
                run = partial(_run, txn, operation, {**arguments, **consent.pins})
                if consent.idempotency_key and operation.writes:
                    return once(txn, consent.idempotency_key, operation, arguments, run), txn.changes
                return run(), txn.changes
        except OtterError:
            raise
        except Exception as error:
            raise as_otter_error(error, operation) from error

    def nested(self, ctx: Context, name: str, arguments: Mapping[str, Any]) -> Any:
        operation = self._platform.registry.find(name)
        if operation.writes and not ctx.txn.writes:
            raise RuntimeError(f"{name} writes, so a read cannot call it")
        check_caller(operation, ctx.caller)
        check_storable(arguments)
        if ctx.board_id and operation.on_board:
            arguments = {"board": ctx.board_id, **arguments}
        ctx.txn.flush()
        return _run(ctx.txn, operation, arguments, keep_to_locks=ctx.board_id is not None)

    @contextmanager
    def transaction(self, caller: Caller, *, writes: bool, slow: bool = False) -> Iterator[Transaction]:
        database = self._platform.database
        with ExitStack() as holder:
            conn = holder.enter_context(database.write() if writes else database.read())
            txn = Transaction(self._platform, caller, conn, writes=writes)
            txn.holder = holder if slow else None
            yield txn
            if writes:
                txn.finish()
        if txn.queued_work:
            self._platform.work_queued.set()

    @contextmanager
    def outside(self, ctx: Context) -> Iterator[Work]:
        with ctx.txn.released():
            yield Work(self._platform, ctx.caller, ctx.board_id, ctx.plugin or "", True, _consent=ctx.txn.consent)

    @contextmanager
    def series(self, ctx: Context, text: str) -> Iterator[Series]:
        call = ctx.txn.consent.call
        if not (call and call.operation.makes_calls):
            raise RuntimeError("only an operation that is marked makes_calls, and called from a door, has a series")
        series = Series(ctx, text, frozenset(each.name for each in tools_for(ctx) if not each.makes_calls))
        with ctx.txn.released():
            yield series

    @contextmanager
    def reading(self, caller: Caller, board: str | None = None) -> Iterator[Context]:
        """One snapshot in which a page makes all its reads, with `ctx.call`."""
        check_storable(board, "board")
        with self.transaction(caller, writes=False) as txn:
            yield Context(txn, txn.enter(board).id if board else None)


def as_otter_error(error: Exception, operation: Operation | None = None) -> OtterError:
    if isinstance(error, OtterError):
        return error
    if isinstance(error, DatabaseUnavailableError):
        log.warning("The database %s: %s", error, error.__cause__)
        return Unavailable(f"The database {error}. Try again in a moment.")
    if is_out_of_range(error):
        return BadInput("A number in this call is too large to store. Send a smaller one.")
    culprit = f"The plugin {operation.plugin}" if operation and operation.plugin else "The server"
    log.error("%s failed in %s", culprit, operation.name if operation else "a request", exc_info=error)
    return OtterError(f"{culprit} failed, and nothing was changed. {where_to_look()}")


def _run(txn: Transaction, operation: Operation, arguments: Mapping[str, Any], *, keep_to_locks: bool = False) -> Any:
    if isinstance(operation, RuntimeOperation):
        reply = operation.run(Context(txn, None, operation.plugin, operation.name), arguments)
        return to_jsonable_python(reply, inf_nan_mode="null")
    arguments = without_blank_references(operation, arguments)
    if txn.caller.only_board and operation.on_board and arguments.get("board") is None:
        arguments = {**arguments, "board": txn.caller.only_board}
    boards = _boards_of(txn, operation, arguments)
    if keep_to_locks and txn.writes and not all(map(txn.holds, boards.values())):
        raise RuntimeError(f"{operation.name} was called for a board that the outer call has not locked")
    # Always in id order, so that two calls on the same two boards cannot deadlock.
    for board_id in sorted(set(boards.values())):
        txn.enter(board_id)
    for board_id in boards.values():
        check_board(operation, txn.caller, txn.boards[board_id], arguments)

    keywords = {}
    for name, value in validated(operation, arguments).items():
        parameter = operation.parameters[name]
        if parameter.kind and value is not None:
            value = _resolve(txn, operation, parameter, boards.get(name) or boards["board"], value)
            txn.card_ids.update(filter(None, map(_card_of, value if parameter.is_list else [value])))
        if parameter.keyword:
            keywords[parameter.keyword] = value
    ctx = Context(txn, boards.get("board"), operation.plugin, operation.short_name)
    resolved = ResolvedCall(operation, ctx.board if ctx.board_id else None, keywords)
    txn.consent.before(ctx, resolved, [txn.boards[each] for each in boards.values()])
    result = operation.function(ctx, **keywords)
    txn.flush()
    return to_jsonable_python(result, inf_nan_mode="null")


def _boards_of(txn: Transaction, operation: Operation, arguments: Mapping[str, Any]) -> dict[str, str]:
    """The id of the call's board under "board", and of any second one under its argument's name."""
    if not operation.on_board:
        return {}
    board = operation.parameters["board"]
    if arguments.get("board") is not None:
        source = board
    elif operation.locator:
        source = operation.locator
    elif board.required:
        raise BadInput(f"board: is required. {your_boards(txn)}", field="board")
    else:
        return {}
    found = {"board": _locate(txn, operation, source, arguments)}
    return found | {each.name: _locate(txn, operation, each, arguments) for each in operation.second_boards}


def _locate(txn: Transaction, operation: Operation, parameter: Parameter, arguments: Mapping[str, Any]) -> str:
    try:
        value = as_reference(arguments.get(parameter.name))
    except ValueError as error:
        validated(operation, arguments)  # says it better, and notices a misspelt name
        raise BadInput(f"{parameter.name}: {error}.", field=parameter.name) from None
    if parameter.kind is BOARD and value in txn.boards:
        return str(value)
    assert parameter.kind
    assert parameter.kind.locate
    return parameter.kind.locate(txn, value)


def _resolve(txn: Transaction, operation: Operation, parameter: Parameter, board_id: str, value: Any) -> Any:
    assert parameter.kind
    try:
        if parameter.is_list:
            return [parameter.kind.find(txn, board_id, each) for each in value]
        return parameter.kind.find(txn, board_id, value)
    except NotFound as error:
        if parameter is operation.locator:
            raise
        raise NotFound(f"{error.message} (Argument: {parameter.name}.)", field=parameter.name) from None


def _card_of(thing: object) -> str | None:
    """The id of a card, or of the card that a plugin's row is on."""
    return thing.id if isinstance(thing, Card) else getattr(thing, "card_id", None)
