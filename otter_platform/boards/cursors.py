"""A place in the order of cards. Unlike an offset, it stays right when earlier cards come and go."""

import re
from typing import NamedTuple, Self

from otter_platform.model.errors import BadInput


class Cursor(NamedTuple):
    board_id: str
    list_position: int
    card_position: int

    def __str__(self) -> str:
        return f"{self.board_id}.{self.list_position}.{self.card_position}"

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := re.fullmatch(r"(\w{1,40})\.(-?\d{1,18})\.(-?\d{1,18})", text, re.ASCII)):
            raise BadInput("cursor: send it exactly as an earlier reply gave it, or leave it out.", field="cursor")
        return cls(match[1], int(match[2]), int(match[3]))
