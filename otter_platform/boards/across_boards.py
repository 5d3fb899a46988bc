"""For plugins that tie cards of different boards together."""

from collections import defaultdict
from collections.abc import Sequence

from otter_platform.boards.views import LISTED_BY_IDS, ListedCard, listing
from otter_platform.model.records import Board
from otter_platform.operations.context import Context


def visible_boards(ctx: Context) -> dict[str, Board]:
    """By id: every board that the caller may read, archived ones too, whichever plugins are on there."""
    here = {ctx.board.id: ctx.board} if ctx.board_id else {}
    return {board.id: board for board in ctx.txn.visible_boards()} | here


def visible_cards(ctx: Context, card_ids: Sequence[str]) -> list[ListedCard]:
    """Like `listed_cards`, but of any board that the caller may read. The other cards are left out.

    A card of another board than the call's has `board`, and a `key` such as OPS-12.
    """
    by_board = defaultdict(list)
    for row in ctx.conn.execute(LISTED_BY_IDS, {"ids": card_ids}) if card_ids else ():
        by_board[row.board_id].append(row)
    readable = visible_boards(ctx) if by_board.keys() - {ctx.board_id} else by_board
    found = {}
    for board in (ctx.txn.boards[each] for each in by_board if each in readable):
        for card in listing(ctx.on(board), by_board[board.id]):
            if board.id != ctx.board_id:
                card["board"], card["key"] = board.title, f"{board.key}-{card['number']}"
            found[card["id"]] = card
    return [found[each] for each in card_ids if each in found]


def lock_across_boards(ctx: Context) -> None:
    """Wait for this plugin's other writes that have called this, on any board. For a rule that spans boards."""
    ctx.txn.database.lock_name(ctx.conn, f"plugin {ctx.plugin}")
