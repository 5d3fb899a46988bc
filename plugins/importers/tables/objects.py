"""A table from JSON that no reader claims: a row for each object of an array, and a column for each key."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from otter_platform.api import NeedsChoice, TooLarge
from otter_plugins.importers import limits
from otter_plugins.importers.json_formats.reader import entries, within_limit
from otter_plugins.importers.json_formats.values import Object, text, word
from otter_plugins.importers.options import Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.fields import field_of, usual_field
from otter_plugins.importers.tables.header import Column, Record, Table
from otter_plugins.importers.words import counted, key, keys, name_key, quoted, storable, yes_or_no

_TOP = "(top level)"
_NAMES = ("title", "name", "fullName", "displayName", "display_name", "login", "username", "email", "label", "value")
_TEXTS = ("text", "body", "content", "comment", "message")
_CARDS = keys("cards,tasks,items,issues,todos,stories,tickets,children")
_OF_A_CARD = ("labels", "assignees", "comments", "attachments", "checklist")
_MOST_OFFERED = 50

# The objects of one kind of array, wherever it occurs, each with the name of the object that holds it.
Found = dict[str, list[tuple[Object, str]]]


def table_of(values: list[Any], options: Options, report: Report) -> Table | None:
    """None if the file has no objects that could be cards."""
    top, found = entries(values), defaultdict[str, list[tuple[Object, str]]](list)
    is_wrapper = len(values) == 1 and isinstance(values[0], dict)
    for each in top:
        if isinstance(each, dict):
            found[_TOP] += [] if is_wrapper else [(each, "")]
            _find_arrays(each, "", "", found, inside_a_row=not is_wrapper)
    arrays = {path: rows for path, rows in found.items() if rows}
    if not arrays and is_wrapper and any(field_of(name) == "title" for name, _ in _cells(values[0], "")):
        arrays = {_TOP: [(values[0], "")]}  # lines of objects, of which there is one
    if not arrays:
        return None
    path = _choose(arrays, options.sheet, report)
    table = Table(caption=_name(values[0]) if is_wrapper and path != _TOP else "", has_rows=False)
    if path == _TOP and len(arrays[path]) < len(top):
        report.add("Entries that are not objects were left out")
    for name, value in values[0].items() if is_wrapper and path != _TOP else ():
        if value and name != path.partition(".")[0] and value != table.caption and name not in arrays:
            report.add("Keys beside the array of cards were left out", quoted(name))
    cells = 0
    for number, (source, holder) in enumerate(within_limit(arrays[path]), 1):
        row: dict[Column, list[str]] = {}
        for name, value in (
            *_cells(source, ""),
            *([("List" if "list" not in source else "Group", holder)] if holder else ()),
        ):
            if value.strip():
                row.setdefault(table.column(storable(name)), []).append(storable(value))
                cells += 1
        if cells > limits.FILLED_CELLS:
            raise TooLarge(f"The file has more than {limits.FILLED_CELLS:,} values. Split it into several boards.")
        table.add(Record(f"entry {number}", row))
    return table


def _find_arrays(source: Object, path: str, holder: str, found: Found, *, inside_a_row: bool) -> None:
    """Inside an object that may itself be a card, only an array with a name such as "tasks" may hold the cards."""
    holder = _name(source) if inside_a_row else holder
    for name, value in source.items():
        inner = f"{path}.{name[:60]}".lstrip(".")
        if isinstance(value, dict):
            _find_arrays(value, inner, holder, found, inside_a_row=inside_a_row)
        for each in value if isinstance(value, list) else ():
            if isinstance(each, dict):
                if key(name) in _CARDS or not (inside_a_row or field_of(name) in _OF_A_CARD):
                    found[inner].append((each, holder))
                _find_arrays(each, inner, holder, found, inside_a_row=True)


def _choose(arrays: Found, wanted: str | None, report: Report) -> str:
    largest = sorted(arrays, key=lambda path: -len(arrays[path]))[:_MOST_OFFERED]
    choices = {storable(path): storable(f"{path}: {counted(len(arrays[path]), 'object')}") for path in largest}
    fitting = [path for path in arrays if not wanted or name_key(storable(path)) == name_key(wanted)]
    if len(fitting) != 1:
        question = "No reader knows this JSON, so it is read as a table. Which of its arrays holds the cards?"
        raise NeedsChoice(question, option="sheet", choices=choices)
    for path in largest:
        if path != fitting[0]:
            report.add(
                f"Only the array {quoted(fitting[0])} became cards. The option sheet picks another", quoted(path)
            )
            report.chose("sheet", "Array", choices, storable(fitting[0]))
    return fitting[0]


def _cells(source: Object, prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in source.items():
        if isinstance(value, dict) and not (usual_field(name) and _shown(value)):
            # A wrapper such as Jira's "fields" adds nothing to the names inside it.
            yield from _cells(value, prefix if name in ("fields", "properties", "attributes") else f"{prefix}{name} ")
        elif isinstance(value, list) and field_of(name) == "checklist":
            yield prefix + name, "".join(f"[{'x' if _is_ticked(each) else ' '}] {_cell(each)}\n" for each in value)
        else:
            yield from ((prefix + name, _cell(each)) for each in (value if isinstance(value, list) else [value]))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        return (isinstance(value, dict) and _shown(value)) or (json.dumps(value, ensure_ascii=False) if value else "")
    return text(value)


def _is_ticked(step: object) -> bool:
    flags = (
        (each for name, each in step.items() if key(name) == "checked" or field_of(name) == "done")
        if isinstance(step, dict)
        else ()
    )
    return any(yes_or_no(_cell(each)) for each in flags)


def _name(source: Object) -> str:
    return next((found for name in _NAMES if (found := word(source.get(name)))), "")


def _shown(source: Object) -> str:
    """What stands for a label, a person or a comment."""
    return next((found for name in _TEXTS if (found := word(source.get(name)))), "") or _name(source)
