"""Which entries of history an undo or a redo is about."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Text, and_, cast, func, select

from otter_platform.boards.activity import WITH_CARD, parse_entry_id, undone_since
from otter_platform.model.errors import Conflict, NotFound
from otter_platform.model.text import quoted
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity, cards

MOST_LOADED = 1_000  # they are read while the board is locked

_TAKES_OFF_CARDS = {"label.removed": "labels", "member.removed": "assignees"}
_ENTRIES = select(activity, cards.c.number, cards.c.title).select_from(WITH_CARD).order_by(activity.c.seq.desc())


class Chosen(NamedTuple):
    entries: Sequence[Row[Any]]  # newest first
    further: int = 0  # how many more wait for a later call


def entries_where(ctx: Context, *conditions: ColumnElement[bool]) -> Chosen:
    """Of very many, only the next that are to be undone. Those that an earlier undo has left come last."""
    on_board = activity.c.board_id == ctx.board.id
    count = ctx.conn.execute(select(func.count()).where(on_board, *conditions)).scalar_one()
    if count <= MOST_LOADED:
        return Chosen(ctx.conn.execute(_ENTRIES.where(on_board, *conditions)).all())
    own = select(activity.c.serial).where(on_board, *conditions).correlate(None)
    undoes_own = activity.c.undoes.is_not(None) & activity.c.undoes.in_(own)
    outline = select(*activity.c["seq", "serial", "left_because"], undoes_own).where(on_board, *conditions)
    undone, untried, left, gone = undone_since(ctx, 0), list[int](), list[int](), list[int]()
    with ctx.conn.execute(outline.order_by(activity.c.seq.desc()).execution_options(yield_per=MOST_LOADED)) as rows:
        for seq, serial, left_because, is_cancelled_out, *_ in rows:
            (left if left_because else gone if is_cancelled_out or serial in undone else untried).append(seq)
            if len(untried) == MOST_LOADED:
                break
    seqs = (untried + left)[:MOST_LOADED]
    entries = ctx.conn.execute(_ENTRIES.where(on_board, activity.c.seq.in_(seqs or gone[:1]))).all()
    return Chosen(entries, count - len(gone) - len(seqs))


def entry_or_run(ctx: Context, entry: str, run: str) -> Chosen:
    chosen = entries_where(ctx, _named(ctx, entry, run))
    if not chosen.entries:
        raise _no_such(ctx, entry, run)
    return chosen


def undos_of(ctx: Context, entry: str, run: str) -> Chosen:
    """The undos of an entry or a run that have not been undone themselves."""
    named = _named(ctx, entry, run)
    serials = select(activity.c.serial).where(activity.c.board_id == ctx.board.id, named).correlate(None)
    if (first := ctx.conn.scalar(serials.with_only_columns(func.min(activity.c.seq)))) is None:
        raise _no_such(ctx, entry, run)
    chosen = entries_where(ctx, activity.c.seq > first, activity.c.undoes.in_(serials))
    undone = undone_since(ctx, first)
    if not (entries := [each for each in chosen.entries if each.serial not in undone]):
        raise Conflict("Nothing of that is undone, so there is nothing to redo.")
    return Chosen(entries, chosen.further)


def of_the_move(ctx: Context, left: Row[Any]) -> list[Row[Any]]:
    """A move to another board also takes off assignees, and unties the card from others."""
    its_call = _ENTRIES.where(activity.c.board_id == ctx.board.id, _same_call(left))
    return [each for each in ctx.conn.execute(its_call) if left.card_id in " ".join(each.touched)]


def last_run(ctx: Context) -> str:
    if run := ctx.conn.scalar(select(activity.c.run).where(_mine(ctx)).order_by(activity.c.seq.desc()).limit(1)):
        return str(run)
    raise NotFound(f"no such run: you have changed nothing on {quoted(ctx.board.title)}.")


def latest_call(ctx: Context) -> Chosen:
    """The caller's latest call that still stands, so that asking again goes one call further back."""
    outline = select(*activity.c["seq", "serial", "run", "call", "at"]).order_by(activity.c.seq.desc())
    page = candidates = outline.where(_mine(ctx), activity.c.undoes.is_(None), activity.c.left_because.is_(None))
    size = 100
    while latest := ctx.conn.execute(page.limit(size)).all():
        undone = undone_since(ctx, latest[-1].seq)
        if entry := next((each for each in latest if each.serial not in undone), None):
            return entries_where(ctx, _same_call(entry))
        page, size = candidates.where(activity.c.seq < latest[-1].seq), size * 10
    raise NotFound(f"no such call: you have none left to undo on {quoted(ctx.board.title)}.")


def _named(ctx: Context, entry: str, run: str) -> ColumnElement[bool]:
    """Some entries stand for others too, which are only the steps of the same change."""
    if not entry:
        return activity.c.run == run
    board_id, seq = parse_entry_id(entry, "entry")
    itself = (activity.c.board_id == board_id) & (activity.c.seq == seq)
    found = ctx.conn.execute(_ENTRIES.where(activity.c.board_id == ctx.board.id, itself)).first()
    if found and found.type == "card.left":
        return activity.c.seq.in_([each.seq for each in of_the_move(ctx, found) or [found]])
    if found and found.type in _TAKES_OFF_CARDS and found.undo and not found.imported:
        return itself | _taking_off_cards(ctx, found)
    return itself


def _taking_off_cards(ctx: Context, removal: Row[Any]) -> ColumnElement[bool]:
    """The entries that took a label or a member off each card before its removal, and what plugins did about them."""
    entries = activity.c
    earlier = _same_call(removal) & (entries.seq < removal.seq)
    # A plugin's call may remove several. An agent, which cannot come back, goes in the middle of its person's removal.
    others = (entries.board_id == ctx.board.id) & entries.type.in_(_TAKES_OFF_CARDS) & entries.undo.is_not(None)
    previous = ctx.conn.scalar(select(func.max(entries.seq)).where(earlier, others)) or 0
    takes_it_off = cast(entries.touched, Text).contains(f':{_TAKES_OFF_CARDS[removal.type]}"')
    steps = takes_it_off | (entries.depth > removal.depth)
    if removal.type == "member.removed":
        steps |= entries.type == "member.changed"  # someone with many cards is a viewer while they lose them
    return and_(earlier, entries.seq > previous, steps)


def _no_such(ctx: Context, entry: str, run: str) -> NotFound:
    what = f"{'entry' if entry else 'run'} on {quoted(ctx.board.title)}: {quoted(entry or run)}"
    return NotFound(f"no such {what}. board_activity lists them.")


def _same_call(entry: Row[Any]) -> ColumnElement[bool]:
    # Release 0.1.0 did not number calls, but the entries of one call share their moment.
    same = activity.c.at == entry.at if entry.call is None else activity.c.call == entry.call
    return and_(activity.c.run == entry.run, same)


def _mine(ctx: Context) -> ColumnElement[bool]:
    """A person's entries include those of their assistants. An assistant's are only ever its own."""
    caller, entries = ctx.caller, activity.c
    mine = (entries.board_id == ctx.board.id) & (entries.person_id == caller.person.id)
    if caller.connection:
        mine &= entries.connection_id == caller.connection.id
    elif caller.is_assistant:
        mine &= entries.by_assistant & entries.connection_id.is_(None) & (entries.via == caller.assistant_name)
    # Leave out the board's creation, so that a plain undo never archives the board.
    return mine & entries.run.is_not(None) & (entries.type != "board.created")
