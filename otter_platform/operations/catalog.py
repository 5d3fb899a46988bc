"""Which tools a caller has."""

from otter_platform.model.records import Caller
from otter_platform.model.roles import OWNER
from otter_platform.operations.context import Context
from otter_platform.operations.operation import ExternalOperation, Operation
from otter_platform.operations.permissions import refusal


def tools_for(ctx: Context) -> list[Operation]:
    return [operation for operation in offered_to(ctx) if not operation.prompt]


def is_listed(operation: Operation, caller: Caller) -> bool:
    """Whether it is in the caller's default tool list. An agent is never an owner, which makes room for its own."""
    if caller.person.sponsor_id:
        return operation.role is not OWNER and bool(operation.listed or operation.listed_for_agents)
    return bool(operation.listed)


def offered_to(ctx: Context) -> list[Operation]:
    registry, on = ctx.runtime.registry, plugins_in_reach(ctx)
    return [
        operation if isinstance(operation, ExternalOperation) else operation.as_offered(on)
        for operation in (*registry, *registry.external)
        if not operation.in_person
        and (operation.plugin is None or operation.plugin in on)
        and refusal(operation, ctx.caller) is None
    ]


def plugins_in_reach(ctx: Context) -> frozenset[str]:
    """Those that are on for any of the caller's boards. With no board yet, those that are on by default."""
    boards = ctx.boards()
    return frozenset(name for board in boards for name in board.plugins) if boards else ctx.runtime.switched_on({})
