"""Listing attachments, downloading one, and reading one into a conversation."""

import codecs
from base64 import b64encode
from typing import IO, Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, Card, Context, File, TooLarge
from otter_plugins.attachments.content import opened, opened_for_later, pieces_of
from otter_plugins.attachments.kinds import TEXT
from otter_plugins.attachments.model import Attachment, plugin
from otter_plugins.attachments.views import AttachmentView, attachments_of, size_in_words, view_of

# Some clients cut a reply at 25,000 tokens.
CHARACTERS_AT_ONCE = 30_000
LARGEST_AS_BASE64 = 24 * 1024


class Content(TypedDict):
    name: str
    media_type: str
    text: NotRequired[str]
    base64: NotRequired[str]
    offset: NotRequired[int]
    more: NotRequired[str]


@plugin.operation("GET /api/cards/{card}/attachments", role=VIEWER, listed=False)
def list_attachments(ctx: Context, card: Card) -> list[AttachmentView]:
    """A card's files and links, oldest first."""
    return attachments_of(ctx, card.id)


@plugin.operation("GET /api/attachments/{attachment}/content", role=VIEWER, listed=False, slow=True)
def download_attachment(ctx: Context, attachment: Attachment) -> File:
    """A whole attached file, for a browser or a program. In a conversation, use read_attachment."""
    # An attachment's content never changes, so its id will do as the tag.
    return File.streamed(
        attachment.name, opened_for_later(ctx, attachment), attachment.media_type or "", etag=attachment.id
    )


@plugin.operation("GET /api/attachments/{attachment}", role=VIEWER, listed=False)
def read_attachment(
    ctx: Context, attachment: Attachment, offset: Annotated[int, Field(ge=0, description="in characters")] = 0
) -> Content:
    """Read an attached file: text in pieces of 30,000 characters, or another small file as base64."""
    content = Content(name=attachment.name, media_type=attachment.media_type or "")
    if attachment.media_type == TEXT:
        content["text"], length = _text(opened(ctx, attachment), offset)
        if (end := offset + CHARACTERS_AT_ONCE) < length:
            content["offset"] = end
            content["more"] = f"It has {length:,} characters: call again with this offset."
    elif (size := attachment.size or 0) > LARGEST_AS_BASE64:
        raise TooLarge(
            f'"{attachment.name}" is not text, and at {size_in_words(size)} is too large to read here. '
            f"Download it from {view_of(ctx, attachment)['url']}"
        )
    else:
        content["base64"] = b64encode(opened(ctx, attachment).read()).decode()
    return content


def _text(stream: IO[bytes], offset: int) -> tuple[str, int]:
    """The characters from that one on, and how many there are in all."""
    text, length = "", 0
    for piece in codecs.iterdecode(pieces_of(stream), "utf-8"):
        text += piece[max(offset - length, 0) : max(offset + CHARACTERS_AT_ONCE - length, 0)]
        length += len(piece)
    return text, length
