"""The plugin, and its table."""

from datetime import datetime, timedelta

from sqlalchemy import false
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import CardId, PersonId, Plugin, Table

USUAL_MINUTES, LONGEST_MINUTES = 30, 1_440

plugin = Plugin(
    "claims",
    title="Claims",
    description="Let assistants take the next ready card, so that no two work on the same one.",
    api=1,
    on_by_default=True,
    bare_names=True,
)
plugin.event("claimed", "a card is claimed", bookkeeping=True)
plugin.event("released", "a claim is released", bookkeeping=True)


class Claim(Table, plugin=plugin, exported=False):
    """A claim on a card, valid until `until`. After that the row only records whom to unassign at the next claim."""

    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    person_id: Mapped[PersonId]
    connection_id: Mapped[str | None]
    holder: Mapped[str]  # as shown
    until: Mapped[datetime]
    assigned: Mapped[bool]  # whether claiming is what assigned the person
    by_agent: Mapped[bool] = mapped_column(server_default=false())

    def is_kept(self, now: datetime) -> bool:
        """For the answer to its holder's question. Only that makes it last longer than can be asked for."""
        return self.until > now + timedelta(minutes=LONGEST_MINUTES)
