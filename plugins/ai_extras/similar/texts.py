"""The part of a card that is compared."""

import hashlib
from dataclasses import dataclass

from sqlalchemy import func, select

from otter_platform.api import Context, Event, among, card_rows

# About the 256 tokens that small embedding models were trained on. Some servers refuse much more. In bytes, because
# a Chinese character is a whole token.
EMBEDDED_BYTES = 1_000
DESCRIPTION_CHARACTERS = 4_000

CARDS = card_rows()
TEXTS = select(CARDS.c.id, CARDS.c.title, func.substr(CARDS.c.description, 1, DESCRIPTION_CHARACTERS))
_BY_IDS = TEXTS.add_columns(CARDS.c.board_id).where(among(CARDS.c.id))


@dataclass(frozen=True, slots=True)
class Text:
    title: str
    description: str = ""

    @property
    def whole(self) -> str:
        return f"{self.title}\n{self.description[:DESCRIPTION_CHARACTERS]}".strip()

    @property
    def embedded(self) -> str:
        return self.whole.encode()[:EMBEDDED_BYTES].decode(errors="ignore")

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.embedded.encode()).hexdigest()


def texts_of(ctx: Context, card_ids: list[str]) -> dict[str, Text]:
    """In the order given, and only of cards that are on this board."""
    # The board is checked here, because SQLite would rather go through the board's cards than look up the ids.
    rows = ctx.conn.execute(_BY_IDS, {"ids": card_ids})
    found = {card_id: Text(title, body) for card_id, title, body, board_id in rows if board_id == ctx.board.id}
    return {card_id: found[card_id] for card_id in card_ids if card_id in found}


def edits_text(event: Event) -> bool:
    return event.type == "card.edited" and ("title" in event.after or "description" in event.after)
