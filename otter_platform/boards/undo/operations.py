"""Undoing one entry of history, one call or a whole run, and redoing it."""

from collections.abc import Container
from typing import Annotated, Any, NotRequired

from pydantic import Field
from sqlalchemy import Row, select
from typing_extensions import TypedDict

from otter_platform.boards.undo import attempts
from otter_platform.boards.undo.choosing import Chosen, entry_or_run, last_run, latest_call, of_the_move, undos_of
from otter_platform.host.core import core
from otter_platform.model.errors import BadInput, Forbidden
from otter_platform.model.ids import new_id
from otter_platform.model.records import PLUGIN_ID_PREFIX
from otter_platform.model.roles import MEMBER, OWNER
from otter_platform.model.text import shorten
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity, people

MOST_LISTED = 100

EntryId = Annotated[str, Field(description="a history entry's id")]
RunId = Annotated[str, Field(description="a run's id, from history")]


class Change(TypedDict):
    id: str
    action: str
    card: NotRequired[str]
    partly: NotRequired[bool]  # some of it was undone and some was left, so it is in both lists
    reason: NotRequired[str]


class Outcome(TypedDict):
    undone: list[Change]
    skipped: list[Change]
    summary: str
    run: NotRequired[str]
    remaining: NotRequired[int]  # not yet tried, so the same call has more to do
    more: NotRequired[str]


@core.operation("POST /api/undo", role=MEMBER, on_archived=True, destructive=True)
def undo(
    ctx: Context,
    entry: EntryId = "",
    run: RunId = "",
    last_call: Annotated[bool, Field(description="only your last call")] = False,
) -> Outcome:
    """Take back one change, or a run of them. With neither: your own last run, all your changes since your last long
    pause. What anyone has since touched is left, and listed. An undo is a run too, so undoing it redoes."""
    if sum(map(bool, (entry, run, last_call))) > 1:
        raise BadInput("entry, run and last_call each say what to undo. Send only one.")
    if entry or last_call:
        chosen = latest_call(ctx) if last_call else entry_or_run(ctx, entry, "")
        return take_back(ctx, chosen, "Undid", "undo again with the same arguments", by_itself=bool(entry))
    run = run or last_run(ctx)
    going_on = f'undo with run "{run}". Without run, it would take this undo back'
    return take_back(ctx, entry_or_run(ctx, "", run), "Undid", going_on, by_itself=False)


@core.operation("POST /api/redo", role=MEMBER, on_archived=True, destructive=True, listed=False, yields=True)
def redo(ctx: Context, entry: EntryId = "", run: RunId = "") -> Outcome:
    """Bring back a change or a run that was undone, however many undos that took."""
    if bool(entry) == bool(run):
        raise BadInput("entry and run each say what to redo. Send one of them.")
    return take_back(ctx, undos_of(ctx, entry, run), "Redid", "redo again with the same arguments", by_itself=False)


def take_back(ctx: Context, chosen: Chosen, verb: str, going_on: str, *, by_itself: bool) -> Outcome:
    """`going_on` names the call that does the rest, if one call cannot do it all."""
    entries, further = chosen
    # A plugin can do no more than a member, so any member may undo what it did.
    others = (each for each in entries if not each.person_id.startswith(PLUGIN_ID_PREFIX))
    if ctx.board.role is not OWNER and not _answers_for(ctx, {each.person_id for each in others}):
        raise Forbidden("You can undo your own changes. Only an owner can undo someone else's.")
    run = ctx.invocation.run = ctx.invocation.run or ctx.caller.run or new_id("undo")
    tried = attempts.Attempts(ctx, entries, by_itself=by_itself)
    tried.run()
    for arrival in [each for each in tried.undone.values() if each.type == "card.arrived"]:
        if more := _untying_before(ctx, arrival):
            tried.run_also(more)
    partly = tried.undone.keys() & tried.left.keys()
    skipped = [(entry, left.reason) for entry, left in tried.left.values()]
    if not tried.standing:
        skipped = [(each, "It has already been undone.") for each in entries]

    total, undone = len(tried.standing or entries) + further, list(tried.undone.values())
    in_part = f", and a part of {len(partly):,} more" if partly else ""
    outcome = Outcome(
        undone=[_view(each, partly) for each in undone[:MOST_LISTED]],
        skipped=[{**_view(each, partly), "reason": reason} for each, reason in skipped[:MOST_LISTED]],
        summary=f"{verb} {len(undone) - len(partly):,} of {total:,} change{'s' * (total > 1)}{in_part}.",
    )
    if undone:
        outcome["run"] = run
    remaining = 0
    if len(undone) >= attempts.AT_ONCE or (further and not any(each.left_because for each in entries)):
        remaining = total - len(tried.undone.keys() | tried.left.keys())
    if remaining:
        outcome["remaining"] = remaining
        outcome["more"] = f"One call goes through {attempts.AT_ONCE} changes. For the rest, call {going_on}."
    elif max(len(undone), len(skipped)) > MOST_LISTED:
        outcome["more"] = f'Each list shows {MOST_LISTED}. board_activity with run "{entries[0].run}" shows them all.'
    return outcome


def _answers_for(ctx: Context, person_ids: set[str]) -> bool:
    """Whether these are only the caller and the caller's agents."""
    others = person_ids - {ctx.person.id}
    return not others or others <= set(ctx.conn.scalars(select(people.c.id).filter_by(sponsor_id=ctx.person.id)))


def _untying_before(ctx: Context, arrival: Row[Any]) -> attempts.Attempts | None:
    """A card that has gone back to the board that it came from also regains its assignees and its links there."""
    earlier = (activity.c.card_id == arrival.card_id) & (activity.c.serial < arrival.serial)
    leaving = select(activity).where(earlier, activity.c.type == "card.left").order_by(activity.c.serial.desc())
    left = ctx.conn.execute(leaving.limit(1)).first()
    if left is None or left.at != arrival.at or not ctx.txn.holds(left.board_id):
        return None
    there = ctx.on(ctx.txn.boards[left.board_id])
    entries = [each for each in of_the_move(there, left) if each.type != "card.left"]
    return attempts.Attempts(there, entries, by_itself=False) if entries else None


def _view(entry: Row[Any], partly: Container[int]) -> Change:
    view = Change(id=f"{entry.board_id}.{entry.seq}", action=shorten(entry.action, 120))
    if entry.number:
        view["card"] = f"#{entry.number} {shorten(entry.title)}"
    if entry.serial in partly:
        view["partly"] = True
    return view
