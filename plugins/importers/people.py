"""People's names and addresses in text, where a comma may stand inside a name: "Okafor, Ben"."""

import re
from collections.abc import Iterable

from otter_plugins.importers.draft import Person
from otter_plugins.importers.words import name_key, one_line

_NAME_AND_EMAIL = re.compile(r"([^<>]*)<([^<>\s]+@[^<>\s]+)>")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


def person(text: str) -> Person:
    if len(text) < 600 and (found := _NAME_AND_EMAIL.fullmatch(text.strip())):
        return Person(one_line(found[1]).strip('"'), found[2].lower())
    return Person("", text.lower()) if _EMAIL.fullmatch(text) else Person(one_line(text))


def people(text: str, *, last_first: bool = False) -> list[Person]:
    """With `last_first`, a cell that could be one "Last, First" is one person."""
    if ";" in text or "\n" in text:
        return [person(each.strip()) for each in re.split("[;\n]", text) if each.strip()]
    if last_first and could_be_one(text):
        return [person(text)]
    names: list[str] = []
    for piece in filter(None, map(str.strip, text.split(","))):
        if names and "<" in piece and could_be_one(f"{names[-1]},{piece.partition('<')[0]}"):
            names[-1] += f", {piece}"
        else:
            names.append(piece)
    return [person(each) for each in names]


def could_be_one(text: str) -> bool:
    """Two parts, with no address, that are not both full names. Quotation marks join any two."""
    parts = text.split(",")
    if len(parts) != 2 or re.search("[@<;\n]", text):
        return False
    return text.startswith('"') or min(len(part.split()) for part in parts) == 1


def holds_several(cells: Iterable[str]) -> bool:
    """Whether a column has a cell that is surely several people with commas between them.

    That is so if the cell cannot be one name, or if one of its two parts is also a person in another cell.
    """
    cells = {cell for cell in cells if not re.search("[<;\n]", cell)}
    if any("," in cell and not could_be_one(cell) for cell in cells):
        return True
    alone = {name_key(cell) for cell in cells if "," not in cell}
    pairs = [[name_key(part) for part in cell.split(",")] for cell in cells if "," in cell]
    lasts, firsts = {pair[0] for pair in pairs}, {pair[1] for pair in pairs}
    return bool(alone & (lasts | firsts) or lasts & firsts)
