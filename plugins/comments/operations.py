"""Writing, reading, editing, deleting and restoring comments."""

from datetime import timedelta
from typing import Annotated, NotRequired

from pydantic import AfterValidator, Field
from sqlalchemy import func, select, update
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, OWNER, VIEWER, BadInput, Call, Card, Context, Forbidden, call, fold
from otter_plugins.comments import versions
from otter_plugins.comments.mentions import Mentions
from otter_plugins.comments.model import LONGEST_TEXT, Comment, Version, plugin
from otter_plugins.comments.views import CommentView, latest, views_of


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("cannot be empty")
    return text


Text = Annotated[str, Field(max_length=LONGEST_TEXT, description="Markdown"), AfterValidator(_not_blank)]


class Thread(TypedDict):
    comments: list[CommentView]
    before: NotRequired[str]
    more: NotRequired[str]


class Deleted(TypedDict):
    id: str
    deleted: bool


@plugin.operation("POST /api/cards/{card}/comments", role=MEMBER, creates=True, keyed=True)
def add_comment(ctx: Context, card: Card, text: Text) -> CommentView:
    """Comment on a card. @ and a member's email or name notifies them. show_card has the latest comments."""
    by_person = select(Comment.person_id, func.max(Comment.created_at)).where(Comment.card_id == card.id)
    last_by = dict(ctx.db.execute(by_person.group_by(Comment.person_id)).all())
    comment = Comment(
        card_id=card.id,
        person_id=ctx.person.id,
        author=ctx.person.name or ctx.person.email,
        via=ctx.connection.name if ctx.connection and not ctx.person.sponsor_id else None,
        text=text,
        search_text=fold(text),
        # Make it later than the card's other comments, even those of the same call, which share `ctx.now`.
        created_at=max([ctx.now, *(at + timedelta(microseconds=1) for at in last_by.values())]),
    )
    ctx.db.add(comment)
    ctx.db.flush()
    members = ctx.members()
    mentioned = Mentions(members).emails_in(text)
    earlier = [member.email for member in members if member.id in last_by]
    _record(ctx, comment, "commented", call(delete_comment, comment=comment), mentioned=mentioned, commenters=earlier)
    [view] = views_of(ctx, [comment])
    if mentioned:
        view["mentioned"] = mentioned
    return view


@plugin.operation("GET /api/cards/{card}/comments", role=VIEWER, listed=False)
def list_comments(
    ctx: Context,
    card: Card,
    limit: Annotated[int, Field(ge=1, le=200)] = 30,
    before: Annotated[Comment | None, Field(description="a comment's id, for those before it")] = None,
) -> Thread:
    """A card's latest comments in full, oldest first."""
    if before and before.card_id != card.id:
        raise BadInput(f"before: that comment is not on #{card.number}.", field="before")
    comments, _ = latest(ctx, card.id, limit + 1, before)
    thread = Thread(comments=comments[-limit:])
    if len(comments) > limit:
        thread["before"] = comments[1]["id"]
        thread["more"] = "There are earlier comments: call again with this before."
    return thread


@plugin.operation("GET /api/comments/{comment}", role=VIEWER, listed=False)
def show_comment(ctx: Context, comment: Comment) -> CommentView:
    """One comment in full."""
    return views_of(ctx, [comment])[0]


@plugin.operation("PATCH /api/comments/{comment}", role=MEMBER, listed=False)
def edit_comment(ctx: Context, comment: Comment, text: Text) -> CommentView:
    """Change the text of a comment of your own."""
    if comment.person_id != ctx.person.id:
        raise Forbidden("Only its author can edit a comment. Add one of your own.")
    if text != comment.text:
        version, mentions = versions.keep(ctx, comment), Mentions(ctx.members())
        comment.text, comment.search_text, comment.edited_at = text, fold(text), ctx.now
        already = mentions.emails_in(version.text)
        new = [email for email in mentions.emails_in(text) if email not in already]
        _record(ctx, comment, "edited a comment", call(restore_comment, version=version), mentioned=new)
    return views_of(ctx, [comment])[0]


@plugin.operation("DELETE /api/comments/{comment}", role=MEMBER, listed=False)
def delete_comment(ctx: Context, comment: Comment) -> Deleted:
    """Delete a comment of your own. An owner can delete anyone's."""
    _check_author_or_owner(ctx, comment, "delete")
    version = versions.keep(ctx, comment)
    _set_moderated(ctx, comment.id, comment.person_id != ctx.person.id)
    ctx.db.delete(comment)
    _record(ctx, comment, f"deleted {_whose(ctx, comment)}", call(restore_comment, version=version))
    return Deleted(id=comment.id, deleted=True)


@plugin.operation("POST /api/comment-versions/{version}/restore", role=MEMBER, listed=False)
def restore_comment(ctx: Context, version: Version) -> CommentView:
    """Put a comment back as it was before an edit or a deletion, with its author and date. undo calls this."""
    _check_author_or_owner(ctx, version, "restore")
    if version.moderated and ctx.board.role is not OWNER:
        raise Forbidden("An owner deleted this comment, so only an owner can restore it.")
    current = ctx.db.get(Comment, version.comment_id)
    if current and current.text == version.text:
        return views_of(ctx, [current])[0]
    if current:
        verb, undo = "took back an edit of", call(restore_comment, version=versions.keep(ctx, current))
    else:
        verb, undo = "restored", call(delete_comment, comment=version.comment_id)
    comment = versions.put_back(ctx, version)
    _set_moderated(ctx, comment.id, False)
    _record(ctx, comment, f"{verb} {_whose(ctx, comment)}", undo)
    return views_of(ctx, [comment])[0]


def _check_author_or_owner(ctx: Context, written: Comment | Version, verb: str) -> None:
    if written.person_id != ctx.person.id and ctx.board.role is not OWNER:
        raise Forbidden(f"Only its author or an owner can {verb} a comment.")


def _set_moderated(ctx: Context, comment_id: str, moderated: bool) -> None:
    ctx.db.execute(update(Version).where(Version.comment_id == comment_id).values(moderated=moderated))


def _whose(ctx: Context, comment: Comment) -> str:
    return "a comment" if comment.person_id == ctx.person.id else f"a comment by {comment.author or 'someone'}"


def _record(ctx: Context, comment: Comment, action: str, undo: Call, **people: list[str]) -> None:
    """Record the change without the comment's text, which history would otherwise keep after a deletion."""
    after = {"comment_id": comment.id, **people}
    # With this, an approval notices that the comment was edited after the person was asked.
    version = undo.arguments.get("version")
    before = {"edited": version.edited_at.timestamp()} if version and version.edited_at else {}
    card = ctx.card(comment.card_id)
    ctx.record(card, action, before=before, after=after, touches=[f"comment.{comment.id}"], undo=undo)
