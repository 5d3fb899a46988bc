"""A board as a document."""

from collections import defaultdict
from collections.abc import Iterator
from typing import cast

from sqlalchemy import Connection, literal, select, union_all

from otter_platform.builtin.import_export.export_rows import rows_of, written
from otter_platform.builtin.import_export.field_data import add_field_values
from otter_platform.builtin.import_export.shapes import installed_revision, shapes_of
from otter_platform.host.platform import platform_of
from otter_platform.model.document import DocCard, DocEntry, DocLabel, DocList, DocPerson, DocPlugin, Document
from otter_platform.model.roles import RoleName
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import labels_of, lists_of, members_of
from otter_platform.storage.schema import (
    activity,
    board_plugins,
    boards,
    card_assignees,
    card_labels,
    cards,
    labels,
    lists,
    people,
)
from otter_platform.storage.schema.content import card_values
from otter_platform.storage.schema.imports import imported_assignees, stand_ins

_ENTRIES_AT_ONCE = 2_000
IMPORTED = "board.imported"  # each import writes its own such entry


def export_document(ctx: Context) -> Document:
    """All but the history. The rows' bytes are `Stored`, and can be read while the transaction lasts."""
    document = _outline(ctx)
    document.cards = list(_cards(ctx))
    _add_plugins(ctx, document, with_people=True)
    return document


def template_document(ctx: Context, title: str, *, with_cards: bool) -> Document:
    """Without what is archived, and without people: no assignees, no history and no rows that name a person."""
    document = _outline(ctx)
    document.title, document.key, document.archived, document.last_number = title, None, False, 0
    document.lists = [each for each in document.lists if not each.archived]
    kept = {each.id for each in document.lists}
    afresh: dict[str, object] = dict.fromkeys(("number", "created_at", "updated_at", "started_at", "completed_at"))
    for card in _cards(ctx) if with_cards else ():
        if card.list_id in kept and not card.archived:
            document.cards.append(card.model_copy(update=afresh | {"assignees": []}))
    _add_plugins(ctx, document, with_people=False)
    return document


def _outline(ctx: Context) -> Document:
    board = ctx.conn.execute(select(boards).where(boards.c.id == ctx.board.id)).one()
    return Document(
        id=board.id,
        title=board.title,
        key=board.key,
        preset=board.preset,
        time_zone=board.time_zone,
        archived=board.archived,
        assistants=board.assistants,
        last_number=board.last_number,
        lists=[
            DocList(id=each.id, name=each.name, done=each.done, kind=each.kind, archived=each.archived)
            for each in lists_of(ctx.conn, board.id)
        ],
        labels=[DocLabel(name=each.name, color=each.color) for each in labels_of(ctx.conn, board.id)],
    )


def _cards(ctx: Context) -> Iterator[DocCard]:
    conn, here = ctx.conn, cards.c.board_id == ctx.board.id
    named = select(*card_labels.c["card_id", "position"], literal("labels"), labels.c.name)
    assigned = (
        select(*table.c["card_id", "position"], literal("assignees"), table.c.person_id).join_from(table, cards)
        for table in (card_assignees, imported_assignees)
    )
    parts = (named.join_from(card_labels, labels).join(cards, cards.c.id == card_labels.c.card_id), *assigned)
    tags: dict[str, dict[str, list[str]]] = defaultdict(dict)
    tagged = union_all(*(each.where(here) for each in parts)).subquery()
    for card_id, _, field, value in conn.execute(select(tagged).order_by(tagged.c.position)):
        tags[card_id].setdefault(field, []).append(value)
    columns = (cards.c[name] for name in DocCard.model_fields if name in cards.c)
    query = select(*columns).join_from(cards, lists).where(here).order_by(lists.c.position, cards.c.position)
    for row in conn.execute(query).mappings():
        yield DocCard.model_validate({**row, **tags.get(row["id"], {})})


def history_of(ctx: Context, document: Document) -> Iterator[DocEntry]:
    """The board's history, without the calls that undo each entry. Importing those would let a file run calls."""
    card_ids, seq = {card.id for card in document.cards}, 0
    query = select(activity.c.seq, *(activity.c[name] for name in DocEntry.model_fields)).order_by(activity.c.seq)
    query = query.where(activity.c.board_id == document.id, activity.c.type != IMPORTED).limit(_ENTRIES_AT_ONCE)
    while rows := ctx.conn.execute(query.where(activity.c.seq > seq)).all():
        seq = rows[-1].seq
        for _, *values in rows:
            entry = DocEntry(**dict(zip(DocEntry.model_fields, values, strict=True)))
            if entry.card_id not in card_ids:
                entry.card_id = None  # it was erased, or has left
            yield entry


def _add_plugins(ctx: Context, document: Document, *, with_people: bool) -> None:
    add_field_values(ctx, document.cards, with_people=with_people)
    stored = {row.plugin: row for row in ctx.conn.execute(select(board_plugins).filter_by(board_id=document.id))}
    found = {}
    having_values = select(card_values.c.plugin).join(cards).where(cards.c.board_id == document.id).distinct()
    with_values = set(ctx.conn.scalars(having_values))
    for name, entry in sorted(platform_of(ctx).plugins.entries.items()):
        section = DocPlugin(settings=stored[name].settings if name in stored else {})
        if entry.state == "ok" and entry.plugin:
            section.enabled = name in ctx.board.plugins if entry.plugin.per_board else None
            section.revision = installed_revision(ctx.conn, entry.plugin)
            shapes, left_out = shapes_of(entry.plugin) if section.revision else ([], [])
            found[name] = rows_of(ctx.conn, document, shapes, with_people=with_people)
            document.left_out += left_out
        elif name in with_values or (entry.tables and (entry.on_by_default or name in stored)):
            document.left_out.append(f"The plugin {name} was not running, so its data was not exported.")
        if section.enabled is not None or section.settings or found.get(name):
            document.plugins[name] = section

    if with_people:
        named = {each for card in document.cards for each in card.assignees}
        for shape, rows in (table for tables in found.values() for table in tables.items()):
            columns = [key.columns[0] for key in shape.keys if key.parent == "people"]
            named |= {row[column] for row in rows for column in columns if row[column]}
        document.people = _people(ctx.conn, document.id, named)
    for name, tables in found.items():
        if tables:
            document.plugins[name].tables = written(document, tables)


def _people(conn: Connection, board_id: str, named: set[str]) -> list[DocPerson]:
    """The members, the board's stand-ins, and whoever else its rows name."""
    real = {
        each.id: DocPerson(id=each.id, email=each.email, name=each.name, role=cast(RoleName, each.role.value))
        for each in members_of(conn, board_id)
    }
    others = sorted(named - set(real))
    query = select(stand_ins).where((stand_ins.c.board_id == board_id) | stand_ins.c.person_id.in_(others))
    standing = {
        row.person_id: DocPerson(id=row.person_id, email=row.email, name=row.name, role=row.role)
        for row in conn.execute(query)
    }
    for row in conn.execute(select(*people.c["id", "email", "name"]).where(people.c.id.in_(others))):
        if row.id not in standing:
            real[row.id] = DocPerson(id=row.id, email=row.email, name=row.name)
    return sorted((real | standing).values(), key=lambda each: (each.email or "", each.id in standing, each.id))
