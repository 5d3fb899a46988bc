"""Sending the assistant a message."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field, StringConstraints
from sqlalchemy import select
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, Card, Conflict, Context, HostedAssistant, Unavailable
from otter_plugins.assistant.conversations import ROUTE, find_conversation, turns_of
from otter_plugins.assistant.model import NAME, Chat, Conversation, Turn, plugin
from otter_plugins.assistant.prompt import earlier_messages, system_message
from otter_plugins.assistant.turn import RunningTurn

MOST_TURNS = 100
# A worker has six threads for the chat, and one person must not take them all.
MOST_RUNNING = 2
_GRACE = timedelta(seconds=60)
NO_MODEL = (
    "Models are not set up for chat. Whoever runs this server can set OTTER_MODELS_URL to an OpenAI-compatible API, "
    "such as http://localhost:11434/v1 for Ollama, and OTTER_CHAT_MODEL to a model that can call tools."
)

Message = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]


class Reply(TypedDict):
    reply: str
    conversation: str
    run: str | None
    steps: list[dict[str, object]]
    note: str | None


@plugin.operation(f"POST {ROUTE}", role=VIEWER, in_person=True, writes=False, slow=True, makes_calls=True)
def ask_assistant(
    ctx: Context,
    message: Message,
    conversation: Annotated[str | None, Field(description="its id; leave out to begin one")] = None,
    card: Annotated[Card | None, Field(description="the card that is open")] = None,
    selection: Annotated[list[Card] | None, Field(max_length=200)] = None,
    q: Annotated[str, Field(max_length=1_000, description="the board's filter")] = "",
) -> Reply:
    """Send the board's assistant a message. It acts with your rights, and its changes are one run."""
    chat, assistant = ctx.state(Chat), HostedAssistant(ctx, NAME)
    if not chat.can_chat:
        raise Unavailable(NO_MODEL)
    earlier = turns_of(ctx, find_conversation(ctx, conversation)) if conversation else []
    messages = [
        system_message(ctx, assistant.instructions, card, selection or [], q),
        *earlier_messages(ctx, earlier),
        {"role": "user", "content": message},
    ]
    with ctx.outside() as work:
        with work.writing() as writing:
            turn = _begin(writing, chat, conversation, message, assistant.run)
        ctx.send_event("start", {"conversation": turn.conversation_id})
        running = RunningTurn(work, chat, assistant, turn, ctx.send_event)
        running.run(messages)
    has_written = any(step.call and not (step.call.only_reads or step.call.is_outside) for step in running.steps)
    return Reply(
        reply=running.reply or running.note or "",
        conversation=turn.conversation_id,
        run=assistant.run if has_written else None,
        steps=[step.shown() for step in running.steps],
        note=running.note,
    )


def _begin(ctx: Context, chat: Chat, conversation_id: str | None, message: str, run: str) -> Turn:
    mine = select(Turn.conversation_id).join(Conversation).where(Conversation.person_id == ctx.person.id)
    running = ctx.conn.scalars(mine.where(Turn.runs_until > ctx.now, ~Turn.stop_asked)).all()
    if conversation_id in running or len(running) >= MOST_RUNNING:
        raise Conflict("The assistant is still answering you. Wait for it, or stop it.")
    if conversation_id:
        conversation = find_conversation(ctx, conversation_id)
    else:
        conversation = Conversation(board_id=ctx.board.id, person_id=ctx.person.id)
    number = len(turns_of(ctx, conversation)) + 1 if conversation_id else 1
    if number > MOST_TURNS:
        raise Conflict(f"A conversation holds {MOST_TURNS} messages. Begin a new one.")
    chat.limit.spend(ctx.person.id)
    conversation.expires_at = ctx.now + timedelta(days=chat.settings.assistant_days)
    ctx.db.add(conversation)
    ctx.db.flush()
    runs_until = ctx.now + timedelta(seconds=chat.settings.assistant_seconds) + _GRACE
    turn = Turn(
        conversation_id=conversation.id, number=number, at=ctx.now, run=run, message=message, runs_until=runs_until
    )
    ctx.db.add(turn)
    return turn
