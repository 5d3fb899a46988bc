"""Keeping a comment as it was, for undo, and forgetting it once undo has expired."""

from datetime import timedelta

from sqlalchemy import delete, select

from otter_platform.api import Context, Work, fold
from otter_plugins.comments.model import KEPT_DAYS, Comment, Version, plugin

_COPIED = ("card_id", "person_id", "author", "via", "text", "created_at", "edited_at", "imported")


def keep(ctx: Context, comment: Comment) -> Version:
    copied = {name: getattr(comment, name) for name in _COPIED}
    version = Version(comment_id=comment.id, replaced_at=ctx.now, moderated=False, **copied)
    ctx.db.add(version)
    ctx.db.flush()
    return version


def put_back(ctx: Context, version: Version) -> Comment:
    copied = {name: getattr(version, name) for name in _COPIED}
    return ctx.db.merge(Comment(id=version.comment_id, search_text=fold(version.text), **copied))


@plugin.every(minutes=6 * 60)
def sweep(work: Work) -> None:
    """This covers every board, because schedules do not run on archived ones."""
    with work.reading() as ctx:
        expired = Version.replaced_at < ctx.now - timedelta(days=KEPT_DAYS)
        if ctx.db.scalar(select(Version.id).where(expired).limit(1)) is None:
            return
    with work.writing() as ctx:
        ctx.db.execute(delete(Version).where(expired))
