"""Types for operations' arguments."""

import re
from datetime import date
from enum import Enum
from typing import Annotated, Final

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from otter_platform.model import limits
from otter_platform.model.text import quoted
from otter_platform.settings import EMAIL


class Unset(Enum):
    """The default of an argument for which "not sent" differs from "clear it": `due: Day | Unset | None = UNSET`."""

    UNSET = "UNSET"


UNSET: Final = Unset.UNSET
_LONGEST_REFERENCE = 1_000


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("cannot be empty")
    return text


def _email(text: str) -> str:
    address = text.strip().lower()
    if not EMAIL.fullmatch(address):
        raise ValueError(f"{quoted(text)} is not an email address, such as bo@example.com")
    return address


def parse_day(value: object) -> date:
    # Left alone, pydantic would also read a number as a timestamp.
    if not isinstance(value, str) or not re.fullmatch(r"\d{4}-\d\d-\d\d", value, re.ASCII):
        raise ValueError(f"{quoted(value)} is not a day written YYYY-MM-DD, such as 2027-03-12")
    try:
        return date.fromisoformat(value)
    except ValueError:
        raise ValueError(f"{quoted(value)} is not a day of the calendar (YYYY-MM-DD)") from None


def as_reference(value: object) -> str | int:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError("must be text or a whole number")
    if not str(value).strip():
        raise ValueError("cannot be empty")
    if len(str(value)) > _LONGEST_REFERENCE:
        raise ValueError(f"is longer than any name ({_LONGEST_REFERENCE:,} characters)")
    return value


# Advertised as text alone, because some clients cannot take a choice of types.
Reference = Annotated[str | int, PlainValidator(as_reference), WithJsonSchema({"type": "string"})]
Title = Annotated[str, Field(max_length=limits.TITLE), AfterValidator(_not_blank)]
Name = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_not_blank)]
Markdown = Annotated[str, Field(max_length=limits.DESCRIPTION, description="Markdown")]
Email = Annotated[str, Field(max_length=254), AfterValidator(_email)]
Day = Annotated[date, BeforeValidator(parse_day), Field(description="YYYY-MM-DD")]
Limit = Annotated[int, Field(ge=1, le=limits.PAGE)]
