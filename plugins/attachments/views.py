"""Attachments as callers see them. Nothing here loads a file's content."""

from datetime import datetime
from typing import Any, NotRequired

from sqlalchemy import Row, bindparam, select
from typing_extensions import TypedDict

from otter_platform.api import Context
from otter_plugins.attachments.model import Attachment

Attached = Attachment | Row[*tuple[Any, ...]]

_OF_CARD = (
    select(*Attachment.__table__.c["id", "name", "url", "size", "media_type", "author", "created_at"])
    .where(Attachment.card_id == bindparam("card"))
    .order_by(Attachment.created_at, Attachment.name, Attachment.id)
)


class AttachmentView(TypedDict):
    """A file has a size, and its url downloads it. A link has only its url."""

    id: str
    name: str
    url: str
    size: NotRequired[int]
    media_type: NotRequired[str]
    author: str
    at: datetime


def attachments_of(ctx: Context, card_id: str) -> list[AttachmentView]:
    return [view_of(ctx, row) for row in ctx.conn.execute(_OF_CARD, {"card": card_id})]


def view_of(ctx: Context, attached: Attached) -> AttachmentView:
    url = attached.url or ctx.url(f"/api/attachments/{attached.id}/content")
    view = AttachmentView(id=attached.id, name=attached.name, url=url, author=attached.author, at=attached.created_at)
    if attached.size is not None:
        view["size"], view["media_type"] = attached.size, attached.media_type or ""
    return view


def size_in_words(size: int) -> str:
    if size >= 1024**2:
        return f"{size / 1024**2:,.1f} MB"
    return f"{size / 1024:,.0f} KB" if size >= 1024 else f"{size} byte{'s' * (size != 1)}"
