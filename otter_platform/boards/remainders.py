"""When a card is got back, what was written on it on the other board stays there, on a new card."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import Row, String, Table, exc, insert, select, update

from otter_platform.boards import card_store
from otter_platform.boards.cards import standing
from otter_platform.boards.departures import card_columns, departed_rows_of, has_key, is_kept, key_of, tables_of_card
from otter_platform.boards.edit_card import fields_of
from otter_platform.model.ids import new_id
from otter_platform.model.records import Card
from otter_platform.model.text import name_key
from otter_platform.operations import history
from otter_platform.operations.context import Context, add_to_history
from otter_platform.storage.schema import card_assignees, card_labels, cards

Keys = list[tuple[Table, tuple[Any, ...]]]


@dataclass
class WrittenThere:
    """How a card differs from the copy that was kept when it left. What was only taken away does not count."""

    fields: set[str]
    added: Keys = field(default_factory=list)
    changed: Keys = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.fields or self.added or self.changed)


def written_there(there: Context, card: Card, departure: Row[Any]) -> WrittenThere:
    now, was = to_jsonable_python(fields_of(there, card)), departure.card
    fields = {name for name in ("title", "description", "due_date", "done") if now[name] and now[name] != was[name]}
    fields |= {name for name in ("labels", "assignees") if {*map(name_key, now[name])} - {*map(name_key, was[name])}}
    written = WrittenThere(fields)
    for table, belongs in tables_of_card(there, card.id).items():
        if not (is_kept(table) and card_columns(table)):
            continue
        present = {tuple(key) for key in there.conn.execute(select(*table.primary_key).where(belongs))}
        for old in departed_rows_of(there, departure, table):
            if (key := key_of(table, old)) in present:
                present.remove(key)
                row = _row(there, table, key)
                written.changed += [(table, key)] * any(row[name] != value for name, value in old.items())
        written.added += [(table, key) for key in present]
    return written


def leave_remainder(there: Context, card: Card, written: WrittenThere) -> None:
    """The new card takes this one's place. It has none of the card's own text, which an owner may still want erased."""
    conn, remainder = there.conn, new_id("c")
    title = card.title if "title" in written.fields else f"What was written here on #{card.number}"
    description = card.description if "description" in written.fields else ""
    row = {**conn.execute(select(cards).where(cards.c.id == card.id)).mappings().one(), "id": remainder}
    row |= {"title": title, "description": description, **card_store.text_columns(title, description)}
    conn.execute(insert(cards), row | {"number": card_store.next_number(there)})
    for links in (card_labels, card_assignees):
        conn.execute(update(links).where(links.c.card_id == card.id).values(card_id=remainder))
    for table, key in written.added:
        for column in card_columns(table):
            with suppress(exc.IntegrityError), there.txn.savepoint():
                conn.execute(update(table).where(has_key(table, key), column == card.id).values({column: remainder}))
    for table, key in written.changed:
        with suppress(exc.IntegrityError), there.txn.savepoint():
            conn.execute(insert(table), _copy(table, _row(there, table, key), card.id, remainder))
    new, action = card_store.reread(there, remainder), f"left on this card what was written here on #{card.number}"
    change = history.Change(remainder, "card.arrived", action, {}, standing(new), [f"{remainder}:place"], None, {})
    add_to_history(there.because(vetoable=False), change)


def _row(ctx: Context, table: Table, key: tuple[Any, ...]) -> Mapping[Any, Any]:
    return ctx.conn.execute(select(table).where(has_key(table, key))).mappings().one()


def _copy(table: Table, row: Mapping[str, Any], card_id: str, remainder: str) -> dict[str, Any]:
    copy = {each.name: row[each.name] for each in table.c if each.computed is None}
    copy |= {each.name: remainder for each in card_columns(table) if row[each.name] == card_id}
    first, *others = table.primary_key
    if not others and not first.foreign_keys:
        del copy[first.name]
        copy |= {first.name: new_id("r")} if isinstance(first.type, String) else {}
    return copy
