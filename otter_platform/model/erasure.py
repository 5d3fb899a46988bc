"""What is being deleted for good, described so that stored copies of its text can be found."""

from dataclasses import dataclass

from otter_platform.model.records import Card


@dataclass(frozen=True)
class Erasure:
    board_id: str
    card: Card | None = None  # None when the whole board is deleted
    numbers: frozenset[tuple[str, int]] = frozenset()  # each board that the card has been on, and its number there
    texts: frozenset[str] = frozenset()  # every title and description that it has had

    @property
    def id(self) -> str:
        return self.card.id if self.card else self.board_id
