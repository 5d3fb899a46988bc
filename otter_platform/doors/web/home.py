"""The home page: a person's cards beside their boards."""

from flask import Blueprint, Response

from otter_platform.doors.web.pages import page, reading
from otter_platform.doors.web.results import looks_of

routes = Blueprint("home", __name__)

SHOWN = 20  # of each group


@routes.get("/")
def home() -> Response:
    with reading() as ctx:
        mine = ctx.call("my_cards", limit=SHOWN + 1)
        return page(
            "home.html",
            ctx.caller,
            mine=mine,
            shown=SHOWN,
            boards=ctx.call("my_boards"),
            archived=ctx.call("my_boards", archived=True),
            **looks_of(ctx, mine["overdue"] + mine["due_soon"] + mine["later"]),
        )
