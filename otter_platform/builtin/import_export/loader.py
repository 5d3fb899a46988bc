"""Loads every import. It writes rows directly, so no rule, notification or webhook is triggered for each card.

The board has no member until `reveal`, so nobody can see it while it is incomplete.
"""

import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, groupby
from typing import Any, get_args

from sqlalchemy import JSON, Connection, Table, exc, insert, select, update

from otter_platform.boards.card_store import Color, text_columns
from otter_platform.boards.field_values import value_row
from otter_platform.boards.positions import GAP
from otter_platform.boards.stand_ins import person_row
from otter_platform.builtin.import_export.export_document import IMPORTED
from otter_platform.builtin.import_export.import_plan import Plan
from otter_platform.builtin.import_export.new_ids import NewIds
from otter_platform.builtin.import_export.shapes import Row, Shape
from otter_platform.model import clock
from otter_platform.model.board_keys import key_for
from otter_platform.model.document import DocEntry
from otter_platform.model.errors import BadInput
from otter_platform.model.ids import new_id
from otter_platform.model.records import Caller, Person
from otter_platform.model.text import name_key
from otter_platform.storage import schema
from otter_platform.storage.schema.content import card_values
from otter_platform.storage.schema.imports import imported_assignees, stand_ins

_BATCH_ROWS = 500
_BATCH_BYTES = 2 * 2**20

# Writes a few rows, and gives how many.
Batch = Callable[[Connection], int]


class Loader:
    def __init__(self, plan: Plan, board_id: str, importer: Person) -> None:
        self._plan = plan
        self._document = document = plan.document
        self._board_id = board_id
        self._importer = importer
        self._now = clock.now()
        self._ids = NewIds(plan, board_id, importer.id)
        self._label_ids = {each.name: new_id("t") for each in document.labels}
        self._others = [each for each in document.people if each is not plan.importer]
        self._without_history = [card for card in document.cards if card.id not in plan.history.card_ids]
        self._entries = len(self._without_history) + plan.history.count
        self.total = (
            len(document.cards)
            + sum(len(card.labels) + len(card.assignees) for card in document.cards)
            + sum(map(len, plan.field_values.values()))
            + sum(len(rows) for plugin in plan.plugins for rows in plugin.tables.values())
            + self._entries
        )

    def batches(self) -> Iterator[Batch]:
        """Yield the batches to write. Each is built before its transaction begins, so building it holds no lock."""
        yield self._outline
        for table, rows in (
            (schema.cards, self._cards()),
            (schema.card_labels, self._card_labels()),
            (card_values, self._field_values()),
            (schema.card_assignees, self._assignees(of_importer=True)),
            (imported_assignees, self._assignees(of_importer=False)),
            (schema.activity, self._history()),
        ):
            yield from (partial(_insert, table, batch) for batch in _in_batches(rows))
        for plugin in self._plan.plugins:
            for shape, given in plugin.tables.items():
                # A row can name an earlier one's serial number only once the database has given it.
                refers_to_itself = any(key.parent == shape.name for key in shape.keys)
                for batch in _in_batches(_parents_first(shape, given) if refers_to_itself else given):
                    yield partial(self._plugin_rows, shape, batch, refers_to_itself and shape.serial is not None)

    def reveal(self, conn: Connection, action: str, caller: Caller, *, by_address: bool = False) -> None:
        """Make the importer the board's owner, and record `action`: the one history entry not marked as imported."""
        now, seq, person = clock.now(), self._entries + 1, self._importer
        entry = self._entry(DocEntry(at=now, who=person.email, action=action, type=IMPORTED), seq)
        entry["via"] = caller.connection.name if caller.connection else caller.through
        entry |= {"person_id": person.id, "by_assistant": caller.is_assistant, "imported": False}
        conn.execute(insert(schema.activity), entry)
        conn.execute(update(schema.boards).filter_by(id=self._board_id).values(last_seq=seq))
        membership = {"board_id": self._board_id, "person_id": person.id, "role": "owner", "by_address": by_address}
        conn.execute(insert(schema.members), membership | {"created_at": now})

    def _outline(self, conn: Connection) -> int:
        document, ids, here = self._document, self._ids, {"board_id": self._board_id}
        board = document.model_dump(include={"title", "time_zone", "archived", "assistants", "last_number", "preset"})
        keys = select(schema.boards.c.key).join(schema.members).where(schema.members.c.person_id == self._importer.id)
        board["key"] = document.key or key_for(document.title, set(conn.scalars(keys)))
        board |= {"id": self._board_id, "title_key": name_key(document.title), "created_at": self._now}
        counts = Counter(card.list_id for card in document.cards if not card.archived)
        rows: dict[Table, list[Row]] = {
            table: [] for table in (schema.lists, schema.labels, schema.people, stand_ins, schema.board_plugins)
        }
        for place, each in enumerate(document.lists):
            row = each.model_dump() | {"id": ids.lists[each.id], "name_key": name_key(each.name)}
            rows[schema.lists].append(row | here | {"position": place * GAP, "card_count": counts[each.id]})
        for label in document.labels:
            row = {"id": self._label_ids[label.name], "name": label.name, "name_key": name_key(label.name)}
            rows[schema.labels].append(row | here | {"color": label.color or _color_for(label.name)})
        for person in self._others:
            person_id = ids.people[person.id]
            rows[schema.people].append(person_row(person_id, person.name or person.email or "", self._now))
            rows[stand_ins].append(person.model_dump(exclude={"id"}) | here | {"person_id": person_id})
        for plugin in self._plan.plugins:
            if plugin.enabled is not None or plugin.settings:
                row = {"plugin": plugin.entry.name, "enabled": plugin.enabled, "settings": ids.within(plugin.settings)}
                rows[schema.board_plugins].append(row | here)
        for table, its_rows in {schema.boards: [board], **rows}.items():
            _insert(table, its_rows, conn)
        return 0

    def _cards(self) -> Iterator[Row]:
        for place, card in enumerate(self._document.cards):
            created_at = card.created_at or self._now
            yield {
                "id": self._ids.cards[card.id],
                "board_id": self._board_id,
                "list_id": self._ids.lists[card.list_id],
                "number": card.number,
                "position": place * GAP,
                "title": card.title,
                "description": card.description,
                "due_date": card.due_date,
                "ticked": card.ticked,
                "archived": card.archived,
                "version": 1,
                "field_versions": {},
                "created_at": created_at,
                "updated_at": card.updated_at or created_at,
                "started_at": card.started_at,
                "completed_at": card.completed_at,
                **text_columns(card.title, card.description),
            }

    def _card_labels(self) -> Iterator[Row]:
        for card in self._document.cards:
            for place, name in enumerate(card.labels):
                yield {"card_id": self._ids.cards[card.id], "label_id": self._label_ids[name], "position": place}

    def _field_values(self) -> Iterator[Row]:
        ids = self._ids
        for card_id, values in self._plan.field_values.items():
            for field, value in values.items():
                if field.kind == "card":
                    value = ids.cards[value]
                elif field.list_options:
                    rows = ids.rows[field.plugin]
                    value = [rows[each] for each in value] if isinstance(value, list) else rows[value]
                elif field.within and field.has_options:
                    value = ids.within(value)
                row = value_row(field, self._board_id, ids.cards[card_id], value)
                yield row | {"field": ids.rows[field.plugin][field.id]} if field.within else row

    def _assignees(self, *, of_importer: bool) -> Iterator[Row]:
        for card in self._document.cards:
            for place, person_id in enumerate(self._ids.people[each] for each in card.assignees):
                if (person_id == self._importer.id) == of_importer:
                    yield {"card_id": self._ids.cards[card.id], "person_id": person_id, "position": place}

    def _history(self) -> Iterator[Row]:
        names = {each.id: each.name for each in self._document.lists}
        added = (
            DocEntry(
                at=card.created_at or self._now,
                who=self._importer.email,
                action=f"added the card to {names[card.list_id]}",
                card_id=card.id,
            )
            for card in sorted(self._without_history, key=lambda card: card.created_at or self._now)
        )
        return (self._entry(entry, seq) for seq, entry in enumerate(chain(added, self._plan.history), 1))

    def _entry(self, entry: DocEntry, seq: int) -> Row:
        return vars(entry) | {
            "board_id": self._board_id,
            "seq": seq,
            "card_id": None if entry.card_id is None else self._ids.cards[entry.card_id],
            "person_id": "",  # a file may name who did something, but may not link it to their account
            "before": self._ids.within(entry.before),
            "after": self._ids.within(entry.after),
            "touched": [],
            "imported": True,
        }

    def _plugin_rows(self, shape: Shape, given: list[Row], one_by_one: bool, conn: Connection) -> int:
        serial = shape.serial
        try:
            # One statement takes rows that have the same columns.
            for _, group in groupby(given, id if one_by_one else frozenset):
                old = list(group)
                new = [self._rekeyed(shape, row) for row in old]
                if serial is None:
                    conn.execute(insert(shape.table), new)
                else:
                    numbers = conn.scalars(insert(shape.table).returning(serial, sort_by_parameter_order=True), new)
                    self._ids.of(serial).update(zip((row[serial.name] for row in old), numbers, strict=True))
        except (exc.IntegrityError, exc.DataError) as error:
            raise BadInput(f"{shape.name}: a row breaks one of that table's rules, such as being unique.") from error
        return len(given)

    def _rekeyed(self, shape: Shape, row: Row) -> Row:
        new = {}
        for name, value in row.items():
            column, origin = shape.table.c[name], shape.origins.get(name)
            if column is shape.serial:
                continue
            if origin is not None and value is not None:
                if value not in self._ids.of(origin):
                    raise BadInput(f"{shape.name}.{name}: names a row that is not loaded before it.")
                value = self._ids.of(origin)[value]
            elif name.endswith("_id") or isinstance(column.type, JSON):
                value = self._ids.within(value)
            new[name] = value
        return new


def _color_for(name: str) -> str:
    """The one that a new label of this name gets on any board."""
    colors: tuple[str, ...] = get_args(Color)[:-1]
    return colors[zlib.crc32(name_key(name).encode()) % len(colors)]


def _insert(table: Table, rows: list[Row], conn: Connection) -> int:
    if rows:
        conn.execute(insert(table), rows)
    return len(rows)


def _in_batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        batch.append(row)
        size += sum(len(value) for value in row.values() if isinstance(value, str | bytes))
        if len(batch) >= _BATCH_ROWS or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _parents_first(shape: Shape, rows: list[Row]) -> list[Row]:
    """For a table whose rows point at each other, as replies do. Otherwise their order is kept."""
    keys = [key for key in shape.keys if key.parent == shape.name]
    places = {(key, tuple(map(row.get, key.parent_columns))): n for key in keys for n, row in enumerate(rows)}
    placed: dict[int, Any] = {}
    for start in range(len(rows)):
        path = {start: None}
        while path:
            last = next(reversed(path))
            parents = (places[key, value] for key in keys if (value := key.value(rows[last])))
            waited = next((each for each in parents if each not in placed and each != last), None)
            if waited is None:
                placed.setdefault(path.popitem()[0])
            elif waited in path:
                raise BadInput(f"{shape.name}[{last}]: is in a loop of rows that point at each other.")
            else:
                path[waited] = None
    return [rows[each] for each in placed]
