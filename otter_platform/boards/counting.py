"""History and assignees as subqueries, for plugins that count in SQL."""

from sqlalchemy import FromClause, Select, func, literal, null, select, union_all

from otter_platform.boards.stand_ins import SHOWN_NAME
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity, card_assignees, people
from otter_platform.storage.schema.imports import imported_assignees, stand_ins


def history_rows(ctx: Context, *, everything: bool = False) -> FromClause:
    """This board's history, to read in SQL: seq, card_id, at, person_id, who, type, before and after.

    A change that was undone is left out, and so is its undo. One that was redone is there once, at its first time.
    With `everything`, no entry is left out.
    """
    entries, here = activity.c, activity.c.board_id == ctx.board.id
    rows = select(*entries["seq", "card_id", "at", "person_id", "who", "type", "before", "after"]).where(here)
    if everything:
        return rows.subquery()
    # Each undo is followed back to the change at the root of it. An odd number of steps takes that change back.
    undos = select(entries.serial, entries.undoes.label("target"), literal(1).label("steps"))
    walk = undos.where(here, entries.undoes.is_not(None)).cte(recursive=True)
    further = select(walk.c.serial, entries.undoes, walk.c.steps + 1).where(entries.serial == walk.c.target)
    walk = walk.union_all(further.where(entries.undoes.is_not(None)))
    last_is_odd = func.max(walk.c.serial * 2 + walk.c.steps % 2) % 2 == 1
    undone = select(walk.c.target).group_by(walk.c.target).having(last_is_odd)
    return rows.where(entries.undoes.is_(None), entries.serial.not_in(undone)).subquery()


def assignee_rows(card_ids: Select[str]) -> FromClause:
    """Who has those cards: card_id, email, name and person_id. An imported person has no id, and an empty email."""
    members = select(card_assignees.c.card_id, people.c.email, people.c.name, card_assignees.c.person_id).join_from(
        card_assignees, people
    )
    imported = select(imported_assignees.c.card_id, literal(""), SHOWN_NAME, null()).join_from(
        imported_assignees, stand_ins, stand_ins.c.person_id == imported_assignees.c.person_id
    )
    return union_all(
        members.where(card_assignees.c.card_id.in_(card_ids)),
        imported.where(imported_assignees.c.card_id.in_(card_ids)),
    ).subquery()
