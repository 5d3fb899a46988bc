"""Invitation links. One grants one board, once, to whoever redeems it, and proves nothing about an address."""

from datetime import datetime, timedelta
from typing import Annotated, Any, NotRequired

from pydantic import Field
from sqlalchemy import Connection, Row, delete, insert, select, update
from typing_extensions import TypedDict

from otter_platform.accounts import letters
from otter_platform.accounts.mail import INVITATION, queue_mail
from otter_platform.boards.cards import Gone
from otter_platform.boards.members import add_membership, member_at, membership_of
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model import clock
from otter_platform.model.argument_types import Email, Unset
from otter_platform.model.errors import Conflict, NotFound
from otter_platform.model.ids import new_id, new_token, token_hash
from otter_platform.model.records import Member
from otter_platform.model.roles import ANYONE, OWNER, Role, RoleName
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.storage.schema import boards, invitations, members, people

LIFETIME = timedelta(days=7)
Token = Annotated[str, Field(max_length=200)]


class InvitationView(TypedDict):
    id: str
    role: str
    email: str | None
    expires_at: datetime
    url: NotRequired[str]
    mailed: NotRequired[bool]


class Joined(TypedDict):
    board_id: str
    url: str


@core.operation(
    "POST /api/boards/{board}/invitations", role=OWNER, creates=True, in_person=True, secret=True, irreversible=True
)
def create_invitation(
    ctx: Context, role: RoleName = "member", email: Email | Unset | None = Unset.UNSET
) -> InvitationView:
    """Make a link that lets one person join this board within 7 days. It is shown once. With an email, it is also
    mailed there if the server sends mail, and can hand over the place and cards of that member if they are waiting."""
    token = new_token()
    address = email if isinstance(email, str) else None
    view = InvitationView(id=new_id("i"), role=role, email=address, expires_at=ctx.now + LIFETIME)
    secret = {"token_hash": token_hash(token), "board_id": ctx.board.id, "invited_by": ctx.person.id}
    ctx.conn.execute(insert(invitations), {**view, **secret})
    ctx.record(ctx.board, f"made an invitation link with the role {role}", type="invitation.made", undo=None)
    view["url"] = ctx.url(f"/join/{token}")
    if address:
        mail = letters.invited_to_board(address, ctx.person, ctx.board, role, view["url"])
        view["mailed"] = queue_mail(platform_of(ctx), ctx.conn, mail, INVITATION, ctx.person.id)
    return view


@core.operation("GET /api/boards/{board}/invitations", role=OWNER, in_person=True)
def list_invitations(ctx: Context) -> list[InvitationView]:
    """The invitation links that can still be used."""
    query = select(invitations).where(invitations.c.board_id == ctx.board.id, invitations.c.expires_at > ctx.now)
    rows = ctx.conn.execute(query.order_by(invitations.c.expires_at))
    return [InvitationView(id=row.id, role=row.role, email=row.email, expires_at=row.expires_at) for row in rows]


@core.operation(
    "DELETE /api/boards/{board}/invitations/{id}", role=OWNER, in_person=True, irreversible=True, vetoable=False
)
def revoke_invitation(ctx: Context, id: str) -> Gone:
    """Make an invitation link stop working."""
    this_one = delete(invitations).where(invitations.c.board_id == ctx.board.id, invitations.c.id == id)
    if not ctx.conn.execute(this_one).rowcount:
        raise NotFound("no such invitation. It may have been used already.")
    ctx.record(ctx.board, "revoked an invitation link", type="invitation.revoked", undo=None)
    return Gone(id=id, deleted=True)


@core.operation("POST /api/invitations/accept", role=ANYONE, in_person=True)
def accept_invitation(ctx: Context, token: Token) -> Joined:
    """Join the board that an invitation link is for."""
    ctx = ctx.on(ctx.txn.enter(open_invitation(ctx.conn, token).board_id, needs_membership=False))
    invitation = open_invitation(ctx.conn, token)  # checked again, now that the board is locked
    joined = Joined(board_id=ctx.board.id, url=ctx.url(f"/boards/{ctx.board.id}"))
    member = member_at(ctx, ctx.person.email)
    if member and not member.waiting:
        if not member.role.covers(Role(invitation.role)):
            _promote(ctx, member, invitation)
        return joined  # a link that gave them nothing stays good for the person it was meant for
    if member is None:
        member = add_membership(ctx, ctx.person.id, ctx.person.email, Role(invitation.role), by_address=False)
    elif invitation.email == member.email:
        ctx.conn.execute(
            update(members).where(membership_of(ctx, member.id)).values(by_address=False, role=invitation.role)
        )
    else:
        raise Conflict(
            f"A place on this board is kept for {member.email}, and this link was not made for it. "
            "Ask an owner for that address's own link."
        )
    ctx.conn.execute(delete(invitations).where(invitations.c.id == invitation.id))
    ctx.record(
        member,
        f"joined as {invitation.role}, invited by {invitation.invited_by_email}",
        type="member.added",
        after={"email": member.email, "role": invitation.role},
        undo=call("remove_member", email=member),
    )
    return joined


def _promote(ctx: Context, member: Member, invitation: Row[Any]) -> None:
    ctx.conn.execute(update(members).where(membership_of(ctx, member.id)).values(role=invitation.role))
    ctx.conn.execute(delete(invitations).where(invitations.c.id == invitation.id))
    ctx.record(
        member,
        f"went from {member.role} to {invitation.role}, invited by {invitation.invited_by_email}",
        type="member.changed",
        before={"email": member.email, "role": member.role},
        after={"email": member.email, "role": invitation.role},
        undo=call("change_role", email=member, role=member.role),
    )


def open_invitation(conn: Connection, token: str) -> Row[Any]:
    """What a link offers: its board's title, role and email, and who made it. Holding the link is the permission."""
    query = (
        select(invitations, boards.c.title.label("board_title"), people.c.email.label("invited_by_email"))
        .add_columns(people.c.name.label("invited_by_name"))
        .select_from(invitations.join(boards).join(people))
        .where(invitations.c.token_hash == token_hash(token), invitations.c.expires_at > clock.now())
    )
    if row := conn.execute(query).first():
        return row
    raise NotFound("no such invitation. A link works once, for 7 days. Ask an owner of the board for a new one.")
