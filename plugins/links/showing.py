"""Where links appear: on the whole card, and in its panel. A card that the reader may not see is left out."""

from collections.abc import Sequence
from typing import Any, NotRequired

from sqlalchemy import Text, bindparam, case, literal, select, union
from typing_extensions import TypedDict

from otter_platform.api import Card, Context, Facts, card_rows, visible_boards
from otter_plugins.links.model import MOST_LINKS, Link, Mention, plugin

HEADINGS = {
    "duplicate_of": "Duplicate of",
    "duplicated_by": "Duplicates",
    "related": "Related",
    "mentioned_in": "Mentioned in",
}

_CARD, _CARDS = bindparam("card", type_=Text), card_rows()
_ENDS = union(
    select(Link.other_id.label("id"), Link.kind).where(Link.card_id == _CARD),
    select(Link.card_id, case((Link.kind == "duplicate_of", "duplicated_by"), else_=Link.kind)).where(
        Link.other_id == _CARD
    ),
    select(Mention.card_id, literal("mentioned_in")).where(Mention.other_id == _CARD, Mention.card_id != _CARD),
).subquery()
_LINKED = (
    select(_ENDS.c.kind, *_CARDS.c["id", "board_id", "number", "title", "done", "archived"])
    .join_from(_ENDS, _CARDS, _CARDS.c.id == _ENDS.c.id)
    .order_by(*_CARDS.c["number", "id"])
)


class LinkView(TypedDict):
    kind: str
    id: str
    number: int
    title: str
    board: NotRequired[str]
    key: NotRequired[str]
    done: NotRequired[bool]
    archived: NotRequired[bool]


def links_of(ctx: Context, card_id: str) -> list[LinkView]:
    """In the order of HEADINGS, with at most MOST_LINKS of each kind."""
    rows = ctx.conn.execute(_LINKED, {"card": card_id}).all()
    boards = visible_boards(ctx) if any(row.board_id != ctx.board.id for row in rows) else {ctx.board.id: ctx.board}
    views = []
    for kind in HEADINGS:
        for row in [row for row in rows if row.kind == kind and row.board_id in boards][:MOST_LINKS]:
            view = LinkView(kind=kind, id=row.id, number=row.number, title=row.title)
            if row.board_id != ctx.board.id:
                view["board"], view["key"] = boards[row.board_id].title, f"{boards[row.board_id].key}-{row.number}"
            if row.done:
                view["done"] = True
            if row.archived:
                view["archived"] = True
            views.append(view)
    return views


@plugin.hook(only_for=[Link.card_id, Link.other_id, Mention.other_id], otherwise={"links": []})
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    return {each: Facts({"links": links_of(ctx, each)}) for each in card_ids} if full else {}


@plugin.panel("card_body", "panel.html", title="Links", icon="link")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    links = links_of(ctx, card.id)
    return {"links": links, "headings": HEADINGS, "is_empty": not links}


@plugin.panel("card_sidebar", "copy.html")
def copy_button(ctx: Context, card: Card) -> dict[str, Any]:
    return {"is_empty": True}
