"""The plugin, the operator's limits, and its tables. Conversations are private, so they stay out of exports."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from pydantic import Field
from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import BoardId, CallLimit, ModelClient, ModelServiceSettings, PersonId, Plugin, RowId, Table

NAME = "Assistant"


class AssistantSettings(ModelServiceSettings):
    assistant_steps: int = Field(default=12, ge=1, le=100)
    assistant_tool_calls: int = Field(default=60, ge=1, le=1_000)
    assistant_seconds: float = Field(default=180, gt=0, le=3_000)
    assistant_tokens: int = Field(default=300_000, ge=1_000)
    assistant_reply_tokens: int = Field(default=2_000, ge=16, le=20_000)
    assistant_messages_at_once: int = Field(default=30, ge=1)
    assistant_days: int = Field(default=30, ge=1, le=3_650)


plugin = Plugin(
    "assistant",
    title=NAME,
    description="A chat beside the board that can read and change it for you, with the server's model.",
    api=1,
    on_by_default=True,
    bare_names=True,
    server_settings=AssistantSettings,
)


class Chat(ModelClient):
    """A client of its own, so that a model that hangs for the chat is not given up for other features."""

    settings: AssistantSettings

    def __init__(self, settings: AssistantSettings) -> None:
        super().__init__(settings)
        self.limit = CallLimit(burst=settings.assistant_messages_at_once, per_minute=2)


@plugin.hook
def otter_lifespan(settings: AssistantSettings) -> Iterator[Chat]:
    with Chat(settings) as chat:
        yield chat


class Conversation(Table, plugin=plugin, exported=False):
    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    person_id: Mapped[PersonId]
    expires_at: Mapped[datetime] = mapped_column(index=True)


class Turn(Table, plugin=plugin, exported=False):
    """One message of the person's, and all that the assistant did about it."""

    conversation_id: Mapped[str] = mapped_column(
        ForeignKey("assistant_conversation.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    run: Mapped[str]
    message: Mapped[str]
    reply: Mapped[str] = mapped_column(default="")
    steps: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)
    # What the model and the tools said, as a JSON list of chat messages. It is text, so that erasing can search it.
    exchange: Mapped[str] = mapped_column(default="[]")
    # While it runs: when it must have ended, which reveals a turn whose worker has died.
    runs_until: Mapped[datetime | None]
    stop_asked: Mapped[bool] = mapped_column(default=False)
    erased: Mapped[bool] = mapped_column(default=False)
    note: Mapped[str | None]  # why it ended early
