"""A tool's call and its result. No result passes a size that clients can take, and a cut one says how to go on."""

import json
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from mcp import types
from pydantic_core import to_json

from otter_platform.doors.mcp.media import split_media
from otter_platform.host.platform import Platform
from otter_platform.model.records import Caller
from otter_platform.model.text import shorten
from otter_platform.operations.dispatcher import as_otter_error
from otter_platform.operations.operation import Operation
from otter_platform.operations.registry import EXTERNAL_ROUTE

LONGEST_REPLY = 60_000
_ROOM = LONGEST_REPLY - 1_000  # for the note
_CUT = " […cut]"
_READ_THE_REST = "Read it whole, in parts: call run_tool with the name {}, these arguments and offset 0."
_WAS_DONE = "The call was done in full. To see the rest, read what it changed, as with find_cards or show_card."


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: dict[str, Any]
    offset: int | None = None  # where in a long reply to read from

    @property
    def chose_its_size(self) -> bool:
        return self.arguments.get("limit") is not None

    def make(self, platform: Platform, caller: Caller) -> Any:
        """A listing that is too long is asked for again with a lower limit, so that its own paging stays right."""
        reply = platform.dispatcher.call(caller, self.name, self.arguments)
        operation = platform.registry.get(self.name)
        pages = operation.parameters.get("limit") if operation and operation.only_reads else None
        if pages is None or not isinstance(pages.default, int) or self.chose_its_size or self.offset is not None:
            return reply
        limit, shorter = pages.default, reply
        while limit > 1 and not fits(shorter):
            limit //= 2
            shorter = platform.dispatcher.call(caller, self.name, self.arguments | {"limit": limit})
        if shorter is reply or not fits(shorter):
            return reply
        note = f"This was too long, so limit was lowered to {limit}. Page on from here, or give limit yourself."
        return as_object(shorter) | {"cut": note}


def error_result(problem: Exception) -> types.CallToolResult:
    message = shorten(as_otter_error(problem).message, LONGEST_REPLY)
    return types.CallToolResult(content=[types.TextContent(text=message)], is_error=True)


def tool_result(platform: Platform, caller: Caller, call: ToolCall, reply: Any) -> types.CallToolResult:
    media: list[types.ContentBlock] = []
    if platform.registry.external.group_of(call.name):
        reply, media = split_media(as_object(reply), _ROOM, f"POST {EXTERNAL_ROUTE}{call.name}")
    structured, text = within_size(platform, call, reply)
    # An App sees results and not the tool list, so this is how it knows to offer no changes.
    meta = {"otter/readOnly": True} if caller.read_only else None
    return types.CallToolResult(
        content=[types.TextContent(text=text), *media], structured_content=structured, _meta=meta
    )


def within_size(platform: Platform, call: ToolCall, reply: Any) -> tuple[dict[str, Any], str]:
    """The reply as an object and as text, cut if need be."""
    structured = as_object(reply)
    text = _as_text(structured)
    if call.offset or (call.offset == 0 and len(text) > LONGEST_REPLY):
        structured = _part(text, call.offset)
    elif len(text) > LONGEST_REPLY and (not call.chose_its_size or platform.registry.external.group_of(call.name)):
        structured = _cut(platform, call, structured)
    else:
        return structured, text
    return structured, _as_text(structured)


def as_object(reply: Any) -> dict[str, Any]:
    return reply if isinstance(reply, dict) else {"result": reply}


def fits(reply: Any) -> bool:
    return len(_as_text(reply)) <= _ROOM


def _as_text(reply: Any) -> str:
    return to_json(reply).decode()


def _part(text: str, offset: int) -> dict[str, Any]:
    length = _ROOM
    while not fits(text[offset : offset + length]):  # quoting makes it longer
        length = length * 4 // 5
    part: dict[str, Any] = {"text": text[offset : offset + length], "characters": len(text)}
    if offset + length < len(text):
        part |= {"next_offset": offset + length, "more": "Call again with next_offset as offset."}
    return part


def _cut(platform: Platform, call: ToolCall, reply: dict[str, Any]) -> dict[str, Any]:
    operation = platform.registry.get(call.name)
    rest = _READ_THE_REST.format(call.name) if operation and operation.only_reads else _WAS_DONE
    if rest is _WAS_DONE and platform.registry.external.group_of(call.name):
        rest = "The call was done in full. Next time ask for less, or call it in a script and return a part."
    if operation and operation.gives_file and (address := _address(platform, operation, call.arguments)):
        note = "The file is too large for a reply. The person can download it from url, and so can a JSON API token."
        return {"name": reply["name"], "media_type": reply.get("media_type", ""), "url": address, "cut": note}
    longest = _ROOM
    # To fit the size limit, shorten long texts first, then lists, and last the short texts such as ids and titles.
    while not fits(shorter := _trimmed(reply, max(longest, 500), longest // 4)) and longest:
        longest = longest * 3 // 4
    note = f"This reply is too long, so its longest lists and texts are cut. {rest}"
    return (shorter if fits(shorter) else {}) | {"cut": note}


def _trimmed(value: Any, characters: int, items: int) -> Any:
    if isinstance(value, str):
        return value if len(value) <= characters else value[:characters] + _CUT
    if isinstance(value, list):
        return [_trimmed(each, characters, items) for each in value[:items]]
    if isinstance(value, dict):
        return {key: _trimmed(each, characters, items) for key, each in value.items()}
    return value


def _address(platform: Platform, operation: Operation, arguments: dict[str, Any]) -> str | None:
    route = operation.routes[0]
    given = {name: value for name, value in arguments.items() if value not in (None, "")}
    if route.method != "GET" or not set(route.placeholders) <= set(given):
        return None
    path = route.path.format_map({name: quote(str(given.pop(name)), safe="") for name in route.placeholders})
    query = {name: json.dumps(value) if isinstance(value, bool) else value for name, value in given.items()}
    return platform.settings.base_url + path + (f"?{urlencode(query, doseq=True)}" if query else "")
