"""Who acts on a sample board. There is no caller before a person exists, so like signing in this is no operation."""

from sqlalchemy import select, update

from otter_platform.accounts.addresses import proven_person
from otter_platform.host.platform import Platform
from otter_platform.model.records import OPERATOR, Caller, Person
from otter_platform.storage.people import active_person, ensure_person
from otter_platform.storage.schema import people


def sample_person(platform: Platform, email: str, name: str) -> Caller:
    """Verified, so that their membership counts, and with no way to sign in."""
    with platform.database.write() as conn:
        person = ensure_person(platform.database, conn, email)
        values = {"name": name, "verified": True, "password_hash": None}
        conn.execute(update(people).where(people.c.id == person.id).values(values))
    return Caller(Person(person.id, email, name, verified=True, is_admin=False))


def owner_at(platform: Platform, email: str) -> tuple[Caller, bool]:
    """The person at an address that the operator gave, and whether they have a password."""
    with platform.database.write() as conn:
        has_password = bool(conn.scalar(select(people.c.password_hash).where(people.c.email == email)))
        # Skip verification for someone who has a password, because verifying an address clears the password.
        person = active_person(conn, email) if has_password else None
        return Caller(person or proven_person(platform.database, conn, email)), has_password


def admins(platform: Platform) -> list[str]:
    everyone = platform.dispatcher.call(OPERATOR, "list_people", {})
    return [each["email"] for each in everyone if each["admin"] and each["active"]]
