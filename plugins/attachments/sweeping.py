"""Deleting removed files for good, once their removal can no longer be undone."""

from datetime import timedelta

from sqlalchemy import delete, select

from otter_platform.api import Work
from otter_plugins.attachments.model import KEPT_DAYS, RemovedAttachment, plugin


@plugin.every(minutes=6 * 60)
def sweep(work: Work) -> None:
    """This covers every board, because schedules do not run on archived ones."""
    with work.reading() as ctx:
        expired = RemovedAttachment.removed_at < ctx.now - timedelta(days=KEPT_DAYS)
        ids = ctx.db.scalars(select(RemovedAttachment.id).where(expired)).all()
    for each in ids:  # one at a time: on SQLite a write holds up every board
        with work.writing() as ctx:
            ctx.db.execute(delete(RemovedAttachment).where(RemovedAttachment.id == each, expired))
