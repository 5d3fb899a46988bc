"""Cards as CSV that a spreadsheet opens rightly, and in which no cell is a formula."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import select

from otter_platform.boards.field_catalog import fields_in_use
from otter_platform.boards.field_values import read_values
from otter_platform.host.platform import platform_of
from otter_platform.model import limits
from otter_platform.model.card_fields import CardField
from otter_platform.model.text import name_key
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import lists_of
from otter_platform.storage.schema import cards

HEADER = "Number,Title,List,Description,Labels,Assignees,Due date,Done,Archived,Created,URL,List kind,Started,Completed"
_COLUMNS = ("id", "description", "created_at", "started_at", "completed_at")
_BOM = "\ufeff"  # without it, Excel reads the local code page
# Matches text that needs a leading apostrophe so as not to be a formula. Such text gets another even if it already
# starts with apostrophes, so that an import can always remove exactly one.
_FORMULA = re.compile(r"'*(\s*[=+\-@]|[\t\r])")


def cards_as_csv(ctx: Context, query: str) -> str:
    fields = fields_in_use(ctx)
    rows = list(_rows(ctx, query, fields))
    added = sorted({heading for _, cells in rows for heading in cells})
    out = io.StringIO()
    csv.writer(out).writerow(map(_as_text, [*f"{_BOM}{HEADER}".split(","), *_headings(fields, added), *added]))
    # Every cell is quoted: where Excel splits at semicolons, one in a title must not start a cell.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerows(map(_as_text, [*row, *(_cell(cells.get(each)) for each in added)]) for row, cells in rows)
    return out.getvalue()


def _headings(fields: Sequence[CardField], added: Sequence[str]) -> list[str]:
    """A field of the board's own may have the name of another column."""
    taken = {
        name_key(each) for each in (*HEADER.split(","), *added, *(each.title for each in fields if not each.within))
    }
    return [f"{each.title} (field)" if each.within and name_key(each.title) in taken else each.title for each in fields]


def _as_text(cell: str | float) -> str:
    """The value as a cell's text. A negative number is not escaped, because it is not a formula."""
    if isinstance(cell, str):
        return f"'{cell}" if _FORMULA.match(cell) else cell
    return "yes" if cell is True else str(cell)


def _rows(ctx: Context, query: str, fields: Sequence[CardField]) -> Iterator[tuple[list[Any], dict[str, Any]]]:
    """Each card's cells, and those that plugins add, by heading."""
    kinds = {each.name: each.kind for each in lists_of(ctx.conn, ctx.board.id)}
    cursor = ""
    while cursor is not None:
        page = ctx.call("find_cards", q=query, limit=limits.PAGE, cursor=cursor)
        ids = [card["id"] for card in page["cards"]]
        found = ctx.conn.execute(select(*cards.c[_COLUMNS]).where(cards.c.id.in_(ids)))
        rest, values = {row.id: row for row in found}, read_values(ctx, ids)
        added = _from_plugins(ctx, ids)
        for card in page["cards"]:
            row = [
                str(card["number"]),
                card["title"],
                card["list"],
                rest[card["id"]].description,
                _joined(card.get("labels", ())),
                _joined([*card.get("assignees", ()), *card.get("imported_assignees", ())]),
                card.get("due_date", ""),
                "yes" if card.get("done") else "no",
                "yes" if card.get("archived") else "no",
                _time(rest[card["id"]].created_at),
                ctx.url(f"/cards/{card['id']}"),
                kinds[card["list"]],
                _time(rest[card["id"]].started_at),
                _time(rest[card["id"]].completed_at),
                *(_cell((value := values[card["id"]].get(each.key)) and value.shown) for each in fields),
            ]
            yield row, added[card["id"]]
        cursor = page.get("cursor")


def _from_plugins(ctx: Context, ids: Sequence[str]) -> dict[str, dict[str, Any]]:
    cells: dict[str, dict[str, Any]] = defaultdict(dict)
    for hook in platform_of(ctx).plugins.hooks("otter_csv_cells", ctx.board):
        for card_id, heading, value in hook(ctx=ctx.for_plugin(hook.plugin), card_ids=ids) or ():
            cells[card_id].setdefault(heading, []).append(str(value))
    return cells


def _cell(value: Any) -> Any:
    return "" if value is None else _joined(value) if isinstance(value, list) else value


def _time(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}" if moment else ""


def _joined(names: Iterable[str]) -> str:
    return ", ".join('"' + name.replace('"', '""') + '"' if re.search(r'[,"\r\n]', name) else name for name in names)
