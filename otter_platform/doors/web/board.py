"""A board's pages: its columns, one card over them, its activity, its archive and its settings."""

from functools import cache
from typing import Any, get_args
from zoneinfo import available_timezones

from flask import Blueprint, Response, request

from otter_platform.boards.card_store import Color
from otter_platform.doors.web.columns import PAGE, cards_of, columns_of
from otter_platform.doors.web.pages import page, reading, rights
from otter_platform.doors.web.panels import render_slot, stylesheets
from otter_platform.kernel.context import Context
from otter_platform.kernel.errors import BadInput
from otter_platform.kernel.references.cards import find_card
from otter_platform.kernel.roles import OWNER

routes = Blueprint("board", __name__)

HISTORY_PAGE = 100


@routes.get("/boards/<board_id>")
def board(board_id: str) -> Response:
    with reading(board_id) as ctx:
        return _columns_page(ctx)


@routes.get("/cards/<card_id>")
def card(card_id: str) -> Response:
    with reading() as anywhere:
        shown = anywhere.call("show_card", card=card_id)
        ctx = anywhere.on(anywhere.txn.enter(shown["board_id"]))
        record = find_card(ctx.txn, ctx.board.id, shown["id"])
        history = ctx.call("card_history", card=record.id, before=request.args.get("before", ""), limit=HISTORY_PAGE)
        elsewhere = [each for each in ctx.call("my_boards") if each["id"] != ctx.board.id and each["role"] != "viewer"]
        return _columns_page(
            ctx,
            card=shown,
            record=record,
            history=history,
            has_earlier=len(history) == HISTORY_PAGE,
            has_later="before" in request.args,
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
        return _page("board/cards.html", ctx, column=column, query=query)


@routes.get("/boards/<board_id>/activity")
def activity(board_id: str) -> Response:
    with reading(board_id) as ctx:
        feed = ctx.call("board_activity", before=request.args.get("before", ""), limit=HISTORY_PAGE)
        return _page("activity.html", ctx, feed=feed, has_later="before" in request.args)


@routes.get("/boards/<board_id>/archive")
def archive(board_id: str) -> Response:
    with reading(board_id) as ctx:
        found = ctx.call("find_cards", q="is:archived", limit=100, cursor=request.args.get("cursor", ""))
        lists = [each for each in ctx.call("list_lists") if each["archived"]]
        return _page("archive.html", ctx, found=found, archived_lists=lists)


@routes.get("/boards/<board_id>/settings")
def settings(board_id: str) -> Response:
    with reading(board_id) as ctx:
        plugins = [
            {**each, "panels": render_slot(ctx, "settings", ctx.board, only=each["name"])}
            for each in ctx.call("list_plugins")
        ]
        invites = ctx.board.role is OWNER and ctx.caller.in_person
        return _page(
            "settings.html",
            ctx,
            plugins=plugins,
            invitations=ctx.call("list_invitations") if invites else [],
            colors=get_args(Color),
            time_zones=_time_zones(),
        )


def _columns_page(ctx: Context, **values: Any) -> Response:
    view = ctx.call("show_board", limit=PAGE)
    query, shown, problem = request.args.get("q", "").strip(), request.args.getlist("shown"), None
    try:
        columns = columns_of(ctx, view["lists"], query, shown)
    except BadInput as error:
        # A filter is wrong most of the time that it is being typed.
        columns, problem = columns_of(ctx, view["lists"], "", shown), error.message.removeprefix("q: ")
    applied = "" if problem else query
    values["toolbar_panels"] = render_slot(ctx, "board_toolbar", ctx.board)
    return _page("board.html", ctx, view, columns=columns, typed=query, query=applied, problem=problem, **values)


def _page(template: str, ctx: Context, view: dict[str, Any] | None = None, /, **values: Any) -> Response:
    view = view or ctx.call("show_board", limit=1)
    allowed = rights(ctx)
    return page(
        template,
        ctx.caller,
        board=view,
        today=ctx.board.today,
        names={each["email"]: each.get("name", each["email"]) for each in view["members"]},
        label_colors={each["name"]: each["color"] for each in view["labels"]},
        stylesheets=stylesheets(ctx),
        can_manage=allowed["is_owner"] and allowed["can_edit"],
        **allowed,
        **values,
    )


@cache
def _time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime"})
