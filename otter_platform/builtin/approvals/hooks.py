"""Where approvals attach to the core."""

from flask import Blueprint
from sqlalchemy import Connection

from otter_platform.builtin.approvals.call_gate import CallGate
from otter_platform.builtin.approvals.operations import count_waiting
from otter_platform.builtin.approvals.pages import routes
from otter_platform.builtin.approvals.store import forget_approvals
from otter_platform.host.features import feature_hook
from otter_platform.host.platform import Platform
from otter_platform.model.erasure import Erasure
from otter_platform.model.records import Caller
from otter_platform.operations.context import Context
from otter_platform.operations.interceptors import Interceptor, Request


@feature_hook
def interceptor(platform: Platform, caller: Caller, request: Request | None) -> Interceptor:
    return CallGate(platform, caller, request)


@feature_hook
def forget(conn: Connection, erasure: Erasure) -> None:
    forget_approvals(conn, erasure)


@feature_hook
def pages() -> Blueprint:
    return routes


@feature_hook
def template_values(ctx: Context) -> dict[str, int]:
    return {"approvals_waiting": count_waiting(ctx)}


@feature_hook
def mcp_questions(platform: Platform) -> object:
    # Importing the MCP SDK is slow, and commands that serve nothing should not pay for it.
    from otter_platform.builtin.approvals.mcp_calls import McpQuestions

    return McpQuestions(platform)
