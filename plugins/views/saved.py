"""Finding a saved view, and giving it as JSON."""

from typing import Any
from urllib.parse import urlencode

from sqlalchemy import bindparam, literal, select, union_all
from typing_extensions import TypedDict

from otter_platform.api import BadInput, Context, NotFound, layouts, name_key
from otter_plugins.views.model import OwnView, SharedView, plugin

SETTINGS = ("name", "q", "layout", "sort", "group_by", "columns", "weeks")
_SHARED, _OWN = SharedView.__table__.c, OwnView.__table__.c
_VIEWS = union_all(
    select(*_SHARED["id", *SETTINGS], literal(1)).where(_SHARED.board_id == bindparam("board")),
    select(*_OWN["id", *SETTINGS], literal(0)).where(
        _OWN.board_id == bindparam("board"), _OWN.person_id == bindparam("person")
    ),
)


class SavedView(TypedDict):
    id: str
    name: str
    q: str
    layout: str
    sort: str | None
    group_by: str | None
    columns: list[str]
    weeks: int | None
    shared: bool
    url: str


def saved_views(ctx: Context) -> list[SavedView]:
    """The board's, and then the caller's own, each by name."""
    rows = ctx.conn.execute(_VIEWS, {"board": ctx.board.id, "person": ctx.person.id})
    views = [as_json(ctx, row, shared=bool(row[-1])) for row in rows]
    return sorted(views, key=lambda view: (not view["shared"], name_key(view["name"])))


def find_view(ctx: Context, reference: str, *, shared: bool | None) -> SavedView:
    views = [view for view in saved_views(ctx) if shared in (None, view["shared"])]
    found = [view for view in views if view["id"] == reference or name_key(view["name"]) == name_key(reference)]
    if not found:
        known = ", ".join(f'"{view["name"]}"' for view in views)
        raise NotFound(f"no such view. {f'There are {known}.' if known else 'save_view makes one.'}")
    if found[1:]:
        raise BadInput(f'view: more than one is called "{reference}". Give its id, or shared.', field="view")
    return found[0]


def as_json(ctx: Context, view: Any, *, shared: bool) -> SavedView:
    return SavedView(
        id=view.id,
        name=view.name,
        q=view.q,
        layout=view.layout,
        sort=view.sort or None,
        group_by=view.group_by or None,
        columns=view.columns.splitlines(),
        weeks=view.weeks,
        shared=shared,
        url=ctx.url(
            address_of(ctx, view.layout, view.q, view.sort, view.group_by, view.columns.splitlines(), view.weeks)
        ),
    )


def address_of(
    ctx: Context, layout: str, q: str, sort: str, group_by: str, columns: list[str], weeks: int | None
) -> str:
    """A board that is sorted or grouped is shown as lanes. A layout that is off gives way to the board."""
    if layout == "lanes" or (layout == "board" and (sort or group_by)):
        layout, group_by = plugin.name, group_by or ("none" if layout == "board" else "")
    paths = layouts(ctx)
    given = {"q": q, "sort": sort, "group_by": group_by, "columns": ",".join(columns), "weeks": weeks}
    query = urlencode({name: value for name, value in given.items() if value})
    return paths.get(layout, paths["board"]) + (query and f"?{query}")
