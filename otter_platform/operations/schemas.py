"""Argument schemas in the small part of JSON Schema that every MCP client takes.

One scalar `type` for each property, and no `$ref`, `anyOf`, `null` or `additionalProperties`: some clients give up on
a whole conversation over one tool that has them. The dispatcher still validates against the full types.
"""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from otter_platform.model.card_arguments import ALSO_AS_TEXT
from otter_platform.operations.operation import ExternalOperation, Operation

_KEPT = ("type", "description", "minimum", "maximum")
_TYPES = ("string", "integer", "number", "boolean", "array", "object")
_PORTABLE = {*_KEPT, "enum", "default", "items", "properties", "required"}
_DEEPEST = 8  # a model that refers to itself would otherwise never end


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def portable_schema(operation: Operation, *, board_is_known: bool = False) -> dict[str, Any]:
    if isinstance(operation, ExternalOperation):
        return operation.schema
    schema = flat_schema(operation.model, for_tool=True)
    if board_is_known and "board" in schema.get("required", ()):
        schema["required"].remove("board")
    if not schema.get("required"):
        schema.pop("required", None)
    return schema


def reply_schema(operation: Operation) -> dict[str, Any]:
    """In full JSON Schema: it is read by a model, and no client checks it. Empty if it is not known."""
    if isinstance(operation, ExternalOperation):
        return {}
    return operation.reply.json_schema(mode="serialization", schema_generator=_Untitled)


def flat_schema(model: type[BaseModel], *, for_tool: bool = False) -> dict[str, Any]:
    full = model.model_json_schema()
    return {"properties": {}} | _flatten(full, full.get("$defs", {}), 0, for_tool)


def schema_faults(schema: dict[str, Any]) -> list[str]:
    """What some client would refuse in a tool's input schema, each with its place. Empty if it is portable."""
    root = [] if schema.get("type") == "object" else ["arguments: must be an object"]
    return [*root, *_faults(schema, "arguments")]


def _flatten(node: dict[str, Any], definitions: dict[str, Any], depth: int, for_tool: bool) -> dict[str, Any]:
    def inner(part: dict[str, Any]) -> dict[str, Any]:
        return _flatten(part, definitions, depth + 1, for_tool)

    node = _one_type(node, definitions)
    if for_tool and node.get(ALSO_AS_TEXT):
        # Some clients refuse an object with no named properties, and others let a model write nothing in one.
        return {"type": "string", "description": ": ".join(filter(None, ["JSON object", node.get("description")]))}
    flat = {key: node[key] for key in _KEPT if key in node}
    types = flat["type"] if isinstance(flat.get("type"), list) else [flat.get("type")]
    flat["type"] = next((each for each in types if each in _TYPES), "string")
    choices = node.get("enum") or ([node["const"]] if "const" in node else [])
    choices = [choice for choice in choices if choice is not None]
    if choices and all(isinstance(choice, str) for choice in choices):
        flat["enum"] = choices
    if node.get("default"):
        flat["default"] = node["default"]
    if flat["type"] == "array":
        flat["items"] = inner((depth < _DEEPEST and node.get("items")) or {})
    if node.get("properties") and depth < _DEEPEST:
        flat["properties"] = {name: inner(each) for name, each in node["properties"].items()}
        if node.get("required"):
            flat["required"] = list(node["required"])
    return flat


def _one_type(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    rest = {key: value for key, value in node.items() if key not in ("$ref", "anyOf", "oneOf")}
    if "$ref" in node:
        return _one_type(definitions[node["$ref"].rpartition("/")[2]], definitions) | rest
    if options := [each for each in node.get("anyOf") or node.get("oneOf") or () if each.get("type") != "null"]:
        return _one_type(options[0], definitions) | rest
    return rest


def _faults(node: object, place: str) -> Iterator[str]:
    if not isinstance(node, dict):
        yield f"{place}: must be a schema object"
        return
    for keyword in sorted(set(node) - _PORTABLE):
        yield f"{place}: uses {keyword}"
    if node.get("type") not in _TYPES:
        yield f"{place}: needs one type, out of {', '.join(_TYPES)}"
    if not all(isinstance(choice, str) for choice in node.get("enum", ())):
        yield f"{place}: has an enum that is not all strings"
    if "default" in node and node["default"] is None:
        yield f"{place}: has a default of null"
    if "items" in node:
        yield from _faults(node["items"], f"{place}[]")
    elif node.get("type") == "array":
        yield f"{place}: is an array with no items"
    properties = node.get("properties", {})
    for name in node.get("required", ()):
        if name not in properties:
            yield f"{place}: requires {name}, which is not a property"
    for name, each in properties.items():
        yield from _faults(each, f"{place}.{name}")
