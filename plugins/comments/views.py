"""Comments as callers see them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NotRequired

from sqlalchemy import Row, bindparam, func, literal, select, tuple_
from typing_extensions import TypedDict

from otter_platform.api import Context
from otter_plugins.comments.model import Comment

Written = Comment | Row[*tuple[Any, ...]]

_SHOWN = Comment.__table__.c["id", "person_id", "author", "via", "text", "created_at", "edited_at", "imported"]
_ON_CARD = Comment.card_id == bindparam("card")
_NEWEST_FIRST = (
    select(*_SHOWN, select(func.count()).where(_ON_CARD).correlate(None).scalar_subquery().label("total"))
    .where(_ON_CARD)
    .order_by(Comment.created_at.desc(), Comment.id.desc())
    .limit(bindparam("limit"))
)


class CommentView(TypedDict):
    id: str
    author: str
    email: NotRequired[str]  # while the author is on the board
    via: NotRequired[str]
    text: str
    at: datetime
    edited_at: NotRequired[datetime]
    imported: NotRequired[bool]
    mentioned: NotRequired[list[str]]  # only in the reply to add_comment
    cut: NotRequired[bool]


def latest(ctx: Context, card_id: str, limit: int, before: Comment | None = None) -> tuple[list[CommentView], int]:
    """The last comments, oldest first, and how many the card has in all."""
    query = _NEWEST_FIRST
    if before:
        place = tuple_(literal(before.created_at, Comment.created_at.type), literal(before.id))
        query = query.where(tuple_(Comment.created_at, Comment.id) < place)
    rows = ctx.conn.execute(query, {"card": card_id, "limit": limit}).all()
    return views_of(ctx, rows[::-1]), rows[0].total if rows else 0


def views_of(ctx: Context, comments: Sequence[Written]) -> list[CommentView]:
    members = {member.id: member for member in ctx.members()} if comments else {}
    views = []
    for each in comments:
        view = CommentView(id=each.id, author=each.author or "Someone", text=each.text, at=each.created_at)
        if member := members.get(each.person_id or ""):
            view["author"], view["email"] = member.name or member.email, member.email
        if each.via:
            view["via"] = each.via
        if each.edited_at:
            view["edited_at"] = each.edited_at
        if each.imported:
            view["imported"] = True
        views.append(view)
    return views
