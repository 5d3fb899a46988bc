"""Letting words find a card by the names and addresses of its attachments."""

from sqlalchemy import Select, select

from otter_plugins.attachments.model import Attachment, plugin

_TEXTS = select(Attachment.card_id, Attachment.search_text)


@plugin.hook
def otter_searchable_text() -> Select[str, str]:
    return _TEXTS
