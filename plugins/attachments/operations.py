"""Attaching a file or a link, removing it, and bringing it back."""

from datetime import timedelta
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from sqlalchemy import func, insert, literal, select
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, Card, Conflict, Context, File, NotFound, call
from otter_plugins.attachments.content import pieces_of, store_pieces
from otter_plugins.attachments.kinds import host_of, media_type_of, plain_name
from otter_plugins.attachments.model import (
    KEPT_DAYS,
    LARGEST_WHOLE,
    LONGEST_NAME,
    LONGEST_URL,
    MOST_ON_A_CARD,
    Attachment,
    Piece,
    RemovedAttachment,
    RemovedPiece,
    plugin,
)
from otter_plugins.attachments.room import check_fits, check_fits_again
from otter_plugins.attachments.views import AttachmentView, view_of

_COLUMNS = [column.name for column in Attachment.__table__.c]


def _web_address(url: str) -> str:
    if not host_of(url.strip()):
        raise ValueError("must be an http or https address, such as https://example.com/plan")
    return url.strip()


Upload = Annotated[File, Field(examples=[{"name": "notes.txt", "text": "Bring the keys."}])]
Url = Annotated[str, Field(max_length=LONGEST_URL, examples=["https://example.com/plan"]), AfterValidator(_web_address)]


class Removed(TypedDict):
    id: str
    removed: bool


@plugin.operation(
    "POST /api/cards/{card}/attachments", role=MEMBER, creates=True, keyed=True, listed=False, check_upload=check_fits
)
def attach_file(ctx: Context, card: Card, file: Upload) -> AttachmentView:
    """Attach a file to a card. Give its name, and its content as text or base64."""
    name, is_whole = plain_name(file.name) or "file", file.size <= LARGEST_WHOLE
    check_fits(ctx, file.size, name)
    about = {"name": name, "size": file.size, "media_type": media_type_of(pieces_of(file.open()))}
    attachment = _add(ctx, card, content=file.data if is_whole else None, **about)
    if not is_whole:
        store_pieces(ctx, attachment.id, file.open())
    return _announce(ctx, card, attachment, "attached")


@plugin.operation("POST /api/cards/{card}/attachments/links", role=MEMBER, creates=True, keyed=True, listed=False)
def attach_link(
    ctx: Context, card: Card, url: Url, name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
) -> AttachmentView:
    """Attach a link to a card. The server never opens it."""
    name = plain_name(name) or url.partition("://")[2].rstrip("/")[:LONGEST_NAME]
    return _announce(ctx, card, _add(ctx, card, name=name, url=url), "attached")


@plugin.operation("DELETE /api/attachments/{attachment}", role=MEMBER, listed=False)
def remove_attachment(ctx: Context, attachment: Attachment) -> Removed:
    """Remove a file or a link from its card."""
    _move(ctx, attachment, RemovedAttachment, removed_at=literal(ctx.now, RemovedAttachment.removed_at.type))
    ctx.record(
        ctx.card(attachment.card_id),
        f'removed the attachment "{attachment.name}"',
        before={"attachment_id": attachment.id},
        touches=[f"attachment.{attachment.id}"],
        undo=call(restore_attachment, attachment=attachment),
    )
    return Removed(id=attachment.id, removed=True)


@plugin.operation("POST /api/attachments/{attachment}/restore", role=MEMBER, listed=False)
def restore_attachment(ctx: Context, attachment: RemovedAttachment) -> AttachmentView:
    """Bring back a file or a link that was removed in the last 30 days."""
    if attachment.removed_at < ctx.now - timedelta(days=KEPT_DAYS):  # the sweep may have taken a part of it
        raise NotFound(f"no such attachment: it was removed more than {KEPT_DAYS} days ago.")
    card = ctx.card(attachment.card_id)
    _check_room(ctx, card)
    check_fits_again(ctx, attachment)
    _move(ctx, attachment, Attachment)
    return _announce(ctx, card, ctx.db.get_one(Attachment, attachment.id), "restored the attachment")


def _add(ctx: Context, card: Card, **values: Any) -> Attachment:
    _check_room(ctx, card)
    author = ctx.person.name or ctx.person.email
    attachment = Attachment(card_id=card.id, person_id=ctx.person.id, author=author, created_at=ctx.now, **values)
    ctx.db.add(attachment)
    ctx.db.flush()
    return attachment


def _announce(ctx: Context, card: Card, attachment: Attachment, verb: str) -> AttachmentView:
    ctx.record(
        card,
        f'{verb} "{attachment.name}"',
        after={"attachment_id": attachment.id},
        touches=[f"attachment.{attachment.id}"],
        undo=call(remove_attachment, attachment=attachment),
    )
    return view_of(ctx, attachment)


def _check_room(ctx: Context, card: Card) -> None:
    if (ctx.db.scalar(select(func.count()).where(Attachment.card_id == card.id)) or 0) >= MOST_ON_A_CARD:
        raise Conflict(f"#{card.number} has {MOST_ON_A_CARD} attachments, the most that a card holds. Remove one.")


def _move(
    ctx: Context, row: Attachment | RemovedAttachment, to: type[Attachment | RemovedAttachment], **extra: Any
) -> None:
    """Inside the database, so that the content is not loaded."""
    source = row.__table__.c
    copied = select(*(source[name] for name in _COLUMNS), *extra.values()).where(source.id == row.id)
    ctx.db.execute(insert(to.__table__).from_select([*_COLUMNS, *extra], copied))
    old, new = (Piece, RemovedPiece) if to is RemovedAttachment else (RemovedPiece, Piece)
    pieces = select(old.__table__).where(old.attachment_id == row.id)
    ctx.db.execute(insert(new.__table__).from_select(old.__table__.c.keys(), pieces))
    ctx.db.delete(row)
