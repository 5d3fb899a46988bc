"""Taking a label or a person off all the cards of a board, in short batches. Each card gets its entry of history."""

from typing import Literal

from sqlalchemy import bindparam, delete, exists, select, update

from otter_platform.boards.edit_card import record_edit
from otter_platform.boards.views import tags_of
from otter_platform.model.records import Card
from otter_platform.operations.context import Context
from otter_platform.operations.pausing import make_way
from otter_platform.operations.references.cards import CARDS
from otter_platform.storage.among import among, unindexed
from otter_platform.storage.schema import card_assignees, card_labels, cards

BATCH = 100  # up to this many cards change all together or not at all
_FOUND_AT_ONCE = 5_000
_KEYS = {"labels": card_labels.c.label_id, "assignees": card_assignees.c.person_id}
_SAVE = update(cards).where(cards.c.id == bindparam("card"))


def untag_cards(ctx: Context, field: Literal["labels", "assignees"], tag_id: str) -> None:
    key, links = _KEYS[field], _KEYS[field].table
    here = unindexed(cards.c.board_id) == ctx.board.id
    tagged = select(cards.c.number, cards.c.id).join(links).where(here, key == tag_id)
    still = CARDS.join(links).where(among(cards.c.id), here, unindexed(key) == tag_id).order_by(cards.c.number)
    done: set[str] = set()
    # Others can tag more cards during a pause. A card that is tagged again is not gone through twice, so this ends.
    while card_ids := [each for _, each in sorted(ctx.conn.execute(tagged.limit(_FOUND_AT_ONCE))) if each not in done]:
        for start in range(0, len(card_ids), BATCH):
            if done:
                make_way(ctx)
            ids = card_ids[start : start + BATCH]
            done.update(ids)
            if batch := [Card(*row) for row in ctx.conn.execute(still, {"ids": ids})]:
                _untag(ctx, batch, field, tag_id)
    ctx.conn.execute(delete(links).where(key == tag_id, exists().where(cards.c.id == links.c.card_id, here)))


def _untag(ctx: Context, batch: list[Card], field: str, tag_id: str) -> None:
    key, ids = _KEYS[field], [card.id for card in batch]
    before = tags_of(ctx, ids)
    ctx.conn.execute(delete(key.table).where(key == tag_id, among(key.table.c.card_id)), {"ids": ids})
    after = tags_of(ctx, ids)
    versions = [
        {
            "card": card.id,
            "version": card.version + 1,
            "field_versions": {**card.field_versions, field: card.version + 1},
        }
        for card in batch
    ]
    ctx.conn.execute(_SAVE.values(updated_at=ctx.now), versions)
    for card in batch:
        record_edit(ctx, card, field, before[card.id][field], after[card.id].get(field, []))
