"""The Display menu, which sorts, groups and saves what is shown, and the saved views in the Views menu."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from otter_platform.api import BadInput, Board, CardField, Context, card_fields, name_key
from otter_plugins.views.model import plugin
from otter_plugins.views.saved import address_of, saved_views

USUAL_GROUPING = "assignee"
_COLUMNS = {"list": "List", "label": "Labels", "assignee": "Assignees", "due": "Due"}
_SORTS = {"list": "Board order", "due": "Due", "title": "Title", "-number": "Newest", "-updated": "Last changed"}
# Folding sub-cards away is this term in the filter, so that it is never hidden why a card is not shown.
_FOLDED = re.compile(r"(?:^|\s)parent:none$")


@plugin.panel("view_menu", "saved.html")
def menu(ctx: Context, board: Board) -> dict[str, Any] | None:
    views = saved_views(ctx)
    return {"views": views, "site": ctx.url("")} if views else None


@plugin.panel("view_options", "display.html")
def display(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    layout, q, fields = query["layout"], query.get("q", "").strip(), card_fields(ctx, in_use=True)
    now: dict[str, Any] = {"q": q, "sort": query.get("sort", ""), "group_by": query.get("group_by", "")}
    now["weeks"] = query.get("weeks") or None
    if layout == plugin.name:
        grouping = now["group_by"] or USUAL_GROUPING
        layout, now["group_by"] = "board", "" if grouping == "none" else grouping
    is_table, titles = layout == "table", _titles(fields)
    columns = [each for each in query.get("columns", "").split(",") if each] if is_table else []
    groupings = {name: title.removesuffix("s") if name in _COLUMNS else title for name, title in titles.items()}
    is_folded = bool(_FOLDED.search(q))
    return {
        "layout": layout,
        "now": now | {"columns": columns},
        "to": partial(address_of, ctx, layout, **now, columns=columns),
        "groupings": {key: groupings[key] for key in groupings if key != "due" and (is_table or key != "list")},
        "sorts": _SORTS | {each.name: each.title for each in fields},
        "columns": titles,
        "has_parents": is_folded or any(each.name == "parent" for each in fields),
        "is_folded": is_folded,
        "refolded": _FOLDED.sub("", q) if is_folded else f"{q} parent:none".strip(),
    }


def column_names(ctx: Context, wanted: Sequence[str]) -> list[str]:
    """As the table's address has them. A column can also be named by its heading."""
    titles = _titles(card_fields(ctx))
    names = {name_key(title): name for name, title in titles.items()} | {name: name for name in (*titles, "title")}
    for each in wanted:
        if name_key(each) not in names:
            raise BadInput(f'columns: there is no "{each}". The table has {", ".join(titles)}.', field="columns")
    return list(dict.fromkeys(names[name_key(each)] for each in wanted))


def _titles(fields: Sequence[CardField]) -> dict[str, str]:
    return _COLUMNS | {each.name: each.title for each in fields}
