"""The plugin and its setting. It stores nothing: a card's due date is the core's."""

from typing import Literal

from pydantic import BaseModel, Field

from otter_platform.api import Plugin


class CalendarSettings(BaseModel):
    week_starts_on: Literal["Monday", "Sunday", "Saturday"] = Field(default="Monday", description="Weeks start on")


plugin = Plugin(
    "calendar",
    title="Calendar",
    description="See due dates by month, and drag a card to change its date.",
    api=1,
    on_by_default=True,
    bare_names=True,
    board_settings=CalendarSettings,
)
