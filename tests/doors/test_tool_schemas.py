"""Tool schemas keep to the part of JSON Schema that every client takes."""

from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, WithJsonSchema
from typing_extensions import TypeAliasType

from otter_platform.operations.schemas import flat_schema, schema_faults

Nest = TypeAliasType("Nest", "list[Nest]")


class Size(Enum):
    SMALL = "small"
    LARGE = "large"


class Awkward(BaseModel):
    title: str
    size: Size | None = None
    stars: Literal[1, 2, 3] = 1
    mood: Literal["up", "down", None] = None
    either: int | str = 0
    counts: dict[str, int] = {}
    pair: tuple[int, int] = (0, 0)
    by_hand: Annotated[str, WithJsonSchema({"type": ["null", "string"]})] = ""
    nest: Nest = []
    parent: "Awkward | None" = None


def test_every_tool_is_portable(owner, board):
    for caller in (owner, owner.connect(board=board)):
        tools = caller.mcp(path="/mcp/all").tools()
        assert len(tools) > 25
        assert [(name, fault) for name, tool in tools.items() for fault in schema_faults(tool.input_schema)] == []
        assert [name for name, tool in tools.items() if tool.output_schema] == []


def test_awkward_types_are_flattened():
    schema = flat_schema(Awkward)
    assert schema_faults(schema) == []
    assert schema["required"] == ["title"]
    assert schema["properties"]["title"] == {"type": "string"}
    assert schema["properties"]["size"] == {"type": "string", "enum": ["small", "large"]}
    assert schema["properties"]["mood"] == {"type": "string", "enum": ["up", "down"]}


@pytest.mark.parametrize(
    ("schema", "fault"),
    [
        ({"$ref": "#/$defs/X"}, "arguments.x: uses $ref"),
        ({"anyOf": [{"type": "string"}]}, "arguments.x: uses anyOf"),
        ({"type": "string", "title": "X"}, "arguments.x: uses title"),
        ({"type": "object", "additionalProperties": False}, "arguments.x: uses additionalProperties"),
        ({"type": ["string", "null"]}, "arguments.x: needs one type"),
        ({"type": "null"}, "arguments.x: needs one type"),
        ({"type": "string", "default": None}, "arguments.x: has a default of null"),
        ({"type": "integer", "enum": [1]}, "arguments.x: has an enum"),
        ({"type": "array"}, "arguments.x: is an array with no items"),
        ({"type": "array", "items": {}}, "arguments.x[]: needs one type"),
        ({"type": "object", "required": ["y"]}, "arguments.x: requires y"),
        (True, "arguments.x: must be a schema"),
    ],
)
def test_the_lint_names_the_fault_and_its_place(schema, fault):
    assert schema_faults({"type": "object", "properties": {"x": schema}})[0].startswith(fault)


def test_the_lint_wants_an_object_at_the_root():
    assert schema_faults({"type": "string"}) == ["arguments: must be an object"]


def test_no_listed_tool_has_an_object_without_named_properties(owner, board):
    def shapeless(schema, place):
        if "items" in schema:
            yield from shapeless(schema["items"], place)
        elif schema["type"] == "object" and "properties" not in schema:
            yield place
        for name, each in schema.get("properties", {}).items():
            yield from shapeless(each, f"{place}.{name}")

    assert [place for name, tool in owner.mcp().tools().items() for place in shapeless(tool.input_schema, name)] == []
