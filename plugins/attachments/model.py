"""The plugin, its setting and its tables. Files are in the database, so every machine and every backup has them."""

from datetime import UTC, datetime

from pydantic import BaseModel, Field
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import ForeignKey, Index
from sqlalchemy.engine.default import DefaultExecutionContext
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import CardId, PersonId, Plugin, RowId, Table, fold

MOST_ON_A_CARD = 100
LONGEST_NAME = 255
LONGEST_URL = 2_000
SEARCHED_LENGTH = 600  # PostgreSQL cannot index more than about 2,700 bytes
LARGEST_WHOLE = 4 * 2**20  # a larger file is stored in pieces
PIECE_BYTES = 2**20
KEPT_DAYS = 31  # a day longer than a change can be undone


class AttachmentSettings(BaseModel):
    largest_mb: int = Field(default=10, ge=1, le=1_000, description="Largest file, in MB")


class Quota(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OTTER_ATTACHMENTS_", env_ignore_empty=True)

    board_mb: int = Field(default=10_000, ge=0)


plugin = Plugin(
    "attachments",
    title="Attachments",
    description="Drop or paste files on a card, and keep links with it.",
    api=1,
    on_by_default=True,
    bare_names=True,
    board_settings=AttachmentSettings,
    server_settings=Quota,
)


def _folded_text(statement: DefaultExecutionContext) -> str:
    row = statement.get_current_parameters()  # type: ignore[no-untyped-call]
    return fold(f"{row['name']} {row.get('url') or ''}")[:SEARCHED_LENGTH]


class _Columns:
    id: Mapped[RowId]
    card_id: Mapped[CardId]
    person_id: Mapped[PersonId | None]  # an import may know only the name
    author: Mapped[str] = mapped_column(default="")
    name: Mapped[str]
    url: Mapped[str | None]  # a link has this, and a file has a size
    created_at: Mapped[datetime] = mapped_column(default=lambda: datetime.now(UTC))
    size: Mapped[int | None] = mapped_column(info={"derived": True})
    media_type: Mapped[str | None] = mapped_column(info={"derived": True})
    search_text: Mapped[str] = mapped_column(default=_folded_text, server_default="", info={"derived": True})
    # Loaded only when asked for. It comes last, or SQLite would read through it to reach the columns behind.
    content: Mapped[bytes | None] = mapped_column(deferred=True, sort_order=1)


class Attachment(_Columns, Table, plugin=plugin):
    # A search reads only this index, and so never has to pass over a file's content.
    __table_args__ = (Index("ix_attachments_attachment_search_text", "card_id", "search_text"),)


class RemovedAttachment(_Columns, Table, plugin=plugin, exported=False):
    """Kept for undo until it is swept away."""

    __tablename__ = "attachments_removed"

    removed_at: Mapped[datetime] = mapped_column(index=True)


class Piece(Table, plugin=plugin):
    """A part of a large file. They are numbered from 0, and all but the last have PIECE_BYTES."""

    attachment_id: Mapped[str] = mapped_column(ForeignKey(Attachment.id, ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    content: Mapped[bytes]


class RemovedPiece(Table, plugin=plugin, exported=False):
    attachment_id: Mapped[str] = mapped_column(ForeignKey(RemovedAttachment.id, ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    content: Mapped[bytes]


class Thumbnail(Table, plugin=plugin, exported=False):
    attachment_id: Mapped[str] = mapped_column(ForeignKey(Attachment.id, ondelete="CASCADE"), primary_key=True)
    content: Mapped[bytes]
