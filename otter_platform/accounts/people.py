"""The caller, and what an admin can do for the server's people."""

from datetime import date
from typing import NotRequired

from sqlalchemy import select, update
from typing_extensions import TypedDict

from otter_platform.accounts.sign_in import new_account_link
from otter_platform.kernel.context import Context
from otter_platform.kernel.core import core
from otter_platform.kernel.errors import NotFound
from otter_platform.kernel.fields import Email
from otter_platform.kernel.roles import ADMIN, ANYONE
from otter_platform.storage.schema import people


class Me(TypedDict):
    email: str
    today: date
    name: NotRequired[str]
    admin: NotRequired[bool]


class PersonView(TypedDict):
    email: str
    name: str
    verified: bool
    admin: bool
    has_password: bool


class Link(TypedDict):
    email: str
    url: str


@core.operation("GET /api/me", role=ANYONE)
def whoami(ctx: Context) -> Me:
    """Who you are acting as, and today's date in UTC."""
    me = Me(email=ctx.person.email, today=ctx.now.date())
    if ctx.person.name:
        me["name"] = ctx.person.name
    if ctx.person.is_admin:
        me["admin"] = True
    return me


@core.operation("GET /api/people", role=ADMIN, in_person=True)
def list_people(ctx: Context) -> list[PersonView]:
    """Everyone that this server knows."""
    return [
        PersonView(
            email=row.email,
            name=row.name,
            verified=row.verified,
            admin=row.is_admin,
            has_password=bool(row.password_hash),
        )
        for row in ctx.conn.execute(select(people).order_by(people.c.email))
    ]


@core.operation("POST /api/people/{email}/verify", role=ADMIN, in_person=True, irreversible=True)
def verify_person(ctx: Context, email: Email) -> PersonView:
    """Vouch that whoever holds this account owns its address. They get every board that the address was added to."""
    account = update(people).where(people.c.email == email, people.c.password_hash.is_not(None) | people.c.verified)
    if not ctx.conn.execute(account.values(verified=True)).rowcount:
        raise NotFound(f"no such account: {email}. Send them a password link, which also verifies the address.")
    return next(person for person in list_people(ctx) if person["email"] == email)


@core.operation(
    "POST /api/people/{email}/password-link", role=ADMIN, creates=True, in_person=True, secret=True, irreversible=True
)
def create_password_link(ctx: Context, email: Email) -> Link:
    """Make a link, good once and for a day, that sets the password of this address and verifies it. It makes the
    account if there is none. Give it only to the owner of the address."""
    return Link(email=email, url=ctx.url(new_account_link(ctx.conn, email)))
