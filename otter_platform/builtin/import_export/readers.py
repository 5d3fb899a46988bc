"""From a file's bytes to a document: our own export, or whatever a plugin can read."""

import json
import logging
import re
from dataclasses import replace

from pydantic import ValidationError

from otter_platform.builtin.import_export import limits
from otter_platform.host.hooks import Hook
from otter_platform.host.loading import installed_sources
from otter_platform.host.plugin_host import PluginHost
from otter_platform.model.document import FORMAT, VERSION, Document
from otter_platform.model.errors import BadInput, OtterError, TooLarge
from otter_platform.model.import_files import ImportFile, Reading
from otter_platform.model.text import quoted
from otter_platform.operations.validation import explained
from otter_platform.storage.column_values import storable

log = logging.getLogger(__name__)

OUR_FORMAT = "Otter Boards export"
# Inside a JSON string these quotes would be escaped, so another tool's file cannot match by quoting one of ours.
_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"'.encode())
_OBJECT = re.compile(rb"\s*\{")
_PART_NAME = re.compile(r"files/\d+")  # as `write_archive` gives them


def check_not_empty(size: int) -> None:
    if not size:
        raise BadInput("The file is empty.")


def check_no_choices(file: ImportFile) -> None:
    if given := [*file.options, *file.mapping]:
        raise BadInput(f"An export has no options or columns to choose. Leave out {quoted(given[0])}.")


def check_not_from_archive(text: object) -> None:
    """For a column of bytes whose value is not Base64."""
    if isinstance(text, str) and _PART_NAME.fullmatch(text):
        raise BadInput(
            "This is the board.json of an archive, and the attached files are beside it in that archive. "
            "Import the whole zip file."
        )


def read_board(file: ImportFile, host: PluginHost) -> Reading:
    check_not_empty(len(file.data))
    data = _as_utf8(file.data)
    if _OBJECT.match(data) and _MARK.search(data):
        check_no_choices(file)
        return Reading(_our_document(data), OUR_FORMAT)

    failed = None
    for hook in _readers(host):
        try:
            reading: Reading | None = hook(file=file)
        except OtterError:
            raise
        except Exception:
            log.exception("The plugin %s failed in otter_read_board", hook.plugin)
            failed = hook.plugin
            continue
        if reading is not None and failed:
            warning = f"The plugin {failed} failed on this file, so it was read as {reading.format}."
            return replace(reading, warnings=[warning, *reading.warnings])
        if reading is not None:
            return reading
    if failed:
        raise BadInput(f"The plugin {failed} could not read this file. The server's log has the cause.")
    if not host.server_hooks("otter_read_board"):
        raise BadInput("This is not an export of Otter Boards, and no plugin here reads other tools' files.")
    raise BadInput(
        "No cards were found in this file. Import a CSV or xlsx table, or JSON that has an object for each card."
    )


def _readers(host: PluginHost) -> list[Hook]:
    """The plugins' file readers, with the bundled ones last.

    The bundled reader accepts any CSV, so a reader for one particular tool must be tried before it.
    """
    hooks = host.server_hooks("otter_read_board")
    ours = {source.name for source in installed_sources() if source.bundled} if len(hooks) > 1 else set()
    return sorted(hooks, key=lambda hook: (hook.plugin in ours, hook.plugin))


def _as_utf8(data: bytes) -> bytes:
    """An editor or a shell may have saved the export with a BOM, or as UTF-16."""
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" else data.decode(encoding, "replace").encode()


def _our_document(data: bytes) -> Document:
    if data.count(b",") > limits.JSON_VALUES:
        raise TooLarge(f"The export holds more than {limits.JSON_VALUES:,} values, which is the most for one import.")
    try:
        return Document.model_validate_json(data)
    except ValidationError as error:
        raise not_valid(error) from None


def not_valid(error: ValidationError, where: str = "") -> OtterError:
    problems = error.errors(include_url=False, include_input=False)
    if any(problem["loc"] == ("version",) for problem in problems) and not where:
        return BadInput(f"This release reads exports of version {VERSION}. Upgrade it to read this one.")
    if problems[0]["type"] == "json_invalid":
        cause = problems[0]["ctx"]["error"]
        if "recursion" in cause:
            return TooLarge("The export is nested too deep to be read.")
        return BadInput(f"The export is cut off or damaged ({cause}). Export it again.")
    message = explained(error, unknown="is an unknown field").message
    return BadInput(f"The export is not valid. {where}{storable(message)}")
