from sqlalchemy import update

from otter_platform.storage.schema import people


def make_admin(server, person):
    with server.platform.database.write() as conn:
        conn.execute(update(people).where(people.c.email == person.email).values(is_admin=True))
    return person
