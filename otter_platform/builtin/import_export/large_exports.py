"""Reads an archive, or a large JSON export, without holding its history or its files in memory."""

import binascii
import sys
import zipfile
import zlib
from base64 import b64decode
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import SEEK_END
from itertools import islice
from typing import IO, Any

import ijson  # type: ignore[import-untyped]
from pydantic import ValidationError

from otter_platform.builtin.import_export import limits
from otter_platform.builtin.import_export.export_file import DOCUMENT
from otter_platform.builtin.import_export.readers import check_not_from_archive, not_valid
from otter_platform.builtin.import_export.shapes import shapes_of
from otter_platform.builtin.import_export.stored import Scratch, Stored
from otter_platform.doors.transfers import temporary_file
from otter_platform.host.platform import Platform
from otter_platform.host.plugin_host import PluginHost
from otter_platform.model.document import FORMAT, DocEntry, Document
from otter_platform.model.errors import BadInput, TooLarge
from otter_platform.model.text import quoted
from otter_platform.storage.column_values import storable

_DEEPEST = 100
_DECODED_AT_ONCE = 2**20  # characters of Base64, so a multiple of four
_DAMAGE = (ijson.JSONError, UnicodeError, binascii.Error, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)
Opener = Callable[[], IO[bytes]]


@dataclass(frozen=True)
class Room:
    """What one import may take, in bytes."""

    memory: int  # for all but the history and the files, and for any one file
    unpacked: int


def read_large(stream: IO[bytes], platform: Platform, room: Room) -> tuple[Document, Iterator[DocEntry]] | None:
    """None for another tool's file, and for JSON that is small enough to be read at once."""
    host, size = platform.plugins, stream.seek(0, SEEK_END)
    start = _from_the_start(stream).read(1_000)
    if start.startswith(b"PK\x03\x04"):
        parts = _our_archive(stream)
        return _read(lambda: parts.archive.open(parts.document), _files_of(parts, room), host, room) if parts else None
    if size > limits.READ_AT_ONCE and start.lstrip().startswith(b"{") and f'"{FORMAT}"'.encode() in start:
        scratch = Scratch(temporary_file(platform))
        return _read(lambda: _from_the_start(stream), lambda text: scratch.keep(_decoded(text)), host, room)
    return None


def _decoded(text: str) -> Iterator[bytes]:
    try:
        for start in range(0, len(text), _DECODED_AT_ONCE):
            yield b64decode(text[start : start + _DECODED_AT_ONCE].encode(), validate=True)
    except binascii.Error:
        check_not_from_archive(text)
        raise


def _from_the_start(stream: IO[bytes]) -> IO[bytes]:
    stream.seek(0)
    return stream


class _Parts:
    """An archive's parts, named from where its document is. Zipping an unpacked archive again puts them in a folder."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self._by_path = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
        documents = (path for path in self._by_path if path.rpartition("/")[2] == DOCUMENT)
        self._folder = min(documents, key=len, default="").removesuffix(DOCUMENT)
        self.document = self[DOCUMENT]

    def __getitem__(self, name: str) -> zipfile.ZipInfo:
        return self._by_path[self._folder + name]


def _our_archive(stream: IO[bytes]) -> _Parts | None:
    """Its document's first key names the format. What cannot be opened is left to the readers of workbooks."""
    try:
        parts = _Parts(zipfile.ZipFile(stream))
        with parts.archive.open(parts.document) as part:
            return parts if f'"{FORMAT}"'.encode() in part.read(1_000) else None
    except (*_DAMAGE, KeyError, OSError, ValueError, RuntimeError):
        if DOCUMENT.encode() in _from_the_start(stream).read(30 + len(DOCUMENT)):  # the first part's name
            raise BadInput("The archive is cut off or damaged. Export it again.") from None
        return None


def _files_of(parts: _Parts, room: Room) -> Callable[[str], Stored]:
    # zipfile reads no more of a part than its stated size, so a false one gains nothing.
    total = 0

    def count(size: int) -> None:
        nonlocal total
        total += size  # each time that a part is named, as it may be named any number of times
        if total > room.unpacked:
            raise TooLarge(
                f"The archive unpacks to more than {room.unpacked >> 20:,} MB. "
                "Ask the server's operator to raise OTTER_MAX_IMPORT_MB."
            )

    def read(part: zipfile.ZipInfo) -> bytes:
        with _reporting_damage():
            return parts.archive.read(part)

    def stored(name: str) -> Stored:
        try:
            part = parts[name]
        except KeyError:
            raise BadInput(f"The archive has no part {quoted(storable(name))}. Export it again.") from None
        if part.file_size > room.memory or part.flag_bits & 1:
            raise BadInput(
                f"The archive's part {quoted(storable(name))} is over {room.memory >> 20:,} MB, or has a password."
            )
        count(part.file_size)
        return Stored(lambda: read(part))

    count(parts.document.file_size)
    return stored


def _read(
    open_json: Opener, stored: Callable[[str], Stored], host: PluginHost, room: Room
) -> tuple[Document, Iterator[DocEntry]]:
    with _reporting_damage():
        rest, entries = _all_but_history(open_json(), _columns_of_bytes(host), stored, room.memory)
    try:
        return Document.model_validate(rest), _history(open_json, entries)
    except ValidationError as error:
        raise not_valid(error) from None


def _columns_of_bytes(host: PluginHost) -> set[str]:
    return {
        f"plugins.{entry.name}.tables.{shape.name}.item.{name}"
        for entry in host.healthy
        for shape in (shapes_of(entry.plugin)[0] if entry.plugin else ())
        for name in shape.file_columns
    }


class _Metered:
    """Stops the parser before it has gathered a value of any length."""

    def __init__(self, stream: IO[bytes], most: int) -> None:
        self._stream, self._most = stream, most
        self.pending = 0  # bytes that were read since the last value or entry ended

    def read(self, size: int) -> bytes:
        piece = self._stream.read(size)
        self.pending += len(piece)
        if self.pending > self._most:
            raise TooLarge(f"A single value in the export is over {self._most >> 20:,} MB.")
        return piece


def _all_but_history(
    stream: IO[bytes], files: Container[str], stored: Callable[[str], Stored], memory: int
) -> tuple[Any, int]:
    """And the number of entries."""
    builder, meter = ijson.ObjectBuilder(), _Metered(stream, 2 * memory)  # Base64 is a third longer than its bytes
    held = depth = in_entry = entries = 0
    for prefix, event, value in ijson.parse(meter, use_float=True):
        meter.pending = 0
        if event in ("start_map", "start_array", "end_map", "end_array"):
            depth += 1 if event[0] == "s" else -1
            if depth > _DEEPEST:
                raise TooLarge("The export is nested too deep to be read.")
        size = 4 + (len(value) if isinstance(value, str) else 0)
        if prefix.startswith("history.item"):
            entries, in_entry = (entries + 1, 0) if depth == 2 else (entries, in_entry + size)
        elif event == "string" and prefix in files:
            builder.event(event, stored(value))
        else:
            held += size
            builder.event(event, sys.intern(value) if event == "map_key" else value)
        if held + in_entry > memory:
            raise TooLarge(f"Apart from its history and its files, the export is over {memory >> 20:,} MB.")
    return builder.value, entries


def _history(open_json: Opener, entries: int) -> Iterator[DocEntry]:
    """A second pass, which stops before the files."""
    with _reporting_damage():
        for index, entry in enumerate(islice(ijson.items(open_json(), "history.item", use_float=True), entries)):
            try:
                yield DocEntry.model_validate(entry)
            except ValidationError as error:
                raise not_valid(error, f"In history[{index}], ") from None


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = storable(str(error).partition("\n")[0])[:100].rstrip(".")
        raise BadInput(f"The export is cut off or damaged ({cause}). Export it again.") from None
