"""The people whom an import kept by name, and saying who they are."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import Select, delete, func, insert, select, update
from typing_extensions import TypedDict

from otter_platform.boards.card_store import raise_versions
from otter_platform.boards.stand_ins import SHOWN_NAME, hand_over, person_row
from otter_platform.builtin.import_export import limits
from otter_platform.host.core import core
from otter_platform.model.argument_types import Email
from otter_platform.model.errors import NotFound
from otter_platform.model.ids import new_id
from otter_platform.model.records import Member
from otter_platform.model.roles import OWNER, RoleName
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.storage.among import among, unindexed
from otter_platform.storage.people import find_person
from otter_platform.storage.schema import card_assignees, cards, people
from otter_platform.storage.schema.imports import imported_assignees, stand_ins

_AT_ONCE = 1_000
CardIds = Annotated[list[str], Field(max_length=limits.CARDS)]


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


@core.operation("POST /api/boards/{board}/imported-people/{id}/match", role=OWNER, listed=False)
def match_imported_person(
    ctx: Context,
    id: Annotated[str, Field(description="from list_imported_people")],
    member: Annotated[Member | None, Field(description="leave out to take the name off the cards")] = None,
) -> Matched:
    """Assign a member the cards that an import assigned to someone by name."""
    person = next((each for each in list_imported_people(ctx) if each["id"] == id), None)
    if person is None:
        raise NotFound("no such imported person. list_imported_people has their ids.")
    held = (
        select(imported_assignees.c.card_id)
        .join(cards)
        .where(cards.c.board_id == ctx.board.id, imported_assignees.c.person_id == id)
    )
    undo = call(
        unmatch_imported_person,
        id=id,
        name=person["name"],
        email=person["email"],
        role=person["role"],
        card_ids=list(ctx.conn.scalars(held)),
        member_email=member and member.email,
        already_theirs=list(ctx.conn.scalars(_assigned(member.id).where(card_assignees.c.card_id.in_(held))))
        if member
        else [],
    )
    count = hand_over(ctx, stand_ins.c.person_id == id, member.id if member else None)
    action = f"gave {member.email} the imported cards of" if member else "took off the imported cards the name of"
    after = {"name": person["name"], "email": member.email if member else None, "cards": count}
    ctx.record(ctx.board, f"{action} {person['name']}", type="board.edited", after=after, touches=[id], undo=undo)
    return Matched(cards=count)


@core.operation("POST /api/boards/{board}/imported-people/{id}/unmatch", role=OWNER, listed=False, yields=True)
def unmatch_imported_person(
    ctx: Context,
    id: str,
    name: Annotated[str, Field(min_length=1, max_length=254)],
    card_ids: CardIds,
    email: Email | None = None,
    role: RoleName | None = None,
    member_email: Annotated[Email | None, Field(description="who got the cards")] = None,
    already_theirs: Annotated[CardIds | None, Field(description="the cards that this member keeps")] = None,
) -> Matched:
    """Put an imported person's name back on cards, in place of the member's. This is how undo reverses a match."""
    person_id = _stand_in_again(ctx, id, name, email, role)
    member = find_person(ctx.conn, member_email) if member_email else None
    kept, count = set(already_theirs or ()), 0
    for start in range(0, len(card_ids), _AT_ONCE):
        wanted = (cards.c.board_id == ctx.board.id) & cards.c.id.in_(card_ids[start : start + _AT_ONCE])
        found = ctx.conn.execute(select(*cards.c["id", "version", "field_versions"]).where(wanted)).all()
        if not found:
            continue
        links = [{"card_id": card.id, "person_id": person_id, "position": 0} for card in found]
        ctx.conn.execute(ctx.txn.database.insert(imported_assignees).on_conflict_do_nothing(), links)
        if member:
            given = among(card_assignees.c.card_id, values=[card.id for card in found if card.id not in kept])
            ctx.conn.execute(delete(card_assignees).where(given, unindexed(card_assignees.c.person_id) == member.id))
        raise_versions(ctx, found, "assignees")
        count += len(found)
    undo = call(match_imported_person, id=person_id, member=member_email)
    after = {"name": name, "email": None, "cards": count}
    ctx.record(
        ctx.board,
        f"put the name of {name} back on the imported cards",
        type="board.edited",
        after=after,
        touches=[id],
        undo=undo,
    )
    return Matched(cards=count)


def _assigned(person_id: str) -> Select[str]:
    return select(card_assignees.c.card_id).where(card_assignees.c.person_id == person_id)


def _stand_in_again(ctx: Context, person_id: str, name: str, email: str | None, role: str | None) -> str:
    """The same stand-in, or a new one if that has been erased since the match."""
    is_free = stand_ins.c.board_id.is_(None) | (stand_ins.c.board_id == ctx.board.id)
    same = update(stand_ins).where(stand_ins.c.person_id == person_id, SHOWN_NAME.in_([name]), is_free)
    if ctx.conn.execute(same.values(board_id=ctx.board.id)).rowcount:
        return person_id
    person_id = new_id("p")
    ctx.conn.execute(insert(people), person_row(person_id, name, ctx.now))
    row = {"person_id": person_id, "board_id": ctx.board.id, "name": name, "email": email, "role": role}
    ctx.conn.execute(insert(stand_ins), row)
    return person_id
