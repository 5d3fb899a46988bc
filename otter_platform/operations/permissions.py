"""May this caller run this operation, and on this board?"""

from collections.abc import Iterable, Mapping
from typing import Any

from otter_platform.model.errors import Conflict, Forbidden, NotFound
from otter_platform.model.records import Board, Caller
from otter_platform.model.roles import ADMIN, OWNER
from otter_platform.model.text import quoted
from otter_platform.operations.operation import ExternalOperation, Operation


def refusal(operation: Operation, caller: Caller) -> str | None:
    """Why this caller can never run it, whatever the board."""
    if isinstance(operation, ExternalOperation):
        return operation.refusal(caller)
    if operation.in_person and not caller.in_person:
        return f"{operation.name} is for a person signed in to the browser. A token or an assistant cannot call it."
    if operation.writes and caller.read_only:
        return "This connection is read-only. To make changes, connect again with write access."
    if caller.only_board and not operation.on_board and (operation.writes or operation.role is ADMIN):
        return f"This connection is bound to one board, so it cannot call {operation.name}."
    if operation.writes and not operation.on_board and caller.through and not caller.person.id:
        return f"The plugin {caller.through} is working for nobody here, so it cannot call {operation.name}."
    if operation.role is ADMIN and not caller.person.is_admin:
        return "Only an admin of this server can do this."
    return None


def check_caller(operation: Operation, caller: Caller) -> None:
    if reason := refusal(operation, caller):
        raise Forbidden(reason)


def check_board(operation: Operation, caller: Caller, board: Board, arguments: Mapping[str, Any]) -> None:
    if operation.plugin and operation.plugin not in board.plugins:
        raise NotFound(
            f"no such operation here: the plugin {operation.plugin} is switched off on {quoted(board.title)}. "
            "An owner can switch it on."
        )
    if not board.role.covers(operation.role) and not _is_about_caller(operation, caller, arguments):
        if operation.role is OWNER:
            raise Forbidden(f"Only an owner of {quoted(board.title)} can do this, and you are a {board.role}.")
        raise Forbidden(f"You are a viewer of {quoted(board.title)}, and viewers can only read. Ask to be a member.")
    if operation.writes and caller.answers_to_person:
        check_assistants_may_write(board)
    if board.archived and operation.writes and not operation.on_archived:
        raise Conflict(f"The board {quoted(board.title)} is archived. An owner can restore it.")


def _is_about_caller(operation: Operation, caller: Caller, arguments: Mapping[str, Any]) -> bool:
    named = arguments.get(operation.or_self) if operation.or_self else None
    return isinstance(named, str) and named.strip().lower() in ("me", caller.person.email)


def check_agent_is_supervised(operations: Iterable[Operation], board: Board) -> None:
    """A plugin gives an agent its work and can stop it. Without one that has tools for agents, it only reads."""
    if not any(each.listed_for_agents and each.plugin in board.plugins for each in operations):
        raise Forbidden(f"Agents are switched off on {quoted(board.title)}, so you can only read it.")


def check_assistants_may_write(board: Board) -> None:
    if board.assistants == "read":
        raise Forbidden(
            f"Assistants can only read {quoted(board.title)}. An owner can change that in the board's settings."
        )
