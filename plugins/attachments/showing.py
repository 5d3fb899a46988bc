"""Where attachments appear: on cards, in search, and in the card's panel."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, exists, func, select

from otter_platform.api import Badge, Card, Context, Facts, among
from otter_plugins.attachments.kinds import host_of
from otter_plugins.attachments.model import Attachment, AttachmentSettings, plugin
from otter_plugins.attachments.views import AttachmentView, attachments_of, size_in_words

ON_A_CARD = 20

_COUNTS = select(Attachment.card_id, func.count()).where(among(Attachment.card_id)).group_by(Attachment.card_id)


@plugin.hook(only_for=[Attachment.card_id], otherwise={"attachment_count": 0, "attachments": []})
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    if not full:
        counts = ctx.conn.execute(_COUNTS, {"ids": card_ids})
        return {card_id: Facts({"attachment_count": count}, _badges(count)) for card_id, count in counts}
    facts = {}
    for card_id in card_ids:
        found = attachments_of(ctx, card_id)
        fields = {"attachment_count": len(found), "attachments": [_short(each) for each in found[-ON_A_CARD:]]}
        facts[card_id] = Facts(fields, _badges(len(found)))
    return facts


@plugin.search_term("has:attachments")
def has_attachments(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """With a file or a link."""
    return exists().where(Attachment.card_id == cards.c.id)


@plugin.panel("card_body", "panel.html", title="Attachments", icon="attachment")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    attachments = attachments_of(ctx, card.id)
    return {
        "attachments": attachments,
        "is_empty": not attachments,
        "largest_mb": ctx.settings(AttachmentSettings).largest_mb,
        "size_in_words": size_in_words,
        "host_of": host_of,
    }


def _short(view: AttachmentView) -> dict[str, Any]:
    fields = ("id", "name", "size" if "size" in view else "url")
    return {key: value for key, value in view.items() if key in fields}


def _badges(count: int) -> list[Badge]:
    return [Badge(f"{count} attached", icon="attachment", short=str(count))] if count else []
