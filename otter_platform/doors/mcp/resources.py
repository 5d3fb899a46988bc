"""Boards, cards and plugins' documents as MCP resources. A read is a call of the operation that shows the thing."""

import re
from urllib.parse import unquote

from mcp import types

from otter_platform.doors.mcp.plugin_hooks import plugin_resources
from otter_platform.doors.mcp.replies import ToolCall, within_size
from otter_platform.host.platform import Platform
from otter_platform.model.errors import NotFound
from otter_platform.model.records import Caller
from otter_platform.model.text import quoted

_JSON = "application/json"
_BOARD = "otter://boards/{board}"
_SHOWN = [
    (_BOARD, "show_board", "board", "A board's lists and their first cards, by its id or title."),
    ("otter://cards/{card}", "show_card", "card", "A whole card, by its id."),
    (_BOARD + "/cards/{card}", "show_card", "card_on_board", "A whole card, by its board and its number or title."),
]
_OPERATIONS = {re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", uri)): name for uri, name, *_ in _SHOWN}
TEMPLATES = [
    types.ResourceTemplate(uri_template=uri, name=name, description=description, mime_type=_JSON)
    for uri, _, name, description in _SHOWN
]


def list_resources(platform: Platform, caller: Caller) -> types.ListResourcesResult:
    """Cards are too many to list, so they have only templates."""
    with platform.dispatcher.reading(caller) as ctx:
        boards, added = ctx.call("my_boards"), plugin_resources(ctx)
    resources = [
        types.Resource(uri=_BOARD.format(board=each["id"]), name=each["title"], description="A board.", mime_type=_JSON)
        for each in boards
    ]
    resources += [
        types.Resource(
            uri=each.uri,
            name=each.name,
            description=each.description or None,
            mime_type=each.media_type,
            _meta=dict(each.meta) or None,
        )
        for each in added.values()
    ]
    return types.ListResourcesResult(resources=resources)


def read_resource(platform: Platform, caller: Caller, uri: str) -> types.TextResourceContents:
    for pattern, operation in _OPERATIONS.items():
        if found := pattern.fullmatch(uri):
            call = ToolCall(operation, {name: unquote(value) for name, value in found.groupdict().items()})
            _, text = within_size(platform, call, call.make(platform, caller))
            return types.TextResourceContents(uri=uri, mime_type=_JSON, text=text)
    with platform.dispatcher.reading(caller) as ctx:
        added = plugin_resources(ctx).get(uri)
    if added is None:
        raise NotFound(f"no such resource: {quoted(uri)}. See resources/list and resources/templates/list.")
    meta = dict(added.meta) or None
    return types.TextResourceContents(uri=uri, mime_type=added.media_type, text=added.text, _meta=meta)
