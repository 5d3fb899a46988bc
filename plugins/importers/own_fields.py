"""A file's custom fields as the board's own. Where the file gives no kind for one, its values tell it."""

import csv
import re
from collections import Counter, defaultdict
from datetime import time

from otter_plugins.importers import limits
from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Board, Card, OwnField
from otter_plugins.importers.numbers import Numbers, is_number
from otter_plugins.importers.options import Options
from otter_plugins.importers.people import person
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import loose_key, name_key, one_line, quoted, storable, yes_or_no

KINDS = {
    "text": "Text",
    "number": "Number",
    "date": "Date",
    "choice": "One choice",
    "choices": "Several choices",
    "person": "Person, by email",
    "checkbox": "Checkbox",
    "url": "Web address",
    "extra": "In the description",
}
_URL = re.compile(r"https?://[^\s/]\S*")
_DATE_LIKE = re.compile(r"\d{4}|\d/|\d[ -][^\W\d]")  # unlike the version 1.2.10
_CODE = re.compile(r"0\d|\+|\d+[eE]\d")  # digits whose spelling matters: 007, +44, 12e4
_FEW_CHOICES = 20

Values = dict[Card, list[str]]


def fits(text: str) -> bool:
    return len(text) <= limits.FIELD_TEXT and "\n" not in text


def settle(board: Board, dates: Dates, options: Options, report: Report) -> None:
    found: dict[str, Values] = defaultdict(dict)
    names: dict[str, str] = {}
    for card in board.cards:
        for name, texts in card.fields.items():
            found[names.setdefault(name_key(storable(name)), name)].setdefault(card, []).extend(texts)
    numbers = Numbers(
        (text for values in found.values() for texts in values.values() for text in texts), options, report
    )
    for name, values in found.items():
        option = f"field:{name}"
        kind = options.corrected(option, KINDS) or board.field_kinds.get(name) or _kind_of(name, values, dates)
        if len(name) > limits.NAME or storable(name) != name or not name.strip():
            kind = "extra"
        elif kind != "extra" and len(board.own_fields) >= limits.FIELDS:
            report.add(
                f"A board has {limits.FIELDS} fields of its own. These are kept in the description", quoted(name)
            )
            kind = "extra"
        report.chose(option, name, KINDS, kind, "The board's own fields")
        field = OwnField(name, kind, {}, [])
        choices: dict[str, str] = {}
        for card, texts in values.items():
            value = None if kind == "extra" else _value(kind, texts, name, dates, numbers, choices)
            if value is not None:
                field.values[card] = value
                continue
            card.keep(name, ", ".join(texts))
            if kind != "extra":
                report.add(
                    f"Values that the field {quoted(name)} cannot hold are kept in the description of", card.place
                )
        if field.values:
            field.choices = list(choices.values())
            board.own_fields.append(field)


def _kind_of(name: str, values: Values, dates: Dates) -> str:
    texts = [text for each in values.values() for text in each]
    distinct = set(texts)
    if not all(map(fits, distinct)):
        return "extra"
    could_be_choices = max(map(len, distinct)) <= limits.CHOICE
    if len(texts) > len(values):
        return "choices" if could_be_choices and len(distinct) <= limits.CHOICES else "text"
    if re.search(r"\bdate\b", name, re.IGNORECASE) and all(
        re.fullmatch("[34][0-9]{4}|5[0-4][0-9]{3}", text) for text in distinct
    ):
        return "date"  # a spreadsheet's days, in cells that have lost their format
    if all(is_number(text) and not _CODE.match(text) for text in distinct):
        return "number"
    answers = {name_key(text): yes_or_no(text) for text in distinct}
    if None not in answers.values() and len(answers) == len(set(answers.values())):  # x and y are not two ways to agree
        return "checkbox"
    if all(_URL.fullmatch(text) for text in distinct):
        return "url"
    if all(_DATE_LIKE.search(text) and not is_number(text) for text in distinct):
        dates.learn(distinct)
        if all((found := dates.as_written(text, name)) and found.time() == time() for text in sorted(distinct)):
            return "date"
    if _are_lists(distinct):
        return "choices"
    return "choice" if could_be_choices and len(distinct) <= _FEW_CHOICES and len(distinct) < len(texts) else "text"


def _value(kind: str, texts: list[str], name: str, dates: Dates, numbers: Numbers, choices: dict[str, str]) -> object:
    """None if the field cannot hold it. New choices are added to `choices`."""
    text = storable(", ".join(texts))
    match kind:
        case "number":
            return numbers.read(text)
        case "date":
            return (day := dates.day(text, name)) and day.isoformat()
        case "checkbox":
            return yes_or_no(text)
        case "url":
            return text if _URL.fullmatch(text) and fits(text) else None
        case "choice":
            return (picked := _picked([text], choices)) and picked[0]
        case "person":
            return person(text).email
        case "choices" if len(text) <= limits.CHOICES * limits.CHOICE:
            return _picked([storable(each) for each in texts] if len(texts) > 1 else _items(text), choices)
    return text if fits(text) and text.strip() else None


def _are_lists(texts: set[str]) -> bool:
    """Whether cells hold several choices: "Web, Linux" does if another cell is "Web" or "Web, Mac"."""
    cells = {frozenset(map(name_key, _items(text))) for text in texts}
    counts = Counter(item for cell in cells for item in cell)
    is_shared = any(len(cell) > 1 and counts[item] > 1 for cell in cells for item in cell)
    return is_shared and len(counts) <= _FEW_CHOICES and all(len(item.split()) <= 3 for item in counts)


def _items(text: str) -> list[str]:
    rows = csv.reader(text.splitlines(), delimiter=";" if ";" in text else ",", skipinitialspace=True)
    return [item for row in rows for item in row if item.strip()]


def _picked(texts: list[str], choices: dict[str, str]) -> list[str] | None:
    picked = {loose_key(text): one_line(text) for text in texts if text.strip()}
    if not picked or max(map(len, picked.values())) > limits.CHOICE or len(choices | picked) > limits.CHOICES:
        return None
    return [choices.setdefault(known, text) for known, text in picked.items()]
