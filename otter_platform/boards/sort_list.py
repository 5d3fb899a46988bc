"""Sorting a list's cards once. Afterwards they are moved by hand as before."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import bindparam, select, update

from otter_platform.boards.arguments import ListArgument
from otter_platform.boards.lists import LIST_ROUTE, ListView, list_view
from otter_platform.boards.sorting import Sort
from otter_platform.host.core import core
from otter_platform.model import limits
from otter_platform.model.records import BoardList
from otter_platform.model.roles import MEMBER
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.storage.schema import cards

_PLACE = update(cards).where(cards.c.id == bindparam("card")).values(position=bindparam("place"))


@core.operation(f"POST {LIST_ROUTE}/sort", role=MEMBER, listed=False, yields=True)
def sort_list(
    ctx: Context,
    board_list: ListArgument,
    by: Sort = "due",
    order: Annotated[list[str] | None, Field(description="in place of by: cards' ids, in the order wanted")] = None,
) -> ListView:
    """Put a list's cards in order, once. With `order`, the cards that it leaves out keep their places."""
    in_list = select(cards.c.id, cards.c.position).where(cards.c.list_id == board_list.id, ~cards.c.archived)
    places = dict(ctx.conn.execute(in_list.order_by(cards.c.position)).all())
    asked = dict.fromkeys(_sorted_ids(ctx, board_list, by) if order is None else order)
    was, wanted = [each for each in places if each in asked], [each for each in asked if each in places]
    # The cards swap the places that they already hold, so an archived card is still restored to where it stood.
    if moves := [{"card": new, "place": places[old]} for old, new in zip(was, wanted, strict=True) if old != new]:
        ctx.conn.execute(_PLACE, moves)
        how = f" by {by.removeprefix('-').replace('_', ' ')}" if order is None else ""
        ctx.record(
            board_list,
            f"sorted the list {board_list.name}{how}",
            type="list.sorted",
            after={"list_id": board_list.id},
            touches=["order"],
            undo=call(sort_list, list_name=board_list, order=was),
        )
    return list_view(board_list)


def _sorted_ids(ctx: Context, board_list: BoardList, by: str) -> list[str]:
    ids: list[str] = []
    cursor = ""
    while True:
        found = ctx.call("find_cards", q=f"list:{board_list.id}", sort=by, limit=limits.PAGE, cursor=cursor)
        ids += [card["id"] for card in found["cards"]]
        if not (cursor := found.get("cursor", "")):
            return ids
