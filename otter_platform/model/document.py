"""The export document: one board, whole. Exports are written as it, and every import is read into it.

Ids mean something only inside one document. Lengths are not checked here: the loader cuts, and says so.
"""

from datetime import UTC, date, datetime
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from otter_platform.model.list_kinds import ListKind
from otter_platform.model.presets import Preset

FORMAT: Final = "otter-board"
VERSION: Final = 1


def in_utc(moment: datetime) -> datetime:
    # Near the calendar's ends, a change of zone would overflow.
    if not 1000 <= moment.year <= 9000:
        raise ValueError("must be between the years 1000 and 9000")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


Moment = Annotated[datetime, AfterValidator(in_utc)]
Number = Annotated[int, Field(ge=0, le=1_000_000_000)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class DocPerson(Part):
    """Give an email, a name or both. `role` is only a note: nobody gains access by it."""

    id: str
    email: str | None = None
    name: str = ""
    role: Literal["viewer", "member", "owner"] | None = None


class DocList(Part):
    id: str
    name: str
    done: bool = False
    kind: ListKind | None = None  # none: guessed from the names and the order. A kind also decides `done`
    archived: bool = False


class DocLabel(Part):
    name: str
    color: str | None = None


class DocCard(Part):
    id: str
    list_id: str
    title: str
    description: str = ""
    number: Number | None = None  # none: the next free one
    labels: list[str] = Field(default_factory=list)  # names; an unknown one is made
    assignees: list[str] = Field(default_factory=list)  # people's ids
    due_date: date | None = None
    # The card fields that plugins declare, by name.
    field_values: dict[str, Any] = Field(default_factory=dict, exclude_if=lambda values: not values)
    ticked: bool = False
    archived: bool = False
    created_at: Moment | None = None
    updated_at: Moment | None = None
    started_at: Moment | None = None  # where neither of these is given, history is asked
    completed_at: Moment | None = None


class DocEntry(Part):
    """One entry of history."""

    at: Moment
    who: str  # an email or a name
    action: str
    card_id: str | None = None
    type: str = "imported"
    via: str | None = None
    by_assistant: bool = False
    before: dict[str, Any] = Field(default_factory=dict)
    after: dict[str, Any] = Field(default_factory=dict)


class DocPlugin(Part):
    """A plugin's switch, settings and rows. In a row, a key to a card, list or person holds the document's id."""

    revision: str | None = None  # of its tables; none: whichever is installed
    enabled: bool | None = None  # none: the plugin's default
    settings: dict[str, Any] = Field(default_factory=dict)
    tables: dict[str, Annotated[list[dict[str, Any]], Field(fail_fast=True)]] = Field(default_factory=dict)


class Document(Part):
    """Lists, and the cards of each list, are in the order in which they stand. History is oldest first."""

    format: Literal["otter-board"] = FORMAT
    version: Literal[1] = VERSION
    id: str = "board"
    title: str
    key: str | None = None  # none: made from the title
    preset: Preset | None = None
    time_zone: str = "UTC"
    archived: bool = False
    assistants: Literal["read", "ask", "write"] = "write"
    last_number: Number = 0
    people: list[DocPerson] = Field(default_factory=list, fail_fast=True)
    lists: list[DocList] = Field(default_factory=list, fail_fast=True)
    labels: list[DocLabel] = Field(default_factory=list, fail_fast=True)
    cards: list[DocCard] = Field(default_factory=list, fail_fast=True)
    history: list[DocEntry] = Field(default_factory=list, fail_fast=True)
    plugins: dict[str, DocPlugin] = Field(default_factory=dict)
    left_out: list[str] = Field(default_factory=list, max_length=200)  # what the export could not hold, in sentences

    def rows(self, plugin: str, table: str) -> list[dict[str, Any]]:
        """The rows of a plugin's table, to append to. Leave out the columns that have a default."""
        if plugin not in self.plugins:
            self.plugins[plugin] = DocPlugin()
        return self.plugins[plugin].tables.setdefault(table, [])
