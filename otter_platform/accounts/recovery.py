"""Replacing a password that is forgotten, or known. Checking one is too slow for an operation, which holds a lock."""

from functools import partial

from sqlalchemy import delete, select, update

from otter_platform.accounts import letters
from otter_platform.accounts.addresses import close_connections, end_sign_ins
from otter_platform.accounts.links import FORGOT_PASSWORD, mail_link
from otter_platform.accounts.mail import PASSWORD_LINK, can_send_mail
from otter_platform.accounts.passwords import check_passwords_are_on, hash_password, is_right
from otter_platform.accounts.sign_in import checked_details, start_sign_in
from otter_platform.accounts.throttle import Attempt
from otter_platform.host.platform import Platform
from otter_platform.model.errors import BadInput, Forbidden, Unavailable
from otter_platform.model.ids import token_hash
from otter_platform.model.records import Caller
from otter_platform.storage.people import find_person
from otter_platform.storage.schema import account_links, people


def check_can_mail_links(platform: Platform) -> None:
    check_passwords_are_on(platform.settings)
    if not can_send_mail(platform):
        raise Unavailable("This server sends no mail. An admin can give you a link that sets a new password.")


def forgot_password(platform: Platform, email: str, client: str) -> None:
    """Mail a password link. The caller cannot tell whether the address has an account, or has reached its limit."""
    check_can_mail_links(platform)
    address = checked_details(email).email
    # Rate-limit requests, so that nobody can try a list of addresses. This write happens for every address, so the
    # timing does not reveal which have accounts.
    Attempt(platform.database, f"forgot {address}", f"forgot {client}", what="requests for a link").begin()
    with platform.database.write() as conn:
        if find_person(conn, address):
            write = partial(letters.forgot_password, address)
            mail_link(platform, conn, FORGOT_PASSWORD, write, PASSWORD_LINK, token_hash(client))


def change_password(
    platform: Platform, caller: Caller, *, current: str, new: str, client: str, closing_connections: bool
) -> str:
    """Ends every sign-in, and gives the token of a new one."""
    check_passwords_are_on(platform.settings)
    if not caller.in_person:
        raise Forbidden("A password is changed by a person signed in to the browser. A token cannot.")
    person, hashed = caller.person, hash_password(new)
    attempt = Attempt(platform.database, person.email, client)
    attempt.begin()
    with platform.database.read() as conn:
        stored = conn.scalar(select(people.c.password_hash).where(people.c.id == person.id))
    if is_right(current, stored):
        attempt.succeed()
        with platform.database.write() as conn:
            unchanged = update(people).where(people.c.id == person.id, people.c.password_hash == stored)
            if conn.execute(unchanged.values(password_hash=hashed)).rowcount:
                end_sign_ins(conn, person.id)
                if closing_connections:
                    close_connections(conn, person.id)
                # If it is unverified, the address's real owner may need a link to claim the account.
                if person.verified:
                    conn.execute(delete(account_links).where(account_links.c.email == person.email))
                return start_sign_in(conn, person.id)
    raise BadInput("That is not your current password.", field="current")
