"""Setting, clearing and listing limits."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import delete, select
from typing_extensions import TypedDict

from otter_platform.api import OWNER, VIEWER, BoardList, Context, call
from otter_plugins.wip_limits.model import HIGHEST, Limit, limit_of, plugin

ROUTE = "/api/boards/{board}/lists/{list_name}/wip-limit"
ListArgument = Annotated[BoardList, Field(alias="list_name")]


class LimitView(TypedDict):
    list_id: str
    list: str
    count: int
    limit: int | None


@plugin.operation(f"PUT {ROUTE}", role=OWNER)
def set_wip_limit(
    ctx: Context, board_list: ListArgument, limit: Annotated[int, Field(ge=1, le=HIGHEST, description="most cards")]
) -> LimitView:
    """Limit how many cards a list may hold. The cards already there stay, even if they are more."""
    old = limit_of(ctx, board_list.id)
    if limit != old:
        ctx.db.merge(Limit(list_id=board_list.id, cards=limit))
        change = f"changed the limit of {board_list.name} from {old}" if old else f"set the limit of {board_list.name}"
        _record(ctx, board_list, f"{change} to {limit}", old, limit)
    return LimitView(list_id=board_list.id, list=board_list.name, count=board_list.card_count, limit=limit)


@plugin.operation(f"DELETE {ROUTE}", role=OWNER)
def clear_wip_limit(ctx: Context, board_list: ListArgument) -> LimitView:
    """Let a list hold any number of cards again."""
    if old := ctx.db.scalar(delete(Limit).where(Limit.list_id == board_list.id).returning(Limit.cards)):
        _record(ctx, board_list, f"cleared the limit of {board_list.name} (was {old})", old, None)
    return LimitView(list_id=board_list.id, list=board_list.name, count=board_list.card_count, limit=None)


@plugin.operation("GET /api/boards/{board}/wip-limits", role=VIEWER)
def list_wip_limits(ctx: Context) -> list[LimitView]:
    """The lists that have a limit, in the board's order, and how many cards each holds."""
    lists = {each["id"]: each for each in ctx.call("list_lists") if not each["archived"]}
    limits = {row.list_id: row.cards for row in ctx.db.scalars(select(Limit).where(Limit.list_id.in_(lists)))}
    return [
        LimitView(list_id=list_id, list=each["name"], count=each["total"], limit=limits[list_id])
        for list_id, each in lists.items()
        if list_id in limits
    ]


def _record(ctx: Context, board_list: BoardList, sentence: str, old: int | None, new: int | None) -> None:
    undo = call(set_wip_limit, list_name=board_list, limit=old) if old else call(clear_wip_limit, list_name=board_list)
    before, after = ({"list_id": board_list.id, "limit": limit} for limit in (old, new))
    ctx.record(board_list, sentence, type="wip_limits.changed", before=before, after=after, undo=undo)
