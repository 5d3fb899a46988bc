"""A plugin's own form as a JSON Schema, with only the fields that MCP's form elicitation can show."""

from functools import cache
from typing import Any

from pydantic import BaseModel

from otter_platform.model.errors import PluginError
from otter_platform.operations.schemas import flat_schema

_FORMATS = ("email", "uri", "date", "date-time")


@cache
def form_of(model: type[BaseModel]) -> dict[str, Any]:
    flat, full = flat_schema(model), model.model_json_schema().get("properties", {})
    fields = {name: _field(model, name, each, full[name]) for name, each in flat["properties"].items()}
    return {"type": "object", "properties": fields, "required": flat.get("required", [])}


def _field(model: type[BaseModel], name: str, flat: dict[str, Any], full: dict[str, Any]) -> dict[str, Any]:
    if flat["type"] == "object" or (flat["type"] == "array" and "enum" not in flat["items"]):
        raise PluginError(
            f"{model.__name__}.{name} cannot be a field of a form",
            "Use text, a number, a bool, a Literal or a list of Literals",
        )
    full = next((each for each in full.get("anyOf", ()) if each.get("type") != "null"), {}) | full
    field = flat | {"title": full.get("title") or name.replace("_", " ").capitalize()}
    field |= {key: full[key] for key in ("minLength", "maxLength", "default") if full.get(key) is not None}
    if flat["type"] == "array":
        field["items"] = {"type": "string", "enum": flat["items"]["enum"]}
    return field | ({"format": full["format"]} if full.get("format") in _FORMATS else {})
