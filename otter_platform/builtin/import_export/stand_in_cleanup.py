"""Forgetting the people whom an import named, once nothing names them."""

from sqlalchemy import ColumnElement, Connection, column, delete, inspect, select, table

from otter_platform.background.periodic import periodic
from otter_platform.host.platform import Platform
from otter_platform.storage.schema import people
from otter_platform.storage.schema.imports import stand_ins

_AT_ONCE = 500


@periodic(seconds=3600)
def forget_stand_ins(platform: Platform) -> None:
    """Delete the stand-ins of deleted boards, except those that a row still names, as on a card that was moved."""
    homeless = select(stand_ins.c.person_id).where(stand_ins.c.board_id.is_(None))
    with platform.database.read() as conn:
        if conn.scalar(homeless.limit(1)) is None:
            return
        unnamed = homeless.where(*_not_named(conn))
        ids = conn.scalars(unnamed).all()
    for start in range(0, len(ids), _AT_ONCE):
        some = unnamed.where(stand_ins.c.person_id.in_(ids[start : start + _AT_ONCE]))
        with platform.database.write() as conn:
            conn.execute(delete(people).where(people.c.id.in_(some)))


def _not_named(conn: Connection) -> list[ColumnElement[bool]]:
    """Conditions that no row refers to a stand-in.

    They come from the database's foreign keys and not the models', so that the rows of an uninstalled plugin count.
    """
    conditions: list[ColumnElement[bool]] = []
    for (_, name), keys in inspect(conn).get_multi_foreign_keys().items():
        for key in keys:
            if key["referred_table"] == people.name and name != stand_ins.name:
                naming = table(name, column(key["constrained_columns"][0])).c[0]
                conditions.append(~select(naming).where(naming == stand_ins.c.person_id).exists())
    return conditions
