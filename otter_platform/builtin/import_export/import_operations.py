"""Importing a file: a preview, the start, and the progress."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal, NotRequired

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import event, select
from typing_extensions import TypedDict

from otter_platform.boards.boards import TimeZone
from otter_platform.builtin.import_export import progress
from otter_platform.builtin.import_export.import_plan import Plan, Report, plan_stream
from otter_platform.builtin.import_export.large_exports import Room
from otter_platform.builtin.import_export.readers import check_not_empty
from otter_platform.doors.transfers import largest_import_mb
from otter_platform.host.core import core
from otter_platform.host.platform import Platform, platform_of
from otter_platform.model import clock
from otter_platform.model.argument_types import Title
from otter_platform.model.errors import NotFound, OtterError
from otter_platform.model.files import File
from otter_platform.model.import_files import ImportFile
from otter_platform.model.roles import ANYONE
from otter_platform.operations.context import Context
from otter_platform.storage.schema.imports import imports

_COMMIT_SECONDS = 10


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    value: str


Options = Annotated[list[Answer] | None, Field(description="answers to what a preview offered or asked, by option")]
Mapping = Annotated[list[Answer] | None, Field(description="for a spreadsheet: a column's name, and its field")]


class ImportView(TypedDict):
    id: str
    state: Literal["running", "done", "failed"]
    written: int
    total: int
    report: NotRequired[Report]
    error: NotRequired[dict[str, Any]]


@core.operation(
    "POST /api/imports/preview", role=ANYONE, writes=False, slow=True, listed=False, largest_upload_mb=largest_import_mb
)
def preview_import(
    ctx: Context,
    file: File,
    title: Title | None = None,
    time_zone: TimeZone = "UTC",
    options: Options = None,
    mapping: Mapping = None,
) -> Report:
    """Read an export or a spreadsheet, and say what importing it would make. Changes nothing."""
    with ctx.txn.released():
        report = _planner(ctx, file, title, time_zone, options, mapping)().report
    earlier = progress.earlier_board(ctx.conn, ctx.person.id, file.sha256)
    if earlier and not ctx.caller.only_board:
        report["imported_before"] = earlier
    return report


@core.operation(
    "POST /api/imports", role=ANYONE, creates=True, listed=False, irreversible=True, largest_upload_mb=largest_import_mb
)
def start_import(
    ctx: Context,
    file: File,
    title: Title | None = None,
    time_zone: TimeZone = "UTC",
    options: Options = None,
    mapping: Mapping = None,
    again: Annotated[bool, Field(description="make another copy of a file that you have imported")] = False,
) -> ImportView:
    """Import a file as a new board that you own, whole or not at all. Follow it with show_import."""
    check_not_empty(file.size)
    started = progress.begin(ctx.conn, ctx.caller, file.sha256, again=again)
    arguments = (platform_of(ctx), started, _planner(ctx, file, title, time_zone, options, mapping))
    worker = threading.Thread(target=_run_once_committed, args=arguments, daemon=True)
    event.listen(ctx.conn, "commit", lambda _conn: worker.start(), once=True)
    return show_import(ctx, started.id)


@core.operation("GET /api/imports/{id}", role=ANYONE, listed=False)
def show_import(ctx: Context, id: str) -> ImportView:
    """How far an import of yours has come. Once it is done it has a report, and once it has failed, an error."""
    row = ctx.conn.execute(select(imports).where(imports.c.id == id, imports.c.person_id == ctx.person.id)).first()
    if row is None or ctx.caller.only_board:
        raise NotFound("no such import.")
    view = ImportView(id=row.id, state=row.state, written=row.written, total=row.total)
    if row.state == "done":
        view["report"] = row.outcome
    elif row.state == "failed":
        view["error"] = row.outcome
    elif row.updated_at < clock.now() - progress.SILENT_FOR:
        view["state"], view["error"] = "failed", {"code": "conflict", "message": progress.INTERRUPTED}
    return view


def _planner(
    ctx: Context, file: File, title: str | None, time_zone: str, options: Options, mapping: Mapping
) -> Callable[[], Plan]:
    answers = ({each.name: each.value for each in given or ()} for given in (options, mapping))
    source, platform, email = ImportFile(b"", file.name, time_zone, *answers), platform_of(ctx), ctx.person.email
    room = Room(platform.settings.max_upload_mb * 2**20, largest_import_mb(platform.settings) * 2**20)
    return lambda: plan_stream(platform, file.open(), source, room, email, title)


def _run_once_committed(platform: Platform, started: progress.Import, make_plan: Callable[[], Plan]) -> None:
    """Wait until the import's row is committed, then run the import. If the commit fails, give up at the deadline."""
    deadline = time.monotonic() + _COMMIT_SECONDS
    while time.monotonic() < deadline:
        with platform.database.read() as conn:
            if conn.scalar(select(imports.c.id).where(imports.c.id == started.id)):
                break
        time.sleep(0.01)
    else:
        return
    with suppress(OtterError):  # the error is stored, and show_import reports it
        progress.run(platform, started, make_plan)
