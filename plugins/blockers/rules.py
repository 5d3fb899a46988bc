"""A blocked card cannot become done, though it can be cancelled."""

from typing import Any

from sqlalchemy import Row, select

from otter_platform.api import Context, Event, card_rows
from otter_plugins.blockers.model import LINKS, BlockerSettings, Link, Reason, plugin, reasons_of, waits

_CARDS = card_rows()


@plugin.hook(events=["card.moved", "card.ticked", "list.marked"], only_for=[Link.card_id, Reason.card_id])
def otter_check_change(ctx: Context, event: Event) -> str | None:
    if _is_finished(event.before) or not _is_finished(event.after) or not ctx.settings(BlockerSettings).enforce:
        return None
    if event.card_id:
        finished = _CARDS.c.id == event.card_id
    else:
        # A ticked card was done already, and an archived one is not on the board to be finished.
        finished = (_CARDS.c.list_id == event.after["list_id"]) & ~_CARDS.c.ticked & ~_CARDS.c.archived
    held_up = select(*_CARDS.c["id", "number"]).where(finished, waits(_CARDS.c.id))
    if not (card := ctx.db.execute(held_up.order_by(_CARDS.c.number).limit(1)).first()):
        return None
    links = select(LINKS).where(LINKS.c.card_id == card.id, LINKS.c.blocker_open).order_by(LINKS.c.blocker_number)
    names = [*dict.fromkeys(_named(link) for link in ctx.db.execute(links.limit(10)))]
    names += (f'"{each}"' for each in reasons_of(ctx, card.id))
    blockers = ", ".join(names)
    return f"#{card.number} cannot be done while it is blocked by {blockers}. Finish that first, or remove the blocker."


def _is_finished(standing: Any) -> bool:
    return bool(standing["done"]) and standing.get("kind") != "cancelled"


def _named(link: Row[Any]) -> str:
    """History can keep a refusal, so it names nothing of another board, whoever asks."""
    is_here = link.blocker_board_id == link.board_id
    return f'#{link.blocker_number} "{link.blocker_title}"' if is_here else "a card on another board"
