"""The kinds of lists, the times of cards and the keys of boards, worked out for what is already stored"""

from collections import defaultdict
from itertools import groupby

import sqlalchemy as sa
from alembic import op

from otter_platform.model.board_keys import key_for
from otter_platform.model.card_times import STANDING_EVENTS, Standing, Step, replay
from otter_platform.model.list_kinds import ListKind, guess_kinds
from otter_platform.storage.columns import UtcTime

revision = "0009"
down_revision = "0008"

boards = sa.table("boards", *map(sa.column, ("id", "title", "key", "created_at")))
members = sa.table("members", *map(sa.column, ("board_id", "person_id")))
lists = sa.table("lists", *map(sa.column, ("id", "board_id", "name", "position", "done", "kind")))
cards = sa.table(
    "cards",
    *map(sa.column, ("id", "board_id", "list_id", "ticked")),
    sa.column("started_at", UtcTime),
    sa.column("completed_at", UtcTime),
)
activity = sa.table(
    "activity",
    *map(sa.column, ("serial", "card_id", "type", "undoes")),
    sa.column("at", UtcTime),
    sa.column("after", sa.JSON),
)


def upgrade() -> None:
    op.add_column("boards", sa.Column("key", sa.Text(), nullable=False, server_default=""))
    op.add_column("boards", sa.Column("preset", sa.Text(), nullable=True))
    op.add_column("boards", sa.Column("deleted", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("lists", sa.Column("kind", sa.Text(), nullable=False, server_default="ready"))
    op.add_column("cards", sa.Column("started_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("cards", sa.Column("completed_at", sa.DateTime(timezone=True), nullable=True))
    op.create_index(op.f("ix_cards_board_id_completed_at"), "cards", ["board_id", "completed_at"])
    conn = op.get_bind()
    kinds = _give_kinds(conn)
    for board_id in _give_keys(conn):
        _give_times(conn, board_id, kinds)


def _give_kinds(conn: sa.Connection) -> dict[str, ListKind]:
    kinds: dict[str, ListKind] = {}
    in_order = conn.execute(sa.select(lists).order_by(lists.c.board_id, lists.c.position)).all()
    for _, group in groupby(in_order, lambda row: row.board_id):
        rows = list(group)
        kinds |= zip((row.id for row in rows), guess_kinds([(row.name, row.done) for row in rows]), strict=True)
    for list_id, kind in kinds.items():
        conn.execute(lists.update().where(lists.c.id == list_id).values(kind=kind))
    return kinds


def _give_keys(conn: sa.Connection) -> list[str]:
    """No two boards of one person get the same key. Gives the ids of all boards."""
    people: dict[str, list[str]] = defaultdict(list)
    for board_id, person_id in conn.execute(sa.select(members)):
        people[board_id].append(person_id)
    keys_of_person: dict[str, set[str]] = defaultdict(set)
    rows = conn.execute(sa.select(boards.c.id, boards.c.title).order_by(boards.c.created_at, boards.c.id)).all()
    for board_id, title in rows:
        key = key_for(title, {key for person_id in people[board_id] for key in keys_of_person[person_id]})
        conn.execute(boards.update().where(boards.c.id == board_id).values(key=key))
        for person_id in people[board_id]:
            keys_of_person[person_id].add(key)
    return [row.id for row in rows]


def _give_times(conn: sa.Connection, board_id: str, kinds: dict[str, ListKind]) -> None:
    history = (
        sa.select(*cards.c["id", "list_id", "ticked"], *activity.c["at", "type", "after", "serial", "undoes"])
        .join_from(cards, activity, activity.c.card_id == cards.c.id)
        .where(cards.c.board_id == board_id, activity.c.type.in_(STANDING_EVENTS))
        .order_by(cards.c.id, activity.c.serial)
    )
    found = []
    for (card_id, list_id, ticked), rows in groupby(conn.execute(history), lambda row: row[:3]):
        times = replay((Step(*row[3:]) for row in rows), kinds, Standing(kinds[list_id], bool(ticked)))
        if any(times):
            found.append({"card": card_id, **times._asdict()})
    if found:
        conn.execute(cards.update().where(cards.c.id == sa.bindparam("card")), found)
