"""Attaching a file or a link, removing it, and bringing it back."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field
from sqlalchemy import func, insert, literal, select
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, Card, Conflict, Context, File, TooLarge, call
from otter_plugins.attachments.kinds import host_of, media_type_of, plain_name
from otter_plugins.attachments.model import (
    LONGEST_NAME,
    LONGEST_URL,
    MOST_ON_A_CARD,
    Attachment,
    AttachmentSettings,
    RemovedAttachment,
    plugin,
)
from otter_plugins.attachments.views import AttachmentView, size_in_words, view_of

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


@plugin.operation("POST /api/cards/{card}/attachments", role=MEMBER, creates=True, keyed=True, listed=False)
def attach_file(ctx: Context, card: Card, file: Upload) -> AttachmentView:
    """Attach a file to a card. Give its name, and its content as text or base64."""
    name, largest = plain_name(file.name) or "file", ctx.settings(AttachmentSettings).largest_mb
    if len(file.data) > largest * 1024**2:
        raise TooLarge(
            f'"{name}" is {size_in_words(len(file.data))}, and this board takes files of up to {largest} MB. '
            "Attach a link to it, or ask an owner to raise the limit."
        )
    return _attach(ctx, card, name=name, content=file.data, size=len(file.data), media_type=media_type_of(file.data))


@plugin.operation("POST /api/cards/{card}/attachments/links", role=MEMBER, creates=True, keyed=True, listed=False)
def attach_link(
    ctx: Context, card: Card, url: Url, name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
) -> AttachmentView:
    """Attach a link to a card. The server never opens it."""
    return _attach(ctx, card, name=plain_name(name) or url.partition("://")[2].rstrip("/")[:LONGEST_NAME], url=url)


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
    card = ctx.card(attachment.card_id)
    _check_room(ctx, card)
    _move(ctx, attachment, Attachment)
    return _announce(ctx, card, ctx.db.get_one(Attachment, attachment.id), "restored the attachment")


def _attach(ctx: Context, card: Card, **values: Any) -> AttachmentView:
    _check_room(ctx, card)
    author = ctx.person.name or ctx.person.email
    attachment = Attachment(card_id=card.id, person_id=ctx.person.id, author=author, created_at=ctx.now, **values)
    ctx.db.add(attachment)
    ctx.db.flush()
    return _announce(ctx, card, attachment, "attached")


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
    ctx.db.delete(row)
