"""Deleting removed files for good, once their removal can no longer be undone."""

from datetime import timedelta

from sqlalchemy import delete, select

from otter_platform.api import Work, make_way
from otter_plugins.attachments.model import KEPT_DAYS, RemovedAttachment, RemovedPiece, plugin


@plugin.every(minutes=6 * 60)
def sweep(work: Work) -> None:
    """This covers every board, because schedules do not run on archived ones."""
    with work.reading() as ctx:
        expired = RemovedAttachment.removed_at < ctx.now - timedelta(days=KEPT_DAYS)
        ids = ctx.db.scalars(select(RemovedAttachment.id).where(expired)).all()
    if not ids:
        return
    with work.writing() as ctx:  # a piece at a time: on SQLite a write holds up every board
        for each in ids:
            for number in ctx.conn.scalars(select(RemovedPiece.number).filter_by(attachment_id=each)).all():
                ctx.conn.execute(delete(RemovedPiece).filter_by(attachment_id=each, number=number))
                make_way(ctx)
            ctx.conn.execute(delete(RemovedAttachment).where(RemovedAttachment.id == each, expired))
            make_way(ctx)
