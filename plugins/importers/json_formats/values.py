"""Reading JSON in which any key may be missing, or hold something of another type."""

import json
import math
import re
from itertools import accumulate
from typing import Any

from otter_platform.api import BadInput, TooLarge
from otter_plugins.importers import limits
from otter_plugins.importers.report import Report

Object = dict[str, Any]

_START = re.compile(r'(?:\s*+//[^\n]*+)*+\s*+(?:\{\s*+["}]|\[\s*+(?:\{|\[\s*+[\[{\]]|\]\s*+\Z))')
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_GAP = re.compile(r"(?:\s++|//[^\n]*+)*+")


def looks_like_json(content: str) -> bool:
    """A table may begin with a bracket too: "[Q3] Tasks"."""
    return bool(_START.match(content))


def parse(content: str) -> list[Any]:
    """The values, one after the other: `gh api --paginate` and `jq` write several to a file."""
    marks = _STRING.sub("", content)
    if max(marks.count(","), marks.count("[") + marks.count("{")) > limits.JSON_VALUES:
        raise TooLarge(f"The file's JSON holds more than {limits.JSON_VALUES:,} values. Split it into several boards.")
    brackets = re.sub(r"[^\[\]{}]+", "", marks)
    if any(depth > limits.NESTING for depth in accumulate(1 if each in "[{" else -1 for each in brackets)):
        raise TooLarge(f"The file's JSON is nested more than {limits.NESTING} levels deep, which no export is.")
    decoder, values, at = json.JSONDecoder(strict=False), [], 0
    try:
        while (gap := _GAP.match(content, at)) and gap.end() < len(content):
            value, at = decoder.raw_decode(content, gap.end())
            values.append(value)
            if len(values) > limits.ROWS:
                raise TooLarge(f"The file has more than {limits.ROWS:,} entries. Split it into several boards.")
    except json.JSONDecodeError as error:
        where = f"line {error.lineno:,}, column {error.colno:,} ({error.msg.removesuffix(' at')})"
        raise BadInput(f"The file is not valid JSON at {where}. It may be cut short: export it again.") from None
    except ValueError:
        raise BadInput("The file's JSON has a number with thousands of digits, which no export has.") from None
    return values


def text(value: object) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n")
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else ""


def word(value: object) -> str:
    return text(value).strip()


def flag(value: object) -> bool:
    return value is True or word(value).lower() in ("true", "1")


def number(value: object) -> float | None:
    try:
        found = float(word(value))
    except ValueError:
        return None
    return found if math.isfinite(found) else None


def count(value: object) -> int:
    """A small whole number above zero, or else 0."""
    found = number(value) or 0
    return int(found) if 0 < found < 100_000_000 else 0


def part(value: object) -> Object:
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def parts(holder: Object, name: str, report: Report) -> list[Object]:
    """The objects of an array."""
    value = holder.get(name)
    found = [each for each in items(value) if isinstance(each, dict)]
    if value and (not isinstance(value, list) or len(found) < len(value)):
        report.add("Entries that are not objects were left out of", name)
    return found
