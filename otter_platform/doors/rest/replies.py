"""JSON replies."""

from typing import Any

from flask import Response
from pydantic_core import PydanticSerializationError, to_json

from otter_platform.doors.requests import compact_json
from otter_platform.operations.interceptors import EncodedJson


def json_response(value: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    safe = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    body = bytes(value) if isinstance(value, EncodedJson) else _encoded(value)
    return Response(body, status, safe | (headers or {}), content_type="application/json")


def _encoded(value: Any) -> bytes:
    try:
        return to_json(value)
    except PydanticSerializationError:
        # Only the slower encoder takes half of a surrogate pair, which a model's text or a quoted mistake can hold.
        return compact_json(value).encode(errors="replace")
