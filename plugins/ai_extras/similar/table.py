"""The stored vectors. A row always belongs to its card's present text and board."""

import math
import struct
from collections.abc import Mapping, Sequence

from sqlalchemy import BigInteger, Index, bindparam, delete, func, insert, select, update
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import BoardId, CardId, Context, Event, Table
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.similar.texts import Text, texts_of

_SERIALS_PER_EVENT = 2**24
_IN_TRANSIT = "ai_extras.vectors_in_transit"


class Embedding(Table, plugin=plugin, exported=False):
    __tablename__ = "card_embeddings"
    __table_args__ = (Index(None, "board_id", "serial"),)

    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    board_id: Mapped[BoardId] = mapped_column(index=False)
    model: Mapped[str]
    text_hash: Mapped[str]
    # Rises with each write on a board, so that a worker can ask for what it has not seen.
    serial: Mapped[int] = mapped_column(BigInteger)
    vector: Mapped[bytes]


ROWS = Embedding.__table__
_DROP_STALE = delete(ROWS).where(ROWS.c.card_id == bindparam("card"), ROWS.c.text_hash != bindparam("hash"))


def packed(vector: Sequence[float]) -> bytes:
    """Little-endian 32-bit floats, scaled to length 1 so that a dot product is the cosine."""
    length = math.hypot(*vector) or 1.0
    return struct.pack(f"<{len(vector)}f", *(each / length for each in vector))


def stored_vector(ctx: Context, card_id: str, model: str, text: Text) -> bytes | None:
    wanted = (ROWS.c.card_id == card_id, ROWS.c.model == model, ROWS.c.text_hash == text.hash)
    vector: bytes | None = ctx.conn.scalar(select(ROWS.c.vector).where(*wanted))
    return vector


def store(ctx: Context, model: str, texts: Mapping[str, Text], vectors: Sequence[bytes | None]) -> None:
    """Under the board's lock. Leaves out the cards that were edited, moved away or erased while the model worked."""
    now = texts_of(ctx, list(texts))
    rows = [
        {"card_id": card_id, "text_hash": text.hash, "vector": vector}
        for (card_id, text), vector in zip(texts.items(), vectors, strict=True)
        if vector and card_id in now and now[card_id].hash == text.hash
    ]
    if rows:
        shared = {"board_id": ctx.board.id, "model": model, "serial": _next_serial(ctx)}
        ctx.conn.execute(delete(ROWS).where(ROWS.c.card_id.in_([row["card_id"] for row in rows])))
        ctx.conn.execute(insert(ROWS), [row | shared for row in rows])


def _next_serial(ctx: Context) -> int:
    # Serials must never be reused. The highest row may have been deleted, but only by an event, and each event raises
    # the minimum serial above all earlier ones.
    highest = ctx.conn.scalar(select(func.max(ROWS.c.serial)).where(ROWS.c.board_id == ctx.board.id))
    return max((highest or 0) + 1, ctx.last_seq() * _SERIALS_PER_EVENT)


def drop_if_stale(ctx: Context, card_id: str) -> None:
    ctx.conn.execute(_DROP_STALE, {"card": card_id, "hash": texts_of(ctx, [card_id])[card_id].hash})


@plugin.hook(events=["card.left", "card.arrived"])
def otter_on_event(ctx: Context, event: Event) -> None:
    if event.type == "card.left":
        # Remove the row now and keep it for card.arrived, which this plugin does not hear if it is off on the other
        # board.
        row = ctx.conn.execute(delete(ROWS).where(ROWS.c.card_id == event.card_id).returning(ROWS)).mappings().first()
        ctx.db.info[_IN_TRANSIT, event.card_id] = row
    elif event.type == "card.arrived":
        # It needs no new serial: the event makes each index read the card's row.
        here = {"board_id": ctx.board.id, "serial": 0}
        if row := ctx.db.info.pop((_IN_TRANSIT, event.card_id), None):
            ctx.conn.execute(insert(ROWS), {**row, **here})
        else:
            ctx.conn.execute(update(ROWS).where(ROWS.c.card_id == event.card_id).values(here))
