"""A board's columns, and one card over them or over another of its layouts."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Blueprint, Response, g, request
from pydantic_core import to_jsonable_python

from otter_platform.boards.boards import show_board
from otter_platform.doors.web.card_activity import activity_of
from otter_platform.doors.web.columns import PAGE, cards_of, columns_of
from otter_platform.doors.web.layout import layout_page
from otter_platform.doors.web.pages import board_page, reading
from otter_platform.doors.web.panels import render_slot
from otter_platform.doors.web.table import table_page
from otter_platform.doors.web.view_address import view_address
from otter_platform.model.errors import BadInput
from otter_platform.model.roles import MEMBER
from otter_platform.operations.context import Context
from otter_platform.operations.references.cards import find_card

routes = Blueprint("board", __name__)

_LOCAL_PATH = re.compile(r"/(?![/\\])[^\x00-\x1f\x7f]*")


@routes.get("/boards/<board_id>")
def board(board_id: str) -> Response:
    with reading(board_id) as ctx:
        return _columns_page(ctx)


@routes.get("/cards/<card_id>")
def card(card_id: str) -> Response:
    with reading() as anywhere:
        shown = anywhere.call("show_card", card=card_id)
        g.ctx = ctx = anywhere.on(anywhere.txn.enter(shown["board_id"]))
        record = find_card(ctx.txn, ctx.board.id, shown["id"])
        elsewhere = [each for each in anywhere.boards() if each.id != ctx.board.id and each.role.covers(MEMBER)]
        back = request.args.get("back", "")
        here = view_address(ctx)
        own: dict[str, Callable[..., Response]] = {"board": _columns_page, "table": partial(table_page, at=back)}
        beneath = own.get(here.layout, partial(layout_page, here=here))
        return beneath(
            ctx,
            back=back if _LOCAL_PATH.fullmatch(back) else None,
            card=shown,
            record=record,
            activity=activity_of(ctx, record, request.args.get("before", "")),
            other_boards=elsewhere,
            body_panels=render_slot(ctx, "card_body", record),
            sidebar_panels=render_slot(ctx, "card_sidebar", record),
        )


@routes.get("/boards/<board_id>/lists/<list_id>/cards")
def more_cards(board_id: str, list_id: str) -> Response:
    """The next cards of a list, for the page to append."""
    with reading(board_id) as ctx:
        query = request.args.get("q", "")
        column = {"id": list_id, **cards_of(ctx, list_id, query, cursor=request.args.get("cursor", ""))}
        return board_page("board/cards.html", ctx, column=column, query=query)


def _columns_page(ctx: Context, **values: Any) -> Response:
    query, shown, problem = request.args.get("q", "").strip(), request.args.getlist("shown"), None
    # A filter finds its own cards, so none are read here.
    view = to_jsonable_python(show_board(ctx, limit=0 if query else PAGE))
    try:
        columns = columns_of(ctx, view["lists"], query, shown)
    except BadInput as error:
        # A half-typed filter is usually invalid, so show the unfiltered board with the error beside the field.
        view = ctx.call("show_board", limit=PAGE)
        columns, problem = columns_of(ctx, view["lists"], "", shown), error.beside_its_field
    applied = "" if problem else query
    values["toolbar_panels"] = render_slot(ctx, "board_toolbar", ctx.board)
    return board_page("board.html", ctx, view, columns=columns, typed=query, query=applied, problem=problem, **values)
