"""What is kept beside a card's row, read in one statement: its labels, assignees and values, and who has facts."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import Any

from sqlalchemy import Column, ColumnElement, Executable, Select, Text, func, literal_column, null, select, union_all

from otter_platform.boards.field_values import ALL_VALUES, StoredValue
from otter_platform.boards.stand_ins import SHOWN_NAME
from otter_platform.host.concerns import EACH_ID, ONE_ID, concerned_rows
from otter_platform.host.hooks import Hook
from otter_platform.host.platform import platform_of
from otter_platform.operations.context import Context
from otter_platform.storage.schema import card_assignees, card_labels, labels, people
from otter_platform.storage.schema.content import card_values
from otter_platform.storage.schema.imports import imported_assignees, stand_ins

_IDS_AT_ONCE = 5_000


@dataclass(slots=True)
class Details:
    # By card id: its "labels", "assignees" and "imported_assignees", where it has any.
    tags: dict[str, dict[str, list[str]]] = field(default_factory=lambda: defaultdict(dict))
    values: list[StoredValue] = field(default_factory=list)
    concerned: dict[Hook, set[str]] = field(default_factory=dict)


def details_of(ctx: Context, card_ids: Sequence[str], *, for_facts: bool = False) -> Details:
    hooks = tuple(platform_of(ctx).plugins.server_hooks("otter_card_facts")) if for_facts else ()
    details = Details()
    for ids in batches(list(dict.fromkeys(card_ids))):
        given = {"ids": json.dumps(ids)} if ids[1:] else {"card": ids[0]}
        rows = ctx.conn.execute(_statement(hooks, is_of_one=not ids[1:]), given).all()
        tagged = []
        for card_id, number, name, value in rows:
            if name is None:
                details.concerned.setdefault(hooks[number], set()).add(card_id)
            elif "." in name:
                details.values.append((card_id, number, name, value))
            else:
                tagged.append((card_id, number, name, value))
        for joined_ids, _, name, value in sorted(tagged, key=itemgetter(1)):
            for card_id in joined_ids.split(","):
                details.tags[card_id].setdefault(name, []).append(value)
    return details


def batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + _IDS_AT_ONCE] for start in range(0, len(ids), _IDS_AT_ONCE))


def _tags(name: str, key: Column[str], shown: Select[str], card_id: ColumnElement[str]) -> Select[*tuple[Any, ...]]:
    """Many cards share few tags. So each tag comes once for each position, with its cards' ids joined by commas."""
    links = key.table.c
    tag = (links.position, literal_column(f"'{name}'", Text), shown.scalar_subquery())
    if card_id is ONE_ID:
        return select(links.card_id, *tag).where(links.card_id == card_id)
    joined_ids = func.aggregate_strings(links.card_id, ",")
    return select(joined_ids, *tag).where(links.card_id == card_id).group_by(links.position, key)


@lru_cache(maxsize=16)
def _statement(hooks: tuple[Hook, ...], *, is_of_one: bool) -> Executable:
    card_id = ONE_ID if is_of_one else EACH_ID
    label, member, imported = card_labels.c.label_id, card_assignees.c.person_id, imported_assignees.c.person_id
    return union_all(
        _tags("labels", label, select(labels.c.name).where(labels.c.id == label), card_id),
        _tags("assignees", member, select(people.c.email).where(people.c.id == member), card_id),
        _tags("imported_assignees", imported, select(SHOWN_NAME).where(stand_ins.c.person_id == imported), card_id),
        ALL_VALUES.where(card_values.c.card_id == card_id),
        *(each.add_columns(null(), null()) for each in concerned_rows(hooks, card_id)),
    )
