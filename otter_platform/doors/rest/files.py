"""Files as browsers and curl move them: multipart uploads, and downloads that can never run as a page."""

import json
import weakref
from typing import Any

from flask import Response, request, send_file
from pydantic import ValidationError
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestedRangeNotSatisfiable
from werkzeug.formparser import parse_form_data
from werkzeug.wsgi import FileWrapper

from otter_platform.doors.rest.replies import json_response
from otter_platform.doors.transfers import send_later, temporary_file
from otter_platform.host.platform import Platform
from otter_platform.model.errors import BadInput
from otter_platform.model.files import PIECE_BYTES, File
from otter_platform.model.text import quoted, shorten
from otter_platform.operations.validation import check_storable, explained

MOST_PARTS = 50
# No SVG, which can hold scripts.
SHOWN_INLINE = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/avif")
_HARMLESS = (*SHOWN_INLINE, "application/json", "text/csv", "text/plain", "application/pdf", "application/zip")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def uploaded_arguments(platform: Platform) -> dict[str, Any]:
    """Each file or field under its own name, and whatever else as a JSON object in the field `arguments`.

    A file stays on disk until nothing refers to it, so an operation may hand it to work that outlasts the request.
    """
    _, form, files = parse_form_data(
        request.environ,
        lambda *_about, **_more: temporary_file(platform),
        max_form_memory_size=request.max_form_memory_size,
        max_form_parts=MOST_PARTS,
    )
    arguments: dict[str, Any] = form.to_dict()
    try:
        arguments |= dict(json.loads(arguments.pop("arguments", "{}")))
    except (ValueError, TypeError, RecursionError):
        raise BadInput("The form's field `arguments` must be a JSON object.") from None
    for name, uploads in files.lists():
        if len(uploads) > 1:
            raise BadInput(f"{quoted(name)} holds {len(uploads)} files. Send one at a time.")
        arguments[name] = _as_file(name, uploads[0])
    return arguments


def _as_file(argument: str, upload: FileStorage) -> File:
    name = upload.filename or argument
    check_storable(name, argument)
    try:
        File(name=name, media_type=upload.mimetype, text="")
    except ValidationError as error:
        raise BadInput(f"{shorten(argument)}.{explained(error).message}", field=argument) from None
    file = File.streamed(name, upload.stream, upload.mimetype)
    weakref.finalize(file, upload.stream.close)
    file.sha256  # noqa: B018 (read now, and not under a lock: an idempotency key and an import both need it)
    return file


def download(reply: File | dict[str, Any]) -> Response:
    file = reply if isinstance(reply, File) else File.model_construct(**reply)
    media_type = file.media_type if file.media_type in _HARMLESS else "application/octet-stream"
    name = "".join(each if each.isprintable() and each not in "/\\" else "_" for each in file.name)
    size, stream = file.size, file.open()
    response = send_file(stream, media_type, media_type not in SHOWN_INLINE, name, conditional=False)
    response.response, response.content_length = FileWrapper(stream, PIECE_BYTES), size
    # A browser that keeps a copy must ask before each use, so the caller's access is checked every time.
    response.headers.update(_HEADERS, **{"Cache-Control": "private, no-cache" if file.etag else "no-store"})
    # A file with no tag is made afresh for each request, and parts of two such files would not fit together.
    if file.etag:
        response.set_etag(file.etag)
        try:
            response.make_conditional(_with_range_within(size), accept_ranges=True, complete_length=size)
        except RequestedRangeNotSatisfiable:
            response.close()
            error = BadInput(f"Range: give one range within the file's {size:,} bytes.")
            return json_response(error.as_json(), 416, {"Content-Range": f"bytes */{size}"})
        del response.date  # the server adds its own
    return send_later(response)


def _with_range_within(size: int) -> dict[str, Any]:
    """The request's environment. A suffix that is longer than the file means all of it, but Werkzeug refuses one."""
    if (asked := request.range) and len(asked.ranges) == 1 and asked.ranges[0][0] < -size:
        return request.environ | {"HTTP_RANGE": f"{asked.units}=0-"}
    return request.environ
