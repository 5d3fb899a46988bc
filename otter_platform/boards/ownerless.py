"""Boards that nobody can manage any more. These are the only ones that an admin can give to someone."""

from sqlalchemy import exists, select, update
from typing_extensions import TypedDict

from otter_platform.boards.members import add_membership, member_at, membership_of
from otter_platform.host.core import core
from otter_platform.model.argument_types import Email
from otter_platform.model.errors import Conflict, NotFound
from otter_platform.model.roles import ADMIN, OWNER
from otter_platform.operations.context import Context
from otter_platform.storage.people import CAN_COME_IN, find_person
from otter_platform.storage.schema import boards, members, people

_HERE = members.c.board_id == boards.c.id
_HAS_ACCESS = CAN_COME_IN & (people.c.verified | ~members.c.by_address)
_OWNERLESS = select(boards.c.id, boards.c.title).where(
    exists().where(_HERE),  # a board that is still being imported has no members
    ~exists().where(_HERE, members.c.person_id == people.c.id, members.c.role == OWNER.value, _HAS_ACCESS),
)


class OwnerlessBoard(TypedDict):
    id: str
    title: str
    former_owners: list[str]
    members: list[str]


class NewOwner(TypedDict):
    board_id: str
    owner: str


@core.operation("GET /api/ownerless-boards", role=ADMIN, in_person=True)
def list_ownerless_boards(ctx: Context) -> list[OwnerlessBoard]:
    """The boards whose owners are all deactivated, and who is still on each."""
    memberships = select(people.c.email, members.c.role, _HAS_ACCESS.label("has_access")).join_from(members, people)
    found = []
    for board in ctx.conn.execute(_OWNERLESS.order_by(boards.c.title)).all():
        rows = ctx.conn.execute(memberships.where(members.c.board_id == board.id).order_by(people.c.email)).all()
        former, present = [r.email for r in rows if r.role == OWNER.value], [r.email for r in rows if r.has_access]
        found.append(OwnerlessBoard(id=board.id, title=board.title, former_owners=former, members=present))
    return found


@core.operation("POST /api/ownerless-boards/{id}/owner", role=ADMIN, in_person=True, irreversible=True, vetoable=False)
def appoint_owner(ctx: Context, id: str, email: Email) -> NewOwner:
    """Give a board whose owners are all deactivated a new one. The board's history says who did."""
    ctx.txn.database.lock_board(ctx.conn, id)
    if ctx.conn.scalar(_OWNERLESS.where(boards.c.id == id)) is None:
        raise NotFound("no such board without an owner. While a board has an active owner, only they can name another.")
    ctx = ctx.on(ctx.txn.enter(id, needs_membership=False))
    person, member = find_person(ctx.conn, email), member_at(ctx, email)
    can_come_in = ctx.conn.scalar(select(CAN_COME_IN).where(people.c.email == email))
    if person is None or not can_come_in or not (person.verified or (member and not member.waiting)):
        raise Conflict(f"{email} is not an active member of the board, or an active, verified account.", field="email")
    if member:
        ctx.conn.execute(update(members).where(membership_of(ctx, member.id)).values(role=OWNER.value))
    ctx.record(
        member or add_membership(ctx, person.id, email, OWNER, by_address=True),
        f"made {email} an owner, as an admin of the server, because the board had no active owner",
        type="member.changed" if member else "member.added",
        before={"email": email, "role": member.role} if member else None,
        after={"email": email, "role": OWNER},
        undo=None,
    )
    return NewOwner(board_id=id, owner=email)
