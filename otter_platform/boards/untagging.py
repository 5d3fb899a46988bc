"""Taking a label or a person off all the cards of a board, in short batches. Each card gets its entry of history."""

from typing import Literal

from sqlalchemy import ColumnElement, Select, delete, exists, select

from otter_platform.boards.card_store import raise_versions
from otter_platform.boards.edit_card import record_edit
from otter_platform.boards.views import tags_of
from otter_platform.model.records import Card
from otter_platform.operations.context import Context
from otter_platform.operations.pausing import make_way
from otter_platform.operations.references.cards import CARDS
from otter_platform.storage.among import among, unindexed
from otter_platform.storage.schema import card_assignees, card_labels, cards

Field = Literal["labels", "assignees"]

BATCH = 100  # up to this many cards change all together or not at all
_FOUND_AT_ONCE = 5_000
_KEYS = {"labels": card_labels.c.label_id, "assignees": card_assignees.c.person_id}


def takes_several_batches(ctx: Context, field: Field, tag_id: str) -> bool:
    return ctx.conn.execute(_tagged(ctx, field, tag_id).offset(BATCH).limit(1)).first() is not None


def untag_cards(ctx: Context, field: Field, tag_id: str) -> None:
    done: set[str] = set()
    tagged = _tagged(ctx, field, tag_id).limit(_FOUND_AT_ONCE)
    # Others can tag more cards during a pause. A card that is tagged again waits for the last round, so this ends.
    while card_ids := [each for _, each in sorted(ctx.conn.execute(tagged)) if each not in done]:
        for start in range(0, len(card_ids), BATCH):
            done.update(ids := card_ids[start : start + BATCH])
            _untag(ctx, ids, field, tag_id)
            if max(len(done), len(card_ids)) > BATCH:
                make_way(ctx)
    if ctx.txn.has_paused:
        _untag(ctx, [each for _, each in ctx.conn.execute(tagged)], field, tag_id)
    # What is left has been put back by a hook.
    key = _KEYS[field]
    is_here = exists().where(cards.c.id == key.table.c.card_id, _is_here(ctx))
    ctx.conn.execute(delete(key.table).where(key == tag_id, is_here))


def _is_here(ctx: Context) -> ColumnElement[bool]:
    return unindexed(cards.c.board_id) == ctx.board.id


def _tagged(ctx: Context, field: Field, tag_id: str) -> Select[int, str]:
    return select(cards.c.number, cards.c.id).join(_KEYS[field].table).where(_is_here(ctx), _KEYS[field] == tag_id)


def _untag(ctx: Context, card_ids: list[str], field: Field, tag_id: str) -> None:
    """Those of these cards that are still on the board and still have the tag."""
    key = _KEYS[field]
    still = CARDS.join(key.table).where(among(cards.c.id), _is_here(ctx), unindexed(key) == tag_id)
    batch = [Card(*row) for row in ctx.conn.execute(still.order_by(cards.c.number), {"ids": card_ids})]
    if not (ids := [card.id for card in batch]):
        return
    before = tags_of(ctx, ids)
    ctx.conn.execute(delete(key.table).where(key == tag_id, among(key.table.c.card_id)), {"ids": ids})
    after = tags_of(ctx, ids)
    raise_versions(ctx, batch, field, updated_at=ctx.now)
    for card in batch:
        record_edit(ctx, card, field, before[card.id][field], after[card.id].get(field, []))
