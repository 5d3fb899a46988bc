"""A file's bytes. A small file is in its attachment's row. A large one is in pieces, so it is never loaded whole."""

import io
from collections.abc import Callable, Iterator
from typing import IO, Any

from sqlalchemy import bindparam, insert, select

from otter_platform.api import BadInput, Context, NotFound, Work
from otter_plugins.attachments.model import PIECE_BYTES, Attachment, Piece

_PIECE = select(Piece.content).where(Piece.attachment_id == bindparam("id"), Piece.number == bindparam("number"))


def pieces_of(stream: IO[bytes]) -> Iterator[bytes]:
    while piece := stream.read(PIECE_BYTES):
        yield piece


def store_pieces(ctx: Context, attachment_id: str, stream: IO[bytes]) -> None:
    for number, piece in enumerate(pieces_of(stream)):
        ctx.conn.execute(insert(Piece), {"attachment_id": attachment_id, "number": number, "content": piece})


def opened(ctx: Context, attachment: Attachment) -> IO[bytes]:
    """For use during this call."""
    return _whole(attachment) or _in_pieces(attachment, lambda key: ctx.conn.scalar(_PIECE, key))


def opened_for_later(ctx: Context, attachment: Attachment) -> IO[bytes]:
    """In a slow operation, for use after it. Each piece is a short read of its own, which checks the caller again."""
    if whole := _whole(attachment):
        return whole
    with ctx.outside() as work:
        return _in_pieces(attachment, lambda key: _read_piece(work, key))


def _whole(attachment: Attachment) -> IO[bytes] | None:
    if attachment.size is None:
        raise BadInput(f'attachment: "{attachment.name}" is a link, not a file. Open its url.', field="attachment")
    return None if attachment.content is None else io.BytesIO(attachment.content)


def _read_piece(work: Work, key: dict[str, Any]) -> bytes | None:
    with work.reading() as ctx:
        return ctx.conn.scalar(_PIECE, key)


def _in_pieces(attachment: Attachment, fetch: Callable[[dict[str, Any]], bytes | None]) -> IO[bytes]:
    return io.BufferedReader(_Pieces(attachment.id, attachment.size or 0, fetch))


class _Pieces(io.RawIOBase):
    def __init__(self, attachment_id: str, size: int, fetch: Callable[[dict[str, Any]], bytes | None]) -> None:
        self._id, self._size, self._fetch = attachment_id, size, fetch
        self._position, self._number, self._piece = 0, -1, b""

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max(offset + {io.SEEK_SET: 0, io.SEEK_CUR: self._position, io.SEEK_END: self._size}[whence], 0)
        return self._position

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._size:
            return 0
        number, start = divmod(self._position, PIECE_BYTES)
        if number != self._number:
            if (piece := self._fetch({"id": self._id, "number": number})) is None:
                raise NotFound("no such attachment: it was removed while it was being read.")
            self._number, self._piece = number, piece
        part = self._piece[start : start + len(buffer)]
        buffer[: len(part)] = part
        self._position += len(part)
        return len(part)
