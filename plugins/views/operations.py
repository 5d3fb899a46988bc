"""Saving, listing and removing views, and reading the cards of one."""

from hashlib import sha256
from typing import Annotated, Any

from pydantic import Field

from otter_platform.api import (
    MEMBER,
    VIEWER,
    BadInput,
    Call,
    Conflict,
    Context,
    Forbidden,
    Limit,
    Name,
    call,
    layouts,
    name_key,
)
from otter_plugins.views.model import MOST_VIEWS, OwnView, SharedView, View, plugin
from otter_plugins.views.options import column_names
from otter_plugins.views.saved import SETTINGS, SavedView, as_json, find_view, saved_views

ROUTE = "/api/boards/{board}/views"

Key = Annotated[str, Field(max_length=110, description="as for find_cards")]
Columns = Annotated[list[Name], Field(max_length=60, description="a table's, after the title: list, label, due...")]
ViewName = Annotated[str, Field(max_length=200, description="id or name")]
Whose = Annotated[bool | None, Field(description="if you and the board each have a view of that name")]


@plugin.operation(f"POST {ROUTE}", role=VIEWER, creates=True, listed=False)
def save_view(
    ctx: Context,
    name: Name,
    q: Annotated[str, Field(max_length=1_000, description="as for find_cards")] = "",
    layout: Annotated[str, Field(max_length=30, description="board, lanes, table, calendar or timeline")] = "board",
    sort: Key | None = None,
    group_by: Key | None = None,
    columns: Columns | None = None,
    weeks: Annotated[int | None, Field(ge=1, le=53, description="how many the calendar or timeline shows")] = None,
    shared: Annotated[bool, Field(description="for everyone on the board; otherwise only you see it")] = False,
) -> SavedView:
    """Save a filter with its layout, sort and grouping as a named view. Saving under the same name replaces it."""
    _check_may_change(ctx, shared=shared)
    known = ["lanes" if each == plugin.name else each for each in layouts(ctx)]
    if layout not in known:
        raise BadInput(f'layout: this board has no "{layout}". It has {", ".join(known)}.', field="layout")
    ctx.call("find_cards", q=q, sort=sort or "list", group_by=group_by, limit=1)  # refuses what could not be opened
    others = [each for each in saved_views(ctx) if each["shared"] == shared]
    old = next((each for each in others if name_key(each["name"]) == name_key(name)), None)
    if not old and len(others) >= MOST_VIEWS:
        raise Conflict(f"{'The board has' if shared else 'You have'} {MOST_VIEWS} saved views. Remove one first.")

    row: View = SharedView() if shared else OwnView(person_id=ctx.person.id)
    row = ctx.db.get_one(type(row), old["id"]) if old else row
    row.board_id, row.name, row.q, row.layout = ctx.board.id, name.strip(), q.strip(), layout
    row.sort, row.group_by, row.columns = sort or "", group_by or "", "\n".join(column_names(ctx, columns or []))
    row.weeks = weeks
    ctx.db.add(row)
    ctx.db.flush()
    if (view := as_json(ctx, row, shared=shared)) != old:
        undo = _saving_again(old) if old else call(remove_view, view=row.name, shared=shared)
        _record(ctx, view, "changed" if old else "saved", undo)
    return view


@plugin.operation(f"DELETE {ROUTE}/{{view}}", role=VIEWER, listed=False)
def remove_view(ctx: Context, view: ViewName, shared: Whose = None) -> SavedView:
    """Remove a saved view. Its cards are not touched."""
    found = find_view(ctx, view, shared=shared)
    _check_may_change(ctx, shared=found["shared"])
    ctx.db.delete(ctx.db.get(SharedView if found["shared"] else OwnView, found["id"]))
    _record(ctx, found, "removed", _saving_again(found))
    return found


@plugin.operation(f"GET {ROUTE}", role=VIEWER, listed=False)
def list_views(ctx: Context) -> list[SavedView]:
    """A board's saved views: those that everyone has, and your own."""
    return saved_views(ctx)


@plugin.operation(f"GET {ROUTE}/{{view}}", role=VIEWER, listed=False)
def show_view(
    ctx: Context,
    view: ViewName,
    shared: Whose = None,
    limit: Limit = 50,
    cursor: Annotated[str, Field(description="from the previous page")] = "",
) -> dict[str, Any]:
    """A saved view, with the cards that it shows now and the totals of its groups, as find_cards gives them."""
    found = find_view(ctx, view, shared=shared)
    search = {"q": found["q"], "sort": found["sort"] or "list", "group_by": found["group_by"]}
    return {"view": found, **ctx.call("find_cards", **search, limit=limit, cursor=cursor)}


def _check_may_change(ctx: Context, *, shared: bool) -> None:
    if shared and not ctx.board.role.covers(MEMBER):
        raise Forbidden("viewers can keep views of their own, but cannot change the board's.")


def _saving_again(view: SavedView) -> Call:
    return call(save_view, **{key: value for key, value in view.items() if key in (*SETTINGS, "shared")})


def _record(ctx: Context, view: SavedView, verb: str, undo: Call) -> None:
    """Everyone on the board reads its history, so an entry says nothing of what a person's own view holds.

    Undo knows a view by its name, since one that is removed and saved again has a new id.
    """
    whose, what = ("", f"the view {view['name']}") if view["shared"] else (ctx.person.id, "a view of their own")
    part = sha256(f"{whose} {name_key(view['name'])}".encode()).hexdigest()[:16]
    ctx.record(ctx.board, f"{verb} {what}", touches=[f"view.{part}"], undo=undo)
