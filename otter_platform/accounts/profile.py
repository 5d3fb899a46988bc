"""A person's own account."""

from functools import partial
from typing import Annotated

from pydantic import Field
from sqlalchemy import delete, select, update
from typing_extensions import TypedDict

from otter_platform.accounts import letters
from otter_platform.accounts.addresses import check_still_theirs, count_connections
from otter_platform.accounts.links import VERIFY, mail_link
from otter_platform.accounts.mail import VERIFICATION, mail_is_set_up
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model import limits
from otter_platform.model.errors import Conflict, NotFound, TooOften, Unavailable
from otter_platform.model.ids import token_hash
from otter_platform.model.mail import one_line
from otter_platform.model.roles import ANYONE
from otter_platform.operations.context import Context
from otter_platform.storage.schema import account_links, people


class Profile(TypedDict):
    email: str
    name: str
    verified: bool
    has_password: bool
    connections: int


class Sent(TypedDict):
    sent_to: str


@core.operation("GET /api/me/profile", role=ANYONE, in_person=True)
def show_profile(ctx: Context) -> Profile:
    """Your account."""
    row = ctx.conn.execute(select(people).where(people.c.id == ctx.person.id)).one()
    return Profile(
        email=row.email,
        name=row.name,
        verified=row.verified,
        has_password=bool(row.password_hash),
        connections=count_connections(ctx.conn, row.email),
    )


@core.operation("PATCH /api/me/profile", role=ANYONE, in_person=True, irreversible=True)
def edit_profile(ctx: Context, name: Annotated[str, Field(max_length=limits.NAME)]) -> Profile:
    """Change the name that others see. With none, they see your address."""
    ctx.conn.execute(update(people).where(people.c.id == ctx.person.id).values(name=one_line(name)))
    check_still_theirs(ctx.conn, ctx.person)
    return show_profile(ctx)


@core.operation("POST /api/me/verification", role=ANYONE, in_person=True, irreversible=True)
def send_verification(ctx: Context) -> Sent:
    """Mail yourself a link that verifies your address."""
    if ctx.person.verified:
        raise Conflict("Your address is already verified.")
    if not mail_is_set_up(ctx):
        raise Unavailable("This server sends no mail. An admin can verify your address.")
    write = partial(letters.verify_address, ctx.person.email)
    if not mail_link(platform_of(ctx), ctx.conn, VERIFY, write, VERIFICATION, ctx.person.id):
        raise TooOften("Several links have been sent today. Look in your spam folder, or ask an admin to verify you.")
    return Sent(sent_to=ctx.person.email)


@core.operation("POST /api/me/verify", role=ANYONE, in_person=True, irreversible=True)
def verify_address(ctx: Context, token: Annotated[str, Field(max_length=200)]) -> Profile:
    """Verify your address with the token of the link that was mailed to it."""
    # The person must also be signed in. Otherwise, opening the link would verify an account that someone else had made
    # with this address.
    links = account_links.c
    mine = (links.email == ctx.person.email) & (links.purpose == VERIFY.name)
    spent = delete(account_links).where(mine, links.token_hash == token_hash(token), links.expires_at > ctx.now)
    if not ctx.conn.execute(spent).rowcount:
        raise NotFound(
            f"no such link for {ctx.person.email}. It works once, for a day. Send another from your profile."
        )
    ctx.conn.execute(update(people).where(people.c.id == ctx.person.id).values(verified=True))
    return show_profile(ctx)
