"""Boards."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Annotated, Literal, NotRequired, cast
from zoneinfo import available_timezones

from pydantic import AfterValidator, ConfigDict, Field, with_config
from sqlalchemy import func, insert, select, update
from typing_extensions import TypedDict

from otter_platform.boards.cursors import Cursor
from otter_platform.boards.first_cards import first_of_list
from otter_platform.boards.grouping import totals_by_list
from otter_platform.boards.lists import ListView, insert_list, list_view
from otter_platform.boards.members import MemberView, add_membership, list_members
from otter_platform.boards.switches import switch_on_for_preset
from otter_platform.boards.views import ListedCard, listing
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model.argument_types import UNSET, Limit, Title, Unset
from otter_platform.model.board_keys import checked_key, key_for
from otter_platform.model.ids import new_id
from otter_platform.model.presets import FIRST_LISTS, Preset
from otter_platform.model.records import Board, Label
from otter_platform.model.roles import ANYONE, OWNER, VIEWER
from otter_platform.model.text import name_key, quoted
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import labels_of, lists_of
from otter_platform.storage.among import among
from otter_platform.storage.schema import boards, cards, lists

_RULES = {"read": "only read", "ask": "ask before each change", "write": "make changes"}


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() if name != "localtime"}


def _known_zone(name: str) -> str:
    if name.lower() not in _zones():
        raise ValueError(f"{quoted(name)} is not a time zone; use a name such as Europe/Berlin or UTC")
    return _zones()[name.lower()]


TimeZone = Annotated[str, Field(description="such as Europe/Berlin"), AfterValidator(_known_zone)]
Key = Annotated[str, Field(description="the OPS in OPS-12"), AfterValidator(checked_key)]


class BoardSummary(TypedDict):
    id: str
    title: str
    key: str
    url: str
    role: str
    time_zone: str
    archived: bool


class ListedBoard(BoardSummary):
    open_cards: int


@with_config(ConfigDict(extra="allow"))
class ListWithCards(ListView):
    """It also has the total of each card field that has one, such as `estimate`."""

    cards: list[ListedCard]
    more: NotRequired[str]
    cursor: NotRequired[str]


class BoardView(BoardSummary):
    preset: str | None
    today: date
    assistants: str
    members: list[MemberView]
    labels: list[Label]
    plugins: list[str]
    lists: list[ListWithCards]


@core.operation("GET /api/boards", role=ANYONE)
def my_boards(
    ctx: Context, archived: Annotated[bool, Field(description="the archived ones instead")] = False
) -> list[ListedBoard]:
    """The boards you are on, with your role on each."""
    mine = [board for board in ctx.txn.visible_boards() if board.archived == archived]
    counts = select(lists.c.board_id, func.count()).join_from(lists, cards).group_by(lists.c.board_id)
    counts = counts.where(~cards.c.archived, ~cards.c.ticked)
    counts = counts.where(
        among(lists.c.board_id, values=[board.id for board in mine]), ~lists.c.done, ~lists.c.archived
    )
    open_cards = dict(ctx.conn.execute(counts).all())
    return [{**_summary(ctx, board), "open_cards": open_cards.get(board.id, 0)} for board in mine]


@core.operation("POST /api/boards", role=ANYONE, creates=True)
def create_board(ctx: Context, title: Title, time_zone: TimeZone = "UTC", preset: Preset | None = None) -> BoardView:
    """Make a board with the lists To do, Doing and Done, or a preset's. You become its owner."""
    board_id = new_id("b")
    row = {"id": board_id, "title": title, "title_key": name_key(title), "time_zone": time_zone}
    key = key_for(title, {board.key for board in ctx.txn.visible_boards()})
    ctx.conn.execute(insert(boards), {**row, "key": key, "preset": preset, "created_at": ctx.now})
    ctx = ctx.on(ctx.txn.enter(board_id, needs_membership=False))
    add_membership(ctx, ctx.person.id, ctx.person.email, OWNER, by_address=False)
    ctx.txn.reload(board_id)
    for name, kind in FIRST_LISTS[preset].items():
        insert_list(ctx, name, kind)
    switch_on_for_preset(ctx)
    after = {"title": title}
    ctx.record(
        ctx.board, "made the board", type="board.created", after=after, touches=["archived"], undo=call(archive_board)
    )
    return show_board(ctx)


@core.operation("GET /api/boards/{board}", role=VIEWER)
def show_board(ctx: Context, limit: Annotated[Limit, Field(description="cards for each list")] = 30) -> BoardView:
    """Show a board: its people, labels and lists, with the first cards of each list."""
    shown = [each for each in lists_of(ctx.conn, ctx.board.id) if not each.archived]
    rows = [first_of_list(ctx, each, limit) for each in shown]
    first_cards = listing(ctx, [row for its_rows in rows for row in its_rows], with_list=False)
    views, totals = iter(first_cards), totals_by_list(ctx, first_cards)
    columns = []
    for each, its_rows in zip(shown, rows, strict=True):
        column = cast(
            ListWithCards, {**totals.get(each.id, {}), **list_view(each), "cards": [next(views) for _ in its_rows]}
        )
        if its_rows and (rest := each.card_count - len(its_rows)):
            column["cursor"] = cursor = str(Cursor(*its_rows[-1][-3:]))
            column["more"] = f'{rest} more: find_cards with this board, q "list:{each.id}" and cursor "{cursor}"'
        columns.append(column)
    return {
        **_summary(ctx, ctx.board),
        "preset": ctx.board.preset,
        "today": ctx.board.today,
        "assistants": ctx.board.assistants,
        "members": list_members(ctx),
        "labels": labels_of(ctx.conn, ctx.board.id),
        "plugins": sorted(ctx.board.plugins & platform_of(ctx).plugins.switchable.keys()),
        "lists": columns,
    }


@core.operation("PATCH /api/boards/{board}", role=OWNER, listed=False)
def edit_board(
    ctx: Context, title: Title | Unset = UNSET, time_zone: TimeZone | Unset = UNSET, key: Key | Unset = UNSET
) -> BoardView:
    """Rename a board, change its key, or set the time zone in which its days end."""
    for field, new in (("title", title), ("time_zone", time_zone), ("key", key)):
        old = getattr(ctx.board, field)
        if new is not UNSET and new != old:
            _save(ctx, {field: new} | ({"title_key": name_key(new)} if field == "title" else {}))
            ctx.record(
                ctx.board,
                f"changed the board's {field.replace('_', ' ')} from {old} to {new}",
                type="board.edited",
                before={field: old},
                after={field: new},
                touches=[field],
                undo=call(edit_board, **{field: old}),
            )
    return show_board(ctx)


@core.operation("PUT /api/boards/{board}/assistants", role=OWNER, in_person=True, vetoable=False, on_archived=True)
def set_assistants(ctx: Context, rule: Literal["read", "ask", "write"]) -> BoardView:
    """Set what everyone's assistants may do on a board: only read, ask before each change, or write."""
    if (old := ctx.board.assistants) != rule:
        _save(ctx, {"assistants": rule})
        ctx.record(
            ctx.board,
            f"set assistants to {_RULES[rule]}",
            type="board.edited",
            before={"assistants": old},
            after={"assistants": rule},
            touches=["assistants"],
            undo=call(set_assistants, rule=old),
        )
    return show_board(ctx)


@core.operation("POST /api/boards/{board}/archive", role=OWNER, destructive=True, listed=False, on_archived=True)
def archive_board(ctx: Context) -> BoardView:
    """Put a board away. It can still be read, but not changed until it is restored."""
    return _set_archived(ctx, True)


@core.operation("POST /api/boards/{board}/restore", role=OWNER, listed=False, on_archived=True, vetoable=False)
def restore_board(ctx: Context) -> BoardView:
    """Bring an archived board back."""
    return _set_archived(ctx, False)


def _set_archived(ctx: Context, archived: bool) -> BoardView:
    if ctx.board.archived != archived:
        _save(ctx, {"archived": archived})
        verb, undo = ("archived", restore_board) if archived else ("restored", archive_board)
        ctx.record(ctx.board, f"{verb} the board", type=f"board.{verb}", touches=["archived"], undo=call(undo))
    return show_board(ctx)


def _save(ctx: Context, values: Mapping[str, str | bool]) -> None:
    ctx.conn.execute(update(boards).where(boards.c.id == ctx.board.id).values(values))
    ctx.txn.reload(ctx.board.id)


def _summary(ctx: Context, board: Board) -> BoardSummary:
    return BoardSummary(
        id=board.id,
        title=board.title,
        key=board.key,
        url=ctx.url(f"/boards/{board.id}"),
        role=board.role.value,
        time_zone=board.time_zone,
        archived=board.archived,
    )
