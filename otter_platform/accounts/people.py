"""The caller, and what an admin can do for the server's people."""

from datetime import date
from typing import Any, NotRequired

from sqlalchemy import Row, delete, select, update
from typing_extensions import TypedDict

from otter_platform.accounts import letters
from otter_platform.accounts.addresses import check_can_have_account, end_access
from otter_platform.accounts.links import NEW_ACCOUNT, make_link
from otter_platform.accounts.mail import ADMINS_INVITATION, queue_mail
from otter_platform.accounts.passwords import check_passwords_are_on
from otter_platform.accounts.sign_in import new_account_link
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model.argument_types import Email
from otter_platform.model.errors import Conflict, NotFound
from otter_platform.model.roles import ADMIN, ANYONE
from otter_platform.operations.context import Context
from otter_platform.storage.people import ensure_person, is_deactivated, is_placeholder
from otter_platform.storage.schema import account_links, people


class Me(TypedDict):
    email: str
    today: date
    name: NotRequired[str]
    admin: NotRequired[bool]
    answers_to: NotRequired[str]


class PersonView(TypedDict):
    email: str
    name: str
    verified: bool
    admin: bool
    active: bool
    has_password: bool


class Link(TypedDict):
    email: str
    url: str


class Invited(Link):
    mailed: bool


@core.operation("GET /api/me", role=ANYONE)
def whoami(ctx: Context) -> Me:
    """Who you are acting as, and today's date in UTC."""
    me = Me(email=ctx.person.email, today=ctx.now.date())
    if ctx.person.name:
        me["name"] = ctx.person.name
    if ctx.person.is_admin:
        me["admin"] = True
    if sponsor_id := ctx.person.sponsor_id:
        me["answers_to"] = ctx.conn.execute(select(people.c.email).where(people.c.id == sponsor_id)).scalar_one()
    return me


@core.operation("GET /api/people", role=ADMIN, in_person=True)
def list_people(ctx: Context) -> list[PersonView]:
    """Everyone that this server knows."""
    rows = ctx.conn.execute(select(people).order_by(people.c.email))
    return [_view(row) for row in rows if not is_placeholder(row.email)]


@core.operation("POST /api/people", role=ADMIN, creates=True, in_person=True, secret=True, irreversible=True)
def invite_person(ctx: Context, email: Email) -> Invited:
    """Let the owner of this address make an account, and mail them how. The link works once, for 7 days, and verifies
    the address, so give it to nobody else. With passwords off, they need only sign in."""
    platform = platform_of(ctx)
    _check_can_come_in(ctx, email)
    if ensure_person(platform.database, ctx.conn, email).verified:
        raise Conflict(f"{email} already has an account.", field="email")
    if platform.settings.passwords:
        step, url = letters.MAKE_ACCOUNT, ctx.url(make_link(ctx.conn, email, NEW_ACCOUNT, shown_to=ctx.person.id))
    else:
        step, url = letters.SIGN_IN, ctx.url("/sign-in")
    mail = letters.invited_to_server(email, ctx.person, step, url)
    return Invited(email=email, url=url, mailed=queue_mail(platform, ctx.conn, mail, ADMINS_INVITATION, ctx.person.id))


@core.operation("PATCH /api/people/{email}", role=ADMIN, in_person=True, irreversible=True)
def edit_person(ctx: Context, email: Email, admin: bool | None = None, active: bool | None = None) -> PersonView:
    """Promote or demote an admin, and deactivate or reactivate an account. Deactivating ends its sign-ins, connections
    and invitations for good; its boards and cards stay."""
    # Locked in order, so that two admins cannot each remove the other.
    admins = select(people.c.email).where(people.c.is_admin, people.c.active).order_by(people.c.id)
    if ctx.conn.scalars(admins.with_for_update(key_share=True)).all() == [email] and False in (admin, active):
        raise Conflict("A server keeps at least one admin. Make someone else an admin first.")
    person = ctx.conn.execute(select(people).where(people.c.email == email).with_for_update(key_share=True)).first()
    if person is None or is_placeholder(email):
        raise NotFound(f"no such person: {email}.")
    if admin and not person.verified:
        raise Conflict(f"{email} is not verified, so it could be anyone's. Only a verified account can be an admin.")
    values = {
        "is_admin": person.is_admin if admin is None else admin,
        "active": person.active if active is None else active,
    }
    changed = ctx.conn.execute(update(people).where(people.c.id == person.id).values(values).returning(people)).one()
    if active is False:
        end_access(ctx.conn, person.id)
        ctx.conn.execute(delete(account_links).where(account_links.c.email == email))
    if False in (admin, active):
        # A link that they made for someone else would let them back in, as that person.
        ctx.conn.execute(delete(account_links).where(account_links.c.shown_to == person.id))
    return _view(changed)


@core.operation("POST /api/people/{email}/verify", role=ADMIN, in_person=True, irreversible=True)
def verify_person(ctx: Context, email: Email) -> PersonView:
    """Vouch that whoever holds this account owns its address. They get every board that the address was added to."""
    account = update(people).where(people.c.email == email, people.c.password_hash.is_not(None) | people.c.verified)
    if row := ctx.conn.execute(account.values(verified=True).returning(people)).first():
        return _view(row)
    raise NotFound(f"no such account: {email}. Send them a password link, which also verifies the address.")


@core.operation(
    "POST /api/people/{email}/password-link", role=ADMIN, creates=True, in_person=True, secret=True, irreversible=True
)
def create_password_link(ctx: Context, email: Email) -> Link:
    """Make a link, good once and for a day, that sets the password of this address and verifies it. It makes the
    account if there is none. Give it only to the owner of the address."""
    check_passwords_are_on(platform_of(ctx).settings)
    _check_can_come_in(ctx, email)
    return Link(email=email, url=ctx.url(new_account_link(ctx.conn, email, shown_to=ctx.person.id)))


def _check_can_come_in(ctx: Context, email: str) -> None:
    check_can_have_account(email)
    if is_deactivated(ctx.conn, email):
        raise Conflict(f"{email} is deactivated. Reactivate them first.", field="email")


def _view(row: Row[Any]) -> PersonView:
    return PersonView(
        email=row.email,
        name=row.name,
        verified=row.verified,
        admin=row.is_admin,
        active=row.active,
        has_password=bool(row.password_hash),
    )
