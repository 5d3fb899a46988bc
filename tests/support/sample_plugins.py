"""Plugins made up for tests: in memory, or as a package on disk when they need templates or migrations."""

import importlib
import itertools
import sys
import textwrap

from pydantic import BaseModel, Field

from otter_platform.api import Plugin
from otter_platform.host.loading import Source

_numbers = itertools.count()


class DialSettings(BaseModel):
    level: int = Field(default=1, ge=1, le=11)


def dial():
    return Plugin("dial", title="Dial", api=1, board_settings=DialSettings)


def new_plugin(name, **options):
    return Plugin(name, **{"title": name.title(), "api": 1, "on_by_default": True, **options})


def package(folder, name, files):
    """A source like an entry point's. `files` is the text of __init__.py, or maps paths to texts."""
    module = f"sample_{name}_{next(_numbers)}"
    for path, text in ({"__init__.py": files} if isinstance(files, str) else files).items():
        file = folder / module / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text))

    def load():
        sys.path.insert(0, str(folder))
        try:
            importlib.invalidate_caches()
            return importlib.import_module(module).plugin
        finally:
            sys.path.remove(str(folder))

    return Source(name, load, "1.0")


NOTES = {
    "__init__.py": '''
        from sqlalchemy import func, select
        from sqlalchemy.orm import Mapped

        from otter_platform.api import *

        plugin = Plugin("notes", title="Notes", api=1, on_by_default=True)

        class Note(Table, plugin=plugin):
            id: Mapped[RowId]
            card_id: Mapped[CardId]
            text: Mapped[str]

        @plugin.operation("POST /api/cards/{card}/notes", role=MEMBER, creates=True)
        def add(ctx: Context, card: Card, text: str) -> dict[str, str]:
            """Add a note."""
            ctx.db.add(note := Note(card_id=card.id, text=text))
            ctx.record(card, "added a note", undo=call(remove, card=card, note=note))
            return {"id": note.id}

        @plugin.operation("DELETE /api/cards/{card}/notes/{note}", role=MEMBER)
        def remove(ctx: Context, card: Card, note: Note) -> dict[str, str]:
            """Remove a note."""
            ctx.db.delete(note)
            ctx.record(card, "removed a note", undo=call(add, card=card, text=note.text))
            return {"id": note.id}

        @plugin.operation("GET /api/notes/{note}", role=VIEWER)
        def show(ctx: Context, note: Note) -> dict[str, str]:
            """Show a note."""
            return {"text": note.text}

        @plugin.hook
        def otter_card_facts(ctx, card_ids):
            counts = select(Note.card_id, func.count()).where(Note.card_id.in_(card_ids)).group_by(Note.card_id)
            return {card_id: Facts({"notes": count}) for card_id, count in ctx.db.execute(counts)}
    ''',
    "migrations/0001_notes.py": """
        import sqlalchemy as sa
        from alembic import op

        revision, down_revision = "0001", None

        def upgrade():
            card = sa.ForeignKey("cards.id", ondelete="CASCADE")
            op.create_table(
                "notes_note",
                sa.Column("id", sa.Text(), primary_key=True),
                sa.Column("card_id", sa.Text(), card, nullable=False, index=True),
                sa.Column("text", sa.Text(), nullable=False),
            )
    """,
}


def notes(folder, *edits, **more_files):
    """A sound plugin with a table. Each edit is a pair: text of its __init__.py, and what to put in its place."""
    code = NOTES["__init__.py"]
    for old, new in edits:
        assert old in code
        code = code.replace(old, new)
    return package(folder, "notes", {**NOTES, "__init__.py": code, **more_files})
