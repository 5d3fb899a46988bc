"""Where comments appear: on cards, in search, in the card's panel, and on a page for a long discussion."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select, exists, func, select

from otter_platform.api import MEMBER, OWNER, Badge, Card, Context, Facts, among
from otter_plugins.comments.mentions import Mentions
from otter_plugins.comments.model import LONGEST_TEXT, Comment, plugin
from otter_plugins.comments.operations import list_comments
from otter_plugins.comments.views import CommentView, latest

ON_A_CARD = 5
CUT_AT = 600
ON_A_PAGE = 30

_TEXTS = select(Comment.card_id, Comment.search_text)
_COUNTS = select(Comment.card_id, func.count()).where(among(Comment.card_id)).group_by(Comment.card_id)


@plugin.hook(only_for=[Comment.card_id], otherwise={"comment_count": 0, "comments": []})
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    if not full:
        counts = ctx.conn.execute(_COUNTS, {"ids": card_ids})
        return {card_id: Facts({"comment_count": count}, _badges(count)) for card_id, count in counts}
    facts = {}
    for card_id in card_ids:
        comments, count = latest(ctx, card_id, ON_A_CARD)
        facts[card_id] = Facts({"comment_count": count, "comments": [_cut(each) for each in comments]}, _badges(count))
    return facts


@plugin.hook
def otter_searchable_text() -> Select[str, str]:
    return _TEXTS


@plugin.search_term("has:comments")
def has_comments(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """With a comment."""
    return exists().where(Comment.card_id == cards.c.id)


@plugin.panel("card_activity", "panel.html")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    comments, count = latest(ctx, card.id, ON_A_PAGE)
    mentions = Mentions(ctx.members() if comments else ())
    woven = {"entries": comments, "instead_of": ["comments.add_comment"]}
    return woven | {"earlier": count - len(comments), "mentions": mentions, "longest": LONGEST_TEXT}


@plugin.panel("page", "earlier.html", title="Comments")
def earlier(ctx: Context, query: Mapping[str, str]) -> dict[str, Any] | None:
    if "card" not in query:
        return None
    card = ctx.call("show_card", card=query["card"])
    thread = ctx.call(list_comments, card=card["id"], before=query.get("before"), limit=ON_A_PAGE)
    board = next((each for each in ctx.boards() if each.id == card["board_id"]), None)  # none if it is archived
    return {
        **thread,
        "card": card,
        "mentions": Mentions(ctx.on(board).members() if board else ()),
        "can_edit": board is not None and board.role.covers(MEMBER),
        "is_owner": board is not None and board.role is OWNER,
        "longest": LONGEST_TEXT,
    }


def _cut(comment: CommentView) -> CommentView:
    if len(comment["text"]) > CUT_AT:
        comment["text"], comment["cut"] = comment["text"][:CUT_AT], True
    return comment


def _badges(count: int) -> list[Badge]:
    return [Badge(f"{count} comment{'s' * (count != 1)}", icon="comment", short=str(count))] if count else []
