"""Whole pages that a plugin fills: a view of a board, another page of a board, or a page about no one board."""

from flask import Blueprint, Response, abort, request

from otter_platform.doors.web.layout import layout_page
from otter_platform.doors.web.pages import board_page, page, reading
from otter_platform.doors.web.panels import render_slot, title_in
from otter_platform.doors.web.view_address import view_address
from otter_platform.host.contributions import Slot
from otter_platform.operations.context import Context
from otter_platform.operations.validation import check_storable

routes = Blueprint("plugin_pages", __name__)


@routes.get("/boards/<board_id>/views/<plugin>")
def board_view(board_id: str, plugin: str) -> Response:
    with reading(board_id) as ctx:
        if plugin in title_in(ctx, "board_layout"):
            return layout_page(ctx, view_address(ctx))
        title, body = _filled(ctx, "board_view", plugin)
        return board_page("plugin_view.html", ctx, title=title, body=body, query=request.args.get("q", ""))


@routes.get("/boards/<board_id>/pages/<plugin>")
def page_of_board(board_id: str, plugin: str) -> Response:
    with reading(board_id) as ctx:
        title, body = _filled(ctx, "board_page", plugin)
        return board_page("plugin_view.html", ctx, title=title, body=body)


@routes.get("/pages/<plugin>")
def own_page(plugin: str) -> Response:
    with reading() as ctx:
        title, body = _filled(ctx, "page", plugin)
        return page("plugin_page.html", ctx.caller, title=title, body=body)


def _filled(ctx: Context, slot: Slot, plugin: str) -> tuple[str, str]:
    query = request.args.to_dict()
    check_storable(query)
    if not (title := title_in(ctx, slot).get(plugin)) or not (body := render_slot(ctx, slot, query, only=plugin)):
        abort(404)
    return title, body
