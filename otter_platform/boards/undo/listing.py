"""What assistants have done on a board, a run at a time."""

from datetime import datetime
from typing import Annotated, NotRequired

from pydantic import Field
from sqlalchemy import func, select
from typing_extensions import TypedDict

from otter_platform.boards.activity import FEED_ENTRIES, Earlier, FeedEntry, feed_entries, seq_on_board, undone_since
from otter_platform.host.core import core
from otter_platform.model.roles import VIEWER
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity

LATEST = 6
MOST_LEFT = 20


class Run(TypedDict):
    id: str
    who: str
    via: str | None
    began: datetime
    ended: datetime
    changes: int
    undone: int
    is_undo: bool
    left: list[FeedEntry]  # what an undo of it has left, each with the reason
    latest: list[FeedEntry]


class Runs(TypedDict):
    runs: list[Run]
    before: NotRequired[str]


@core.operation("GET /api/boards/{board}/runs", role=VIEWER, listed=False)
def list_runs(ctx: Context, before: Earlier = "", limit: Annotated[int, Field(ge=1, le=50)] = 20) -> Runs:
    """The runs of changes that assistants and scripts have made, newest first, each with its latest changes. If there
    are earlier ones, the reply has the `before` that gets them. board_activity shows a whole run."""
    entries, last = activity.c, func.max(activity.c.seq).label("last")
    here = entries.board_id == ctx.board.id
    query = select(entries.run, last, func.min(entries.seq).label("first"), func.count().label("changes"))
    query = query.add_columns(func.min(entries.at).label("began"), func.count(entries.undoes).label("undoing"))
    query = query.where(here, entries.run.is_not(None), entries.by_assistant | entries.connection_id.is_not(None))
    if before:
        query = query.having(last < seq_on_board(ctx, before))
    found = ctx.conn.execute(query.group_by(entries.run).order_by(last.desc()).limit(limit + 1)).all()
    if not found:
        return Runs(runs=[])

    shown = found[:limit]
    undone = undone_since(ctx, min(each.first for each in shown))
    in_these = select(entries.run, entries.serial, entries.left_because.is_not(None)).where(
        here, entries.run.in_([each.run for each in shown])
    )
    serials: dict[str, list[int]] = {each.run: [] for each in shown}
    left: dict[str, list[int]] = {each.run: [] for each in shown}
    for run, serial, was_left in ctx.conn.execute(in_these.order_by(entries.seq)):
        serials[run].append(serial)
        left[run] += [serial] * was_left
    wanted = [serial for run in serials for serial in (*serials[run][-LATEST:], *left[run][-MOST_LEFT:])]
    rows = ctx.conn.execute(FEED_ENTRIES.where(entries.serial.in_(wanted)).order_by(entries.seq)).all()
    views = feed_entries(rows, undone)

    reply = Runs(runs=[])
    for each in shown:
        its = [view for view in views if view["run"] == each.run]
        latest = its[-LATEST:]
        reply["runs"].append(
            Run(
                id=each.run,
                who=latest[-1]["who"],
                via=latest[-1]["via"],
                began=each.began,
                ended=latest[-1]["at"],
                changes=each.changes,
                undone=len(undone.intersection(serials[each.run])),
                is_undo=each.undoing == each.changes,
                left=[view for view in its if "left_because" in view],
                latest=latest,
            )
        )
    if len(found) > limit:
        reply["before"] = f"{ctx.board.id}.{shown[-1].last}"
    return reply
