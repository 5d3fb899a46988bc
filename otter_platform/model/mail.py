"""One mail."""

from dataclasses import dataclass

from otter_platform.model.errors import BadInput
from otter_platform.model.text import quoted, shorten
from otter_platform.settings import EMAIL

LONGEST_SUBJECT = 200


@dataclass(frozen=True, slots=True)
class Mail:
    """Plain text to one address. The subject may hold users' text: it is made into one short line."""

    to: str
    subject: str
    text: str

    def __post_init__(self) -> None:
        if not EMAIL.fullmatch(self.to):
            raise BadInput(f"{quoted(self.to)} is not an email address, such as bo@example.com.")
        object.__setattr__(self, "to", self.to.lower())
        object.__setattr__(self, "subject", shorten(one_line(self.subject), LONGEST_SUBJECT))


def one_line(text: str) -> str:
    return " ".join("".join(" " if each < " " or "\x7f" <= each <= "\x9f" else each for each in text).split())
