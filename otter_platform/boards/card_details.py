"""What is kept beside a card's row, read in one statement: its labels, assignees and values, and who has facts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from sqlalchemy import Executable, Text, literal_column, null, select, union_all

from otter_platform.boards.field_values import ALL_VALUES, StoredValue
from otter_platform.boards.stand_ins import SHOWN_NAME
from otter_platform.host.concerns import Narrowing, concerned_rows, is_the_card
from otter_platform.host.hooks import Hook
from otter_platform.host.platform import platform_of
from otter_platform.operations.context import Context
from otter_platform.storage.among import among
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
    for ids in batches(card_ids):
        narrowing, given = (is_the_card, {"card": ids[0]}) if len(ids) == 1 else (among, {"ids": ids})
        for card_id, number, name, value in ctx.conn.execute(_statement(hooks, narrowing), given).all():
            if name is None:
                details.concerned.setdefault(hooks[number], set()).add(card_id)
            elif "." in name:
                details.values.append((card_id, number, name, value))
            else:
                details.tags[card_id].setdefault(name, []).append(value)
    return details


def batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + _IDS_AT_ONCE] for start in range(0, len(ids), _IDS_AT_ONCE))


@lru_cache(maxsize=16)
def _statement(hooks: tuple[Hook, ...], narrowing: Narrowing) -> Executable:
    tagged = (
        (card_labels, "labels", labels.c.name, labels.c.id == card_labels.c.label_id, labels),
        (card_assignees, "assignees", people.c.email, people.c.id == card_assignees.c.person_id, people),
        (
            imported_assignees,
            "imported_assignees",
            SHOWN_NAME,
            stand_ins.c.person_id == imported_assignees.c.person_id,
            stand_ins,
        ),
    )
    tags = (
        select(*links.c["card_id", "position"], literal_column(f"'{name}'", Text), shown)
        .join_from(links, named, on)
        .where(narrowing(links.c.card_id))
        for links, name, shown, on, named in tagged
    )
    facts = (each.add_columns(null(), null()) for each in concerned_rows(hooks, narrowing))
    return union_all(*tags, ALL_VALUES.where(narrowing(card_values.c.card_id)), *facts).order_by("position")
