"""The ids that a document's things get here. None of the document's own is ever stored."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from uuid import uuid4

from sqlalchemy import Column, ColumnDefault, Uuid

from otter_platform.builtin.import_export.import_plan import Plan
from otter_platform.model.ids import new_id

ID = re.compile(r"[a-z]_[a-z2-7]{13}")


class NewIds:
    def __init__(self, plan: Plan, board_id: str, importer_id: str) -> None:
        document = plan.document
        self.lists = _fresh((each.id for each in document.lists), partial(new_id, "l"))
        self.cards = _fresh((each.id for each in document.cards), partial(new_id, "c"))
        self.people = _fresh((each.id for each in document.people), partial(new_id, "p"))
        if plan.importer:
            self.people[plan.importer.id] = importer_id
        core = {"boards": {document.id: board_id}, "lists": self.lists, "cards": self.cards, "people": self.people}
        self._by_origin: dict[tuple[str, str], dict[Any, Any]] = {(name, "id"): ids for name, ids in core.items()}
        for shape, rows in (table for plugin in plan.plugins for table in plugin.tables.items()):
            for column in shape.generated:
                for row in rows:
                    row.setdefault(column.name, object())
                if column is not shape.serial:  # the database numbers those
                    self.of(column).update(_fresh((row[column.name] for row in rows), _maker(column)))
        # By plugin: the ids of its rows, which card fields can name.
        self.rows = {
            plugin.entry.name: ChainMap(*(self._by_origin.get((shape.name, "id"), {}) for shape in plugin.tables))
            for plugin in plan.plugins
        }
        self._mentioned = {old: new for ids in self._by_origin.values() for old, new in ids.items()}

    def of(self, origin: Column[Any]) -> dict[Any, Any]:
        return self._by_origin.setdefault((origin.table.name, origin.name), {})

    def within(self, value: Any) -> Any:
        """Replace the ids inside a value, such as JSON, where no foreign key declares them.

        An id that does not belong to the document gets a new id that refers to nothing.
        """
        if isinstance(value, str) and ID.fullmatch(value):
            if value not in self._mentioned:
                self._mentioned[value] = new_id(value[0])
            return self._mentioned[value]
        if isinstance(value, dict):
            return {self.within(key): self.within(each) for key, each in value.items()}
        return [self.within(each) for each in value] if isinstance(value, list) else value


def _fresh(old: Iterable[Any], make: Callable[[], Any]) -> dict[Any, Any]:
    """Ascending, so that what is sorted by id keeps the document's order."""
    keys = list(dict.fromkeys(old))
    return dict(zip(keys, sorted(make() for _ in keys), strict=True))


def _maker(column: Column[Any]) -> Callable[[], Any]:
    if isinstance(column.default, ColumnDefault) and column.default.is_callable:
        return partial(column.default.arg, None)
    if isinstance(column.type, Uuid):
        return uuid4 if column.type.as_uuid else lambda: str(uuid4())
    return partial(new_id, "r")
