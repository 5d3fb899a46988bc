"""Import and export for whoever runs a command on the server's machine: for any person, and of any board."""

import sys
from collections.abc import Callable
from typing import IO

from pydantic import BaseModel, ValidationError

from otter_platform.boards.boards import TimeZone
from otter_platform.builtin.import_export import limits, progress
from otter_platform.builtin.import_export.export_file import write_archive, write_json
from otter_platform.builtin.import_export.import_plan import Report, plan_stream
from otter_platform.builtin.import_export.large_exports import Room
from otter_platform.host.platform import Platform
from otter_platform.model.argument_types import Email, Title
from otter_platform.model.files import File
from otter_platform.model.import_files import ImportFile
from otter_platform.model.records import OPERATOR, Caller
from otter_platform.operations.references.boards import any_board
from otter_platform.operations.validation import check_storable, explained
from otter_platform.storage.column_values import storable
from otter_platform.storage.people import ensure_person, find_person


class _Request(BaseModel):
    owner: Email
    title: Title | None = None
    time_zone: TimeZone = "UTC"
    options: dict[str, str] = {}
    mapping: dict[str, str] = {}


class OperatorImport:
    """An import from the command line. The constructor checks the file, which must stay open until it has run."""

    def __init__(self, platform: Platform, stream: IO[bytes], name: str, **request: object) -> None:
        check_storable(request)
        try:
            asked = _Request.model_validate(request)
        except ValidationError as error:
            raise explained(error) from None
        file = ImportFile(b"", storable(name), asked.time_zone, asked.options, asked.mapping)
        self._platform = platform
        self._email = asked.owner
        self._fingerprint = File.streamed(name, stream).sha256
        self._plan = plan_stream(platform, stream, file, Room(limits.FILE_BYTES, sys.maxsize), asked.owner, asked.title)

    def preview(self) -> Report:
        report = self._plan.report.copy()
        with self._platform.database.read() as conn:
            person = find_person(conn, self._email)
            if person and (earlier := progress.earlier_board(conn, person.id, self._fingerprint)):
                report["imported_before"] = earlier
        return report

    def run(self, *, again: bool, on_progress: Callable[[int, int], object]) -> Report:
        database = self._platform.database
        with database.write() as conn:
            person = ensure_person(database, conn, self._email)
            started = progress.begin(conn, Caller(person), self._fingerprint, again=again, by_address=True)
        if not person.verified:
            self._plan.report["warnings"].append(f"{person.email} gets the board once that address is verified.")
        progress.sweep(self._platform)  # no server may be running to do it
        return progress.run(self._platform, started, lambda: self._plan, on_progress)


def export_as_operator(platform: Platform, reference: str, out: IO[bytes], *, archive: bool) -> list[str]:
    """Gives the sentences on what the export could not hold."""
    check_storable(reference, "board")
    with platform.dispatcher.reading(OPERATOR) as ctx:
        board_id = any_board(ctx.conn, reference, by_title=True)
        write = write_archive if archive else write_json
        return write(ctx.on(ctx.txn.enter(board_id, needs_membership=False)), out)
