"""What changed in a period, and who changed it. The database compares each card's state at the start of the period with
its present one, so a change that was taken back does not count, and history is never read into memory."""

from collections import defaultdict
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Row, Select, case, func, literal, null, select, union_all

from otter_platform.api import Context, card_rows, history_rows
from otter_plugins.ai_extras.summary.facts import MOST_LINES, Fact, Group, Groups, Scope
from otter_plugins.ai_extras.wording import counted

LINES_PER_PERSON = 10
_ARRIVALS = ("card.added", "card.arrived")
_STEPS = (*_ARRIVALS, "card.moved", "card.ticked")
# Only cards that are here now, under their present titles: history also tells of those that left or were erased.
_CARDS = card_rows()


def changes(ctx: Context, scope: Scope) -> dict[str, Groups]:
    """The groups finished, cancelled, moved and added, latest first: under "", or with `edited` under each person."""
    every = union_all(*_steps(ctx, scope), *([_edits(ctx, scope)] if scope.by_person else [])).subquery()
    owner = every.c.who if scope.by_person else literal("")
    within = [every.c.name, every.c.who] if scope.by_person else [every.c.name]
    place = func.row_number().over(partition_by=within, order_by=every.c.seq.desc()).label("place")
    ranked = select(every, owner.label("owner"), place, func.count().over(partition_by=within).label("total"))
    found = (ranked.where(every.c.person_id == scope.person.id) if scope.person else ranked).subquery()
    most = LINES_PER_PERSON if scope.by_person else MOST_LINES
    groups: dict[str, Groups] = defaultdict(dict)
    for row in ctx.conn.execute(select(found).where(found.c.place <= most).order_by(found.c.place)):
        group = groups[row.owner].setdefault(row.name, Group(total=row.total))
        group.first.append(Fact(row.id, row.number, row.title, _detail(row)))
    return groups


def _steps(ctx: Context, scope: Scope) -> list[Select[*tuple[Any, ...]]]:
    card, marks = _CARDS.c, _marks(ctx, scope)
    first, first_move = history_rows(ctx, everything=True), history_rows(ctx, everything=True)
    was_done = _stood(first, "done", "as_boolean")
    closed = card.done & was_done.is_(False)
    states = (
        select(
            *card["id", "number", "title", "list", "archived", "cancelled"],
            *marks.c["first", "closing", "last_move"],
            closed.label("closed"),
            (_stood(first_move, "list_id", "as_string") != card.list_id).label("is_elsewhere"),
            _stood(first_move, "list", "as_string").label("came_from"),
            first.c.type.in_(_ARRIVALS).label("is_new"),
        )
        .select_from(marks)
        .join(_CARDS, card.id == marks.c.card_id)
        .join(first, first.c.seq == marks.c.first)
        .outerjoin(first_move, first_move.c.seq == marks.c.first_move)
        .where(card.board_id.concat("") == ctx.board.id)  # adding "" makes SQLite look each card up by its id
        .cte("states")
    )
    state = states.c

    def group(name: str, seq: ColumnElement[Any], *where: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
        entry = history_rows(ctx, everything=True)  # the one that says who did it
        columns = (*state["id", "number", "title", "list", "archived", "came_from"], literal(1).label("times"))
        found = select(literal(name).label("name"), *entry.c["seq", "who", "person_id"], *columns)
        return found.select_from(states).join(entry, entry.c.seq == seq).where(*where)

    closing = func.coalesce(state.closing, state.first)
    return [
        group("finished", closing, state.closed, ~state.cancelled),
        group("cancelled", closing, state.closed, state.cancelled),
        group("moved", state.last_move, ~state.closed, state.is_elsewhere, ~state.archived),
        group("added", state.first, state.is_new, ~state.archived),
    ]


def _marks(ctx: Context, scope: Scope) -> FromClause:
    """For each card that was added, moved or ticked in the period: the numbers of the entries that matter."""
    entry = history_rows(ctx, everything=True).c
    closes = entry.after["done"].as_boolean() & ~entry.before["done"].as_boolean()
    changes_list = (entry.type == "card.moved") & (
        entry.after["list_id"].as_string() != entry.before["list_id"].as_string()
    )
    marks = select(
        entry.card_id,
        func.min(entry.seq).label("first"),
        func.min(entry.seq).filter(entry.type.in_(("card.moved", "card.arrived"))).label("first_move"),
        func.max(entry.seq).filter(changes_list).label("last_move"),
        func.max(entry.seq).filter(closes).label("closing"),
    )
    return marks.where(entry.at >= scope.since, entry.type.in_(_STEPS)).group_by(entry.card_id).subquery()


def _stood(entries: FromClause, key: str, kind: str) -> ColumnElement[Any]:
    """A part of the card's state just before an entry, or just after the one that brought it here."""
    before, after = (getattr(side[key], kind)() for side in entries.c["before", "after"])
    return case((entries.c.type.in_(_ARRIVALS), after), else_=before)


def _edits(ctx: Context, scope: Scope) -> Select[*tuple[Any, ...]]:
    """Each person's other changes to cards, such as to their text, fields and checklists."""
    entry, card = history_rows(ctx, everything=True).c, _CARDS.c
    edits = (
        select(entry.card_id, entry.who, entry.person_id, func.max(entry.seq).label("seq"), func.count().label("times"))
        .where(entry.at >= scope.since, entry.type.not_in(_STEPS), entry.type.not_like("comments.%"))
        .group_by(entry.card_id, entry.who, entry.person_id)
        .subquery()
    )
    columns = (*edits.c["seq", "who", "person_id"], *card["id", "number", "title", "list", "archived"])
    found = select(literal("edited"), *columns, null(), edits.c.times).join_from(
        edits, _CARDS, card.id == edits.c.card_id
    )
    return found.where(card.board_id.concat("") == ctx.board.id)


def _detail(row: Row[Any]) -> str:
    if row.name == "moved":
        return f"from {row.came_from} to {row.list}"
    place = "since archived" if row.archived else f"in {row.list}"
    return f"{counted(row.times, 'change')}, {place}" if row.name == "edited" else place
