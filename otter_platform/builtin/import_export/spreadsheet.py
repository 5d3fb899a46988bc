"""Cards as CSV that a spreadsheet opens rightly, and in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from sqlalchemy import select

from otter_platform.model import limits
from otter_platform.operations.context import Context
from otter_platform.storage.schema import cards

HEADER = "Number,Title,List,Description,Labels,Assignees,Due date,Done,Archived,Created,URL"
_BOM = "\ufeff"  # without it, Excel reads the local code page
# Text that already begins with quotes gets one more, so that an import can always take one off.
_FORMULA = re.compile(r"'*(\s*[=+\-@]|[\t\r])")


def cards_as_csv(ctx: Context, query: str) -> str:
    out = io.StringIO()
    out.write(f"{_BOM}{HEADER}\r\n")
    # Every cell is quoted: where Excel splits at semicolons, one in a title must not start a cell.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in _rows(ctx, query))
    return out.getvalue()


def _rows(ctx: Context, query: str) -> Iterator[list[str]]:
    cursor = ""
    while cursor is not None:
        page = ctx.call("find_cards", q=query, limit=limits.PAGE, cursor=cursor)
        ids = [card["id"] for card in page["cards"]]
        found = ctx.conn.execute(select(*cards.c["id", "description", "created_at"]).where(cards.c.id.in_(ids)))
        rest = {row.id: row for row in found}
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
            ]
        cursor = page.get("cursor")


def _joined(names: Iterable[str]) -> str:
    return ", ".join('"' + name.replace('"', '""') + '"' if re.search(r'[,"\r\n]', name) else name for name in names)
