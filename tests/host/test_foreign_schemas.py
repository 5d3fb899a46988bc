import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from otter_platform.api import BadInput
from otter_platform.builtin.runtime_tools.schemas import shape_of
from otter_platform.operations.schemas import schema_faults

KEYWORDS = ["type", "properties", "items", "prefixItems", "required", "$ref", "allOf", "anyOf", "oneOf", "enum"]
KEYWORDS += ["const", "default", "minimum", "description", "a", "a b"]
LEAVES = st.sampled_from([None, True, False, 1, float("inf"), "object", "array", "integer", "null", "a", "#", "#/a"])
ODDITIES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYWORDS), inner, max_size=4)
)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(ODDITIES)
def test_anything_at_all_becomes_portable(odd):
    for schema in (odd, {"properties": {"p": odd}, "a": odd}):
        portable = shape_of(schema).schema
        assert schema_faults(json.loads(json.dumps(portable, allow_nan=False))) == []


@pytest.mark.parametrize(
    ("theirs", "ours", "sent", "arrives"),
    [
        ({"anyOf": [{"type": "integer"}, {"type": "null"}], "default": None}, {"type": "integer"}, None, None),
        ({"oneOf": [{"const": "a"}, {"const": "b"}]}, {"type": "string", "enum": ["a", "b"]}, "b", "b"),
        ({"enum": [1, 2]}, {"type": "integer", "description": "(one of [1, 2])"}, 2, 2),
        ({"type": "object"}, {"type": "string", "description": "(object, as JSON text)"}, '{"a": 1}', {"a": 1}),
        ({"type": "string"}, {"type": "string"}, '{"a": 1}', '{"a": 1}'),
        ({"allOf": [{"type": "number"}, {"minimum": 1}]}, {"type": "number", "minimum": 1}, 1.5, 1.5),
        ({"items": [{"type": "boolean"}]}, {"type": "array", "items": {"type": "boolean"}}, "[true]", [True]),
    ],
)
def test_what_is_offered_and_what_arrives(theirs, ours, sent, arrives):
    shape = shape_of({"properties": {"p": theirs}})
    assert shape.schema["properties"]["p"] == ours
    assert shape.restored_object({"p": sent}, "tool") == {"p": arrives}


def test_alternatives_at_the_root_offer_every_property():
    shape = shape_of({"required": ["id"], "oneOf": [{"properties": {key: {}}, "required": [key]} for key in "ab"]})
    assert (set(shape.schema["properties"]), shape.schema["required"]) == ({"id", "a", "b"}, ["id"])
    with pytest.raises(BadInput, match="Unknown argument"):
        shape.restored_object({"id": 1, "c": 1}, "tool")


def test_a_schema_that_refers_to_itself_many_times_stays_small():
    schema = {"properties": {f"p{number}": {"$ref": "#"} for number in range(30)}}
    shape = shape_of(schema)
    assert len(json.dumps(shape.schema)) < 3_000
    assert shape.restored_object({"p29": {"p0": {}}}, "tool") == {"p29": {"p0": {}}}
