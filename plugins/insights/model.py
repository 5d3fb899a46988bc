"""The plugin and its tables. They hold only marks and totals, which can be worked out again at any time."""

from datetime import date, datetime

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import BoardId, CardId, Plugin, Table

plugin = Plugin(
    "insights",
    title="Insights",
    description="Charts of how work flows, and forecasts of when it will be done.",
    api=1,
    on_by_default=True,
    bare_names=True,
)


class Outlook(Table, plugin=plugin, exported=False):
    """A board's marks, as of one entry of its history and one day."""

    board_id: Mapped[BoardId] = mapped_column(primary_key=True, index=False)
    seq: Mapped[int] = mapped_column(BigInteger)
    day: Mapped[date]
    ageing_before: Mapped[datetime | None]  # a card in progress that was started before this is ageing
    late_cycle: Mapped[str | None]  # the name of the current cycle, if it is likely to run late


class LateParent(Table, plugin=plugin, exported=False):
    """A parent card whose sub-cards are likely to miss its due date."""

    board_id: Mapped[BoardId] = mapped_column(primary_key=True, index=False)
    card_id: Mapped[CardId] = mapped_column(primary_key=True)
    due_date: Mapped[date]  # the mark holds only while this is the card's due date


class Totals(Table, plugin=plugin, exported=False):
    """The stays of the cards that were finished from one day to another, as of one entry of the board's history."""

    board_id: Mapped[BoardId] = mapped_column(primary_key=True, index=False)
    seq: Mapped[int] = mapped_column(BigInteger)
    first: Mapped[date]
    last: Mapped[date]
    time_zone: Mapped[str]
    cards: Mapped[int]
    days: Mapped[str]  # each DayTotal, as JSON
