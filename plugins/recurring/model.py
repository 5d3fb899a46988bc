"""The plugin and its table."""

from datetime import date

from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import MEMBER, CardId, Plugin, Table

plugin = Plugin(
    "recurring",
    title="Repeating cards",
    description="Finishing a card that repeats makes the next one.",
    api=1,
    on_by_default=True,
    bare_names=True,
    acts_as=MEMBER,
)


class Repeat(Table, plugin=plugin):
    """Only the newest card of a series has one, so no occurrence can be made twice."""

    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    rule: Mapped[str]
    from_done: Mapped[bool] = mapped_column(default=False)
    list_name: Mapped[str | None]  # where the next card goes; a name still works after a move to another board
    day_of_month: Mapped[int | None]  # what a short month has cut off, as when the 31st became 28 February
    finished_on: Mapped[date | None] = mapped_column(index=True)  # set while the next card is owed
    problem: Mapped[str | None]  # why the next card could not be made
