"""The plugin, its limit and its tables."""

from typing import Literal

from sqlalchemy import ColumnElement
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import CardId, Plugin, Table

MOST_LINKS = 200  # that start from one card, and that one text makes
Kind = Literal["related", "duplicate_of"]

plugin = Plugin(
    "links",
    title="Links",
    description="Link related cards and duplicates, merge or copy cards, and follow #14 in any text.",
    api=1,
    on_by_default=True,
    bare_names=True,
)


class Link(Table, plugin=plugin):
    """Two cards have at most one, in either direction. With `duplicate_of`, the card is a duplicate of the other."""

    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    other_id: Mapped[CardId] = mapped_column(primary_key=True)
    kind: Mapped[str]


class Mention(Table, plugin=plugin):
    """The card's title, its description or one of its comments names the other card."""

    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    other_id: Mapped[CardId] = mapped_column(primary_key=True)
    source_id: Mapped[str] = mapped_column(primary_key=True)  # "title", "description" or a comment's id


def between(one: str, another: str) -> ColumnElement[bool]:
    return Link.card_id.in_([one, another]) & Link.other_id.in_([one, another])
