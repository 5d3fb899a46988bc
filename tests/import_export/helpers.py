"""A third-party plugin with every kind of key and column, and boards filled at random."""

import json

import pytest
from sqlalchemy import func, select

from otter_platform.storage import schema
from tests.support.sample_plugins import package

sqlite_only = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
# For a costly test: every run has the stricter database, and the slow run has the other.
sqlite_in_the_slow_run = pytest.mark.parametrize(
    "new_database", [pytest.param("sqlite", marks=pytest.mark.interop), "postgresql"], indirect=True
)

LEDGER = {
    "__init__.py": '''
        import datetime as dt
        import decimal
        import enum
        import uuid
        from typing import Any

        import sqlalchemy as sa
        from pydantic import BaseModel, Field
        from sqlalchemy.orm import Mapped, mapped_column

        from otter_platform.api import *

        class Options(BaseModel):
            rate: int = Field(default=1, ge=1)

        plugin = Plugin("ledger", title="Ledger", api=1, board_settings=Options)

        class Mood(enum.Enum):
            GOOD = "good"
            BAD = "bad"

        class Words(sa.TypeDecorator):
            impl, cache_ok = sa.Text, True
            def process_bind_param(self, value, dialect): return value and " ".join(value)
            def process_result_value(self, value, dialect): return value and tuple(value.split())

        class Book(Table, plugin=plugin):
            id: Mapped[uuid.UUID] = mapped_column(primary_key=True, default=uuid.uuid4)
            board_id: Mapped[BoardId]
            list_id: Mapped[ListId | None]

        class Line(Table, plugin=plugin):
            id: Mapped[int] = mapped_column(primary_key=True)
            book_id: Mapped[uuid.UUID] = mapped_column(sa.ForeignKey("ledger_book.id", ondelete="CASCADE"))
            reply_to: Mapped[int | None] = mapped_column(sa.ForeignKey("ledger_line.id", ondelete="CASCADE"))
            card_id: Mapped[CardId]
            person_id: Mapped[PersonId]
            at: Mapped[dt.datetime]
            day: Mapped[dt.date]
            spent: Mapped[dt.timedelta]
            price: Mapped[decimal.Decimal] = mapped_column(sa.Numeric(8, 2))
            share: Mapped[float]
            mood: Mapped[Mood] = mapped_column(sa.Enum(Mood, native_enum=False))
            words: Mapped[tuple] = mapped_column(Words)
            extra: Mapped[Any] = mapped_column(sa.JSON)
            scan: Mapped[bytes | None]

        class Mark(Table, plugin=plugin):
            line_id: Mapped[int] = mapped_column(sa.ForeignKey("ledger_line.id", ondelete="CASCADE"), primary_key=True)
            name: Mapped[str] = mapped_column(sa.String(10), primary_key=True)

        class Rule(Table, plugin=plugin):
            """With neither key, it holds for the whole server."""
            id: Mapped[RowId]
            board_id: Mapped[BoardId | None]
            card_id: Mapped[CardId | None]

        class Secret(Table, plugin=plugin, exported=False):
            id: Mapped[RowId]
            card_id: Mapped[CardId]
            key: Mapped[str]

        @plugin.operation("POST /api/cards/{card}/ledger", role=MEMBER, irreversible=True)
        def write(ctx: Context, card: Card, n: int) -> dict[str, int]:
            """Write two lines, of which the first answers the second."""
            ctx.db.add(book := Book(board_id=ctx.board.id, list_id=card.list_id if n % 2 else None))
            ctx.db.flush()
            lines = [
                Line(
                    book_id=book.id, card_id=card.id, person_id=ctx.person.id, at=ctx.now, day=dt.date(2027, 3, 12),
                    spent=dt.timedelta(minutes=n), price=decimal.Decimal("12.50"), share=n / 7, mood=Mood.BAD,
                    words=("a", "b"), extra={"card": card.id, "n": [n, None]}, scan=bytes([0, 255, n]),
                )
                for _ in range(2)
            ]
            ctx.db.add_all(lines)
            ctx.db.flush()
            lines[1].reply_to = lines[0].id
            ctx.db.add_all([Mark(line_id=lines[1].id, name="seen"), Secret(card_id=card.id, key="hunter2")])
            ctx.record(card, "wrote in the ledger", undo=None)
            return {"id": lines[1].id}
    ''',
    "migrations/0001_ledger.py": """
        from alembic import context, op

        revision, down_revision = "0001", None

        def upgrade():
            revisions = context.config.attributes["revisions"]
            revisions.metadata.create_all(op.get_bind(), [revisions.metadata.tables[n] for n in revisions.tables])
    """,
}
TEXTS = [
    "Plan",
    "=1+1",
    "<img src=x onerror=alert(1)>",
    "请发送发票",
    'a "b", c; d',
    " padded ",
    "two\nlines",
    "🦦",
    "'-x",
]


def ledger(folder):
    return package(folder, "ledger", LEDGER)


def random_board(server, random, owner, others, steps=15):
    """Made through the operations. A step that a rule refuses is passed over."""
    board = owner.call("create_board", title=random.choice(TEXTS), time_zone="Pacific/Auckland")["id"]
    running = {entry.name for entry in server.platform.plugins.healthy}
    for person in others:
        owner.call("add_member", board=board, email=person.email)
    for name in running & {"ledger", "wip_limits"}:
        owner.call("set_plugin", board=board, name=name, enabled=True)
    owner.call("configure_plugin", board=board, name="ledger", settings={"rate": 3})
    names, everyone = ["To do", "Doing", "Done", "Später"], [owner, *others]
    owner.call("add_list", board=board, name="Später")

    def text():
        return random.choice(TEXTS)

    def new_card():
        fields = {"title": text(), "description": text(), "labels": random.sample(TEXTS, random.randrange(3))}
        fields["assignees"] = [each.email for each in random.sample(everyone, random.randrange(len(everyone) + 1))]
        return fields | {"list_name": random.choice(names), "due_date": random.choice([None, "2027-03-12"])}

    cards = [each["id"] for each in owner.call("add_cards", board=board, cards=[new_card() for _ in range(8)])["cards"]]
    changes = {
        "move_card": lambda: {"list_name": random.choice(names)},
        "edit_card": lambda: {"title": text(), "done": random.random() < 0.5},
        "archive_card": dict,
        "ledger__write": lambda: {"n": random.randrange(200)},
        "save_checklist": lambda: {"items": [f"Step {random.random()}" for _ in range(3)]},
        "add_blocker": lambda: {"blocked_by": random.choice(cards)},
        "add_comment": lambda: {"text": text()},
        "attach_file": lambda: {"file": {"name": "a.bin", "base64": "AP8B"}},
    }
    possible = [name for name in changes if server.platform.registry.get(name)]
    for name in possible + random.choices(possible, k=steps):
        response = random.choice(everyone).request(name, card=random.choice(cards), **changes[name]())
        assert response.status_code in (200, 201, 400, 409), response.text
    owner.call("erase_card", card=owner.call("add_card", board=board, title="Erased")["id"])
    owner.call("move_list", board=board, list_name="Später", before="Doing")
    owner.call("archive_list", board=board, list_name=random.choice(names))
    if "wip_limits" in running:
        owner.request("set_wip_limit", board=board, list_name="Doing", limit=20)
    return board


def document(cards=1, **more):
    """The text of a small export."""
    listed = [{"id": f"c{n}", "list_id": "l", "title": f"Card {n}"} for n in range(cards)]
    outline = {"format": "otter-board", "title": "Brought in", "lists": [{"id": "l", "name": "Inbox"}]}
    return json.dumps(outline | {"cards": listed} | more)


def row_totals(server):
    with server.platform.database.read() as conn:
        tables = (schema.boards, schema.cards, schema.activity, schema.people, schema.jobs)
        return {each.name: conn.scalar(select(func.count()).select_from(each)) for each in tables}
