"""Who is on a board, and in what role."""

from dataclasses import replace
from typing import Annotated, NotRequired

from pydantic import Field
from sqlalchemy import ColumnElement, delete, insert, update
from typing_extensions import TypedDict

from otter_platform.boards.stand_ins import hand_over_by_email
from otter_platform.boards.untagging import takes_several_batches, untag_cards
from otter_platform.boards.welcome import welcome
from otter_platform.host.core import core
from otter_platform.model.argument_types import Email
from otter_platform.model.errors import BadInput, Conflict
from otter_platform.model.records import Member, is_agent_address
from otter_platform.model.roles import MEMBER, OWNER, VIEWER, Role, RoleName
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import find_member, members_of
from otter_platform.storage.people import ensure_person
from otter_platform.storage.schema import connections, invitations, members

MemberArgument = Annotated[Member, Field(alias="email")]
_POWERS = {
    "viewer": "a viewer, who can read everything on it",
    "member": "a member, who can read and change its lists and cards",
    "owner": "an owner, who can also add and remove people, and delete the board",
}


class MemberView(TypedDict):
    email: str
    role: str
    name: NotRequired[str]
    waiting: NotRequired[bool]
    unverified: NotRequired[bool]
    deactivated: NotRequired[bool]
    agent: NotRequired[bool]


class Removed(TypedDict):
    email: str
    removed: bool


@core.operation("GET /api/boards/{board}/members", role=VIEWER, listed=False)
def list_members(ctx: Context) -> list[MemberView]:
    """A board's people and their roles. `waiting` marks one who has no access until their address is verified, and
    `unverified` one who joined by a link and typed that address."""
    return [_view(member) for member in members_of(ctx.conn, ctx.board.id)]


def _adding(ctx: Context, email: str, role: str | None) -> str | None:
    if member := member_at(ctx, email):
        return _raising(member, role) if role else None
    return f"Add {email} to the board as {_POWERS[role or 'member']}."


def _raising(member: Member, role: str) -> str | None:
    return None if member.role.covers(Role(role)) else f"Make {member.email} {_POWERS[role]}."


@core.operation("POST /api/boards/{board}/members", role=OWNER, creates=True, confirm=_adding, gives_access=True)
def add_member(
    ctx: Context,
    email: Email,
    role: Annotated[RoleName | None, Field(description="by default member")] = None,
    only_if_new: bool = False,
) -> MemberView:
    """Add a person to a board, or change their role. They need not have signed in yet. A viewer reads, a member
    changes cards and lists, and an owner also manages people and settings."""
    if member := member_at(ctx, email):
        if only_if_new:
            raise Conflict(f"{email} is already on this board, with the role {member.role}. Nothing was changed.")
        if not (member.verified or member.waiting) and not member.role.covers(Role(role or "member")):
            # This member typed the address without proving it, so they may not be the person whom the owner wants to
            # promote.
            raise Conflict(
                f"Someone has joined by a link as {email}, and that address is not verified. "
                "If you know that it is them, change that member's role (change_role). If not, remove them."
            )
        return change_role(ctx, member, role) if role else _view(member)
    if is_agent_address(email):
        raise BadInput("email: an agent belongs to the board that it was made on. Add a new agent.", field="email")
    person = ensure_person(ctx.txn.database, ctx.conn, email)
    member = add_membership(ctx, person.id, email, Role(role or "member"), by_address=True)
    after = {"email": email, "role": member.role}
    undo = call(remove_member, email=email)
    ctx.record(member, f"added {email} as {member.role}", type="member.added", after=after, undo=undo)
    welcome(ctx, member)
    return _view(member)


@core.operation(
    "PATCH /api/boards/{board}/members/{email}",
    role=OWNER,
    confirm=_raising,
    gives_access=True,
    listed=False,
    vetoable=False,
)
def change_role(ctx: Context, member: MemberArgument, role: RoleName) -> MemberView:
    """Change a member's role."""
    if role != member.role:
        _step_down(ctx, member)
        _check_agent_may_be(ctx, member, Role(role))
        for agent in _agents_of(ctx, member) if Role(role) is VIEWER else ():
            change_role(ctx, agent, role)
        ctx.conn.execute(update(members).where(membership_of(ctx, member.id)).values(role=role))
        ctx.record(
            member,
            f"changed the role of {member.email} from {member.role} to {role}",
            type="member.changed",
            before={"email": member.email, "role": member.role},
            after={"email": member.email, "role": role},
            undo=call(change_role, email=member, role=member.role),
        )
    return _view(replace(member, role=Role(role)))


@core.operation(
    "DELETE /api/boards/{board}/members/{email}",
    role=OWNER,
    or_self="email",
    vetoable=False,
    on_archived=True,
    listed=False,
)
def remove_member(ctx: Context, member: MemberArgument) -> Removed:
    """Remove a person from a board, and from its cards. Anyone can leave a board by removing "me"."""
    _step_down(ctx, member)
    if member.id != ctx.person.id and takes_several_batches(ctx, "assignees", member.id):
        # They stay on the board until their last card is done, and must not change anything meanwhile.
        change_role(ctx, member, "viewer")
        member = replace(member, role=VIEWER)
    untag_cards(ctx, "assignees", member.id)
    while agents := _agents_of(ctx, member):
        remove_member(ctx, agents[0])
    if ctx.txn.has_paused:
        member = find_member(ctx.txn, ctx.board.id, member.email)
        _step_down(ctx, member)
    ctx.conn.execute(delete(members).where(membership_of(ctx, member.id)))
    if member.sponsor_id:
        ctx.conn.execute(delete(connections).where(connections.c.person_id == member.id))
    # A link that was made for them must not let them back in.
    here = invitations.c.board_id == ctx.board.id
    ctx.conn.execute(delete(invitations).where(here, invitations.c.email == member.email))
    ctx.record(
        member,
        "left the board" if member.id == ctx.person.id else f"removed {member.email} from the board",
        type="member.removed",
        before={"email": member.email, "role": member.role},
        undo=None if member.sponsor_id else call(add_member, email=member.email, role=member.role),
    )
    return Removed(email=member.email, removed=True)


def add_membership(ctx: Context, person_id: str, email: str, role: Role, *, by_address: bool) -> Member:
    row = {"board_id": ctx.board.id, "person_id": person_id, "role": role.value}
    ctx.conn.execute(insert(members), {**row, "by_address": by_address, "created_at": ctx.now})
    hand_over_by_email(ctx, person_id, email)
    member = member_at(ctx, email)
    assert member is not None
    return member


def member_at(ctx: Context, email: str) -> Member | None:
    return next((member for member in members_of(ctx.conn, ctx.board.id) if member.email == email), None)


def membership_of(ctx: Context, person_id: str) -> ColumnElement[bool]:
    return (members.c.board_id == ctx.board.id) & (members.c.person_id == person_id)


def _step_down(ctx: Context, member: Member) -> None:
    """An owner may stop being one only if another can take over, and their open invitations end with it."""
    if member.role is not OWNER:
        return
    others = [each for each in members_of(ctx.conn, ctx.board.id) if each.role is OWNER and each.id != member.id]
    others = [each for each in others if each.active]
    if all(each.waiting for each in others):
        why = f" {others[0].email} does not count until they have signed in." if others else ""
        raise Conflict(f"A board keeps at least one owner. Make someone else an owner first.{why}")
    here = invitations.c.board_id == ctx.board.id
    ctx.conn.execute(delete(invitations).where(here, invitations.c.invited_by == member.id))


def _agents_of(ctx: Context, sponsor: Member) -> list[Member]:
    return [each for each in ctx.members() if each.sponsor_id == sponsor.id]


def _check_agent_may_be(ctx: Context, member: Member, role: Role) -> None:
    sponsor = next((each for each in ctx.members() if each.id == member.sponsor_id), None)
    if sponsor and not (MEMBER.covers(role) and sponsor.role.covers(role)):
        raise Conflict("An agent is at most a member, and never more than the person who answers for it.", field="role")


def _view(member: Member) -> MemberView:
    view = MemberView(email=member.email, role=member.role.value)
    if member.name:
        view["name"] = member.name
    if member.waiting:
        view["waiting"] = True
    elif not member.verified:
        view["unverified"] = True
    if not member.active:
        view["deactivated"] = True
    if member.sponsor_id:
        view["agent"] = True
    return view
