"""`work_on`: how a plugin's own routes and commands reach a board."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from sqlalchemy import select

from otter_platform.host.actors import plugin_work
from otter_platform.host.platform import Platform
from otter_platform.model import records
from otter_platform.model.errors import NotFound, PluginError
from otter_platform.model.records import OPERATOR, Caller, Person
from otter_platform.operations.context import Work
from otter_platform.operations.references.boards import any_board, locate_board
from otter_platform.operations.transaction import NO_SUCH_BOARD
from otter_platform.operations.validation import check_storable
from otter_platform.storage.people import PERSON_COLUMNS
from otter_platform.storage.schema import people


@dataclass(frozen=True)
class EntryPoint:
    """The route or the command of a plugin that is running now."""

    platform: Callable[[], Platform]
    plugin: str
    caller: Caller | None = None  # whoever is signed in to a route that is not public
    by_operator: bool = False


_current: ContextVar[EntryPoint] = ContextVar("entry_point")


@contextmanager
def entered(entry_point: EntryPoint) -> Iterator[None]:
    token = _current.set(entry_point)
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def work_on(board: str | None = None, *, person: str | None = None) -> Iterator[Work]:
    """In a plugin's route or command: a Work on this board, or on none. Raises NotFound where the plugin is off.

    It works as whoever is signed in. In a public route and in a command it works as the plugin. With the id of a
    `person`, as for a secret link that they made, it reads what that person may see today, and changes nothing.
    """
    if not (entry := _current.get(None)):
        raise PluginError("work_on was called outside a plugin's route or command", "Use the ctx or work that you have")
    platform = entry.platform()
    check_storable([board, person], "board")
    caller = _reader(platform, person, entry.plugin) if person is not None else entry.caller
    board_id = None if board is None else _locate(platform, caller, board, by_title=entry.by_operator)
    if caller:
        work = Work(platform, caller, board_id, entry.plugin, _needs_membership=True)
    else:
        work = plugin_work(platform, entry.plugin, board_id)
    if board_id:
        with work.reading() as ctx:
            if entry.plugin not in ctx.board.plugins:
                # A stranger learns nothing of the board, not even that it exists.
                known = caller or entry.by_operator
                raise NotFound(
                    f"no such address: the plugin {entry.plugin} is switched off." if known else NO_SUCH_BOARD
                )
    yield work


def _reader(platform: Platform, person_id: str, plugin: str) -> Caller:
    with platform.database.read() as conn:
        row = conn.execute(select(*PERSON_COLUMNS).where(people.c.id == person_id, people.c.active)).first()
    if row is None:
        raise NotFound("no such address.")
    return Caller(Person(*row), records.Connection("", plugin, None, read_only=True), through=plugin)


def _locate(platform: Platform, caller: Caller | None, board: str, *, by_title: bool) -> str:
    with platform.dispatcher.reading(caller or OPERATOR) as ctx:
        return locate_board(ctx.txn, board) if caller else any_board(ctx.conn, board, by_title=by_title)
