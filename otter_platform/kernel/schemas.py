"""Argument schemas in the small part of JSON Schema that every MCP client takes.

One scalar `type` for each property, and no `$ref`, `anyOf`, `null` or `additionalProperties`: some clients give up on
a whole conversation over one tool that has them. The dispatcher still validates against the full types.
"""

from typing import Any

from pydantic import BaseModel

from otter_platform.kernel.operation import Operation

_KEPT = ("type", "description", "minimum", "maximum")
_DEEPEST = 8  # a model that refers to itself would otherwise never end


def portable_schema(operation: Operation, *, board_is_known: bool = False) -> dict[str, Any]:
    schema = flat_schema(operation.model)
    if board_is_known and "board" in schema.get("required", ()):
        schema["required"].remove("board")
    if not schema.get("required"):
        schema.pop("required", None)
    return schema


def flat_schema(model: type[BaseModel]) -> dict[str, Any]:
    full = model.model_json_schema()
    return {"properties": {}} | _flatten(full, full.get("$defs", {}), 0)


def _flatten(node: dict[str, Any], definitions: dict[str, Any], depth: int) -> dict[str, Any]:
    node = _one_type(node, definitions)
    flat = {key: node[key] for key in _KEPT if key in node}
    flat.setdefault("type", "string")
    choices = node.get("enum") or ([node["const"]] if "const" in node else [])
    if choices and all(isinstance(choice, str) for choice in choices):
        flat["enum"] = choices
    if node.get("default"):
        flat["default"] = node["default"]
    if flat["type"] == "array":
        flat["items"] = _flatten(node.get("items") or {}, definitions, depth + 1)
    if node.get("properties") and depth < _DEEPEST:
        flat["properties"] = {name: _flatten(each, definitions, depth + 1) for name, each in node["properties"].items()}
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
