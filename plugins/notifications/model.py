"""The plugin and its tables. Notifications are personal, and so never exported."""

from datetime import date, datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import CardId, PersonId, Plugin, RowId, Table

ASSIGNED, MENTIONED, COMMENTED, UNBLOCKED, DUE_SOON = "assigned", "mentioned", "commented", "unblocked", "due_soon"
CHANGED = "card_changed"  # a card that the person watches
OWN_KINDS = (ASSIGNED, MENTIONED, COMMENTED, UNBLOCKED, DUE_SOON, CHANGED)

plugin = Plugin(
    "notifications",
    title="Notifications",
    description="Tell people when they are assigned or mentioned, and when their cards get a comment, can be "
    "started or fall due.",
    api=1,
    on_by_default=True,
    bare_names=True,
)


class Notification(Table, plugin=plugin, exported=False):
    """One thing about one card, for one person. Who may see it is decided by the board that the card is now on."""

    __table_args__ = (Index(None, "person_id", "read_at"),)

    id: Mapped[RowId]
    person_id: Mapped[PersonId] = mapped_column(index=False)
    card_id: Mapped[CardId]
    kind: Mapped[str]
    topic: Mapped[str]  # those with one topic, unread or read together, are one entry of the inbox
    who: Mapped[str | None]
    text: Mapped[str | None]  # the sentence, for a change to a watched card or another plugin's kind
    comment_id: Mapped[str | None]
    excerpt: Mapped[str | None]
    due_date: Mapped[date | None]
    at: Mapped[datetime] = mapped_column(index=True)
    read_at: Mapped[datetime | None]
    mailed: Mapped[bool] = mapped_column(default=False)


class Watcher(Table, plugin=plugin):
    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    person_id: Mapped[PersonId] = mapped_column(primary_key=True)


class MailChoice(Table, plugin=plugin, exported=False):
    """Each person who wants notifications by mail has one row here."""

    person_id: Mapped[PersonId] = mapped_column(primary_key=True, index=False)
    since: Mapped[datetime]
