"""Import and export for whoever runs a command on the server's machine: for any person, and of any board."""

from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, ValidationError
from sqlalchemy import select

from otter_platform.boards.boards import TimeZone
from otter_platform.kernel.arguments import check_storable, explained
from otter_platform.kernel.column_values import storable
from otter_platform.kernel.context import Context
from otter_platform.kernel.document import Document
from otter_platform.kernel.errors import Ambiguous, NotFound
from otter_platform.kernel.fields import Email, Title
from otter_platform.kernel.people import ensure_person, find_person
from otter_platform.kernel.platform import Platform
from otter_platform.kernel.readers import ImportFile
from otter_platform.kernel.records import OPERATOR, Caller
from otter_platform.kernel.text import listed, name_key, quoted
from otter_platform.portability import tracking
from otter_platform.portability.exporting import export_document
from otter_platform.portability.planning import Report, plan_file
from otter_platform.portability.reading import check_size
from otter_platform.storage.schema import boards, members


class _Request(BaseModel):
    owner: Email
    title: Title | None = None
    time_zone: TimeZone = "UTC"
    options: dict[str, str] = {}
    mapping: dict[str, str] = {}


class OperatorImport:
    """Reads and checks the file as it is made."""

    def __init__(self, platform: Platform, path: Path, **request: object) -> None:
        check_storable(request)
        try:
            asked = _Request.model_validate(request)
        except ValidationError as error:
            raise explained(error) from None
        check_size(path.stat().st_size if path.is_file() else 1)  # a pipe's is known only once it is read
        file = ImportFile(path.read_bytes(), storable(path.name), asked.time_zone, asked.options, asked.mapping)
        self._platform = platform
        self._email = asked.owner
        self._fingerprint = tracking.fingerprint_of(file.data)
        self._plan = plan_file(platform, file, asked.owner, asked.title)

    def preview(self) -> Report:
        report = self._plan.report.copy()
        with self._platform.database.read() as conn:
            person = find_person(conn, self._email)
            if person and (earlier := tracking.earlier_board(conn, person.id, self._fingerprint)):
                report["imported_before"] = earlier
        return report

    def run(self, *, again: bool, progress: Callable[[int, int], object]) -> Report:
        database = self._platform.database
        with database.write() as conn:
            person = ensure_person(database, conn, self._email)
            started = tracking.begin(conn, Caller(person), self._fingerprint, again=again, by_address=True)
        if not person.verified:
            self._plan.report["warnings"].append(f"{person.email} gets the board once that address is verified.")
        tracking.sweep(self._platform)  # no server may be running to do it
        return tracking.run(self._platform, started, lambda: self._plan, progress)


def export_as_operator(platform: Platform, reference: str) -> Document:
    check_storable(reference, "board")
    named = (boards.c.id == reference) | (boards.c.title_key == name_key(reference))
    with platform.dispatcher.transaction(OPERATOR, writes=False) as txn:
        ids = txn.conn.scalars(select(boards.c.id).where(named, boards.c.id.in_(select(members.c.board_id)))).all()
        if not ids:
            raise NotFound(f"no such board: {quoted(reference)}. Give its id or its exact title.")
        if len(ids) > 1:
            raise Ambiguous(f"More than one board has that title: {listed(ids)}. Give the id.")
        return export_document(Context(txn, txn.enter(ids[0], needs_seat=False).id))
