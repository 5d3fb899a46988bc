"""Runs one `tools/call`, which may have to ask the person questions before it finishes."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import anyio
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from otter_platform.background.watcher import Watcher
from otter_platform.builtin.approvals import elicitation
from otter_platform.builtin.approvals.answers import Outcome
from otter_platform.builtin.approvals.elicitation import Ticket
from otter_platform.builtin.approvals.handshake import Exchange
from otter_platform.doors.mcp.questions import Questions
from otter_platform.doors.mcp.replies import ToolCall
from otter_platform.host.platform import Platform
from otter_platform.model.questions import Pending
from otter_platform.model.records import Caller

# How long a handshake client's call is held open for one answer, before it gets the link.
# Some clients never draw the form, and give up on the call after a minute.
PATIENCE_SECONDS = 40
KEEP_ALIVE_SECONDS = 15
MOST_QUESTIONS = 50
Result = TypeVar("Result")


_EXCHANGE = "otter.exchange"


class McpQuestions(Questions):
    def __init__(self, platform: Platform) -> None:
        self._platform = platform

    async def handle(self, scope: Scope, receive: Receive, send: Send, caller: Caller, sdk: ASGIApp) -> None:
        exchange = scope[_EXCHANGE] = Exchange(scope, receive, send)
        exchange.read(await Request(scope, receive).body())
        if answer := exchange.answer():
            await anyio.to_thread.run_sync(elicitation.relay, self._platform, caller, *answer)
            await Response(status_code=202)(scope, receive, send)
        else:
            await sdk(scope, exchange.receive, exchange.send)

    async def reply(
        self,
        ctx: ServerRequestContext[Any],
        params: types.CallToolRequestParams,
        caller: Caller,
        call: ToolCall,
        threads: anyio.CapacityLimiter,
    ) -> Any:
        return await _AskingCall(self._platform, caller, call, threads).reply(ctx, params)


class _AskingCall:
    def __init__(self, platform: Platform, caller: Caller, call: ToolCall, threads: anyio.CapacityLimiter) -> None:
        self._platform, self._caller, self._call, self._threads = platform, caller, call, threads

    async def reply(self, ctx: ServerRequestContext[Any], params: types.CallToolRequestParams) -> Any:
        assert ctx.request is not None
        exchange: Exchange = ctx.request.scope[_EXCHANGE]
        outcome = await self._in_thread(self._first_outcome, params)
        if ctx.protocol_version in HANDSHAKE_PROTOCOL_VERSIONS:
            for _ in range(MOST_QUESTIONS):
                if not (form := exchange.can_ask and await self._form_for(outcome)):
                    break
                outcome = await self._ask_on_stream(ctx, exchange, *form)
        elif isinstance(outcome.reply, Pending) and _shows_forms(ctx) and (form := await self._form_for(outcome)):
            ticket, request = form
            return types.InputRequiredResult(input_requests={elicitation.KEY: request}, request_state=str(ticket))
        if outcome.error:
            raise outcome.error
        return outcome.reply

    def _first_outcome(self, params: types.CallToolRequestParams) -> Outcome:
        if params.request_state is None:
            return Outcome(self._call.make(self._platform, self._caller))
        given = (params.input_responses or {}).get(elicitation.KEY)
        call = (self._call.name, self._call.arguments)
        return elicitation.take_retry(self._platform, self._caller, params.request_state, call, given)

    async def _form_for(self, outcome: Outcome) -> tuple[Ticket, types.ElicitRequest] | None:
        if not isinstance(outcome.reply, Pending):
            return None
        approval_id = outcome.reply["approval"]["id"]
        return await self._in_thread(elicitation.form_for, self._platform, self._caller, approval_id)

    async def _ask_on_stream(
        self, ctx: ServerRequestContext[Any], exchange: Exchange, ticket: Ticket, request: types.ElicitRequest
    ) -> Outcome:
        """Waiting holds no thread and no connection to the database."""
        assert ctx.request is not None
        question = (self._platform, self._caller, ticket)
        await self._in_thread(elicitation.relay, *question, None)
        await exchange.ask(ticket, request.model_dump(mode="json", by_alias=True, exclude_none=True))
        began = last_sent = anyio.current_time()
        found: Outcome | types.ElicitResult | bool = True
        while found is True and (waited := anyio.current_time() - began) < PATIENCE_SECONDS:
            await anyio.sleep(min(0.02 + waited / 10, 0.5))
            if self._platform.shared(Watcher).stopping or await ctx.request.is_disconnected():
                break
            if anyio.current_time() - last_sent > KEEP_ALIVE_SECONDS:
                await exchange.keep_alive()
                last_sent = anyio.current_time()
            found = await anyio.to_thread.run_sync(elicitation.look_for_answer, *question)
        if isinstance(found, types.ElicitResult):
            return await self._in_thread(elicitation.take, *question, found)
        await exchange.withdraw(ticket)
        return found if isinstance(found, Outcome) else await self._in_thread(elicitation.take, *question, None)

    async def _in_thread(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return await anyio.to_thread.run_sync(partial(function, *arguments), limiter=self._threads)


def _shows_forms(ctx: ServerRequestContext[Any]) -> bool:
    capabilities = ctx.session.client_capabilities
    return capabilities is not None and elicitation.shows_forms(capabilities.model_dump())
