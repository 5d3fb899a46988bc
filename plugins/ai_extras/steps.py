"""Finding the steps in a model's answer, whatever shape it chose."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from pydantic_core import from_json

MOST_STEPS = 12
LONGEST_STEP = 200

_FENCED = re.compile(r"```(?:\w*[ \t]*\n)?(.*?)(?:```|\Z)", re.DOTALL)
_JSON_START = re.compile(r'\{\s*["}]|\[\s*["{]')
_LAST_COMMA = re.compile(r",(?=\s*[]}])")
_MARKER = re.compile(r"\s*(?:(?:[-*+•]|\d{1,2}[.)])\s+(?:\[[ xX]?\]\s+)?|\[[ xX]?\]\s+)")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_LIST_KEYS = ("steps", "items", "checklist")
_TEXT_KEYS = ("text", "title", "step", "item", "task", "name", "description")


def steps_in(answer: str, *, cut_off: bool = False) -> list[str]:
    """Each is one short line, and none is repeated."""
    # A numbered list may quote code or JSON among its steps.
    outside = _FENCED.sub("", answer).split("\n")[: -1 if cut_off else None]
    if len(marked := [line for line in outside if _MARKER.match(line)]) > 1 and not _JSON_START.match(answer.lstrip()):
        return _tidy(marked)
    fenced = _FENCED.search(answer)
    for text in (fenced[1] if fenced else "", answer):
        if steps := _tidy(_from_json(text) or _from_lines(text, cut_off)):
            return steps
    return []


def step_key(step: str) -> str:
    """What two steps share when they say the same."""
    return " ".join(step.casefold().split()).rstrip(".!")


def _from_json(text: str) -> list[str]:
    for start in islice(_JSON_START.finditer(text), 5):
        with suppress(ValueError, RecursionError):
            if steps := _strings(_decoded(text[start.start() :])):
                return steps
    return []


def _decoded(text: str) -> Any:
    try:
        return json.JSONDecoder(strict=False).raw_decode(text)[0]
    except ValueError:
        return from_json(_LAST_COMMA.sub("", text), allow_partial=True)  # leaves out a string that was cut short


def _strings(value: Any) -> list[str]:
    """The first list that holds any text, however it is wrapped."""
    if isinstance(value, dict):
        named = [value[key] for key in _LIST_KEYS if key in value]
        if named and isinstance(named[0], str):
            return _from_lines(named[0], cut_off=False)
        if value and all(key.isdigit() for key in value):
            return _strings(list(value.values()))
        return next(filter(None, map(_strings, (*named, *value.values()))), [])
    return [text for item in value if (text := _text_of(item))] if isinstance(value, list) else []


def _text_of(item: Any) -> str:
    candidates = [*map(item.get, _TEXT_KEYS), *item.values()] if isinstance(item, dict) else [item]
    return next((each for each in candidates if isinstance(each, str) and any(map(str.isalpha, each))), "")


def _from_lines(text: str, cut_off: bool) -> list[str]:
    lines = [line.strip() for line in text.split("\n")[: -1 if cut_off else None]]
    if marked := [line for line in lines if _MARKER.match(line)]:
        return marked
    if _JSON_START.search(text) or text.lstrip().startswith(("{", "[")):
        return []
    plain = [line for line in lines if line and not line.endswith(":") and not line.startswith(("#", "```"))]
    return plain if len(plain) > 1 else []  # a single line is probably a refusal, not a checklist


def _tidy(found: Iterable[str]) -> list[str]:
    steps: dict[str, str] = {}
    for text in found:
        marker = _MARKER.match(text)
        step = " ".join(_BOLD.sub(r"\1", _CONTROLS.sub(" ", text[marker.end() if marker else 0 :])).split())
        if any(each.isalpha() for each in step):
            step = step if len(step) <= LONGEST_STEP else step[: LONGEST_STEP - 1] + "…"
            steps.setdefault(step_key(step), step)
    return list(steps.values())[:MOST_STEPS]
