"""Undoing one entry of history, or a whole run."""

from collections.abc import Sequence
from typing import Annotated, Any, NotRequired

from pydantic import Field
from sqlalchemy import Row, select
from typing_extensions import TypedDict

from otter_platform.boards.activity import WITH_CARD, parse_entry_id
from otter_platform.boards.undo.aftermath import Aftermath
from otter_platform.boards.undo.reversing import reverse
from otter_platform.kernel.context import Context
from otter_platform.kernel.core import core
from otter_platform.kernel.errors import BadInput, Forbidden, NotFound, OtterError
from otter_platform.kernel.ids import new_id
from otter_platform.kernel.roles import MEMBER, OWNER
from otter_platform.kernel.text import quoted, shorten
from otter_platform.storage.schema import activity, cards

AT_ONCE = 500  # on SQLite a long write holds up every board
MOST_LISTED = 100
Skipped = list[tuple[Row[Any], str]]
_ENTRIES = select(activity, cards.c.number, cards.c.title).select_from(WITH_CARD).order_by(activity.c.seq.desc())


class Change(TypedDict):
    id: str
    action: str
    card: NotRequired[str]
    reason: NotRequired[str]


class Outcome(TypedDict):
    undone: list[Change]
    skipped: list[Change]
    summary: str
    run: NotRequired[str]
    more: NotRequired[str]


@core.operation("POST /api/undo", role=MEMBER, on_archived=True, destructive=True)
def undo(
    ctx: Context,
    entry: Annotated[str, Field(description="a history entry's id")] = "",
    run: Annotated[str, Field(description="a run's id, from history")] = "",
) -> Outcome:
    """Take back one change, or a run of them. With neither: your own last run, all your changes since your last long
    pause. What anyone has since touched is left, and listed. An undo is a run too, so undoing it redoes."""
    entries = _chosen(ctx, entry, run)
    if ctx.board.role is not OWNER and any(each.person_id != ctx.person.id for each in entries):
        raise Forbidden("You can undo your own changes. Only an owner can undo someone else's.")
    ctx.txn.run = ctx.txn.run or ctx.caller.run or new_id("undo")
    aftermath = Aftermath(ctx, entries)
    # A script may have undone a change of its own, and reversing that would bring the change back.
    own = {each.serial for each in entries}
    standing = [each for each in entries if each.serial not in aftermath.undone and each.undoes not in own]
    undone, skipped = _reverse_all(ctx, standing, aftermath)
    if not standing:
        skipped = [(each, "It has already been undone.") for each in entries]

    outcome = Outcome(
        undone=[_view(each) for each in undone[:MOST_LISTED]],
        skipped=[{**_view(each), "reason": reason} for each, reason in skipped[:MOST_LISTED]],
        summary=f"Undid {len(undone):,} of {len(standing or entries):,} change{'s' * (len(standing or entries) > 1)}.",
    )
    if undone:
        outcome["run"] = ctx.txn.run
    if len(undone) == AT_ONCE < len(standing):
        outcome["more"] = f'One call undoes {AT_ONCE}. For the rest, call again with run "{entries[0].run}".'
    elif max(len(undone), len(skipped)) > MOST_LISTED:
        outcome["more"] = f'Each list shows {MOST_LISTED}. board_activity with run "{entries[0].run}" shows them all.'
    return outcome


def _chosen(ctx: Context, entry: str, run: str) -> Sequence[Row[Any]]:
    """Newest first."""
    if entry and run:
        raise BadInput("entry and run each say what to undo. Send only one.")
    here = _ENTRIES.where(activity.c.board_id == ctx.board.id)
    if entry:
        board_id, seq = parse_entry_id(entry, "entry")
        query = here.where(activity.c.board_id == board_id, activity.c.seq == seq)
    else:
        query = here.where(activity.c.run == (run or _last_run(ctx)))
    if entries := ctx.conn.execute(query).all():
        return entries
    noun = "entry" if entry else "run"
    raise NotFound(f"no such {noun} on {quoted(ctx.board.title)}: {quoted(entry or run)}. board_activity lists them.")


def _last_run(ctx: Context) -> str:
    """A person's may be that of an assistant of theirs. An assistant's is only ever its own."""
    caller, entries = ctx.caller, activity.c
    mine = select(entries.run).where(entries.board_id == ctx.board.id, entries.person_id == caller.person.id)
    if caller.connection:
        mine = mine.where(entries.connection_id == caller.connection.id)
    elif caller.is_assistant:
        mine = mine.where(entries.by_assistant, entries.via.is_(None))
    # Asked to take back a slip, nobody means the board itself.
    mine = mine.where(entries.run.is_not(None), entries.type != "board.created")
    if run := ctx.conn.scalar(mine.order_by(entries.seq.desc()).limit(1)):
        return str(run)
    raise NotFound(f"no such run: you have changed nothing on {quoted(ctx.board.title)}.")


def _reverse_all(ctx: Context, entries: list[Row[Any]], aftermath: Aftermath) -> tuple[list[Row[Any]], Skipped]:
    """A rule may refuse one step until an earlier one is undone too, so the refused get another turn."""
    undone: list[Row[Any]] = []
    while True:
        skipped: Skipped = []
        staying: set[str] = set()
        count = len(undone)
        for entry in entries:
            if len(undone) == AT_ONCE:
                return undone, skipped
            if reason := _attempt(ctx, entry, aftermath, staying):
                skipped.append((entry, reason))
                staying.update(entry.touched)
            else:
                undone.append(entry)
        if len(undone) == count or not skipped:
            return undone, skipped
        entries = [entry for entry, _ in skipped]


def _attempt(ctx: Context, entry: Row[Any], aftermath: Aftermath, staying: set[str]) -> str | None:
    """Why it was not undone, if it was not."""
    if later := aftermath.in_the_way_of(entry):
        return f"Since then, {later.who}{f' via {later.via}' if later.via else ''} {shorten(later.action, 120)}."
    if staying.intersection(entry.touched):
        return "A later change to the same thing was left as it is."
    try:
        reverse(ctx, entry)
    except OtterError as error:
        return error.message
    return None


def _view(entry: Row[Any]) -> Change:
    view = Change(id=f"{entry.board_id}.{entry.seq}", action=shorten(entry.action, 120))
    if entry.number:
        view["card"] = f"#{entry.number} {shorten(entry.title)}"
    return view
