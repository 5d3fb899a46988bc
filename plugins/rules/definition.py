"""What a rule says: its trigger, its condition and its steps."""

import json
from collections.abc import Iterator
from datetime import datetime
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator

from otter_platform.api import CalendarTime, Event, check_event_pattern

MOST_STEPS = 10
LONGEST_STEP = 20_000  # characters of its arguments, as JSON

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_TEXT, _TEXTS = {"type": "string"}, {"type": "array", "items": {"type": "string"}}
# Some clients refuse an object with no named properties, so the commonest arguments are named. Any other is taken.
_ARGUMENTS_SCHEMA = {
    "type": "object",
    "description": "any of the tool's, without card and board. Text may hold {card}, {card.title}, {person}, {today+3}",
    "properties": dict.fromkeys(("title", "list_name", "assignee", "due_date", "text", "template"), _TEXT)
    | dict.fromkeys(("add_assignees", "add_labels", "remove_labels"), _TEXTS)
    | {"done": {"type": "boolean"}},
}


def _not_too_long(arguments: dict[str, Any]) -> dict[str, Any]:
    if len(json.dumps(arguments, ensure_ascii=False, allow_nan=False)) > LONGEST_STEP:
        raise ValueError(f"are longer than {LONGEST_STEP:,} characters; put long text in a card template")
    return arguments


def _event_type(text: str) -> str:
    family, dot, name = text.partition(".")
    if text and not (dot and family.isidentifier() and (name == "*" or name.replace(".", "_").isidentifier())):
        raise ValueError("must be an event type such as card.moved, or a family such as card.*")
    return check_event_pattern(text)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


class Schedule(BaseModel):
    """In the board's time zone. With neither weekday nor day: daily."""

    model_config = ConfigDict(extra="forbid")

    at: Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", description="HH:MM")] = "09:00"
    weekday: Annotated[list[Weekday], BeforeValidator(_as_list), Field(max_length=7)] = []
    day: Annotated[int | None, Field(ge=1, le=31, description="of the month")] = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.weekday and self.day:
            raise ValueError("give weekday or day, but not both")
        return self

    def times_after(self, moment: datetime, time_zone: str) -> Iterator[datetime]:
        calendar = CalendarTime.parse(self.at, list(set(self.weekday)), self.day)
        while True:
            moment = calendar.next_after(moment, ZoneInfo(time_zone))
            yield moment


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tool: Annotated[str, Field(max_length=64)]
    arguments: Annotated[dict[str, Any], AfterValidator(_not_too_long), WithJsonSchema(_ARGUMENTS_SCHEMA)] = {}


When = Annotated[
    str,
    Field(max_length=100, description="an event type, such as card.moved or card.added", examples=["card.moved"]),
    AfterValidator(_event_type),
]
Changed = Annotated[str, Field(max_length=100, description="only events that change this field, such as labels")]
Target = Annotated[str, Field(max_length=100, description="work on the card that this field names, such as parent")]
Only = Annotated[str, Field(max_length=1_000, description="a search that the card must fit, such as list:Review")]
Steps = Annotated[
    list[Step], Field(min_length=1, max_length=MOST_STEPS, examples=[[{"tool": "archive_card", "arguments": {}}]])
]


class Definition(BaseModel):
    model_config = ConfigDict(extra="forbid")

    when: When | None = None
    changed: Changed = ""
    schedule: Schedule | None = None
    target: Target = ""
    only: str = ""  # not held to the limit on input, because renaming a list can lengthen it
    then: Steps

    def is_triggered_by(self, event: Event) -> bool:
        if event.undoes or event.imported or not (self.when and fnmatchcase(event.type, self.when)):
            return False
        if event.type == "card.moved" and event.before["list_id"] == event.after["list_id"]:
            return False  # it was only put higher or lower in its list
        if self.changed:
            return (event.before.get(self.changed) or None) != (event.after.get(self.changed) or None)
        return True
