"""Priority, estimate and start date. The core stores, searches, sorts and shows them."""

from typing import Annotated, Literal

from pydantic import Field

from otter_platform.api import Day, Plugin

plugin = Plugin(
    "fields",
    title="Fields",
    description="A priority, an estimate and a start date for each card. They stay out of sight until you use them.",
    api=1,
    on_by_default=True,
    bare_names=True,
)

plugin.card_field(
    "priority",
    Literal["low", "medium", "high", "urgent"],
    title="Priority",
    quick_add={"!low": "low", "!medium": "medium", "!high": "high", "!urgent": "urgent"},
    face="{}",
    tones={"high": "warning", "urgent": "danger"},
    highest_first=True,
)
plugin.card_field(
    "estimate", Annotated[float, Field(ge=0)], title="Estimate", description="points or hours", totalled=True
)
plugin.card_field("start_date", Day, title="Start date", face="Starts {}")
