"""Verifying that an email address belongs to someone. A mailed link, a provider, the proxy or an admin can do so."""

from sqlalchemy import Connection, delete, func, select, update

from otter_platform.model.errors import BadInput, NotSignedIn
from otter_platform.model.records import Person
from otter_platform.storage.database import Database
from otter_platform.storage.people import DEACTIVATED, active_person, ensure_person, is_placeholder
from otter_platform.storage.schema import connections, invitations, people, sign_ins


def proven_person(database: Database, conn: Connection, email: str) -> Person:
    """The account of someone who has just proved that this address is theirs.

    Anyone with an invitation could have signed up under the address before them. So if the account was not yet
    verified, its password is cleared and all earlier access to it is ended.
    """
    check_can_have_account(email)
    person = ensure_person(database, conn, email)
    # Lock the row. If two first requests race, the second must not reset the account after the first has begun to use
    # it.
    if not conn.scalar(select(people.c.verified).where(people.c.id == person.id).with_for_update(key_share=True)):
        conn.execute(update(people).where(people.c.id == person.id).values(verified=True, password_hash=None, name=""))
        end_access(conn, person.id)
    proven = active_person(conn, email)
    assert proven is not None
    return proven


def check_can_have_account(email: str) -> None:
    if is_placeholder(email):
        raise BadInput(
            f"{email} stands for an imported author, a sample person or an agent. Use a real address.", field="email"
        )


def check_still_theirs(conn: Connection, person: Person) -> None:
    """Call this before making a credential.

    It raises if the account was deactivated or verified during the request. Otherwise someone who has just lost the
    account to the address's real owner could keep a way into it.
    """
    state = select(people.c.verified, people.c.active).where(people.c.id == person.id)
    now = conn.execute(state.with_for_update(read=True)).one()
    if not now.active:
        raise NotSignedIn(DEACTIVATED)
    if now.verified and not person.verified:
        raise NotSignedIn("This address has just been verified. Sign in again.")


def end_access(conn: Connection, person_id: str) -> None:
    end_sign_ins(conn, person_id)
    close_connections(conn, person_id)
    conn.execute(delete(invitations).where(invitations.c.invited_by == person_id))


def end_sign_ins(conn: Connection, person_id: str) -> None:
    conn.execute(delete(sign_ins).where(sign_ins.c.person_id == person_id))


def close_connections(conn: Connection, person_id: str) -> None:
    """Their own, and those of the agents that they answer for."""
    holders = select(people.c.id).where((people.c.id == person_id) | (people.c.sponsor_id == person_id))
    conn.execute(delete(connections).where(connections.c.person_id.in_(holders)))


def count_connections(conn: Connection, email: str) -> int:
    return conn.execute(select(func.count()).join_from(connections, people).where(people.c.email == email)).scalar_one()
