"""The plugin, its three fields, and the table of a board's own. The core stores, searches, sorts and shows values."""

from collections.abc import Iterator, Mapping, Sequence
from secrets import token_hex
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import BoardField, BoardId, Day, Member, Option, Plugin, RowId, Table, Url

MOST_FIELDS = 50
MOST_CHOICES = 200
LONGEST_NAME = 100
Kind = Literal["text", "number", "date", "choice", "choices", "person", "checkbox", "url"]
TYPES: dict[str, Any] = {
    "text": str, "number": float, "date": Day, "choice": Option, "choices": list[Option], "person": Member,
    "checkbox": bool, "url": Url,
}  # fmt: skip
WITH_CHOICES = ("choice", "choices")

plugin = Plugin(
    "fields",
    title="Fields",
    description="Priority, estimate, start date and fields of your own. They stay out of sight until you use them.",
    api=1,
    on_by_default=True,
    bare_names=True,
)

plugin.card_field(
    "priority",
    Literal["low", "medium", "high", "urgent"],
    title="Priority",
    quick_add={"!low": "low", "!medium": "medium", "!high": "high", "!urgent": "urgent"},
    face="{}",
    tones={"high": "warning", "urgent": "danger"},
    icon={"low": "priority-low", "medium": "priority-medium", "high": "priority-high", "urgent": "urgent"},
    highest_first=True,
)
plugin.card_field(
    "estimate",
    Annotated[float, Field(ge=0)],
    title="Estimate",
    description="points or hours",
    icon="estimate",
    totalled=True,
)
plugin.card_field("start_date", Day, title="Start date", face="Starts {}", icon="timeline")


class Definition(Table, plugin=plugin):
    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    name: Mapped[str]
    kind: Mapped[str]
    # Each has an `id` and a `name`. One that is `removed` is kept, as a removed field is, for undo to bring back.
    choices: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)
    position: Mapped[int] = mapped_column(default=0)
    on_face: Mapped[bool] = mapped_column(default=False)
    removed: Mapped[bool] = mapped_column(default=False)


@plugin.board_fields("fields", Definition, description="the board's own, by name")
def own_fields(rows: Sequence[Mapping[str, Any]]) -> Iterator[BoardField]:
    for row in sorted(rows, key=lambda row: row["position"]):
        if not row["removed"]:
            options = [Option(each["id"], each["name"]) for each in row["choices"] if not each.get("removed")]
            yield BoardField(row["id"], row["name"], TYPES[row["kind"]], options, row["on_face"])


def new_choice(name: str) -> dict[str, Any]:
    return {"id": f"choice-{token_hex(6)}", "name": name}
