"""A plugin's layout of a board's cards, with the board's own filter bar, faces, selection and open card around it."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from flask import Response, abort
from markupsafe import Markup

from otter_platform.boards.search_query import card_search
from otter_platform.doors.web.pages import address, board_page
from otter_platform.doors.web.panels import render_slot, title_in
from otter_platform.doors.web.view_address import ViewAddress
from otter_platform.model.errors import BadInput
from otter_platform.operations.context import Context


def layout_page(ctx: Context, here: ViewAddress, **values: Any) -> Response:
    typed = query = here.query.get("q", "").strip()
    try:
        card_search(ctx, typed)
        problem = None
    except BadInput as error:
        query, problem = "", error.beside_its_field

    def draw(face: Callable[..., Markup], **parts: Any) -> Markup:
        """The page's template calls this, since a face needs that template's variables."""
        shown, back = Counter[str](), here()

        def card_link(card: Mapping[str, Any]) -> str:
            return address(f"/cards/{card['id']}", back=back)

        def face_of(card: Mapping[str, Any]) -> Markup:
            again = shown[card["id"]]  # a card with two assignees is in two lanes
            shown[card["id"]] += 1
            return face(card, card_link(card), f"card-{card['id']}{f'-{again}' if again else ''}")

        parts |= {"face": face_of, "card_link": card_link, "here": here}
        return render_slot(ctx, "board_layout", {**here.query, "q": query}, only=here.layout, **parts) or abort(404)

    values |= {"path": here.path, "typed": typed, "query": query, "problem": problem}
    values["toolbar_panels"] = render_slot(ctx, "board_toolbar", ctx.board)
    return board_page("layout.html", ctx, title=title_in(ctx, "board_layout")[here.layout], draw=draw, **values)
