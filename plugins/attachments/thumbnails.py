"""Small copies of images. Each is made when it is first asked for, and then kept."""

import io
import threading
from contextlib import suppress
from typing import IO

from sqlalchemy import select

from otter_platform.api import VIEWER, BadInput, Context, File
from otter_plugins.attachments.content import opened_for_later
from otter_plugins.attachments.model import Attachment, Thumbnail, plugin

SIDE = 320
# Decoding takes several bytes for each pixel, however small the file is. So there is a limit, and one runs at a time.
MOST_PIXELS = 12_500_000
MOST_COSTLY_PIXELS = 7_000_000  # for WebP, and AVIF with transparency, whose decoders hold four copies of each pixel
LARGEST_READ_WHOLE = 10 * 2**20  # the decoders of WebP and AVIF also hold the file
_DECODING = threading.Lock()


@plugin.operation("GET /api/attachments/{attachment}/thumbnail", role=VIEWER, listed=False, slow=True, yields=True)
def attachment_thumbnail(ctx: Context, attachment: Attachment) -> File:
    """A small copy of an attached image, as WebP."""
    row_id, size = attachment.id, attachment.size or 0
    if not (attachment.media_type or "").startswith("image/"):
        raise BadInput(f'attachment: "{attachment.name}" is not an image.', field="attachment")
    if (content := ctx.conn.scalar(select(Thumbnail.content).filter_by(attachment_id=row_id))) is None:
        original = opened_for_later(ctx, attachment)
        with ctx.outside() as work:
            with _DECODING:
                content = _shrunk(original, size)
            with work.writing() as writing:
                if writing.db.get(Attachment, row_id):
                    writing.db.merge(Thumbnail(attachment_id=row_id, content=content))
    return File.streamed("thumbnail.webp", io.BytesIO(content), "image/webp", etag=f"{row_id}-{SIDE}")


def _shrunk(original: IO[bytes], size: int) -> bytes:
    """An image that is damaged or too large gives a clear square."""
    # Importing Pillow takes time and memory, which a server with no images need not spend.
    from PIL import Image, ImageOps

    small = Image.new("RGBA", (1, 1))
    formats = ["PNG", "JPEG", "GIF"] + ["WEBP", "AVIF"] * (size <= LARGEST_READ_WHOLE)
    with (
        suppress(OSError, EOFError, ValueError, SyntaxError, Image.DecompressionBombError),
        Image.open(original, formats=formats) as image,
    ):
        if not image.info.get("progressive"):
            image.draft(None, (SIDE, SIDE))  # a plain JPEG can be decoded at an eighth of its size
        is_costly = image.format == "WEBP" or (image.format, image.mode) == ("AVIF", "RGBA")
        if image.width * image.height <= (MOST_COSTLY_PIXELS if is_costly else MOST_PIXELS):
            # Converting 16 bits of grey to 8 would cut off the values above 255, and not scale them.
            shown = image.point(lambda grey: grey / 257).convert("L") if image.mode == "I;16" else image
            if shown is not image:
                shown.info.pop("transparency", None)  # it names a grey of 16 bits
            shown.thumbnail((SIDE, SIDE))
            small = ImageOps.exif_transpose(shown).convert("RGBA")
    out = io.BytesIO()
    small.save(out, "WEBP")
    return out.getvalue()
