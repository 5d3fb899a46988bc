"""Taking a board out: as a document, as a spreadsheet, or as the start of another board."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from typing import IO, Annotated

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.builtin.import_export.export_document import template_document
from otter_platform.builtin.import_export.export_file import write_archive, write_json
from otter_platform.builtin.import_export.import_plan import plan_reading, revisions_in
from otter_platform.builtin.import_export.limits import COPIED_CARDS
from otter_platform.builtin.import_export.loader import Loader
from otter_platform.builtin.import_export.spreadsheet import cards_as_csv
from otter_platform.doors.transfers import temporary_file
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model import limits
from otter_platform.model.argument_types import Title
from otter_platform.model.errors import Forbidden, TooLarge
from otter_platform.model.files import File
from otter_platform.model.ids import new_id
from otter_platform.model.import_files import Reading
from otter_platform.model.roles import OWNER, VIEWER
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import lists_of


class Copied(TypedDict):
    id: str
    title: str
    url: str
    warnings: list[str]


# For owners, because a plugin's tables may hold what it shows to nobody else.
@core.operation("GET /api/boards/{board}/export", role=OWNER, slow=True, listed=False)
def export_board(ctx: Context) -> File:
    """The whole board as one JSON file, with its history and every plugin's data. Importing it gives the same board."""
    return File.streamed(_file_name(ctx, "json"), _written(ctx, write_json), "application/json", is_text=True)


@core.operation("GET /api/boards/{board}/export.zip", role=OWNER, slow=True, listed=False, yields=True)
def export_archive(ctx: Context) -> File:
    """What export_board gives, as a zip archive with the attached files beside the JSON. It is smaller and quicker."""
    return File.streamed(_file_name(ctx, "zip"), _written(ctx, write_archive), "application/zip")


@core.operation("GET /api/boards/{board}/export.csv", role=VIEWER, slow=True, listed=False)
def export_cards(ctx: Context, q: Annotated[str, Field(max_length=limits.QUERY)] = "") -> File:
    """The cards that find_cards finds with q, as a CSV file for a spreadsheet."""
    return File.of(_file_name(ctx, "csv"), cards_as_csv(ctx, q), "text/csv")


@core.operation(
    "POST /api/boards/{board}/copy", role=OWNER, creates=True, listed=False, on_archived=True, irreversible=True
)
def copy_board(ctx: Context, title: Title, with_cards: bool = True) -> Copied:
    """Start a new board from this one: its lists, labels and plugins' settings, and its unarchived cards. People,
    comments and history stay behind."""
    if ctx.caller.only_board:
        raise Forbidden("This connection is bound to one board, so it cannot make another.")
    count = sum(each.card_count for each in lists_of(ctx.conn, ctx.board.id) if not each.archived)
    if with_cards and count > COPIED_CARDS:
        raise TooLarge(f"A copy takes {COPIED_CARDS:,} cards. Leave the cards out, or export the board and import it.")
    host, board_id = platform_of(ctx).plugins, new_id("b")
    reading = Reading(template_document(ctx, title, with_cards=with_cards), "copy")
    plan = plan_reading(reading, host, revisions_in(ctx.conn, host), ctx.person.email)
    loader = Loader(plan, board_id, ctx.person)
    for batch in loader.batches():
        batch(ctx.conn)
    loader.reveal(ctx.conn, "made the board as a copy of another", ctx.caller)
    return Copied(id=board_id, title=title, url=ctx.url(f"/boards/{board_id}"), warnings=plan.report["warnings"])


def _written(ctx: Context, write: Callable[[Context, IO[bytes]], object]) -> IO[bytes]:
    """The export in a temporary file, so that a slow download holds no connection to the database."""
    with ExitStack() as unless_whole:
        out = unless_whole.enter_context(temporary_file(platform_of(ctx)))
        write(ctx, out)
        out.seek(0)
        unless_whole.pop_all()
    return out


def _file_name(ctx: Context, ending: str) -> str:
    name = re.sub(r"\W+", "-", ctx.board.title).strip("-")[:60] or "board"
    return f"{name}-{ctx.board.today}.{ending}"
