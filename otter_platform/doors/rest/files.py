"""Files as browsers and curl move them: multipart uploads, and downloads that can never run as a page."""

import json
from io import BytesIO
from typing import Any

from flask import Response, request, send_file

from otter_platform.model.errors import BadInput
from otter_platform.model.files import File
from otter_platform.model.text import quoted

# No SVG, which can hold scripts.
SHOWN_INLINE = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/avif")
_HARMLESS = (*SHOWN_INLINE, "application/json", "text/csv", "text/plain", "application/pdf", "application/zip")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def uploaded_arguments() -> dict[str, Any]:
    """Each file or field under its own name, and whatever else as a JSON object in the field `arguments`."""
    arguments: dict[str, Any] = request.form.to_dict()
    try:
        arguments |= dict(json.loads(arguments.pop("arguments", "{}")))
    except (ValueError, TypeError, RecursionError):
        raise BadInput("The form's field `arguments` must be a JSON object.") from None
    for name, uploads in request.files.lists():
        if len(uploads) > 1:
            raise BadInput(f"{quoted(name)} holds {len(uploads)} files. Send one at a time.")
        upload = uploads[0]
        arguments[name] = File.of(upload.filename or name, upload.read(), upload.mimetype).model_dump()
    return arguments


def download(reply: dict[str, Any]) -> Response:
    file = File.model_construct(**reply)
    media_type = file.media_type if file.media_type in _HARMLESS else "application/octet-stream"
    name = "".join(each if each.isprintable() and each not in "/\\" else "_" for each in file.name)
    response = send_file(BytesIO(file.data), media_type, media_type not in SHOWN_INLINE, name)
    response.headers.update(_HEADERS)
    return response
