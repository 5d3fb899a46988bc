"""Asking what a card waits for. A card on a board that the caller cannot see is counted, and never named."""

from datetime import date
from typing import Annotated, NotRequired

from pydantic import Field
from sqlalchemy import select
from typing_extensions import TypedDict

from otter_platform.api import (
    VIEWER,
    BoardList,
    Card,
    Context,
    Limit,
    ListedCard,
    among,
    field_rows,
    listed_cards,
    visible_boards,
    visible_cards,
)
from otter_plugins.blockers.chains import links_behind, longest_chain, reached
from otter_plugins.blockers.model import LINKS, plugin, reasons_of, waits

MOST_SHOWN = 200
MOST_CARDS = 1_000

_WAIT_IS_OVER = select(*LINKS.c["card_id", "card_number"]).where(LINKS.c.card_open, ~waits(LINKS.c.card_id))
_ESTIMATE = field_rows("fields", "estimate")
_ESTIMATES = select(*_ESTIMATE.c["card_id", "number"]).where(among(_ESTIMATE.c.card_id))


class Blocking(TypedDict):
    open_blockers: list[ListedCard]
    chain: list[ListedCard]
    blocks: list[ListedCard]
    waiting_for: NotRequired[list[str]]
    hidden_blockers: NotRequired[int]
    more: NotRequired[str]


class Unblocked(TypedDict):
    cards: list[ListedCard]
    more: NotRequired[str]


class CriticalPath(TypedDict):
    path: list[ListedCard]
    estimate: float
    unestimated: int
    note: NotRequired[str]
    more: NotRequired[str]


class BlockerLink(TypedDict):
    card: str
    blocked_by: str
    blocker_number: int
    blocker_due_date: date | None
    open: bool


@plugin.operation("GET /api/cards/{card}/blockers", role=VIEWER)
def what_is_blocking(ctx: Context, card: Card) -> Blocking:
    """The open cards that a card waits for, the chain behind them, and the cards it blocks. Also: critical_path."""
    every_link, boards = links_behind(ctx, card.id, open_only=True), visible_boards(ctx)
    links = reached(every_link, card.id, boards)
    direct = [link.blocker_id for link in links if link.card_id == card.id]
    seen = {card.id, *direct}
    behind = list(dict.fromkeys(link.blocker_id for link in links if link.blocker_id not in seen))
    waiting = select(*LINKS.c["card_id", "board_id"]).where(LINKS.c.blocker_id == card.id, LINKS.c.card_open)
    blocked = [
        each.card_id for each in ctx.db.execute(waiting.order_by(LINKS.c.card_number)) if each.board_id in boards
    ]
    groups = (direct, behind, blocked)
    open_blockers, chain, blocks = (visible_cards(ctx, ids[:MOST_SHOWN]) for ids in groups)
    result = Blocking(open_blockers=open_blockers, chain=chain, blocks=blocks)
    if reasons := reasons_of(ctx, card.id):
        result["waiting_for"] = reasons
    if hidden := sum(link.card_id == card.id for link in every_link) - len(direct):
        result["hidden_blockers"] = hidden
    if any(len(ids) > MOST_SHOWN for ids in groups):
        result["more"] = f"Each group is cut at {MOST_SHOWN}. Ask about the last card shown to go further."
    return result


@plugin.operation("GET /api/cards/{card}/critical-path", role=VIEWER, listed=False, yields=True)
def critical_path(ctx: Context, card: Card) -> CriticalPath:
    """The longest chain of open blockers that ends with a card, by estimate: the first to do comes first. A card with
    no estimate counts as 1."""
    every_link, boards = links_behind(ctx, card.id, open_only=True), visible_boards(ctx)
    links = reached(every_link, card.id, boards)
    on_board = {card.id: card.board_id} | {link.blocker_id: link.blocker_board_id for link in links}
    estimated = [each for each, board_id in on_board.items() if "fields" in boards[board_id].plugins]
    estimates: dict[str, float] = dict(ctx.conn.execute(_ESTIMATES, {"ids": estimated}).all())
    chain = longest_chain(links, card.id, estimates)
    result = CriticalPath(
        path=visible_cards(ctx, chain[-MOST_CARDS:]),
        estimate=round(sum(estimates.get(each, 0) for each in chain), 9),
        unestimated=sum(each not in estimates for each in chain),
    )
    if any(link.card_id in on_board and link.blocker_board_id not in boards for link in every_link):
        result["note"] = "Some blockers are on boards that you cannot see, so the real path may be longer."
    if len(chain) > MOST_CARDS:
        result["more"] = f"The path has {len(chain):,} cards. Ask about the first one shown for those before it."
    return result


@plugin.operation("POST /api/boards/{board}/blocker-links", role=VIEWER, writes=False, listed=False, yields=True)
def list_blockers(
    ctx: Context, cards: Annotated[list[str], Field(max_length=MOST_CARDS, description="ids")]
) -> list[BlockerLink]:
    """For many cards at once: which unarchived cards of the same board each waits or has waited for."""
    query = select(LINKS).where(among(LINKS.c.card_id)).order_by(*LINKS.c["card_number", "blocker_number"])
    return [
        BlockerLink(
            card=link.card_id,
            blocked_by=link.blocker_id,
            blocker_number=link.blocker_number,
            blocker_due_date=link.blocker_due_date,
            open=link.blocker_open,
        )
        for link in ctx.conn.execute(query, {"ids": cards})
        if link.board_id == link.blocker_board_id == ctx.board.id and not link.blocker_archived
    ]


@plugin.operation("GET /api/boards/{board}/unblocked", role=VIEWER, listed=False)
def unblocked_cards(
    ctx: Context,
    by: Annotated[Card | None, Field(description="only those that waited for this card")] = None,
    by_list: Annotated[BoardList | None, Field(description="only those freed by this list counting as done")] = None,
    limit: Limit = MOST_SHOWN,
) -> Unblocked:
    """The open cards whose wait is over: they have blockers, and each is done or archived."""
    query = _WAIT_IS_OVER.where(LINKS.c.board_id == ctx.board.id, *([LINKS.c.blocker_id == by.id] if by else []))
    if by_list:
        query = query.where(LINKS.c.blocker_list_id == by_list.id, ~LINKS.c.blocker_ticked, ~LINKS.c.blocker_archived)
    ids = ctx.db.scalars(query.distinct().order_by(LINKS.c.card_number).limit(limit + 1)).all()
    result = Unblocked(cards=listed_cards(ctx, ids[:limit]))
    if len(ids) > limit:
        result["more"] = f"Cut at {limit}. Raise limit, or give by."
    return result
