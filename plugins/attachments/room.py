"""Whether a file fits: within the board's limit for one file, and within the operator's quota for a board."""

from collections.abc import Iterator

from sqlalchemy import func, select

from otter_platform.api import Context, TooLarge, card_rows
from otter_plugins.attachments.model import KEPT_DAYS, Attachment, AttachmentSettings, Quota, RemovedAttachment, plugin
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
    used = _check_quota(ctx, size, it_is)
    # Removed files are never given up early. They have as much room again, so that they cannot fill the disk.
    if used + (removed := _stored(ctx, RemovedAttachment)) + size > 2 * quota * MB:
        raise TooLarge(
            f"{it_is}, and this board's removed files still take {size_in_words(removed)}. They are kept for "
            f"{KEPT_DAYS} days, so that they can be brought back. Erase their cards, attach a link, or ask the "
            "server's operator to raise the quota."
        )


def check_fits_again(ctx: Context, removed: RemovedAttachment) -> None:
    """The limit for one file is not checked: the board has taken this one already."""
    if removed.size:
        _check_quota(ctx, removed.size, f'"{removed.name}" is {size_in_words(removed.size)}')


def _check_quota(ctx: Context, size: int, it_is: str) -> int:
    """Gives the bytes that the board's files take."""
    quota = ctx.state(Quota).board_mb
    if (used := _stored(ctx, Attachment)) + size > quota * MB:
        raise TooLarge(
            f"{it_is}, and this board's files already take {size_in_words(used)} of its {quota:,} MB. "
            "Remove some, attach a link, or ask the server's operator to raise the quota."
        )
    return used


def _stored(ctx: Context, table: type[Attachment | RemovedAttachment]) -> int:
    here = (table.card_id == _CARDS.c.id) & (_CARDS.c.board_id == ctx.board.id)
    return int(ctx.conn.scalar(select(func.sum(table.size)).where(here)) or 0)
