"""People by their address. A row alone lets nobody in: that takes a password, a proxy or a link."""

from sqlalchemy import Connection, bindparam, select

from otter_platform.kernel import clock
from otter_platform.kernel.ids import new_id
from otter_platform.kernel.records import Person
from otter_platform.storage.database import Database
from otter_platform.storage.schema import people

PERSON_COLUMNS = (people.c.id, people.c.email, people.c.name, people.c.verified, people.c.is_admin)
_BY_EMAIL = select(*PERSON_COLUMNS).where(people.c.email == bindparam("email"))


def find_person(conn: Connection, email: str) -> Person | None:
    row = conn.execute(_BY_EMAIL, {"email": email}).first()
    return Person(*row) if row else None


def ensure_person(database: Database, conn: Connection, email: str) -> Person:
    new = database.insert(people).values(id=new_id("p"), email=email, created_at=clock.now())
    conn.execute(new.on_conflict_do_nothing())
    return Person(*conn.execute(_BY_EMAIL, {"email": email}).one())
