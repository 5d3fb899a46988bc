"""The plugin, its setting and its table of feeds. A card's due date is the core's."""

import hashlib
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import BoardId, PersonId, Plugin, RowId, Table


class CalendarSettings(BaseModel):
    week_starts_on: Literal["Monday", "Sunday", "Saturday"] = Field(default="Monday", description="Weeks start on")


plugin = Plugin(
    "calendar",
    title="Calendar",
    description="See due dates by month, drag a card to change its date, and subscribe from your calendar app.",
    api=1,
    on_by_default=True,
    bare_names=True,
    board_settings=CalendarSettings,
)


class Feed(Table, plugin=plugin, exported=False):
    """A secret address that shows one person a board's due dates, or with no board, those of their own cards."""

    id: Mapped[RowId]
    person_id: Mapped[PersonId]
    board_id: Mapped[BoardId | None]
    secret_hash: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[datetime]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
