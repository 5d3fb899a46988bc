"""People by their address. A row alone lets nobody in: that takes a password, a proxy or a link."""

from sqlalchemy import Connection, bindparam, or_, select

from otter_platform.model import clock
from otter_platform.model.errors import NotSignedIn
from otter_platform.model.ids import new_id
from otter_platform.model.records import AGENT_DOMAIN, PLUGIN_DOMAIN, Person
from otter_platform.storage.database import Database
from otter_platform.storage.schema import people

PERSON_COLUMNS = tuple(people.c["id", "email", "name", "verified", "is_admin", "sponsor_id"])
_BY_EMAIL = select(*PERSON_COLUMNS).where(people.c.email == bindparam("email"))
_WITH_STATE = _BY_EMAIL.add_columns(people.c.active)
DEACTIVATED = "This account is deactivated. An admin of this server can reactivate it."
_PLACEHOLDERS = ("@imported.invalid", "@sample.invalid", f"@{PLUGIN_DOMAIN}", f".{AGENT_DOMAIN}")
CAN_COME_IN = people.c.active & ~or_(*(people.c.email.endswith(each) for each in _PLACEHOLDERS))


def find_person(conn: Connection, email: str) -> Person | None:
    row = conn.execute(_BY_EMAIL, {"email": email}).first()
    return Person(*row) if row else None


def ensure_person(database: Database, conn: Connection, email: str) -> Person:
    new = database.insert(people).values(id=new_id("p"), email=email, created_at=clock.now())
    conn.execute(new.on_conflict_do_nothing())
    return Person(*conn.execute(_BY_EMAIL, {"email": email}).one())


def is_deactivated(conn: Connection, email: str) -> bool:
    return conn.scalar(select(people.c.id).where(people.c.email == email, ~people.c.active)) is not None


def active_person(conn: Connection, email: str) -> Person | None:
    """The person who is signing in with this address, or None if it is new. Raises if they are deactivated."""
    row = conn.execute(_WITH_STATE, {"email": email}).first()
    if row and not row.active:
        raise NotSignedIn(DEACTIVATED)
    return Person(*row[:-1]) if row else None


def is_placeholder(email: str) -> bool:
    """An imported author whom nobody knows, a sample person, a plugin or an agent. None can become an account."""
    return email.endswith(_PLACEHOLDERS)


def store_person(database: Database, conn: Connection, person: Person) -> None:
    """Add the `people` row of a plugin that acts as itself, so that other rows can name it as their author."""
    row = {"id": person.id, "email": person.email, "name": person.name, "created_at": clock.now()}
    conn.execute(database.insert(people).values(row).on_conflict_do_nothing())
