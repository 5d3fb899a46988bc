"""Writes a board to a file, a row at a time: as JSON, or as an archive with its files beside the JSON."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from pydantic_core import to_json

from otter_platform.builtin.import_export.export_document import export_document, history_of
from otter_platform.builtin.import_export.stored import Stored
from otter_platform.model.document import Document
from otter_platform.operations.context import Context

DOCUMENT = "board.json"  # its name in an archive


def write_json(ctx: Context, out: IO[bytes]) -> list[str]:
    """Gives the sentences on what the export could not hold."""
    document = export_document(ctx)
    _write(out, _pieces(ctx, document, lambda each: b64encode(each.read()).decode()))
    return document.left_out


def write_archive(ctx: Context, out: IO[bytes]) -> list[str]:
    """The same document, in which a column of bytes has the name of a part."""
    document, files = export_document(ctx), list[Stored]()

    def named(file: Stored) -> str:
        files.append(file)
        return f"files/{len(files)}"

    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(DOCUMENT, "w", force_zip64=True) as part:
            _write(part, _pieces(ctx, document, named))
        for number, file in enumerate(files, 1):
            # People's files are mostly compressed already.
            archive.writestr(f"files/{number}", file.read(), ZIP_STORED)
    return document.left_out


def _write(out: IO[bytes], pieces: Iterable[bytes]) -> None:
    for piece in pieces:  # a spooled file's `writelines` would hold them all in memory
        out.write(piece)


def _pieces(ctx: Context, document: Document, as_text: Callable[[Stored], str]) -> Iterator[bytes]:
    whole = dict(document) | {"history": history_of(ctx, document)}
    whole["plugins"] = {name: dict(section) for name, section in document.plugins.items()}
    yield from _json(whole, lambda item: to_json(item, fallback=as_text))
    yield b"\n"


def _json(value: Any, item_json: Callable[[Any], bytes]) -> Iterator[bytes]:
    """With a line for each key of an object, and for each item of an array."""
    if isinstance(value, dict):
        for place, (name, each) in enumerate(value.items()):
            yield (b",\n" if place else b"{\n") + to_json(name) + b": "
            yield from _json(each, item_json)
        yield b"\n}" if value else b"{}"
    elif isinstance(value, Iterable) and not isinstance(value, str):
        yield b"["
        for place, each in enumerate(value):
            yield (b",\n " if place else b"\n ") + item_json(each)
        yield b"]"
    else:
        yield to_json(value)
