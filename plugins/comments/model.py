"""The plugin, its limits and its tables."""

from datetime import UTC, datetime

from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import CardId, PersonId, Plugin, RowId, Table

LONGEST_TEXT = 20_000
KEPT_DAYS = 31  # a day longer than a change can be undone

plugin = Plugin(
    "comments",
    title="Comments",
    description="Discuss a card, and @mention the people on its board.",
    api=1,
    on_by_default=True,
    bare_names=True,
)
plugin.event("add_comment", "a comment is added")
plugin.event("edit_comment", "a comment is edited")
plugin.event("delete_comment", "a comment is deleted")


class Comment(Table, plugin=plugin):
    id: Mapped[RowId]
    card_id: Mapped[CardId]
    person_id: Mapped[PersonId | None]  # an import may know only the name
    author: Mapped[str] = mapped_column(default="")  # shown once they are no longer on the board
    via: Mapped[str | None]  # the connection that wrote it for them
    text: Mapped[str]
    search_text: Mapped[str] = mapped_column(info={"derived": True})
    created_at: Mapped[datetime] = mapped_column(default=lambda: datetime.now(UTC))
    edited_at: Mapped[datetime | None]
    # Shown, because a file can put any words under any name.
    imported: Mapped[bool] = mapped_column(default=False, info={"derived": True})


class Version(Table, plugin=plugin, exported=False):
    """A comment as it was before an edit or a deletion.

    Undo names one of these. So history holds no comment's text, and nobody can restore words that were never written.
    """

    id: Mapped[RowId]
    card_id: Mapped[CardId]
    comment_id: Mapped[str]
    person_id: Mapped[PersonId | None]
    author: Mapped[str]
    via: Mapped[str | None]
    text: Mapped[str]
    created_at: Mapped[datetime]
    edited_at: Mapped[datetime | None]
    imported: Mapped[bool]
    replaced_at: Mapped[datetime] = mapped_column(index=True)
    moderated: Mapped[bool]  # deleted by someone other than its author
