"""Reading, stopping and deleting one's own conversations. Nobody else can, not even an owner."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, delete, select, update
from typing_extensions import TypedDict

from otter_platform.api import ANYONE, VIEWER, Context, NotFound, changes_in_runs
from otter_plugins.assistant.model import Conversation, Turn, plugin
from otter_plugins.assistant.rendering import card_ids_in, reply_html

ROUTE = "/api/boards/{board}/assistant"
ONE = "/api/me/conversations/{conversation}"
MOST_LISTED = 50
_NO_SUCH = "no such conversation. It may have been deleted, or have expired."


class ListedConversation(TypedDict):
    id: str
    title: str
    began_at: datetime


class TurnView(TypedDict):
    at: datetime
    message: str
    reply: str
    reply_html: str
    steps: list[dict[str, Any]]
    note: str | None
    running: bool
    run: str
    changes: dict[str, int]  # by the board's id: how many of its changes there have not been undone


class ConversationView(TypedDict):
    id: str
    turns: list[TurnView]


class Ended(TypedDict):
    id: str


@plugin.operation(f"GET {ROUTE}/conversations", role=VIEWER, in_person=True)
def list_conversations(ctx: Context) -> list[ListedConversation]:
    """Your conversations with this board's assistant, the latest first."""
    query = select(Conversation.id, Turn.message, Turn.at).join(Turn).where(_mine_here(ctx), Turn.number == 1)
    rows = ctx.conn.execute(query.order_by(Conversation.expires_at.desc()).limit(MOST_LISTED))
    return [ListedConversation(id=row.id, title=" ".join(row.message.split())[:80], began_at=row.at) for row in rows]


@plugin.operation(f"GET {ROUTE}/conversations/{{conversation}}", role=VIEWER, in_person=True)
def show_conversation(ctx: Context, conversation: str) -> ConversationView:
    """One of your conversations, with what the assistant did."""
    turns = turns_of(ctx, find_conversation(ctx, conversation))
    changes, card_ids = changes_in_runs(ctx, [each.run for each in turns]), card_ids_in(ctx, turns)
    views = []
    for turn in turns:
        is_running = bool(turn.runs_until and turn.runs_until > ctx.now)
        has_died = turn.runs_until and not is_running
        view = TurnView(
            at=turn.at,
            message=turn.message,
            reply=turn.reply,
            reply_html=reply_html(turn.reply, card_ids, ctx.url("/")),
            steps=turn.steps,
            note="The server stopped during this answer." if has_died else turn.note,
            running=is_running,
            run=turn.run,
            changes=changes.get(turn.run, {}),
        )
        views.append(view)
    return ConversationView(id=conversation, turns=views)


@plugin.operation(f"POST {ONE}/stop", role=ANYONE, in_person=True, irreversible=True)
def stop_assistant(ctx: Context, conversation: str) -> Ended:
    """Stop the assistant's answer. What it has already changed stays, and can be undone."""
    running = (Turn.conversation_id == _own(ctx, conversation)) & Turn.runs_until.is_not(None)
    ctx.conn.execute(update(Turn).where(running).values(stop_asked=True))
    return Ended(id=conversation)


@plugin.operation(f"DELETE {ONE}", role=ANYONE, in_person=True, irreversible=True)
def delete_conversation(ctx: Context, conversation: str) -> Ended:
    """Delete one of your conversations for good. The changes that it made stay on the board."""
    ctx.conn.execute(delete(Conversation).where(Conversation.id == _own(ctx, conversation)))
    return Ended(id=conversation)


def find_conversation(ctx: Context, conversation_id: str) -> Conversation:
    if found := ctx.db.scalar(select(Conversation).where(Conversation.id == conversation_id, _mine_here(ctx))):
        return found
    raise NotFound(_NO_SUCH)


def turns_of(ctx: Context, conversation: Conversation) -> Sequence[Turn]:
    return ctx.db.scalars(select(Turn).where(Turn.conversation_id == conversation.id).order_by(Turn.number)).all()


def _mine_here(ctx: Context) -> ColumnElement[bool]:
    here = (Conversation.board_id == ctx.board.id) & (Conversation.expires_at > ctx.now)
    return here & (Conversation.person_id == ctx.person.id)


def _own(ctx: Context, conversation_id: str) -> str:
    """On any board, so that someone who has left a board can still delete what they said there."""
    if ctx.conn.scalar(select(Conversation.id).filter_by(id=conversation_id, person_id=ctx.person.id)):
        return conversation_id
    raise NotFound(_NO_SUCH)
