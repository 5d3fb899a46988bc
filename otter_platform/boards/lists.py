"""A board's lists."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import insert, update
from typing_extensions import TypedDict

from otter_platform.boards.arguments import ListArgument
from otter_platform.boards.positions import LIST_ORDER
from otter_platform.boards.timing import retime_list
from otter_platform.host.core import core
from otter_platform.model import limits
from otter_platform.model.argument_types import UNSET, Name, Unset
from otter_platform.model.errors import BadInput, Conflict
from otter_platform.model.ids import new_id
from otter_platform.model.list_kinds import DONE_KINDS, ListKind, kind_by_name
from otter_platform.model.records import BoardList
from otter_platform.model.roles import MEMBER, VIEWER
from otter_platform.model.text import name_key, quoted
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import lists_of
from otter_platform.storage.schema import lists

LIST_ROUTE = "/api/boards/{board}/lists/{list_name}"
MarksDone = Field(description="its cards count as done")
Kind = Annotated[ListKind | None, Field(description="its stage; the last two are done")]


class ListView(TypedDict):
    id: str
    name: str
    kind: ListKind
    done: bool
    archived: bool
    total: int


@core.operation("GET /api/boards/{board}/lists", role=VIEWER, listed=False)
def list_lists(ctx: Context) -> list[ListView]:
    """A board's lists in order, the archived ones too."""
    return [list_view(each) for each in lists_of(ctx.conn, ctx.board.id)]


@core.operation("POST /api/boards/{board}/lists", role=MEMBER, creates=True)
def add_list(ctx: Context, name: Name, done: Annotated[bool, MarksDone] = False, kind: Kind = None) -> ListView:
    """Add a list (a column), last on the board."""
    _check_name_is_free(ctx, name)
    _check_room(ctx)
    added = insert_list(ctx, name, _chosen_kind(name, kind, done or None))
    undo = call(archive_list, list_name=added)
    after = {"list_id": added.id, "name": name, "done": added.done, "kind": added.kind}
    ctx.record(added, f"added the list {name}", type="list.added", after=after, touches=["archived"], undo=undo)
    return list_view(added)


@core.operation(f"PATCH {LIST_ROUTE}", role=MEMBER, listed=False)
def edit_list(
    ctx: Context,
    board_list: ListArgument,
    name: Name | Unset = UNSET,
    done: Annotated[bool | None, MarksDone] = None,
    kind: Kind = None,
) -> ListView:
    """Rename a list, set its kind, or mark it as one whose cards are done."""
    if name is not UNSET and name != board_list.name:
        _check_name_is_free(ctx, name, board_list)
        board_list = _change(ctx, board_list, "name", name, f"renamed the list {board_list.name} to {name}")
    if kind or done not in (None, board_list.done):
        chosen = _chosen_kind(board_list.name, kind, done)
        if chosen != board_list.kind:
            board_list = _set_kind(ctx, board_list, chosen, described=kind or ("done" if done else "not done"))
    return list_view(board_list)


@core.operation(f"POST {LIST_ROUTE}/move", role=MEMBER, listed=False)
def move_list(
    ctx: Context,
    board_list: ListArgument,
    before: Annotated[BoardList | None, Field(description="the list to put it before")] = None,
) -> ListView:
    """Move a list before another, or last."""
    stood_before = LIST_ORDER.next_id(ctx.conn, ctx.board.id, board_list.position, board_list.id)
    if (before.id if before else None) in (stood_before, board_list.id):
        return list_view(board_list)
    if before:
        position = LIST_ORDER.before(ctx.conn, ctx.board.id, before.position, board_list.id)
    else:
        position = LIST_ORDER.last(ctx.conn, ctx.board.id, board_list.id)
    ctx.conn.execute(update(lists).where(lists.c.id == board_list.id).values(position=position))
    ctx.record(
        board_list,
        f"moved the list {board_list.name} {f'before {before.name}' if before else 'to the end'}",
        type="list.moved",
        after={"list_id": board_list.id},
        touches=["place"],
        undo=call(move_list, list_name=board_list, before=stood_before),
    )
    return list_view(board_list)


@core.operation(f"POST {LIST_ROUTE}/archive", role=MEMBER, destructive=True, listed=False)
def archive_list(ctx: Context, board_list: ListArgument) -> ListView:
    """Take a list off the board, with its cards. restore_list brings them back."""
    if not board_list.archived:
        board_list = _change(ctx, board_list, "archived", True, f"archived the list {board_list.name}")
    return list_view(board_list)


@core.operation(f"POST {LIST_ROUTE}/restore", role=MEMBER, listed=False)
def restore_list(ctx: Context, board_list: ListArgument) -> ListView:
    """Put an archived list back, with its cards."""
    if board_list.archived:
        _check_room(ctx)
        board_list = _change(ctx, board_list, "archived", False, f"restored the list {board_list.name}")
    return list_view(board_list)


def insert_list(ctx: Context, name: str, kind: ListKind) -> BoardList:
    position, done = LIST_ORDER.last(ctx.conn, ctx.board.id), kind in DONE_KINDS
    added = BoardList(new_id("l"), ctx.board.id, name, position, done, archived=False, card_count=0, kind=kind)
    row = {"id": added.id, "board_id": added.board_id, "position": position, "done": done, "kind": kind}
    ctx.conn.execute(insert(lists), {**row, "name": name, "name_key": name_key(name)})
    return added


def list_view(each: BoardList) -> ListView:
    return ListView(
        id=each.id, name=each.name, kind=each.kind, done=each.done, archived=each.archived, total=each.card_count
    )


def _chosen_kind(name: str, kind: ListKind | None, done: bool | None) -> ListKind:
    if kind and done not in (None, kind in DONE_KINDS):
        raise BadInput(f"done: a {kind} list is {'not ' if done else ''}done. Send only kind.", field="done")
    return kind or kind_by_name(name, done=bool(done)) or "started"


def _set_kind(ctx: Context, board_list: BoardList, kind: ListKind, described: str) -> BoardList:
    changed = replace(board_list, kind=kind, done=kind in DONE_KINDS)
    ctx.conn.execute(update(lists).where(lists.c.id == board_list.id).values(kind=kind, done=changed.done))
    cleared = retime_list(ctx, board_list, kind)
    before, after = ({"list_id": each.id, "done": each.done, "kind": each.kind} for each in (board_list, changed))
    ctx.record(
        board_list,
        f"marked the list {board_list.name} as {described}",
        type="list.marked",
        before=before | ({"completed": cleared} if cleared else {}),
        after=after,
        touches=["done"],
        undo=call(edit_list, list_name=board_list, kind=board_list.kind),
    )
    return changed


def _change(ctx: Context, board_list: BoardList, field: str, value: Any, sentence: str) -> BoardList:
    old = getattr(board_list, field)
    columns = {field: value} | ({"name_key": name_key(value)} if field == "name" else {})
    ctx.conn.execute(update(lists).where(lists.c.id == board_list.id).values(columns))
    if field == "archived":
        kind = "list.archived" if value else "list.restored"
        undo = call(restore_list if value else archive_list, list_name=board_list)
    else:
        kind = "list.renamed"
        undo = call(edit_list, list_name=board_list, **{field: old})
    before, after = {"list_id": board_list.id, field: old}, {"list_id": board_list.id, field: value}
    ctx.record(board_list, sentence, type=kind, before=before, after=after, touches=[field], undo=undo)
    return replace(board_list, **{field: value})


def _check_name_is_free(ctx: Context, name: str, own: BoardList | None = None) -> None:
    """Names are unique on a board, so that any name a reply prints can be sent back."""
    for other in lists_of(ctx.conn, ctx.board.id):
        if name_key(other.name) == name_key(name) and other != own:
            fix = "It is archived: restore it, or choose another name." if other.archived else "Choose another name."
            raise Conflict(f"name: this board already has a list {quoted(other.name)}. {fix}", field="name")


def _check_room(ctx: Context) -> None:
    if sum(not each.archived for each in lists_of(ctx.conn, ctx.board.id)) >= limits.LISTS:
        raise Conflict(f"A board can have {limits.LISTS} lists. Archive one first.")
