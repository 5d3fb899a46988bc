"""A listener's news on the wire: `subscriptions/listen`, or the GET stream of the handshake versions."""

from collections.abc import AsyncIterator
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.shared.subscriptions import SUBSCRIPTION_ID_META_KEY, event_to_notification
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS
from starlette.datastructures import Headers
from starlette.responses import StreamingResponse
from starlette.types import Scope

from otter_platform.doors.mcp.listening import Listener
from otter_platform.doors.requests import compact_json

# Under the minute after which proxies drop a quiet stream.
KEEP_ALIVE_SECONDS = 15
EVERY_LIST = types.SubscriptionFilter(tools_list_changed=True, prompts_list_changed=True, resources_list_changed=True)
_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}


async def subscription(
    ctx: ServerRequestContext[Any], listener: Listener, honoured: types.SubscriptionFilter
) -> types.SubscriptionsListenResult:
    meta: dict[str, Any] = {SUBSCRIPTION_ID_META_KEY: ctx.request_id}
    params = types.SubscriptionsAcknowledgedNotificationParams(notifications=honoured, _meta=meta)
    acknowledged = types.SubscriptionsAcknowledgedNotification(params=params)
    await ctx.session.send_notification(acknowledged, related_request_id=ctx.request_id)
    while not listener.is_over:
        for event in await listener.news():
            await ctx.session.send_notification(event_to_notification(event, meta), related_request_id=ctx.request_id)
    return types.SubscriptionsListenResult(_meta=meta)


def opens_stream(scope: Scope) -> bool:
    if scope["method"] != "GET":
        return False
    headers = Headers(scope=scope)
    # With no version it is a client of the older HTTP+SSE transport, which would wait here for ever.
    is_handshake = headers.get("mcp-protocol-version") in HANDSHAKE_PROTOCOL_VERSIONS
    return is_handshake and "text/event-stream" in headers.get("accept", "")


def event_stream(listener: Listener) -> StreamingResponse:
    async def events() -> AsyncIterator[str]:
        yield ": listening\n\n"
        while not listener.is_over:
            methods = [event_to_notification(each, {}).method for each in await listener.news(KEEP_ALIVE_SECONDS)]
            notices = [compact_json({"jsonrpc": "2.0", "method": each}) for each in sorted(methods)]
            yield "".join(f"event: message\ndata: {each}\n\n" for each in notices) or ": listening\n\n"

    return StreamingResponse(events(), headers=_HEADERS, media_type="text/event-stream")
