"""Deleting a card for good, with every stored copy of its text."""

import re
from collections.abc import Mapping
from typing import Any, NotRequired

from sqlalchemy import Connection, delete, or_, select, update

from otter_platform.boards import card_store
from otter_platform.boards.cards import Gone
from otter_platform.host.core import core
from otter_platform.host.platform import Platform, platform_of
from otter_platform.model.erasure import Erasure
from otter_platform.model.errors import Conflict
from otter_platform.model.records import Card
from otter_platform.model.roles import OWNER
from otter_platform.model.text import quoted
from otter_platform.operations.context import Context
from otter_platform.operations.idempotency import forget_replies
from otter_platform.operations.pausing import make_way
from otter_platform.operations.references.cards import load_card
from otter_platform.storage.bulky_rows import delete_some_bulky_rows, delete_some_departed_rows
from otter_platform.storage.schema import activity, cards
from otter_platform.storage.schema.history import departed_rows, departures

_MOST_TEXTS = 100  # of a card's past titles and descriptions, to look for one by one
_BLANK: dict[str, Any] = {"action": "made a change that has been erased", "before": {}, "after": {}, "undo": None}


class Erased(Gone):
    note: NotRequired[str]


def _question(card: Card) -> str:
    return f"Delete the card #{card.number} {quoted(card.title)} for good, with the text of its history."


@core.operation(
    "DELETE /api/cards/{card}",
    role=OWNER,
    irreversible=True,
    confirm=_question,
    listed=False,
    vetoable=False,
    on_archived=True,
)
def erase_card(ctx: Context, card: Card) -> Erased:
    """Delete a card for good, with the text of its history, as after pasting a secret. Prefer archive_card."""
    # Only on the caller's own boards. Otherwise a member could destroy a card by moving it to a board of their own.
    owned = [board.id for board in ctx.txn.visible_boards() if board.role is OWNER]
    _erase_history(ctx, card, owned)
    if _delete_files(ctx, card, owned):
        card = card_store.reread(ctx, card.id)
        _erase_history(ctx, card, owned)  # of what others did to it meanwhile

    if not card.self_archived:
        card_store.count_card(ctx, card.list_id, -1)
    ctx.conn.execute(delete(cards).where(cards.c.id == card.id))
    ctx.record(card, f"erased card #{card.number} for good", type="card.erased", touches=["archived"], undo=None)
    erased = Erased(id=card.id, deleted=True)
    elsewhere = select(activity.c.serial).where(activity.c.card_id == card.id, activity.c.board_id.not_in(owned))
    if ctx.conn.scalar(elsewhere.limit(1)):
        erased["note"] = (
            "The card was once on a board that you do not own. That board's history keeps its text, "
            "and for 30 days after it left, an owner there can get the card back."
        )
    return erased


def _erase_history(ctx: Context, card: Card, owned: list[str]) -> None:
    erasure = _describe(ctx, card)
    its_entries, entries = activity.c.card_id == card.id, activity.c
    ctx.conn.execute(update(activity).where(its_entries, entries.board_id.in_(owned)).values(_BLANK))
    # The reason why an undo left an entry can quote this card, if that entry is about it, or about a list or a board.
    been_on = entries.board_id.in_({board_id for board_id, _ in erasure.numbers}.intersection(owned))
    quotes = (entries.left_because.contains(text[:20], autoescape=True) for text in erasure.texts if text)
    reasons = update(activity).where(been_on, entries.left_because.is_not(None))
    if len(erasure.texts) <= _MOST_TEXTS:
        reasons = reasons.where(or_(its_entries, entries.card_id.is_(None), *quotes))
    ctx.conn.execute(reasons.values(left_because="An earlier undo left it. The reason was erased with a card."))
    ctx.conn.execute(delete(departures).where(departures.c.card_id == card.id, departures.c.board_id.in_(owned)))
    forget_copies(ctx, erasure)


def _delete_files(ctx: Context, card: Card, owned: list[str]) -> bool:
    """And the rows that were kept when it left a board. Gives whether others could write meanwhile."""
    conn, has_paused = ctx.conn, False
    kept = (departed_rows.c.card_id == card.id, departed_rows.c.board_id.in_(owned))
    while delete_some_departed_rows(conn, *kept) or delete_some_files(platform_of(ctx), conn, {cards.name: [card.id]}):
        if make_way(ctx):
            conn, has_paused = ctx.conn, True
            if (now := load_card(conn, card.id)) is None or now.board_id != card.board_id:
                raise Conflict(f"#{card.number} was erased, or moved to another board, while its files were deleted.")
    return has_paused


def delete_some_files(platform: Platform, conn: Connection, doomed: Mapping[str, Any]) -> bool:
    """Of those that plugins keep for these ids, which are given by their table's name. Gives whether there were any."""
    models = (entry.plugin.models.metadata for entry in platform.plugins.healthy if entry.plugin)
    return delete_some_bulky_rows(conn, models, doomed)


def forget_copies(ctx: Context, erasure: Erasure) -> None:
    """Erase the copies of a card's or a board's text that are stored outside its own rows and history."""
    forget_replies(ctx.conn, erasure)
    platform_of(ctx).features.hook.forget(conn=ctx.conn, erasure=erasure)
    for hook in platform_of(ctx).plugins.server_hooks("otter_forget"):
        hook(ctx=ctx.for_plugin(hook.plugin), erasure=erasure)


def _describe(ctx: Context, card: Card) -> Erasure:
    numbers, texts = {(card.board_id, card.number)}, {card.title, card.description}
    history = select(*activity.c["board_id", "type", "action", "before"]).where(activity.c.card_id == card.id)
    for entry in ctx.conn.execute(history.where(activity.c.type.in_(("card.edited", "card.left")))):
        texts.update(str(entry.before[field]) for field in ("title", "description") if field in entry.before)
        # Release 0.1.0 stored the number only in the sentence.
        if entry.type == "card.left" and (number := re.search(r"#(\d+)", entry.action)):
            numbers.add((entry.board_id, int(number[1])))
    return Erasure(card.board_id, card, frozenset(numbers), frozenset(texts))
