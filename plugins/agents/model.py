"""The plugin and its tables. They hold live state, so they are not exported: history has what was said and done."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import JSON, BigInteger, false
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import VIEWER, BoardId, CardId, PersonId, Plugin, RowId, Table

Kind = Literal["assigned", "mentioned", "answered", "stopped"]
State = Literal["needs_answer", "stalled", "working", "queued", "stopped"]  # the most pressing first


class Settings(BaseModel):
    stalled_after_minutes: int = Field(30, ge=1, le=1_440, title="Minutes of silence until an agent counts as stalled")


plugin = Plugin(
    "agents",
    title="Agents",
    description="Give cards to coding agents as to teammates. They report progress, ask you, and can be stopped.",
    api=1,
    on_by_default=True,
    bare_names=True,
    board_settings=Settings,
    acts_as=VIEWER,
)
plugin.event("assigned", "an agent is assigned")
plugin.event("mentioned", "an agent is mentioned")
plugin.event("progress", "an agent reports progress")
plugin.event("asked", "an agent asks a question")
plugin.event("answered", "an agent's question is answered")
plugin.event("handed_over", "an agent hands a card over")
plugin.event("stalled", "an agent stalls")
plugin.event("stopped", "an agent is stopped")


class Agent(Table, plugin=plugin, exported=False):
    """Its name, role and sponsor are those of the member."""

    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    person_id: Mapped[PersonId]


class Task(Table, plugin=plugin, exported=False):
    """Where one agent stands with one card. Any other caller has a row only so that its questions show on the card."""

    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    person_id: Mapped[PersonId] = mapped_column(primary_key=True)
    name: Mapped[str]
    stage: Mapped[str]  # queued, working or stopped; afterwards handed_over if the agent ended it, or else ended
    assigned: Mapped[bool]
    asking: Mapped[bool]  # it has an open question
    barred: Mapped[bool]  # by Stop, until it is assigned again
    gave_back: Mapped[bool] = mapped_column(default=False, server_default=false())  # it last unassigned itself
    given_by: Mapped[str | None]  # the id of the member who assigned it
    since: Mapped[datetime]
    stalls_at: Mapped[datetime]  # unless it is heard from first. While a runner has it, the end of the lease
    stall_told: Mapped[bool]
    runner: Mapped[str | None]
    taken_seq: Mapped[int] = mapped_column(BigInteger, default=0)  # the newest work item that the runner has taken


class WorkItem(Table, plugin=plugin, exported=False):
    """Something that wait_for_work tells an agent, or the connection that asked a question."""

    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    seq: Mapped[int] = mapped_column(BigInteger)  # of its entry in history, which cursors count by
    card_id: Mapped[CardId]
    person_id: Mapped[PersonId]
    connection_id: Mapped[str | None]  # for an agent, None
    kind: Mapped[str]
    text: Mapped[str]
    source_id: Mapped[str | None]  # the comment or the question
    by: Mapped[str]  # an email, or a plugin's title
    by_agent: Mapped[bool]
    at: Mapped[datetime]
    open_until: Mapped[datetime | None]  # None until it is dealt with


class Message(Table, plugin=plugin, exported=False):
    """A report of progress, or a question."""

    id: Mapped[RowId]
    card_id: Mapped[CardId]
    person_id: Mapped[PersonId]
    connection_id: Mapped[str | None]  # for an agent, None
    author: Mapped[str]
    text: Mapped[str]
    at: Mapped[datetime]
    withdrawn: Mapped[bool] = mapped_column(default=False)
    asked: Mapped[str | None]  # the email of the person asked. A report has none
    options: Mapped[list[str]] = mapped_column(JSON, default=list)
    answer: Mapped[str | None]
    closed: Mapped[bool] = mapped_column(default=False)  # it was answered, or the work ended first
    held_back: Mapped[dict[str, str] | None] = mapped_column(JSON(none_as_null=True))  # work that a yes lets through
