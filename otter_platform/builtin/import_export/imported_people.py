"""The people whom an import kept by name, and saying who they are."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import func, select
from typing_extensions import TypedDict

from otter_platform.boards.stand_ins import SHOWN_NAME, hand_over
from otter_platform.host.core import core
from otter_platform.model.errors import NotFound
from otter_platform.model.records import Member
from otter_platform.model.roles import OWNER
from otter_platform.operations.context import Context
from otter_platform.storage.schema import cards
from otter_platform.storage.schema.imports import imported_assignees, stand_ins


class ImportedPerson(TypedDict):
    id: str
    name: str
    email: str | None
    role: str | None
    cards: int


class Matched(TypedDict):
    cards: int


@core.operation("GET /api/boards/{board}/imported-people", role=OWNER, listed=False)
def list_imported_people(ctx: Context) -> list[ImportedPerson]:
    """The people whom an import named, and who are not matched to a member: each with their number of cards."""
    held = select(imported_assignees.c.person_id, func.count().label("cards")).join(cards)
    counts = held.where(cards.c.board_id == ctx.board.id).group_by(imported_assignees.c.person_id).subquery()
    query = select(*stand_ins.c["person_id", "email", "role"], SHOWN_NAME.label("name"), counts.c.cards)
    query = query.outerjoin_from(stand_ins, counts, counts.c.person_id == stand_ins.c.person_id)
    rows = ctx.conn.execute(query.where((stand_ins.c.board_id == ctx.board.id) | (counts.c.cards > 0)))
    found = (
        ImportedPerson(id=row.person_id, name=row.name, email=row.email, role=row.role, cards=row.cards or 0)
        for row in rows
        if row.cards or row.role
    )
    return sorted(found, key=lambda each: (-each["cards"], each["name"]))


@core.operation("POST /api/boards/{board}/imported-people/{id}/match", role=OWNER, listed=False, irreversible=True)
def match_imported_person(
    ctx: Context,
    id: Annotated[str, Field(description="from list_imported_people")],
    member: Annotated[Member | None, Field(description="leave out to take the name off the cards")] = None,
) -> Matched:
    """Assign a member the cards that an import assigned to someone by name."""
    person = next((each for each in list_imported_people(ctx) if each["id"] == id), None)
    if person is None:
        raise NotFound("no such imported person. list_imported_people has their ids.")
    count = hand_over(ctx, stand_ins.c.person_id == id, member.id if member else None)
    action = f"gave {member.email} the imported cards of" if member else "took off the imported cards the name of"
    after = {"name": person["name"], "email": member.email if member else None, "cards": count}
    ctx.record(ctx.board, f"{action} {person['name']}", type="board.edited", after=after, touches=[id], undo=None)
    return Matched(cards=count)
