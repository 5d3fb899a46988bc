"""Getting into the browser: by password, by a one-time link, or by an invitation.

There is no caller yet, so these are not operations. Each gives the token for the sign-in cookie.
"""

from datetime import timedelta
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import Connection, Row, delete, insert, select, update

from otter_platform.accounts.addresses import check_can_have_account, close_connections, end_sign_ins, proven_person
from otter_platform.accounts.links import NEW_ACCOUNT, SET_PASSWORD, VERIFY, make_link
from otter_platform.accounts.passwords import check_passwords_are_on, hash_password, is_right
from otter_platform.accounts.throttle import Attempt
from otter_platform.host.platform import Platform
from otter_platform.model import clock, limits
from otter_platform.model.argument_types import Email
from otter_platform.model.errors import Conflict, NotFound, NotSignedIn
from otter_platform.model.ids import new_token, token_hash
from otter_platform.model.mail import one_line
from otter_platform.model.records import Caller, Person
from otter_platform.operations.validation import check_storable, explained
from otter_platform.storage.people import DEACTIVATED, ensure_person, find_person
from otter_platform.storage.schema import account_links, invitations, people, sign_ins

SIGN_IN_LIFETIME = timedelta(days=30)


class Details(BaseModel):
    email: Email
    name: str = Field(max_length=limits.NAME)


def sign_in(platform: Platform, email: str, password: str, client: str) -> str:
    check_passwords_are_on(platform.settings)
    address = checked_details(email).email
    attempt = Attempt(platform.database, address, client)
    attempt.begin()
    account = select(people.c.id, people.c.password_hash).where(people.c.email == address)
    with platform.database.read() as conn:
        row = conn.execute(account).first()
    if is_right(password, row.password_hash if row else None) and row:
        attempt.succeed()
        with platform.database.write() as conn:
            # The password may have been reset, or the address proved by someone else, while it was being checked.
            if conn.execute(account.with_for_update(read=True)).first() == row:
                return start_sign_in(conn, row.id)
    raise NotSignedIn("That email and password do not match.")


def sign_out(platform: Platform, token: str) -> None:
    with platform.database.write() as conn:
        conn.execute(delete(sign_ins).where(sign_ins.c.token_hash == token_hash(token)))


def has_admin(conn: Connection) -> bool:
    return conn.scalar(select(people.c.id).where(people.c.is_admin).limit(1)) is not None


def has_password(conn: Connection, email: str) -> bool:
    return conn.scalar(select(people.c.password_hash).where(people.c.email == email)) is not None


def new_account_link(conn: Connection, email: str | None, *, shown_to: str | None = None) -> str:
    """The path of a link that sets this address's password and proves it; with no address, makes the first account."""
    if email:
        conn.execute(delete(account_links).where(account_links.c.email == email))
    return make_link(conn, email, SET_PASSWORD, shown_to=shown_to)


def open_account_link(conn: Connection, token: str) -> Row[Any]:
    """Look up a valid account link, or raise NotFound. Its `email` is None if it is for the server's first account."""
    this_link = (account_links.c.token_hash == token_hash(token)) & (account_links.c.purpose != VERIFY.name)
    link = conn.execute(select(account_links).where(this_link, account_links.c.expires_at > clock.now())).first()
    if link is None or (link.email is None and has_admin(conn)):
        raise NotFound("no such link. It has been used, or has expired. Ask for a new one.")
    if link.purpose == NEW_ACCOUNT.name and (person := find_person(conn, link.email)) and person.verified:
        raise NotFound(f"no such link any more: {link.email} has an account. Sign in.")
    return link


def spend_link(conn: Connection, link: Row[Any]) -> None:
    """Use up a link, and cancel every other link for the same address."""
    spent = delete(account_links).where(account_links.c.email.is_not_distinct_from(link.email))
    if link.token_hash not in conn.scalars(spent.returning(account_links.c.token_hash)).all():
        raise NotFound("no such link. It has just been used.")


def use_account_link(
    platform: Platform, token: str, *, email: str, name: str, password: str, closing_connections: bool = False
) -> str:
    check_passwords_are_on(platform.settings)
    with platform.database.read() as conn:
        link = open_account_link(conn, token)
    details = checked_details(link.email or email, name)
    hashed = hash_password(password)
    with platform.database.write() as conn:
        spend_link(conn, link)
        person = proven_person(platform.database, conn, details.email)
        is_admin = person.is_admin or link.email is None
        values = {"password_hash": hashed, "name": details.name or person.name, "is_admin": is_admin}
        conn.execute(update(people).where(people.c.id == person.id).values(values))
        end_sign_ins(conn, person.id)
        if closing_connections:
            close_connections(conn, person.id)
        return start_sign_in(conn, person.id)


def join(platform: Platform, invitation: str, *, email: str, name: str, password: str) -> tuple[str, str]:
    """Make an account and redeem an invitation, both or neither. Gives the cookie's token and the board's id."""
    check_passwords_are_on(platform.settings)
    details = checked_details(email, name)
    check_can_have_account(details.email)
    # Hashing is costly, so it is not done for just anyone who asks.
    with platform.database.read() as conn:
        if not conn.scalar(select(invitations.c.id).where(invitations.c.token_hash == token_hash(invitation))):
            raise NotFound("no such invitation. A link works once. Ask an owner of the board for a new one.")
    hashed = hash_password(password)
    with platform.database.write() as conn:
        person = ensure_person(platform.database, conn, details.email)
        board_id = redeem(platform, conn, person, invitation)
        # The row may be there because an owner added the address. It is free only if nobody can sign in as it.
        free = update(people).where(people.c.id == person.id, ~people.c.verified, people.c.password_hash.is_(None))
        if not conn.execute(free.values(password_hash=hashed, name=details.name)).rowcount:
            raise Conflict(f"{person.email} already has an account. Sign in, then open the link again.", field="email")
        return start_sign_in(conn, person.id), board_id


def redeem(platform: Platform, conn: Connection, person: Person, invitation: str) -> str:
    """Gives the id of the board that they have joined."""
    with platform.dispatcher.within(conn, Caller(person), writes=True) as ctx:
        return str(ctx.call("accept_invitation", token=invitation)["board_id"])


def checked_details(email: str, name: str = "") -> Details:
    check_storable({"email": email, "name": name})
    try:
        return Details(email=email, name=one_line(name))
    except ValidationError as error:
        raise explained(error) from None


def start_sign_in(conn: Connection, person_id: str) -> str:
    if not conn.scalar(select(people.c.active).where(people.c.id == person_id).with_for_update(read=True)):
        raise NotSignedIn(DEACTIVATED)
    token = new_token()
    row = {"token_hash": token_hash(token), "person_id": person_id, "expires_at": clock.now() + SIGN_IN_LIFETIME}
    conn.execute(insert(sign_ins), row)
    return token
