"""Cards as callers see them: whole, or short in a listing, with what the plugins add."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, NotRequired, cast

from pydantic import ConfigDict, with_config
from sqlalchemy import FromClause, select
from typing_extensions import TypedDict

from otter_platform.boards.card_details import Details, batches, details_of
from otter_platform.boards.field_catalog import FieldCatalog
from otter_platform.boards.field_values import as_json, values_in
from otter_platform.boards.plugin_facts import BadgeView, facts_about
from otter_platform.model.records import Card
from otter_platform.operations.context import Context
from otter_platform.operations.references.cards import load_card
from otter_platform.storage.among import among
from otter_platform.storage.schema import cards, lists

ListedRow = Sequence[Any]
Strings = list[str]  # the views have a field named `list`


Badges = list[BadgeView]


@with_config(ConfigDict(extra="allow"))
class CardView(TypedDict):
    """A whole card. The plugins that are on add fields of their own."""

    id: str
    number: int
    board: str
    board_id: str
    list: str
    list_id: str
    title: str
    description: str
    assignees: Strings
    assignee: str | None
    imported_assignees: NotRequired[Strings]
    due_date: date | None
    labels: Strings
    done: bool
    overdue: bool
    archived: bool
    cancelled: NotRequired[bool]
    created_at: datetime | None
    started_at: datetime | None
    completed_at: datetime | None
    version: int
    url: str
    badges: Badges


@with_config(ConfigDict(extra="allow"))
class ListedCard(TypedDict):
    """A card in a listing. Fields that are not set are left out."""

    id: str
    number: int
    title: str
    board: NotRequired[str]
    key: NotRequired[str]
    list: NotRequired[str]
    assignees: NotRequired[Strings]
    assignee: NotRequired[str]
    imported_assignees: NotRequired[Strings]
    due_date: NotRequired[date]
    labels: NotRequired[Strings]
    done: NotRequired[bool]
    cancelled: NotRequired[bool]
    overdue: NotRequired[bool]
    archived: NotRequired[bool]
    badges: NotRequired[Badges]


LISTED = select(
    *cards.c["id", "board_id", "number", "title", "due_date"],
    lists.c.name.label("list"),
    (cards.c.ticked | lists.c.done).label("done"),
    (cards.c.archived | lists.c.archived).label("archived"),
    lists.c.kind.label("list_kind"),
).join_from(cards, lists)
LISTED_BY_IDS = LISTED.where(among(cards.c.id))


# A plugin that was written for 0.1.0 may give a fact under one of these names, and that fact still wins.
_LATER_FIELDS = frozenset({"cancelled", "created_at", "started_at", "completed_at"})
_CORE_FIELDS = frozenset(CardView.__annotations__) - _LATER_FIELDS


def card_rows() -> FromClause:
    """Cards, to read in SQL: id, board_id, number, title, due_date, list, list_id, done, ticked and archived,
    with description, version, list_kind, cancelled, created_at, updated_at, started_at and completed_at.

    It holds every board's cards, so join it to rows that you have already narrowed to the call's board.
    """
    return LISTED.add_columns(
        *cards.c["list_id", "ticked", "description", "version"],
        *cards.c["updated_at", "created_at", "started_at", "completed_at"],
        (lists.c.kind == "cancelled").label("cancelled"),
    ).subquery()


def card_view(ctx: Context, card: Card | str) -> CardView:
    """The card as it now is, read afresh."""
    fresh = load_card(ctx.conn, card if isinstance(card, str) else card.id)
    assert fresh is not None
    return view_of(ctx, fresh)


def view_after(ctx: Context, card: Card, seq: int) -> CardView:
    """For a card as it was at that entry of history. It is read afresh only if a hook has changed something since."""
    return view_of(ctx, card) if ctx.txn.latest_seq(card.board_id) == seq else card_view(ctx, card)


def view_of(ctx: Context, card: Card) -> CardView:
    board = ctx.txn.boards[card.board_id]
    details = details_of(ctx, [card.id], for_facts=True)
    tags = details.tags[card.id]
    assignees = tags.get("assignees", [])
    view = CardView(
        id=card.id,
        number=card.number,
        board=board.title,
        board_id=board.id,
        list=card.list_name,
        list_id=card.list_id,
        title=card.title,
        description=card.description,
        assignees=assignees,
        assignee=assignees[0] if assignees else None,
        due_date=card.due_date,
        labels=tags.get("labels", []),
        done=card.done,
        overdue=_is_overdue(card.due_date, board.today, is_open=not (card.done or card.archived)),
        archived=card.archived,
        created_at=card.created_at,
        started_at=card.started_at,
        completed_at=card.completed_at,
        version=card.version,
        url=ctx.url(f"/cards/{card.id}"),
        badges=[],
    )
    if card.cancelled:
        view["cancelled"] = True
    if "imported_assignees" in tags:
        view["imported_assignees"] = tags["imported_assignees"]
    _add_facts(ctx.on(board), {card.id: cast(dict[str, Any], view)}, details, full=True)
    return view


def listed_cards(ctx: Context, card_ids: Sequence[str]) -> list[ListedCard]:
    """The short form of cards of this call's board, in the order given."""
    rows = {row.id: row for ids in batches(card_ids) for row in ctx.conn.execute(LISTED_BY_IDS, {"ids": ids})}
    here = {board.id for board in ctx.boards()}
    return listing(ctx, [rows[each] for each in card_ids if each in rows and rows[each].board_id in here])


def listing(ctx: Context, rows: Sequence[ListedRow], *, with_list: bool = True) -> list[ListedCard]:
    """From rows that begin with the columns of LISTED. A listing that is not of one board names each card's."""
    details = details_of(ctx, [row[0] for row in rows], for_facts=True)
    by_board: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
    views, tags, boards, is_of_many = [], details.tags, ctx.txn.boards, ctx.board_id is None
    # This is written without helper calls, because it runs for each of up to a thousand cards.
    for row in rows:
        card_id, board_id, number, title, due_date, list_name, done, archived, kind = row[:9]
        view = {"id": card_id, "number": number, "title": title, **tags[card_id]}
        if is_of_many:
            view["board"] = boards[board_id].title
        if with_list:
            view["list"] = list_name
        if "assignees" in view:
            view["assignee"] = view["assignees"][0]
        if due_date:
            view["due_date"] = due_date
        if done:
            view["done"] = True
        if kind == "cancelled":
            view["cancelled"] = True
        if due_date and _is_overdue(due_date, boards[board_id].today, is_open=not (done or archived)):
            view["overdue"] = True
        if archived:
            view["archived"] = True
        by_board[board_id][card_id] = view
        views.append(view)
    for board_id, its_views in by_board.items():
        _add_facts(ctx.on(ctx.txn.boards[board_id]), its_views, details, full=False)
    return cast(list[ListedCard], views)


def tags_of(ctx: Context, card_ids: Sequence[str]) -> dict[str, dict[str, list[str]]]:
    """By card id: its "labels" and its "assignees", where it has any."""
    return details_of(ctx, card_ids).tags


def _is_overdue(due_date: date | None, today: date, *, is_open: bool) -> bool:
    return due_date is not None and due_date < today and is_open


def _add_facts(ctx: Context, views: dict[str, dict[str, Any]], details: Details, *, full: bool) -> None:
    for ids in batches(list(views)):
        for card_id, fields, badges in facts_about(ctx, ids, details.concerned, full=full):
            view = views[card_id]
            for name, value in fields.items():
                if name not in _CORE_FIELDS and (name not in view or name in _LATER_FIELDS):
                    view[name] = value
            if badges:
                view.setdefault("badges", []).extend(badges)
    # A plugin's fact wins over a card field of the same name, so that plugins written for 0.1.0 keep working.
    values = [each for each in details.values if each[0] in views]
    for card_id, its_values in values_in(ctx, values).items() if values else ():
        views[card_id] |= as_json(its_values.values()) | views[card_id]
    for view in views.values() if full else ():
        catalog = FieldCatalog(ctx)
        for field in catalog.declared.values():
            view.setdefault(field.name, False if field.kind == "flag" else None)
        for group in catalog.groups:
            view.setdefault(group.name, {})
