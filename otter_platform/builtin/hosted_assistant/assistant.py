"""The tools of `/mcp`, with the same rules, for a model that runs inside this server."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import exists, func, select

from otter_platform.host.platform import platform_of
from otter_platform.model.errors import PluginError
from otter_platform.model.ids import new_id
from otter_platform.model.questions import Pending
from otter_platform.model.records import Caller
from otter_platform.operations.context import Context
from otter_platform.operations.operation import ExternalOperation
from otter_platform.storage.schema import activity


@dataclass(frozen=True)
class PreparedCall:
    """A tool call, with any `run_tool` around it taken off."""

    name: str
    arguments: dict[str, Any]
    offset: int | None
    only_reads: bool
    is_outside: bool  # a run-time tool, such as a bridged server's, which changes no board


@dataclass(frozen=True)
class ToolReply:
    content: dict[str, Any]
    text: str  # the same as JSON, cut to the size that MCP clients get
    approval: str | None  # its id, if the call waits for the person


class HostedAssistant:
    """Calls tools as the person's assistant, from any thread. Its changes are one run, and history gives its name.

    Make it in an operation that is `in_person` and `slow`, and use it inside `ctx.outside()`.
    """

    def __init__(self, ctx: Context, name: str) -> None:
        # Importing the MCP SDK is slow, and commands that serve nothing should not pay for it.
        from otter_platform.doors.mcp import tools

        if not ctx.caller.in_person:
            raise PluginError("a HostedAssistant was made for a token or an assistant", "Mark the operation in_person")
        self.run = new_id("run")
        self.instructions = tools.INSTRUCTIONS
        self._platform, self._board_id = platform_of(ctx), ctx.board_id
        self._caller = Caller(ctx.person, is_assistant=True, run=self.run, assistant_name=name)
        self._tools = self._platform.shared(tools.Tools)

    def tools(self) -> list[dict[str, Any]]:
        """The person's tool list, each with a name, a description and a JSON Schema of its parameters."""
        listed = self._tools.listing(self._caller, everything=False)
        return [
            {"name": each.name, "description": each.description, "parameters": each.input_schema} for each in listed
        ]

    def prepare(self, name: str, arguments: Mapping[str, Any]) -> PreparedCall:
        """Raises an OtterError for an unknown tool. A call that needs a board and names none gets the operation's."""
        call = self._tools.resolve(name, dict(arguments))
        operation, given = self._platform.registry.find(call.name), call.arguments
        if self._board_id and operation.on_board and not given.get("board"):
            is_by_number = str(given.get("card")).lstrip("#").isdecimal()
            if is_by_number or operation.parameters["board"].required:
                given = given | {"board": self._board_id}
        return PreparedCall(
            call.name, given, call.offset, operation.only_reads, isinstance(operation, ExternalOperation)
        )

    def call(self, prepared: PreparedCall) -> ToolReply:
        """Raises nothing but OtterError."""
        from otter_platform.doors.mcp.replies import ToolCall, within_size

        call = ToolCall(prepared.name, prepared.arguments, prepared.offset)
        reply = call.make(self._platform, self._caller)
        content, text = within_size(self._platform, call, reply)
        return ToolReply(content, text, reply["approval"]["id"] if isinstance(reply, Pending) else None)


def changes_in_runs(ctx: Context, runs: Collection[str]) -> dict[str, dict[str, int]]:
    """By run and then by the id of a board of the caller's: how many of its changes have not been undone."""
    entries, undoing = activity.c, activity.alias().c
    is_undone = exists().where(
        undoing.board_id == entries.board_id, undoing.seq > entries.seq, undoing.undoes == entries.serial
    )
    query = select(entries.run, entries.board_id, func.count().filter(~is_undone)).where(entries.run.in_(runs))
    query = query.where(entries.board_id.in_([board.id for board in ctx.txn.visible_boards()]))
    counts: dict[str, dict[str, int]] = {}
    for run, board_id, count in ctx.conn.execute(query.group_by(entries.run, entries.board_id)):
        counts.setdefault(run, {})[board_id] = count
    return counts
