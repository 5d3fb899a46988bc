"""Keeping a card as it was when it left a board, with its rows in the plugins' tables."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from pydantic_core import to_jsonable_python
from sqlalchemy import Column, ColumnElement, Row, Table, and_, func, insert, or_, select

from otter_platform.boards.positions import CARD_ORDER
from otter_platform.boards.undo.tags import LabelRenames
from otter_platform.host.platform import platform_of
from otter_platform.model.questions import digest
from otter_platform.model.records import Card
from otter_platform.operations.context import Context
from otter_platform.storage.among import refers_to
from otter_platform.storage.column_values import codec_of
from otter_platform.storage.schema import cards
from otter_platform.storage.schema.content import card_values
from otter_platform.storage.schema.history import departed_rows, departures


def keep_departure(ctx: Context, card: Card, seq: int, fields: Mapping[str, Any]) -> None:
    """`seq` is the entry that says the card left. `fields` are the card's own, before the move changed any."""
    ctx.txn.flush()
    here = {"board_id": ctx.board.id, "card_id": card.id}
    kept = []
    for table, belongs in tables_of_card(ctx, card.id).items():
        for key in ctx.conn.execute(select(*table.primary_key).where(belongs)).all() if is_kept(table) else ():
            # One row at a time, because a row can hold a large file.
            row = ctx.conn.execute(select(*_columns(table)).where(has_key(table, key))).mappings().one()
            content = {name: _converted(table, name, value, "write") for name, value in row.items()}
            kept.append([table.name, digest(table.name, content)])
            new = ctx.txn.database.insert(departed_rows).on_conflict_do_nothing()
            ctx.conn.execute(new, here | {"digest": kept[-1][1], "content": content})
    stood_before = CARD_ORDER.next_id(ctx.conn, card.list_id, card.position, card.id)
    place = {"number": card.number, "list_id": card.list_id, "before": stood_before}
    times = {"created_at": card.created_at, "started_at": card.started_at, "completed_at": card.completed_at}
    values = {"seq": seq, "at": ctx.now, "card": to_jsonable_python({**fields, **place, **times}), "rows": kept}
    ctx.conn.execute(insert(departures), here | values)


def labels_today(ctx: Context, card_id: str, names: Iterable[str]) -> list[str]:
    """For a card that comes back to this board: what the labels that it left with are called now."""
    latest = select(func.max(departures.c.seq)).filter_by(board_id=ctx.board.id, card_id=card_id)
    if (seq := ctx.conn.scalar(latest)) is None:
        return list(names)
    renames = LabelRenames(ctx, seq)
    return [renames.today(name, seq) for name in names]


def departed_rows_of(ctx: Context, departure: Row[Any], table: Table) -> Iterator[dict[str, Any]]:
    """The rows that the card had in this table, one at a time."""
    its = select(departed_rows.c.content).filter_by(board_id=departure.board_id, card_id=departure.card_id)
    for name, row_digest in departure.rows:
        if name == table.name:
            content = ctx.conn.execute(its.filter_by(digest=row_digest)).scalar_one()
            # A later version of the plugin may have dropped a column.
            yield {key: _converted(table, key, value, "read") for key, value in content.items() if key in table.c}


def tables_of_card(ctx: Context, card_id: str) -> dict[Table, ColumnElement[bool]]:
    """The tables where plugins keep rows for the card, parents first, each with a condition for them."""
    found: dict[Table, ColumnElement[bool]] = {card_values: card_values.c.card_id == card_id}
    for entry in platform_of(ctx).plugins.healthy:
        for table in entry.plugin.models.metadata.sorted_tables if entry.plugin else ():
            conditions = [column == card_id for column in card_columns(table)]
            for key in table.foreign_key_constraints:
                if key.referred_table in found:
                    conditions.append(refers_to(key, found[key.referred_table]))
            if conditions:
                found[table] = or_(*conditions)
    return found


def card_columns(table: Table) -> list[Column[Any]]:
    return [key.parent for key in table.foreign_keys if key.column.table.name == cards.name]


def is_kept(table: Table) -> bool:
    """A table that stays out of exports holds secrets, caches or what is personal, so it stays out of this too."""
    return bool(table.info.get("exported", True)) and all(map(codec_of, _columns(table)))


def has_key(table: Table, key: Iterable[Any]) -> ColumnElement[bool]:
    return and_(*(column == value for column, value in zip(table.primary_key, key, strict=True)))


def _columns(table: Table) -> list[Column[Any]]:
    return [each for each in table.c if each.computed is None]


def _converted(table: Table, name: str, value: Any, direction: Literal["read", "write"]) -> Any:
    return None if value is None else getattr(codec_of(table.c[name]), direction)(value)


def key_of(table: Table, row: Mapping[str, Any]) -> tuple[Any, ...]:
    return tuple(row.get(column.name) for column in table.primary_key)
