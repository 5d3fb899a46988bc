"""A board's settings."""

from functools import cache
from typing import get_args
from zoneinfo import available_timezones

from flask import Blueprint, Response

from otter_platform.boards.card_store import Color
from otter_platform.doors.web.pages import board_page, reading
from otter_platform.doors.web.panels import render_slot
from otter_platform.model.roles import OWNER

routes = Blueprint("settings", __name__)


@routes.get("/boards/<board_id>/settings")
def settings(board_id: str) -> Response:
    with reading(board_id) as ctx:
        plugins = [
            {**each, "panels": render_slot(ctx, "settings", ctx.board, only=each["name"])}
            for each in ctx.call("list_plugins")
        ]
        invites = ctx.board.role is OWNER and ctx.caller.in_person
        return board_page(
            "settings.html",
            ctx,
            plugins=plugins,
            in_person=ctx.caller.in_person,
            invitations=ctx.call("list_invitations") if invites else [],
            colors=get_args(Color),
            time_zones=_time_zones(),
        )


@cache
def _time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime"})
