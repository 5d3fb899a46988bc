"""Writing a card's rows, and what is derived from them. The operations decide; this only stores."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import fields, replace
from typing import Any, Literal, get_args

from sqlalchemy import Row, Table, bindparam, case, delete, insert, update

from otter_platform.model import limits
from otter_platform.model.errors import BadInput, Conflict
from otter_platform.model.ids import new_id
from otter_platform.model.records import Card, Label
from otter_platform.model.text import fold, name_key
from otter_platform.operations.context import Context
from otter_platform.operations.references.cards import load_card
from otter_platform.operations.references.named import labels_of
from otter_platform.storage.schema import boards, card_assignees, card_labels, cards, labels, lists
from otter_platform.storage.schema.content import card_values

Color = Literal["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "gray"]

# The field of a Card that holds each column.
_CARD_FIELDS = {each.name: each.name for each in fields(Card)} | {"archived": "self_archived"}
_UPDATE = update(cards).where(cards.c.id == bindparam("card"))
_ADD_LINKS = {table: insert(table) for table in (card_assignees, card_labels)}
_COUNT = (
    update(lists).where(lists.c.id == bindparam("list")).values(card_count=lists.c.card_count + bindparam("change"))
)
_COUNT_MOVE = (
    update(lists)
    .where(lists.c.id.in_([bindparam("source"), bindparam("target")]))
    .values(card_count=lists.c.card_count + case((lists.c.id == bindparam("target"), 1), else_=-1))
)
_NEXT_NUMBER = (
    update(boards)
    .where(boards.c.id == bindparam("board"))
    .values(last_number=boards.c.last_number + 1)
    .returning(boards.c.last_number)
)


def save(ctx: Context, card: Card, *, changed: Iterable[str] = (), **values: Any) -> Card:
    """Write columns as the card's next version. `changed` names the fields that a stale edit must not overwrite.

    Gives the card with those columns, but with the details of the list that it was in.
    """
    version = card.version + 1
    versions = {**card.field_versions, **dict.fromkeys(changed, version)}
    if "title" in values or "description" in values:
        values |= text_columns(values.get("title", card.title), values.get("description", card.description))
    values |= {"version": version, "field_versions": versions, "updated_at": ctx.now}
    ctx.conn.execute(_UPDATE, {"card": card.id, **values})
    if "board_id" in values:
        its_values = update(card_values).where(card_values.c.card_id == card.id)
        ctx.conn.execute(its_values.values(board_id=values["board_id"]))
    return replace(card, **{_CARD_FIELDS[name]: value for name, value in values.items() if name in _CARD_FIELDS})


def raise_versions(ctx: Context, changed: Iterable[Card | Row[*tuple[Any, ...]]], field: str, **values: Any) -> None:
    """Mark a field of many cards as changed, so that open pages and stale edits notice. `values` go into each row."""
    rows = []
    for card in changed:
        version = card.version + 1
        rows.append({"card": card.id, "version": version, "field_versions": {**card.field_versions, field: version}})
    ctx.conn.execute(_UPDATE, [row | values for row in rows])


def reread(ctx: Context, card_id: str) -> Card:
    card = load_card(ctx.conn, card_id)
    assert card is not None
    return card


def text_columns(title: str, description: str) -> dict[str, str]:
    return {"title_key": name_key(title), "search_text": f"{fold(title)}\n{fold(description)}"}


def next_number(ctx: Context) -> int:
    return int(ctx.conn.execute(_NEXT_NUMBER, {"board": ctx.board.id}).scalar_one())


def count_card(ctx: Context, list_id: str, change: int) -> None:
    ctx.conn.execute(_COUNT, {"list": list_id, "change": change})


def count_move(ctx: Context, source_id: str, target_id: str) -> None:
    if source_id != target_id:
        ctx.conn.execute(_COUNT_MOVE, {"source": source_id, "target": target_id})


def set_assignees(ctx: Context, card_id: str, person_ids: Sequence[str], *, is_new: bool = False) -> None:
    _set_links(ctx, card_assignees, "person_id", card_id, person_ids, is_new)


def set_labels(ctx: Context, card_id: str, chosen: Sequence[Label], *, is_new: bool = False) -> None:
    _set_links(ctx, card_labels, "label_id", card_id, [label.id for label in chosen], is_new)


def labels_named(ctx: Context, names: Iterable[str]) -> list[Label]:
    """The board's labels of these names, in this order and once each. Unknown ones are made."""
    wanted: dict[str, str] = {}
    for name in names:
        wanted.setdefault(name_key(name), name)
    if len(wanted) > limits.LABELS_ON_CARD:
        raise BadInput(f"labels: a card can have {limits.LABELS_ON_CARD}. Remove some.", field="labels")
    known = {name_key(label.name): label for label in labels_of(ctx.conn, ctx.board.id)} if wanted else {}
    for key, name in wanted.items():
        if key not in known:
            known[key] = new_label(ctx, name, None, existing=known.values())
    return [known[key] for key in wanted]


def new_label(ctx: Context, name: str, color: Color | None, *, existing: Collection[Label]) -> Label:
    if len(existing) >= limits.LABELS_ON_BOARD:
        raise Conflict(f"labels: a board can have {limits.LABELS_ON_BOARD}. Remove one that is not in use.")
    key = name_key(name)
    label = Label(new_id("t"), name, color or _least_used_color(key, existing))
    row = {"id": label.id, "board_id": ctx.board.id, "name": name, "name_key": key, "color": label.color}
    ctx.conn.execute(insert(labels), row)
    return label


def _least_used_color(key: str, existing: Iterable[Label]) -> str:
    """Among equals the name decides, so that "bug" tends to have the same colour on every board."""
    colors: tuple[str, ...] = get_args(Color)[:-1]
    first, uses = zlib.crc32(key.encode()) % len(colors), Counter(label.color for label in existing)
    return min(colors[first:] + colors[:first], key=lambda color: uses[color])


def _set_links(ctx: Context, table: Table, column: str, card_id: str, ids: Sequence[str], is_new: bool) -> None:
    if not is_new:
        ctx.conn.execute(delete(table).where(table.c.card_id == card_id))
    if ids:
        rows = [{"card_id": card_id, column: each, "position": place} for place, each in enumerate(ids)]
        ctx.conn.execute(_ADD_LINKS[table], rows)
