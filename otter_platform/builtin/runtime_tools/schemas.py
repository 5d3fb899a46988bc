"""Converts another program's JSON Schema to a portable one, and converts arguments back to fit the original.

What the portable schema cannot express is offered as JSON text and decoded in the call, so every argument can be given.
"""

import json
import math
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from otter_platform.model.errors import BadInput
from otter_platform.model.text import shorten
from otter_platform.operations.validation import check_storable, unknown_name

_DEEPEST = 6
_MOST_STEPS = 2_000  # references can make a short schema endless
_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
_TYPE_OF = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
_ANY = frozenset({*_TYPE_OF.values(), "null"})
_IMPLIED = {"properties": "object", "items": "array", "prefixItems": "array"}


@dataclass
class Shape:
    schema: dict[str, Any]  # portable
    types: frozenset[str] = _ANY  # what the original takes
    properties: dict[str, tuple[str, "Shape"]] = field(default_factory=dict)  # by our name: theirs, and its shape
    items: "Shape | None" = None
    is_open: bool = True

    def restored(self, value: Any, place: str) -> Any:
        """Convert an argument back to fit the original schema.

        Only names and types are checked; the tool itself checks the other rules.
        """
        if isinstance(value, str) and self._is_json_text(value):
            with suppress(ValueError, RecursionError):
                value = json.loads(value, parse_constant=int)  # which refuses NaN
            check_storable(value, place)
        if not _is_among(value, self.types):
            raise BadInput(f"{place}: must be of type {' or '.join(sorted(self.types))}.", field=place)
        if isinstance(value, list) and self.items:
            return [self.items.restored(each, f"{place}[{index}]") for index, each in enumerate(value)]
        return self.restored_object(value, place, f"{place}.") if isinstance(value, dict) else value

    def restored_object(self, given: dict[str, Any], owner: str, lead: str = "") -> dict[str, Any]:
        known = {theirs: (theirs, shape) for theirs, shape in self.properties.values()} | self.properties
        required = {self.properties[name][0]: name for name in self.schema.get("required", ())}
        result = {}
        for name, value in given.items():
            if name in known:
                theirs, shape = known[name]
                # Null is how some clients leave an argument out.
                if value is not None or "null" in shape.types:
                    result[theirs] = shape.restored(value, lead + name)
            elif self.is_open:
                result[name] = value
            else:
                raise unknown_name("argument", name, self.properties, f"{owner} takes")
        for theirs, name in required.items():
            if theirs not in result:
                raise BadInput(f"{lead}{name}: is required.", field=lead + name)
        return result

    def _is_json_text(self, text: str) -> bool:
        if "string" in self.types:
            return bool(self.types & {"array", "object"}) and text.lstrip().startswith(("[", "{"))
        return True


def shape_of(schema: object) -> Shape:
    """Never fails: what cannot be understood takes any value."""
    reader = _Reader(schema)
    options = [each for each in reader.options(schema, 0) if "object" in _types(each)]
    return reader.as_object(options or [{}], 0)


class _Reader:
    def __init__(self, root: object) -> None:
        self._root = root
        self._steps = 0
        self._within: list[list[str]] = []  # the property names of each object that is being read

    def options(self, node: object, depth: int) -> list[dict[str, Any]]:
        """The alternatives that a node allows, each with its references followed and its allOf merged."""
        self._steps += 1
        if not isinstance(node, dict):
            return [{}]
        own = {key: value for key, value in node.items() if key not in ("$ref", "allOf", "anyOf", "oneOf")}
        if own == node:
            return [own]
        if depth > 2 * _DEEPEST or self._steps > _MOST_STEPS:
            return [{}]
        referred = [self._referred(node["$ref"])] if "$ref" in node else []
        parts = [[each] for each in (*referred, *_list(node.get("allOf")))]
        found = [own]
        for part in filter(None, (*parts, _list(node.get("anyOf")), _list(node.get("oneOf")))):
            choices = [option for each in part for option in self.options(each, depth + 1)]
            if len(found) * len(choices) > _MOST_STEPS // 4:
                return [{}]
            found = [_merged(choice, each) for each in found for choice in choices]
        return found

    def as_object(self, options: list[dict[str, Any]], depth: int) -> Shape:
        """The properties of all the alternatives. Only what each of them requires is required."""
        nodes: dict[str, list[Any]] = {}
        for option in options:
            for name, node in (dict.fromkeys(_required(option), True) | _dict(option.get("properties"))).items():
                if node is not False and node not in nodes.setdefault(name, []):
                    nodes[name].append(node)
        shape = Shape({"type": "object"}, is_open=any(map(_is_open, options)))
        self._within.append(_names(options))
        for theirs, each in nodes.items():
            ours = theirs if _NAME.fullmatch(theirs) else re.sub(r"[^a-zA-Z0-9_]+", "_", theirs).strip("_")[:56] or "_"
            stem, count = ours, 1
            while ours != theirs and (ours in nodes or ours in shape.properties):
                count += 1
                ours = f"{stem}_{count}"
            shape.properties[ours] = theirs, self._shape(each[0] if len(each) == 1 else {"anyOf": each}, depth + 1)
        self._within.pop()
        shape.schema["properties"] = {name: each.schema for name, (_, each) in shape.properties.items()}
        always = set.intersection(*(set(_required(option)) for option in options))
        if required := [name for name, (theirs, _) in shape.properties.items() if theirs in always]:
            shape.schema["required"] = required
        return shape

    def _shape(self, node: object, depth: int) -> Shape:
        every = self.options(node, 0)
        types = frozenset().union(*map(_types, every))
        options = [each for each in every if _types(each) != {"null"}] or [{}]
        kinds = types - {"null"} - ({"integer"} if "number" in types else set())
        goes_deeper = depth < _DEEPEST and self._steps < _MOST_STEPS
        # A recursive object is expanded only once.
        is_new = all(_dict(each.get("properties")) for each in options) and _names(options) not in self._within
        shape, notes = Shape({"type": "string"}), [options[0].get("description")]
        if kinds == {"object"} and goes_deeper and is_new:
            shape = self.as_object(options, depth)
        elif kinds == {"array"} and goes_deeper:
            items = self._shape({"anyOf": [item for each in options for item in _items(each)]}, depth + 1)
            shape = Shape({"type": "array", "items": items.schema}, items=items)
        elif len(kinds) == 1 and not kinds & {"array", "object"}:
            shape = Shape({"type": min(kinds)})
            notes += _add_limits(shape.schema, options)
        elif "string" not in kinds:
            notes.append(f"({' or '.join(sorted(kinds or types))}, as JSON text)")
        elif kinds & {"array", "object"}:
            notes.append("(text; give an array or an object as JSON text)")
        shape.types = types
        if description := " ".join(each for each in notes if isinstance(each, str) and each):
            shape.schema["description"] = shorten(description, 1_000)
        return shape

    def _referred(self, reference: object) -> Any:
        """Only within the schema: nothing is fetched."""
        if not isinstance(reference, str) or not re.match(r"#(/|$)", reference):
            return None
        node: Any = self._root
        for step in unquote(reference).split("/")[1:]:
            steps = {str(index): each for index, each in enumerate(node)} if isinstance(node, list) else _dict(node)
            node = steps.get(step.replace("~1", "/").replace("~0", "~"))
        return node


def _add_limits(schema: dict[str, Any], options: list[dict[str, Any]]) -> list[str]:
    """Put on a scalar what is portable, and give the rest in words."""
    notes, first = [], options[0]
    if all(map(_choices, options)):
        choices = [choice for each in options for choice in _choices(each) if choice is not None]
        if choices and schema["type"] == "string" and all(isinstance(each, str) for each in choices):
            schema["enum"] = list(dict.fromkeys(choices))
        elif choices:
            notes.append(f"(one of {json.dumps(choices)})")
    if _type_of(default := first.get("default")) != "null" and _is_among(default, frozenset({schema["type"]})):
        schema["default"] = default
    if len(options) == 1:
        bounds = ("minimum", "maximum") if schema["type"] in ("integer", "number") else ()
        schema |= {key: first[key] for key in bounds if _type_of(first.get(key)) in ("integer", "number")}
        notes += [f"({key}: {first[key]})" for key in ("format", "pattern") if isinstance(first.get(key), str)]
    return notes


def _merged(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    merged = base | over
    if "properties" in merged:
        below, above = _dict(base.get("properties")), _dict(over.get("properties"))
        both = {name: {"allOf": [below[name], above[name]]} for name in below if name in above}
        merged["properties"] = below | above | both
    return merged | {"required": [*_required(base), *_required(over)]}


def _types(node: dict[str, Any]) -> frozenset[str]:
    named = [each for each in _list(node.get("type")) or [node.get("type")] if isinstance(each, str) and each in _ANY]
    implied = [_type_of(each) for each in _choices(node)] or [_IMPLIED[key] for key in _IMPLIED if key in node]
    return frozenset(named or implied or _ANY) | ({"null"} if node.get("nullable") is True else set())


def _type_of(value: object) -> str:
    return "null" if isinstance(value, float) and not math.isfinite(value) else _TYPE_OF.get(type(value), "null")


def _is_among(value: object, types: frozenset[str]) -> bool:
    is_whole = type(value) is int or (isinstance(value, float) and value.is_integer())
    return _type_of(value) in types or (is_whole and bool(types & {"integer", "number"}))


def _is_open(node: dict[str, Any]) -> bool:
    """Whether the object accepts properties that it does not list.

    JSON Schema does so by default. Here an object that lists properties must say so, which makes a misspelt name an
    error.
    """
    return node.get("additionalProperties", "properties" not in node) is not False or "patternProperties" in node


def _names(options: list[dict[str, Any]]) -> list[str]:
    return [name for each in options for name in _dict(each.get("properties"))]


def _items(node: dict[str, Any]) -> list[Any]:
    rest = [node["items"]] if isinstance(node.get("items"), dict) else _list(node.get("items"))
    return [*_list(node.get("prefixItems")), *rest] or [True]


def _choices(node: dict[str, Any]) -> list[Any]:
    return [node["const"]] if "const" in node else _list(node.get("enum"))


def _required(node: dict[str, Any]) -> list[str]:
    return [each for each in _list(node.get("required")) if isinstance(each, str)]


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
