"""Checking a call's arguments, with messages that name the field and the fix."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from otter_platform.model import limits
from otter_platform.model.errors import BadInput
from otter_platform.model.text import quoted, shorten
from otter_platform.operations.operation import Operation

# PostgreSQL cannot store a NUL, and UTF-8 cannot hold half of a surrogate pair.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_MOST_PROBLEMS = 5


def check_storable(value: Any, place: str = "", depth: int = 0) -> None:
    """Refuse what no database or reply could hold, before anything else looks at it."""
    if isinstance(value, str):
        if found := _UNSTORABLE.search(value):
            problem = f"holds U+{ord(found[0]):04X}, which is not a character of text"
            raise BadInput(f"{place}: {problem}. Remove it.", field=place)
    elif isinstance(value, dict | list):
        if depth > limits.NESTING:
            raise BadInput(f"{shorten(place)}: is nested more than {limits.NESTING} deep. Send it flatter.")
        if isinstance(value, list):
            for item in value:
                check_storable(item, place, depth + 1)
            return
        for key, item in value.items():
            check_storable(key, place or "an argument's name")
            check_storable(item, place or shorten(key), depth + 1)


def without_blank_references(operation: Operation, arguments: Mapping[str, Any]) -> Mapping[str, Any]:
    """Models fill an optional argument with "" to mean none. Where none is not the same as unsent, "" clears."""
    optional = {name for name, each in operation.parameters.items() if each.kind and each.default is None}
    return {name: value for name, value in arguments.items() if value != "" or name not in optional}


def validated(operation: Operation, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments that were sent, by name, as their types. References are still as the caller spelt them."""
    sent: dict[str, Any] = {}
    for name, value in arguments.items():
        parameter = operation.parameters.get(name)
        if parameter is None:
            raise unknown_name("argument", name, operation.parameters, f"{operation.name} takes")
        if parameter.clearable and value == "":
            sent[name] = None  # tool schemas cannot offer null
        elif value is not None or parameter.required or parameter.nullable or parameter.default_is_unset:
            sent[name] = value  # otherwise null is how some clients leave an argument out
    try:
        model = operation.model.model_validate(sent)
    except ValidationError as error:
        raise explained(error) from None
    values = zip(operation.parameters, model.__dict__.values(), strict=True)
    return {name: value for name, value in values if name in sent}


def unknown_name(noun: str, name: str, known: Iterable[str], lead: str) -> BadInput:
    names = list(known)
    close = get_close_matches(name[:100], names, n=1)
    hint = f" Did you mean {close[0]}?" if close else ""
    return BadInput(f"Unknown {noun} {quoted(name)}.{hint} {lead}: {', '.join(names) or 'none'}.")


def explained(error: ValidationError, *, unknown: str = "is an unknown argument; leave it out") -> BadInput:
    problems = error.errors(include_url=False)
    message = " ".join(f"{_place(problem)}{_problem(problem, unknown)}." for problem in problems[:_MOST_PROBLEMS])
    return BadInput(message, field=str(problems[0]["loc"][0]) if problems[0]["loc"] else None)


def _place(problem: ErrorDetails) -> str:
    parts = (f"[{part}]" if isinstance(part, int) else f".{shorten(part)}" for part in problem["loc"])
    return "".join(parts).lstrip(".") + ": " if problem["loc"] else ""


def _problem(problem: ErrorDetails, unknown: str) -> str:
    context = problem.get("ctx", {})
    match problem["type"]:
        case "missing":
            return "is required"
        case "extra_forbidden":
            return unknown
        case "value_error":
            return str(context["error"])
        case "string_too_long":
            return f"is {len(problem['input']):,} characters long; shorten it to {context['max_length']:,}"
        case "too_long":
            return f"has too many items; send at most {context['max_length']:,}"
        case "too_short":
            return f"needs at least {context['min_length']} item(s)"
        case "string_type":
            return "must be text" + (", and cannot be cleared" if problem["input"] is None else "")
        case "list_type":
            return 'must be a list, such as ["a", "b"]'
        case "model_type" | "dict_type":
            return "must be an object"
    return problem["msg"].replace("Input should", "must")
