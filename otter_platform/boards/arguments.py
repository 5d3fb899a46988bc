"""Argument types that several operations share."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from otter_platform.model import limits
from otter_platform.model.argument_types import UNSET, Name, Unset
from otter_platform.model.errors import BadInput
from otter_platform.model.records import BoardList, Card, Member

AsListName = Field(alias="list_name")
ListArgument = Annotated[BoardList, AsListName]
OptionalList = Annotated[BoardList | None, AsListName]
Before = Annotated[Card | None, Field(description="the card to put it above")]
After = Annotated[Card | None, Field(description="the card to put it below")]
LabelNames = Annotated[list[Name], Field(max_length=limits.LABELS_ON_CARD)]
AtMostAssignees = Field(max_length=limits.ASSIGNEES)


def chosen_assignees(one: Member | Unset | None, several: Sequence[Member] | Unset | None) -> list[Member] | Unset:
    """`assignee` and `assignees` say the same thing two ways, and a card that was read back has both."""
    if several is UNSET:
        return UNSET if one is UNSET else [one] if one else []
    chosen = list({member.id: member for member in several or ()}.values())
    if isinstance(one, Member) and not chosen:
        return [one]
    if isinstance(one, Member) and one not in chosen:
        raise BadInput("assignee: is not among assignees. Send only one of the two.", field="assignee")
    return chosen
