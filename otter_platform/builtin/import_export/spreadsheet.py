"""Cards as CSV that a spreadsheet opens rightly, and in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import select

from otter_platform.boards.field_catalog import fields_in_use
from otter_platform.boards.field_values import Value, read_values
from otter_platform.model import limits
from otter_platform.model.card_fields import CardField
from otter_platform.operations.context import Context
from otter_platform.storage.schema import cards

HEADER = "Number,Title,List,Description,Labels,Assignees,Due date,Done,Archived,Created,URL"
_BOM = "\ufeff"  # without it, Excel reads the local code page
# Matches text that needs a leading apostrophe so as not to be a formula. Such text gets another even if it already
# starts with apostrophes, so that an import can always remove exactly one.
_FORMULA = re.compile(r"'*(\s*[=+\-@]|[\t\r])")


def cards_as_csv(ctx: Context, query: str) -> str:
    out = io.StringIO()
    fields = fields_in_use(ctx)
    csv.writer(out).writerow([*f"{_BOM}{HEADER}".split(","), *(_as_text(each.title) for each in fields)])
    # Every cell is quoted: where Excel splits at semicolons, one in a title must not start a cell.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerows(map(_as_text, row) for row in _rows(ctx, query, fields))
    return out.getvalue()


def _as_text(cell: str | float) -> str:
    """The value as a cell's text. A negative number is not escaped, because it is not a formula."""
    if isinstance(cell, str):
        return f"'{cell}" if _FORMULA.match(cell) else cell
    return "yes" if cell is True else str(cell)


def _rows(ctx: Context, query: str, fields: Sequence[CardField]) -> Iterator[list[Any]]:
    cursor = ""
    while cursor is not None:
        page = ctx.call("find_cards", q=query, limit=limits.PAGE, cursor=cursor)
        ids = [card["id"] for card in page["cards"]]
        found = ctx.conn.execute(select(*cards.c["id", "description", "created_at"]).where(cards.c.id.in_(ids)))
        rest, values = {row.id: row for row in found}, read_values(ctx, ids)
        for card in page["cards"]:
            yield [
                str(card["number"]),
                card["title"],
                card["list"],
                rest[card["id"]].description,
                _joined(card.get("labels", ())),
                _joined([*card.get("assignees", ()), *card.get("imported_assignees", ())]),
                card.get("due_date", ""),
                "yes" if card.get("done") else "no",
                "yes" if card.get("archived") else "no",
                rest[card["id"]].created_at.strftime("%Y-%m-%dT%H:%M:%SZ"),
                ctx.url(f"/cards/{card['id']}"),
                *(_cell(values[card["id"]].get(each.key)) for each in fields),
            ]
        cursor = page.get("cursor")


def _cell(value: Value | None) -> Any:
    return "" if value is None else _joined(value.shown) if isinstance(value.shown, list) else value.shown


def _joined(names: Iterable[str]) -> str:
    return ", ".join('"' + name.replace('"', '""') + '"' if re.search(r'[,"\r\n]', name) else name for name in names)
