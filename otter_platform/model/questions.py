"""What is put to a person, and what comes back."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel

Action = Literal["accept", "decline", "cancel"]
Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Question:
    key: str  # a digest of all that the person is shown, so their answer applies to nothing else
    asks: list[str]
    board_id: str | None = None
    board: str | None = None
    details: list[tuple[str, str]] = field(default_factory=list)  # the call's arguments, in words
    changes: list[str] = field(default_factory=list)  # what history would say
    comparisons: list[tuple[str, str, str]] = field(default_factory=list)  # a text's name, its old and new value
    card_ids: list[str] = field(default_factory=list)  # so that erasing one of these cards finds the question
    script: str | None = None
    form: dict[str, Any] | None = None  # a JSON Schema; none for a plain yes or no
    in_browser: bool = False
    problem: str | None = None  # why it is being asked again


@dataclass(frozen=True)
class Answer(Generic[Model]):
    """What the person did with a form. `data` is there when they accepted."""

    action: Action
    data: Model | None = None


class Waiting(BaseException):
    """The call cannot go on without the person. It is no Exception, so that no `except` swallows it by accident."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.key)
        self.question = question


class Pending(dict[str, Any]):
    """The reply of a call that waits."""


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
