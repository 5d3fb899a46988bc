"""What the command palette offers on the current page. The browser fetches it when the palette opens."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, abort, request

from otter_platform.builtin.palette.operation_forms import FormField, PageContext, spoken
from otter_platform.doors.requests import compact_json
from otter_platform.doors.web.pages import HEADERS, page, reading
from otter_platform.doors.web.panels import render_slot, title_in
from otter_platform.host.platform import platform_of
from otter_platform.model.errors import OtterError
from otter_platform.model.records import Card
from otter_platform.operations.context import Context
from otter_platform.operations.operation import Operation
from otter_platform.operations.permissions import check_board, check_caller

routes = Blueprint("palette", __name__)

# The commonest changes, each as one argument of an operation.
_SHORTCUTS = {
    "move_card": {"list_name": "Move to list"},
    "edit_card": {"assignees": "Assign", "due_date": "Set due date", "labels": "Set labels"},
}
# The palette leaves these out, because their own pages lead the person through further steps.
_LEFT_TO_PAGES = ("start_import", "send_verification")


@routes.get("/palette")
def palette() -> Response:
    with reading(request.args.get("board")) as ctx:
        place = PageContext(ctx, request.args.get("card", ""))
        boards = [each for each in ctx.txn.visible_boards() if not each.archived]
        offered = {
            "card": place.card and f"#{place.card['number']} {place.card['title']}",
            "commands": [command for each in platform_of(ctx).registry for command in _commands(place, each)],
            "boards": [{"title": each.title, "href": f"/boards/{each.id}"} for each in boards],
            "pages": list(_plugin_pages(ctx)),
        }
        return Response(compact_json(offered), headers=HEADERS, mimetype="application/json")


@routes.get("/palette/<name>")
def form(name: str) -> Response:
    with reading(request.args.get("board")) as ctx:
        place, operation = PageContext(ctx, request.args.get("card", "")), platform_of(ctx).registry.find(name)
        if (fields := _fields(place, operation)) is None:
            abort(404)
        only = request.args.get("only", "")
        shortcut = _SHORTCUTS.get(name, {}).get(only)
        return page(
            "operation_form.html",
            ctx.caller,
            operation=operation,
            title=shortcut or spoken(operation.short_name),
            summary="" if shortcut else operation.description.partition(". ")[0].removesuffix(".") + ".",
            fields=[each for each in fields if not shortcut or each.name == only],
            given=place.given(operation),
            card=place.card if _scope(operation) == "card" else None,
            board=place.board,
        )


def _plugin_pages(ctx: Context) -> Iterator[dict[str, str]]:
    """The plugins' pages that have something to show when opened with no arguments."""
    for name, title in title_in(ctx, "page").items():
        with suppress(OtterError):
            if render_slot(ctx, "page", {}, only=name):
                yield {"title": title, "href": f"/pages/{name}"}


def _commands(place: PageContext, operation: Operation) -> Iterator[dict[str, Any]]:
    if (fields := _fields(place, operation)) is None:
        return
    plugin = platform_of(place.ctx).plugins.entries[operation.plugin].title if operation.plugin else ""
    command = {"operation": operation.name, "scope": _scope(operation), "hint": plugin}
    for only, title in _SHORTCUTS.get(operation.name, {}).items():
        yield command | {"title": title, "asks": True, "only": only}
    asks = bool(fields) or _is_grave(operation)
    yield command | {"title": spoken(operation.short_name), "asks": asks, "about": operation.description}


def _fields(place: PageContext, operation: Operation) -> list[FormField] | None:
    """The operation's form fields, or None if it is not offered here. The dispatcher still checks the call itself."""
    return place.fields(operation) if _applies(place, operation) and _is_allowed(place, operation) else None


def _applies(place: PageContext, operation: Operation) -> bool:
    if operation.prompt or operation.name in _LEFT_TO_PAGES:
        return False
    # The core's read operations are left out, because the pages already show their results.
    if not (operation.writes or operation.plugin or operation.gives_file):
        return False
    match _scope(operation):
        case "card":
            archived = place.card and place.card["archived"]
            return bool(place.card) and operation.name != ("archive_card" if archived else "restore_card")
        case "board":
            archived = place.board and place.board.archived
            return bool(place.board) and operation.name != ("archive_board" if archived else "restore_board")
    return True


def _is_allowed(place: PageContext, operation: Operation) -> bool:
    ctx = place.ctx
    try:
        check_caller(operation, ctx.caller)
        if place.board and operation.on_board:
            check_board(operation, ctx.caller, place.board, {})
    except OtterError:
        return False
    return True


def _scope(operation: Operation) -> str:
    if operation.locator and operation.locator.refers_to is Card:
        return "card"
    needs_board = operation.on_board and (operation.locator or operation.parameters["board"].required)
    return "board" if needs_board else "anywhere"


def _is_grave(operation: Operation) -> bool:
    """Whether the operation is too destructive to run from a single accidental click or key press."""
    return operation.irreversible or (operation.destructive and _scope(operation) != "card")
