"""JSON replies."""

from typing import Any

from flask import Response

from otter_platform.doors.requests import compact_json


def json_response(value: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    safe = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(compact_json(value).encode(errors="replace"), status, safe | (headers or {}), "application/json")
