"""Searching all of a person's boards."""

from functools import partial

from flask import Blueprint, Response, request

from otter_platform.doors.web.advice import advice_on
from otter_platform.doors.web.pages import page, reading
from otter_platform.doors.web.results import looks_of, results
from otter_platform.model.text import fold

routes = Blueprint("search", __name__)


@routes.get("/search")
def search() -> Response:
    with reading() as ctx:
        if not (words := fold(request.args.get("q", "")).split()):
            return page("search.html", ctx.caller, found=None)
        found = results(ctx, sort="-updated")
        boards = [board for board in ctx.boards() if all(word in fold(board.title) for word in words)]
        advice, looks = partial(advice_on, ctx), looks_of(ctx, found.cards)
        return page("search.html", ctx.caller, found=found, boards=boards, advice_on=advice, **looks)
