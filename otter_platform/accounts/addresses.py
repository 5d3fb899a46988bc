"""Proving that an address is someone's. Only the proxy, an admin or the operator can."""

from sqlalchemy import Connection, delete, select, update

from otter_platform.kernel.errors import NotSignedIn
from otter_platform.kernel.people import ensure_person, find_person
from otter_platform.kernel.records import Person
from otter_platform.storage.database import Database
from otter_platform.storage.schema import connections, invitations, people, sign_ins


def proven_person(database: Database, conn: Connection, email: str) -> Person:
    """The account of someone who has just proved that this address is theirs.

    Anyone with an invitation could have typed the address before them, so whatever let that person in stops working.
    """
    person = ensure_person(database, conn, email)
    # Locked, so that of two first requests the later cannot wipe what the earlier has since made.
    if not conn.scalar(select(people.c.verified).where(people.c.id == person.id).with_for_update(key_share=True)):
        conn.execute(update(people).where(people.c.id == person.id).values(verified=True, password_hash=None, name=""))
        end_access(conn, person.id)
        conn.execute(delete(invitations).where(invitations.c.invited_by == person.id))
    proven = find_person(conn, email)
    assert proven is not None
    return proven


def check_still_theirs(conn: Connection, person: Person) -> None:
    """Before making a credential. A request that got in just before the address was proved must not leave one."""
    if person.verified:
        return
    if conn.scalar(select(people.c.verified).where(people.c.id == person.id).with_for_update(read=True)):
        raise NotSignedIn("This address has just been verified. Sign in again.")


def end_access(conn: Connection, person_id: str) -> None:
    for table in (sign_ins, connections):
        conn.execute(delete(table).where(table.c.person_id == person_id))
