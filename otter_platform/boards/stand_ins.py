"""Handing a member the cards that an import assigned to them by name."""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, delete, func, select, update

from otter_platform.boards.card_store import raise_versions
from otter_platform.model import limits
from otter_platform.model.text import shorten
from otter_platform.operations.context import Context
from otter_platform.storage.schema import card_assignees, cards
from otter_platform.storage.schema.imports import imported_assignees, stand_ins

SHOWN_NAME = func.coalesce(func.nullif(stand_ins.c.name, ""), stand_ins.c.email)
_DOMAIN = "imported.invalid"


def person_row(person_id: str, name: str, now: datetime) -> dict[str, Any]:
    """A stand-in's row of `people`, with an address at which nobody can sign in."""
    shown = f"{shorten(name, limits.NAME - 11)} (imported)"
    return {"id": person_id, "email": f"{person_id}@{_DOMAIN}", "name": shown, "created_at": now}


def hand_over_by_email(ctx: Context, person_id: str, email: str) -> None:
    """As someone joins the board."""
    hand_over(ctx, stand_ins.c.email == email, person_id)


def hand_over(ctx: Context, which: ColumnElement[bool], person_id: str | None) -> int:
    """Give these stand-ins' cards to a member, or to nobody. What they wrote stays theirs. Gives how many cards."""
    theirs: ColumnElement[bool] = imported_assignees.c.person_id.in_(select(stand_ins.c.person_id).where(which))
    theirs &= imported_assignees.c.card_id.in_(select(cards.c.id).where(cards.c.board_id == ctx.board.id))
    others = select(func.count()).where(card_assignees.c.card_id == cards.c.id).scalar_subquery()
    found = select(*cards.c["id", "version", "field_versions"], imported_assignees.c.position, others.label("others"))
    held = {row.id: row for row in ctx.conn.execute(found.join_from(imported_assignees, cards).where(theirs))}
    with_room = (card for card in held.values() if person_id and card.others < limits.ASSIGNEES)
    if links := [{"card_id": card.id, "person_id": person_id, "position": card.position} for card in with_room]:
        ctx.conn.execute(ctx.txn.database.insert(card_assignees).on_conflict_do_nothing(), links)
    if held:
        raise_versions(ctx, held.values(), "assignees")
        ctx.conn.execute(delete(imported_assignees).where(theirs))
    ctx.conn.execute(update(stand_ins).where(which, stand_ins.c.board_id == ctx.board.id).values(board_id=None))
    return len(held)
