"""Conversations expire, and forget a card or a board that is deleted for good."""

import json

from sqlalchemy import delete, or_, select

from otter_platform.api import Context, Erasure, Work
from otter_plugins.assistant.model import Conversation, Turn, plugin

_TOO_COMMON = 3  # a text this short could appear anywhere by chance
_MOST_TEXTS = 100


@plugin.every(at="03:30")
def delete_expired_conversations(work: Work) -> None:
    with work.writing() as ctx:
        ctx.conn.execute(delete(Conversation).where(Conversation.expires_at <= ctx.now))


@plugin.hook
def otter_forget(ctx: Context, erasure: Erasure) -> None:
    """The id tells on any board that a turn saw it. Its words tell so only on a board that the card has been on."""
    texts = sorted((each for each in erasure.texts if len(each) > _TOO_COMMON), key=len, reverse=True)
    quotes = [
        column.contains(spelt[:200], autoescape=True)
        for text in texts[:_MOST_TEXTS]
        for column, spelt in ((Turn.message, text), (Turn.exchange, json.dumps(text, ensure_ascii=False)[1:-1]))
    ]
    on_its_boards = Conversation.board_id.in_({board_id for board_id, _ in erasure.numbers})
    # A turn that is still running may have read the card without having stored that yet.
    saw_it = Turn.exchange.contains(erasure.id, autoescape=True) | (
        on_its_boards & or_(Turn.runs_until > ctx.now, *quotes)
    )
    for turn in ctx.db.scalars(select(Turn).join(Conversation).where(saw_it)):
        for text in texts:
            turn.message = turn.message.replace(text, "[erased]")
        turn.reply, turn.steps, turn.exchange, turn.erased, turn.runs_until = "", [], "[]", True, None
        turn.note = f"This answer was erased with a {'card' if erasure.card else 'board'} that it was about."
    ctx.db.flush()
