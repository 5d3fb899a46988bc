"""Whether a file fits: within the board's limit for one file, and within the operator's quota for a board."""

from collections.abc import Iterator

from sqlalchemy import delete, func, select

from otter_platform.api import Context, TooLarge, card_rows
from otter_plugins.attachments.model import Attachment, AttachmentSettings, Quota, RemovedAttachment, plugin
from otter_plugins.attachments.views import size_in_words

MB = 1024**2
_CARDS = card_rows()


@plugin.hook
def otter_lifespan(settings: Quota) -> Iterator[Quota]:
    yield settings


def check_fits(ctx: Context, size: int, name: str = "") -> None:
    """Without a name, the file has not been read yet, and has at least that size."""
    largest, quota = ctx.settings(AttachmentSettings).largest_mb, ctx.state(Quota).board_mb
    it_is = f'"{name}" is {size_in_words(size)}' if name else "The file is too large"
    if size > largest * MB:
        raise TooLarge(
            f"{it_is}, and this board takes files of up to {largest} MB. "
            "Attach a link to it, or ask an owner to raise the limit."
        )
    if (used := _stored(ctx, Attachment)) + size > quota * MB:
        raise TooLarge(
            f"{it_is}, and this board's files already take {size_in_words(used)} of its {quota:,} MB. "
            "Remove some, attach a link, or ask the server's operator to raise the quota."
        )


def drop_removed_past_quota(ctx: Context) -> None:
    """Removed files are kept for undo only while the board has room for them. The longest removed go first."""
    over = _stored(ctx, Attachment) + _stored(ctx, RemovedAttachment) - ctx.state(Quota).board_mb * MB
    removed = select(RemovedAttachment.id, RemovedAttachment.size).order_by(RemovedAttachment.removed_at)
    removed = removed.where(RemovedAttachment.card_id == _CARDS.c.id, _CARDS.c.board_id == ctx.board.id)
    for row_id, size in ctx.conn.execute(removed.where(RemovedAttachment.size > 0)).all() if over > 0 else ():
        ctx.conn.execute(delete(RemovedAttachment).where(RemovedAttachment.id == row_id))
        if (over := over - (size or 0)) <= 0:
            return


def _stored(ctx: Context, table: type[Attachment | RemovedAttachment]) -> int:
    here = (table.card_id == _CARDS.c.id) & (_CARDS.c.board_id == ctx.board.id)
    return int(ctx.conn.scalar(select(func.sum(table.size)).where(here)) or 0)
