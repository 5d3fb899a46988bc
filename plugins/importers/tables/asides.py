"""What a workbook's cells hold beside their values: links and notes. openpyxl reads neither when it streams."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse  # type: ignore[import-untyped]
from openpyxl.comments.comment_sheet import CommentSheet
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.workbook import WorkbookParser
from openpyxl.xml.constants import COMMENTS_NS, REL_NS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring

from otter_plugins.importers.report import Report

_CELL, _FORMULA, _VALUE, _ROW, _LINK = (f"{{{SHEET_MAIN_NS}}}{name}" for name in ("c", "f", "v", "row", "hyperlink"))
_LINK_OR_FORMULA = re.compile(rb"[<:](?:hyperlink|f)[\s>]")
_LINKING = re.compile(r'HYPERLINK\(\s*"([^"]+)"\s*[,;)]', re.IGNORECASE)
# Excel repeats a thread of comments as a note, under a notice for its older versions.
_NOTICE = re.compile(r"\A\[[^\]\n]+\]\s+[^\n]*linkid=870924\s+")


def asides_of(archive: ZipFile, title: str, report: Report) -> Iterator[tuple[str, str, str]]:
    """Of the sheet of this title: each one's cell, such as B2, its kind and its text."""
    path = _path_of(archive, title)
    listed = get_rels_path(path)  # type: ignore[no-untyped-call]
    related = list(get_dependents(archive, listed)) if listed in archive.namelist() else []
    yield from _links(archive.read(path), {each.Id: each.Target for each in related if each.Id}, report)
    for part in {each.Target for each in related if each.Type == COMMENTS_NS}:
        tree: Any = fromstring(archive.read(part))
        notes = CommentSheet.from_tree(tree)
        for cell, note in notes.comments if notes else ():
            yield cell, "Note on", _NOTICE.sub("", note.text).strip()


def _path_of(archive: ZipFile, title: str) -> str:
    """The package names its workbook, and the workbook names its sheets."""
    workbook = next(
        each.Target for each in get_dependents(archive, "_rels/.rels") if each.Type.endswith("/officeDocument")
    )
    parser = WorkbookParser(archive, workbook, keep_links=False)
    parser.parse()
    return str(next(relation.target for sheet, relation in parser.find_sheets() if sheet.name == title))


def _links(sheet: bytes, targets: dict[str, str], report: Report) -> Iterator[tuple[str, str, str]]:
    if not _LINK_OR_FORMULA.search(sheet):
        return  # most sheets are then parsed only once
    for _, element in iterparse(BytesIO(sheet)):
        if element.tag == _LINK and (target := targets.get(element.get(f"{{{REL_NS}}}id", ""))):
            anchor = element.get("location")
            yield element.attrib["ref"].partition(":")[0], "Link in", f"{target}#{anchor}" if anchor else target
        elif element.tag == _CELL and (formula := element.findtext(_FORMULA)) is not None:
            cell = element.get("r")
            if cell and (link := _LINKING.match(formula)):
                yield cell, "Link in", link[1]
            if not element.findtext(_VALUE) and element.get("t") != "str":
                report.add("Formulas with no saved value were left out. Open the workbook and save it again", cell)
        elif element.tag == _ROW:
            element.clear()
