"""The short way for a well-formed `tools/call`, which is nearly all that a client sends.

Through the SDK a call takes a second thread hop, since the caller must be known first, and its result is copied and
validated several times. That costs more than most operations do. Whatever is in any way unusual is left to the SDK.
"""

from dataclasses import dataclass
from typing import Any

from mcp import types
from mcp.shared.inbound import InboundModernRoute, classify_inbound_request
from mcp_types.methods import validate_client_request
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS
from pydantic_core import from_json, to_json
from starlette.types import Scope

_METHOD = "tools/call"


@dataclass(frozen=True)
class PlainCall:
    id: int | str
    name: str
    arguments: dict[str, Any]
    is_handshake: bool

    def response(self, result: types.CallToolResult, server_info: dict[str, Any]) -> bytes:
        shown = result.model_dump(by_alias=True, exclude_none=True, exclude={"structured_content", "result_type"})
        if result.structured_content is not None:
            shown["structuredContent"] = result.structured_content
        if not self.is_handshake:
            shown["resultType"] = "complete"
            shown["_meta"] = shown.get("_meta", {}) | {types.SERVER_INFO_META_KEY: server_info}
        return to_json({"jsonrpc": "2.0", "id": self.id, "result": shown})


def plain_call(scope: Scope, body: bytes) -> PlainCall | None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if not (
        scope["method"] == "POST"
        and _METHOD.encode() in body
        and len(headers) == len(scope["headers"])
        and headers.get("content-type") == "application/json"
        and headers.get("accept", "").startswith("application/json,")
        and (version := headers.get("mcp-protocol-version"))
    ):
        return None
    try:
        message = from_json(body)
    except ValueError:
        return None
    match message:
        case {"jsonrpc": "2.0", "id": int() | str(), "method": "tools/call", "params": dict(params)}:
            pass
        case _:
            return None
    if len(message) != 4 or isinstance(message["id"], bool) or set(params) - {"name", "arguments", "_meta"}:
        return None
    is_handshake = version in HANDSHAKE_PROTOCOL_VERSIONS
    if not (is_handshake or isinstance(classify_inbound_request(message, headers=headers), InboundModernRoute)):
        return None
    try:
        validate_client_request(_METHOD, version, params)
    except (KeyError, ValueError):
        return None
    return PlainCall(message["id"], params["name"], params.get("arguments") or {}, is_handshake)
