"""Approvals as their person and their assistant see them. Only the person can answer one here."""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, Literal, NotRequired, cast

from pydantic import Field
from sqlalchemy import ColumnElement, Row, case, func, select
from typing_extensions import TypedDict

from otter_platform.builtin.approvals import answers
from otter_platform.builtin.approvals.answers import NO_SUCH_APPROVAL, find_approval, status_of
from otter_platform.builtin.approvals.store import ABANDONED, url_of
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model.argument_types import Limit
from otter_platform.model.errors import BadInput, NotFound
from otter_platform.model.questions import Pending
from otter_platform.model.roles import ANYONE
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity, boards
from otter_platform.storage.schema.approvals import approvals

_INTERRUPTED = {"code": "internal", "message": "The server stopped while it ran. History shows whether it was done."}


class Status(TypedDict):
    id: str
    status: str
    url: str
    asks: str
    result: NotRequired[Any]
    error: NotRequired[dict[str, Any]]
    note: NotRequired[str]
    progress: NotRequired[dict[str, Any]]


class Answered(Status):
    secret: NotRequired[str]


class ListedApproval(TypedDict):
    id: str
    status: str
    url: str
    asks: str
    via: str | None
    board: str | None
    created_at: datetime


class ApprovalView(Status):
    operation: str
    via: str | None
    step: int
    question: dict[str, Any]
    created_at: datetime
    expires_at: datetime


@core.operation("GET /api/approvals/{id}", role=ANYONE)
def approval_status(ctx: Context, id: str) -> Status:
    """What became of a call that waited for the person: pending, running, done (with its result), declined, expired
    or failed."""
    return _status(ctx, _find(ctx, id))


@core.operation("GET /api/approvals", role=ANYONE, in_person=True)
def list_approvals(ctx: Context, limit: Limit = 100) -> list[ListedApproval]:
    """What you have been asked in the last week: those that wait first, then the newest."""
    columns = approvals.c["id", "status", "question", "by_assistant", "via", "board_id", "created_at", "expires_at"]
    query = select(*columns, boards.c.id.label("still_there"))
    query = query.outerjoin_from(approvals, boards, boards.c.id == approvals.c.board_id)
    query = query.where(approvals.c.person_id == ctx.person.id, ~ABANDONED).limit(limit)
    rows: Iterable[Any] = ctx.conn.execute(
        query.order_by(case((_waits(ctx), 0), else_=1), approvals.c.created_at.desc())
    ).all()
    mine = {board.id for board in ctx.txn.visible_boards()}
    return [
        ListedApproval(
            id=row.id,
            status=status_of(row, ctx.now),
            url=url_of(platform_of(ctx), row.id),
            asks=" ".join(row.question["asks"]),
            via=_via(row),
            board=row.question["board"],
            created_at=row.created_at,
        )
        for row in rows
        if row.still_there is None or row.board_id in mine
    ]


@core.operation("GET /api/approvals/{id}/question", role=ANYONE, in_person=True)
def show_approval(ctx: Context, id: str) -> ApprovalView:
    """One of your approvals, with all that it asks."""
    row = _find(ctx, id)
    return {
        **_status(ctx, row),
        "operation": row.operation,
        "via": _via(row),
        "step": row.step,
        "question": {name: value for name, value in row.question.items() if name not in ("key", "card_ids")},
        "created_at": row.created_at,
        "expires_at": row.expires_at,
    }


@core.operation(
    "POST /api/approvals/{id}/answer", role=ANYONE, in_person=True, writes=False, slow=True, makes_calls=True
)
def answer_approval(
    ctx: Context,
    id: str,
    action: Literal["accept", "decline", "cancel"],
    answer: Annotated[dict[str, Any] | None, Field(description="the fields of its form, if it has one")] = None,
    step: Annotated[int, Field(description="as show_approval gave it, when one call asks several things")] = 1,
) -> Answered:
    """Approve or decline a waiting call. If you approve, it runs now, as the connection that made it."""
    _find(ctx, id)
    with ctx.txn.released():
        filled = {name: value for name, value in (answer or {}).items() if value is not None}
        outcome = answers.answer(platform_of(ctx), ctx.caller, id, step, action, filled)
    row = ctx.conn.execute(select(approvals).where(approvals.c.id == id)).one()
    if isinstance(outcome.reply, Pending) and row.step == step:
        raise BadInput(row.question["problem"])
    answered = cast(Answered, _status(ctx, row))
    if "note" in answered:
        answered["result"], answered["secret"] = outcome.reply, json.dumps(outcome.reply, indent=2, ensure_ascii=False)
    return answered


def count_waiting(ctx: Context) -> int:
    mine = approvals.c.person_id == ctx.person.id
    return ctx.conn.scalar(select(func.count()).where(mine, _waits(ctx))) or 0


def _waits(ctx: Context) -> ColumnElement[bool]:
    return (approvals.c.status == "pending") & (approvals.c.expires_at > ctx.now) & ~ABANDONED


def _find(ctx: Context, approval_id: str) -> Row[Any]:
    row = find_approval(ctx.conn, ctx.caller, approval_id)
    if row.board_id and ctx.conn.scalar(select(boards.c.id).where(boards.c.id == row.board_id)):
        try:
            # Raises if the person has since lost access, so that they cannot read the board's text here.
            ctx.txn.reload(row.board_id)
        except NotFound:
            raise NotFound(NO_SUCH_APPROVAL) from None
    return row


def _status(ctx: Context, row: Row[Any]) -> Status:
    url, asks = url_of(platform_of(ctx), row.id), " ".join(row.question["asks"])
    status = Status(id=row.id, status=status_of(row, ctx.now), url=url, asks=asks)
    if (row.status, status["status"]) == ("running", "failed"):
        status["error"] = _INTERRUPTED
    if row.progress:
        is_going = row.status == "running" and "run" in row.progress
        status["progress"] = _progress_of(ctx, row.progress["run"]) if is_going else row.progress
    return cast(Status, status | (row.outcome or {}))


def _via(row: Row[Any]) -> str | None:
    return row.via or ("An assistant" if row.by_assistant else None)


def _progress_of(ctx: Context, run: str) -> dict[str, Any]:
    """What a script has changed, counted in history, because a worker that dies cannot report it."""
    its = activity.c.board_id.in_([board.id for board in ctx.txn.visible_boards()]) & (activity.c.run == run)
    counts = dict(ctx.conn.execute(select(activity.c.board_id, func.count()).where(its).group_by("board_id")).all())
    if not (total := sum(counts.values())):
        return {"changes": 0, "summary": "The script has changed nothing on any board."}
    undo = " and ".join(f'undo(board="{board_id}", run="{run}")' for board_id in counts)
    summary = f"The script has made {total:,} change{'s' * (total > 1)}. To take that back: {undo}."
    return {"changes": total, "run": run, "summary": summary}
