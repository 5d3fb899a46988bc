"""Getting into the browser: by password, by a one-time link, or by an invitation.

There is no caller yet, so these are not operations. Each gives the token for the sign-in cookie.
"""

from datetime import timedelta
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import Connection, Row, delete, insert, select, update

from otter_platform.accounts.addresses import proven_person
from otter_platform.accounts.passwords import hash_password, is_right
from otter_platform.accounts.throttle import Attempt
from otter_platform.kernel import clock, limits
from otter_platform.kernel.arguments import check_storable, explained
from otter_platform.kernel.context import Context
from otter_platform.kernel.errors import Conflict, NotFound, NotSignedIn
from otter_platform.kernel.fields import Email
from otter_platform.kernel.ids import new_token, token_hash
from otter_platform.kernel.people import ensure_person
from otter_platform.kernel.platform import Platform
from otter_platform.kernel.records import Caller
from otter_platform.kernel.transaction import Transaction
from otter_platform.storage.schema import account_links, invitations, people, sign_ins

SIGN_IN_LIFETIME = timedelta(days=30)
LINK_LIFETIME = timedelta(days=1)


class _Details(BaseModel):
    email: Email
    name: str = Field(max_length=limits.NAME)


def sign_in(platform: Platform, email: str, password: str, client: str) -> str:
    address = _checked(email).email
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
                return _start(conn, row.id)
    raise NotSignedIn("That email and password do not match. An admin can reset a password.")


def sign_out(platform: Platform, token: str) -> None:
    with platform.database.write() as conn:
        conn.execute(delete(sign_ins).where(sign_ins.c.token_hash == token_hash(token)))


def has_admin(conn: Connection) -> bool:
    return conn.scalar(select(people.c.id).where(people.c.is_admin).limit(1)) is not None


def new_account_link(conn: Connection, email: str | None) -> str:
    """The path of a link that sets this address's password and proves it; with no address, makes the first account."""
    token = new_token()
    if email:
        conn.execute(delete(account_links).where(account_links.c.email == email))
    row = {"token_hash": token_hash(token), "email": email, "expires_at": clock.now() + LINK_LIFETIME}
    conn.execute(insert(account_links), row)
    return f"/welcome/{token}"


def open_account_link(conn: Connection, token: str) -> Row[Any]:
    """Its `email` is none if it makes the first account."""
    this_link = account_links.c.token_hash == token_hash(token)
    link = conn.execute(select(account_links).where(this_link, account_links.c.expires_at > clock.now())).first()
    if link is None or (link.email is None and has_admin(conn)):
        raise NotFound("no such link. It works once, for a day. Ask an admin for a new one.")
    return link


def use_account_link(platform: Platform, token: str, *, email: str, name: str, password: str) -> str:
    with platform.database.read() as conn:
        link = open_account_link(conn, token)
    details = _checked(link.email or email, name)
    hashed = hash_password(password)
    with platform.database.write() as conn:
        spent = delete(account_links).where(account_links.c.email.is_not_distinct_from(link.email))
        if link.token_hash not in conn.scalars(spent.returning(account_links.c.token_hash)).all():
            raise NotFound("no such link. It has just been used.")
        person = proven_person(platform.database, conn, details.email)
        is_admin = person.is_admin or link.email is None
        values = {"password_hash": hashed, "name": details.name.strip() or person.name, "is_admin": is_admin}
        conn.execute(update(people).where(people.c.id == person.id).values(values))
        conn.execute(delete(sign_ins).where(sign_ins.c.person_id == person.id))
        return _start(conn, person.id)


def join(platform: Platform, invitation: str, *, email: str, name: str, password: str) -> tuple[str, str]:
    """Make an account and redeem an invitation, both or neither. Gives the cookie's token and the board's id."""
    details = _checked(email, name)
    # Hashing is costly, so it is not done for just anyone who asks.
    with platform.database.read() as conn:
        if not conn.scalar(select(invitations.c.id).where(invitations.c.token_hash == token_hash(invitation))):
            raise NotFound("no such invitation. A link works once. Ask an owner of the board for a new one.")
    hashed = hash_password(password)
    with platform.database.write() as conn:
        person = ensure_person(platform.database, conn, details.email)
        txn = Transaction(platform, Caller(person), conn, writes=True)
        joined = Context(txn, None).call("accept_invitation", token=invitation)
        # The row may be there because an owner added the address. It is free only if nobody can sign in as it.
        free = update(people).where(people.c.id == person.id, ~people.c.verified, people.c.password_hash.is_(None))
        if not conn.execute(free.values(password_hash=hashed, name=details.name.strip())).rowcount:
            raise Conflict(f"{person.email} already has an account. Sign in, then open the link again.", field="email")
        txn.finish()
        return _start(conn, person.id), joined["board_id"]


def _checked(email: str, name: str = "") -> _Details:
    check_storable({"email": email, "name": name})
    try:
        return _Details(email=email, name=name)
    except ValidationError as error:
        raise explained(error) from None


def _start(conn: Connection, person_id: str) -> str:
    token = new_token()
    row = {"token_hash": token_hash(token), "person_id": person_id, "expires_at": clock.now() + SIGN_IN_LIFETIME}
    conn.execute(insert(sign_ins), row)
    return token
