"""The one dispatcher. Every door, and every plugin that uses another, runs operations through it."""

import inspect
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

from pydantic_core import PydanticSerializationError, to_json, to_jsonable_python
from sqlalchemy import Connection
from werkzeug import Response

from otter_platform.model.errors import BadInput, NotFound, OtterError, Unavailable
from otter_platform.model.files import File
from otter_platform.model.records import Caller, Card
from otter_platform.operations.author_mistakes import recognised, uses_flask
from otter_platform.operations.catalog import tools_for
from otter_platform.operations.context import Context, Invocation, Runtime
from otter_platform.operations.idempotency import Idempotency, key_of
from otter_platform.operations.interceptors import EncodedJson, Interceptor, Request, ResolvedCall, Series
from otter_platform.operations.logs import note_call, where_to_look
from otter_platform.operations.operation import ExternalOperation, Operation
from otter_platform.operations.permissions import check_agent_is_supervised, check_board, check_caller
from otter_platform.operations.precondition import Precondition
from otter_platform.operations.references.boards import BOARD, your_boards
from otter_platform.operations.references.kind import as_reference
from otter_platform.operations.signature import Parameter
from otter_platform.operations.transaction import Transaction
from otter_platform.operations.validation import check_storable, validated, without_blank_references
from otter_platform.operations.wakeups import Provisional
from otter_platform.storage.database import DatabaseUnavailableError, is_out_of_range

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def call(self, caller: Caller, name: str, arguments: Mapping[str, Any], idempotency_key: str | None = None) -> Any:
        """Run one operation in a transaction of its own, and give its JSON, or a Pending if it waits for the person.

        Raises nothing but OtterError.
        """
        return self.send(Request(caller, self._runtime.registry.find(name), arguments, idempotency_key))

    def send(self, request: Request, interceptors: Sequence[Interceptor] = ()) -> Any:
        """The same, for an interceptor that runs a call again and brings what it knows from the first time."""
        note_call(request.operation.name, request.caller.person.id)
        check_caller(request.operation, request.caller)
        check_storable(request.arguments)
        request.idempotency_key = key_of(request)
        interceptors = interceptors or self._runtime.interceptors_for(request.caller, request)
        every = [Idempotency(request), Precondition(request), *interceptors]
        proceed: Callable[[], Any] = partial(self._in_transaction, request, every)
        for each in reversed(every):
            proceed = partial(each.around_call, proceed)
        try:
            return proceed()
        except OtterError:
            raise
        except Exception as error:
            raise as_otter_error(error, request.operation) from error

    def check_upload(self, caller: Caller, operation: Operation, arguments: Mapping[str, Any], size: int) -> None:
        """Refuse an upload of at least that size before it is read, from the arguments that its address gives."""
        check_caller(operation, caller)
        check_storable(arguments)
        if caller.only_board:
            arguments = {"board": caller.only_board, **arguments}
        with self.transaction(caller, writes=False) as ctx:
            try:
                board_id = _boards_of(ctx.txn, operation, arguments).get("board")
            except BadInput:
                return  # the body may hold what is missing
            if board_id:
                check_board(operation, caller, ctx.txn.enter(board_id), arguments)
            if operation.check_upload:
                operation.check_upload(Context(ctx.invocation, board_id, operation.plugin), size)

    def nested(self, ctx: Context, name: str, arguments: Mapping[str, Any]) -> Any:
        operation = self._runtime.registry.find(name)
        if operation.writes and not ctx.txn.writes:
            raise RuntimeError(f"{name} writes, so a read cannot call it")
        check_caller(operation, ctx.caller)
        check_storable(arguments)
        if ctx.board_id and operation.on_board:
            arguments = {"board": ctx.board_id, **arguments}
        ctx.txn.flush()
        return _run(ctx, operation, arguments)

    @contextmanager
    def transaction(
        self, caller: Caller, *, writes: bool, interceptors: Sequence[Interceptor] | None = None, slow: bool = False
    ) -> Iterator[Context]:
        """Gives a context that is on no board yet."""
        database = self._runtime.database
        with ExitStack() as holder:
            conn = holder.enter_context(database.write() if writes else database.read())
            with self.within(conn, caller, writes=writes, interceptors=interceptors) as ctx:
                ctx.txn.holder = holder if slow or writes else None
                yield ctx
        for callback in ctx.txn.on_commit:
            callback()

    @contextmanager
    def within(
        self, conn: Connection, caller: Caller, *, writes: bool, interceptors: Sequence[Interceptor] | None = None
    ) -> Iterator[Context]:
        """The same on a connection that is open already, as when an account is made and joins a board at once."""
        runtime = self._runtime
        txn = Transaction(runtime.database, conn, caller, runtime.switched_on, writes=writes)
        interceptors = interceptors or runtime.interceptors_for(caller, None)
        try:
            yield Context(Invocation(runtime, txn, interceptors))
            if writes:
                for each in interceptors:
                    each.before_commit(txn)
                txn.finish()
        except BaseException:
            txn.forget_since()
            raise

    @contextmanager
    def reading(self, caller: Caller, board: str | None = None) -> Iterator[Context]:
        """One snapshot in which a page makes all its reads, with `ctx.call`."""
        check_storable(board, "board")
        with self.transaction(caller, writes=False) as ctx:
            yield ctx.on(ctx.txn.enter(board)) if board else ctx

    @contextmanager
    def series(self, ctx: Context, text: str) -> Iterator[Series]:
        request = ctx.invocation.request
        if not (request and request.operation.makes_calls):
            raise RuntimeError("only an operation that is marked makes_calls, and called from a door, has a series")
        tools = frozenset(each.name for each in tools_for(ctx) if not each.makes_calls)
        series = next(
            filter(None, (each.series(ctx.plugin or "", text, tools) for each in ctx.invocation.interceptors))
        )
        with ctx.txn.released():
            yield series

    def _in_transaction(self, request: Request, interceptors: Sequence[Interceptor]) -> Any:
        operation = request.operation
        with self.transaction(
            request.caller, writes=operation.writes, interceptors=interceptors, slow=operation.slow
        ) as ctx:
            ctx.invocation.request = request
            arguments = {**request.arguments, **request.pins}
            outer = ctx.because(vetoable=operation.vetoable)
            proceed: Callable[[], Any] = partial(_run, outer, operation, arguments, is_outermost=True)
            for each in reversed(interceptors):
                proceed = partial(each.around_operation, ctx.txn, proceed)
            try:
                return proceed()
            except Exception as error:
                if ctx.txn.has_paused:
                    raise _stopped_halfway(error, operation) from error
                raise


def _stopped_halfway(error: Exception, operation: Operation) -> OtterError:
    cause = as_otter_error(error, operation)
    why = f"The server failed. {where_to_look()}" if cause.status == 500 else cause.message
    return type(cause)(f"{why} A part of the work was done by then, as history shows.", **cause.details)


def as_otter_error(error: Exception, operation: Operation | None = None) -> OtterError:
    if isinstance(error, OtterError):
        return error
    if isinstance(error, DatabaseUnavailableError):
        log.warning("The database %s: %s", error, error.__cause__)
        return Unavailable(f"The database {error}. Try again in a moment.")
    if is_out_of_range(error):
        return BadInput("A number in this call is too large to store. Send a smaller one.")
    culprit = f"The plugin {operation.plugin}" if operation and operation.plugin else "The server"
    mistake = recognised(error) if operation and operation.plugin else None
    place = f"{operation.name if operation else 'a request'}{f': {mistake}' if mistake else ''}"
    log.error("%s failed in %s", culprit, place, exc_info=error)
    return OtterError(f"{culprit} failed, and nothing was changed. {where_to_look()}")


def _run(outer: Context, operation: Operation, arguments: Mapping[str, Any], *, is_outermost: bool = False) -> Any:
    """Find the boards, lock them, check the role, resolve the arguments, and call the function."""
    txn = outer.txn
    if isinstance(operation, ExternalOperation):
        reply = operation.run(Context(outer.invocation, None, operation.plugin, operation.name), arguments)
        return to_jsonable_python(reply, inf_nan_mode="null")
    arguments = without_blank_references(operation, arguments)
    if txn.caller.only_board and operation.on_board and arguments.get("board") is None:
        arguments = {**arguments, "board": txn.caller.only_board}
    txn.may_lock_ahead = is_outermost and not operation.second_boards
    boards = _boards_of(txn, operation, arguments)
    txn.may_lock_ahead = False
    if outer.board_id and txn.writes and not all(map(txn.holds, boards.values())):
        raise RuntimeError(f"{operation.name} was called for a board that the outer call has not locked")
    # Always in id order, so that two calls on the same two boards cannot deadlock.
    for board_id in sorted(set(boards.values())):
        txn.enter(board_id)
    for board_id in boards.values():
        check_board(operation, txn.caller, txn.boards[board_id], arguments)
        if operation.writes and txn.caller.person.sponsor_id:
            check_agent_is_supervised(outer.runtime.registry, txn.boards[board_id])

    keywords = {}
    for name, value in validated(operation, arguments).items():
        parameter = operation.parameters[name]
        if parameter.kind and value is not None:
            value = _resolve(txn, operation, parameter, boards.get(name) or boards["board"], value)
            txn.card_ids.update(filter(None, map(_card_of, value if parameter.is_list else [value])))
        if parameter.keyword:
            keywords[parameter.keyword] = value
    ctx = Context(outer.invocation, boards.get("board"), operation.plugin, operation.short_name, outer.cause)
    if is_outermost and txn.writes:
        ctx.invocation.may_pause = ctx
    involved, confirmation = (
        [txn.boards[each] for each in boards.values()],
        partial(_confirmation, ctx, operation, keywords),
    )
    resolved = ResolvedCall(operation, ctx.board if ctx.board_id else None, involved, keywords, confirmation)
    for each in ctx.invocation.interceptors:
        each.before_operation(txn, resolved)
    result = operation.function(ctx, **keywords)
    if isinstance(result[0] if isinstance(result, tuple) and result else result, Response):
        raise uses_flask()
    txn.flush()
    return _reply(operation, result, outer.invocation.request if is_outermost else None)


def _reply(operation: Operation, result: Any, request: Request | None) -> Any:
    """The result as JSON's plain values, or in the form that the door's request asks for."""
    if request and request.is_download and isinstance(result, File):
        return result
    if request and request.takes_encoded and operation.only_reads and not isinstance(result, Provisional):
        with suppress(PydanticSerializationError):  # for half of a surrogate pair, which only the door can encode
            return EncodedJson(to_json(result, inf_nan_mode="null"))
    plain = to_jsonable_python(result, inf_nan_mode="null")
    return Provisional(plain, result.pause) if isinstance(result, Provisional) and operation.only_reads else plain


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
        validated(operation, arguments)  # raises a clearer error, also for a misspelt name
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


def _confirmation(ctx: Context, operation: Operation, keywords: Mapping[str, Any]) -> str | None:
    if not callable(operation.confirm):
        return operation.purpose if operation.confirm else None
    given = inspect.signature(operation.function).bind(ctx, **keywords)
    given.apply_defaults()
    return operation.confirm(
        **{name: given.arguments[name] for name in inspect.signature(operation.confirm).parameters}
    )
