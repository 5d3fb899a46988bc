"""The latest comments on a whole board."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import func, select
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, BadInput, Context, Member, card_rows, parse_since
from otter_plugins.comments.model import Comment, plugin
from otter_plugins.comments.views import CommentView, views_of

_CARDS = card_rows()


class CommentedCard(TypedDict):
    id: str
    number: int
    title: str


class RecentComment(CommentView):
    card: CommentedCard


class Recent(TypedDict):
    comments: list[RecentComment]
    total: int


@plugin.operation("GET /api/boards/{board}/comments", role=VIEWER, listed=False, yields=True)
def recent_comments(
    ctx: Context,
    since: Annotated[str, Field(max_length=50, description="2027-03-12, a time, yesterday, monday or -3d")] = "-7d",
    person: Member | None = None,
    limit: Annotated[int, Field(ge=1, le=200)] = 30,
) -> Recent:
    """The latest comments on any card of a board, newest first, by everyone or by one person."""
    try:
        start = parse_since(since, ctx.board.today, ctx.board.time_zone)
    except ValueError as error:
        raise BadInput(f"since: {error}.", field="since") from None
    where = [_CARDS.c.board_id == ctx.board.id, Comment.created_at >= start]
    where += [Comment.person_id == person.id] if person else []
    found = select(Comment, *_CARDS.c["number", "title"]).join(_CARDS, _CARDS.c.id == Comment.card_id).where(*where)
    rows = ctx.db.execute(found.order_by(Comment.created_at.desc(), Comment.id.desc()).limit(limit)).all()
    total = len(rows) if len(rows) < limit else ctx.conn.scalar(found.with_only_columns(func.count(Comment.id)))
    comments = [
        RecentComment(**view, card=CommentedCard(id=comment.card_id, number=number, title=title))
        for view, (comment, number, title) in zip(views_of(ctx, [row[0] for row in rows]), rows, strict=True)
    ]
    return Recent(comments=comments, total=total or 0)
