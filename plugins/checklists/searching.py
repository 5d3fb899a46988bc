"""Letting words find a card by the items of its checklist."""

from sqlalchemy import Select, select

from otter_plugins.checklists.model import Item, plugin

_TEXTS = select(Item.card_id, Item.search_text)


@plugin.hook
def otter_searchable_text() -> Select[str, str]:
    return _TEXTS
