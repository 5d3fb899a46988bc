"""The OpenAPI description, made from the operations' own types."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from otter_platform.doors.requests import COOKIE
from otter_platform.host.platform import Platform
from otter_platform.operations.operation import Operation, Route

_SCHEMAS = "#/components/schemas/"
_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {"code": {"type": "string"}, "message": {"type": "string"}},
        }
    },
}
_PENDING = {
    "type": "object",
    "required": ["approval"],
    "properties": {
        "approval": {
            "type": "object",
            "required": ["id", "status", "url"],
            "properties": {name: {"type": "string"} for name in ("id", "status", "url", "asks", "next")},
        }
    },
}
_KEY_HEADER: dict[str, Any] = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat with the same key happens once.",
    "schema": {"type": "string", "maxLength": 255},
}


def describe(platform: Platform) -> dict[str, Any]:
    types: list[tuple[str, JsonSchemaMode, TypeAdapter[Any]]] = []
    for operation in platform.registry:
        types.append((operation.name, "validation", TypeAdapter(operation.model)))
        types.append((operation.name, "serialization", operation.reply))
    schemas, shared = TypeAdapter.json_schemas(types, ref_template=_SCHEMAS + "{model}")
    components = shared.get("$defs", {})

    paths: dict[str, dict[str, Any]] = {}
    for operation in platform.registry:
        arguments = components.pop(schemas[operation.name, "validation"]["$ref"].removeprefix(_SCHEMAS))
        for index, route in enumerate(operation.routes):
            entry = _entry(operation, route, arguments, schemas[operation.name, "serialization"])
            entry["operationId"] = operation.name + (f"_{index + 1}" if index else "")
            paths.setdefault(route.path, {})[route.method.lower()] = entry
    return {
        "openapi": "3.1.0",
        "info": {"title": "Otter Boards", "version": platform.version},
        "servers": [{"url": platform.settings.base_url}],
        "security": [{"token": []}, {"browser": []}],
        "paths": dict(sorted(paths.items())),
        "components": {
            "schemas": {**components, "Error": _ERROR, "Pending": _PENDING},
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer"},
                "browser": {"type": "apiKey", "in": "cookie", "name": COOKIE},
            },
        },
    }


def _entry(operation: Operation, route: Route, arguments: dict[str, Any], reply: dict[str, Any]) -> dict[str, Any]:
    properties = {name: _tidy(schema) for name, schema in arguments.get("properties", {}).items()}
    required = arguments.get("required", [])
    parameters: list[dict[str, Any]] = [
        {"name": name, "in": "path", "required": True, "schema": properties.pop(name)} for name in route.placeholders
    ]
    entry: dict[str, Any] = {
        "description": operation.description,
        "tags": [operation.plugin or "core"],
        "x-role": operation.role.value,
        "parameters": parameters,
        "responses": {
            "201" if operation.creates else "200": {"description": "It worked.", "content": _json(reply)},
            "default": {"description": "Nothing was changed.", "content": _json({"$ref": _SCHEMAS + "Error"})},
        },
    }
    if operation.in_person:
        entry["security"] = [{"browser": []}]
    elif operation.writes or operation.makes_calls or operation.confirm:
        waits = "It waits for the person, who answers at the url."
        entry["responses"]["202"] = {"description": waits, "content": _json({"$ref": _SCHEMAS + "Pending"})}
    if operation.writes or (operation.makes_calls and not operation.in_person):
        parameters.append(_KEY_HEADER)
    if route.method in ("GET", "DELETE"):
        parameters += [
            {"name": name, "in": "query", "required": name in required, "schema": schema}
            for name, schema in properties.items()
        ]
    elif properties:
        needed = [name for name in required if name in properties]
        body = {"type": "object", "properties": properties, "required": needed, "additionalProperties": False}
        entry["requestBody"] = {"required": bool(needed), "content": _json(body)}
        if files := operation.file_arguments:
            parts = properties | {name: {"type": "string", "format": "binary"} for name in files}
            entry["requestBody"]["content"]["multipart/form-data"] = {"schema": body | {"properties": parts}}
    if operation.gives_file and route.method == "GET":
        entry["responses"]["200"]["content"] = {"*/*": {"schema": {"type": "string", "format": "binary"}}}
    return entry


def _tidy(schema: dict[str, Any]) -> dict[str, Any]:
    """A default of null stands for "not sent" in the model, which is not the same as sending null."""
    return {key: value for key, value in schema.items() if key != "title" and (key, value) != ("default", None)}


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"application/json": {"schema": schema}}
