"""Where blockers appear: on cards, in search, and in the card's panel."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Integer, Text, case, cast, null, select, union_all

from otter_platform.api import Badge, Card, Context, Facts, among, card_rows, visible_boards
from otter_plugins.blockers.model import LINKS, Link, Reason, plugin, reasons_of, waits

_CARDS = card_rows()
# A card's id, with a blocker's number, or a reason, or neither for a blocker on another board.
_OPEN_BLOCKERS = union_all(
    select(
        LINKS.c.card_id,
        case((LINKS.c.blocker_board_id == LINKS.c.board_id, LINKS.c.blocker_number)),
        cast(null(), Text),
    ).where(among(LINKS.c.card_id), LINKS.c.blocker_open, LINKS.c.card_open),
    select(Reason.card_id, cast(null(), Integer), Reason.text)
    .join(_CARDS, _CARDS.c.id == Reason.card_id)
    .where(among(Reason.card_id), ~_CARDS.c.done, ~_CARDS.c.archived),
)


@plugin.hook(only_for=[Link.card_id, Reason.card_id], otherwise={"blocked": False, "blocked_by": []})
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    found: dict[str, dict[str, Any]] = defaultdict(lambda: {"blocked": True, "blocked_by": []})
    for card_id, number, reason in ctx.conn.execute(_OPEN_BLOCKERS, {"ids": card_ids}):
        fields = found[card_id]
        if number is not None:
            fields["blocked_by"].append(number)
        elif reason is not None:
            fields.setdefault("waiting_for", []).append(reason)
        else:
            fields["blocked_elsewhere"] = fields.get("blocked_elsewhere", 0) + 1
    facts = dict.fromkeys(card_ids if full else (), Facts({"blocked": False, "blocked_by": []}))
    for card_id, fields in found.items():
        ordered = {name: sorted(each) if isinstance(each, list) else each for name, each in fields.items()}
        facts[card_id] = Facts(ordered, [Badge("Blocked", "danger", icon="ban")])
    return facts


@plugin.search_term("is:blocked")
def is_blocked(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """Waiting for another card, or for something else."""
    return ~cards.c.done & ~cards.c.archived & waits(cards.c.id)


@plugin.hook
def otter_not_ready(ctx: Context, cards: FromClause) -> ColumnElement[bool]:
    return is_blocked(ctx, cards, "")


@plugin.panel("card_body", "panel.html", title="Blockers", icon="ban")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    either_way = select(LINKS).where((LINKS.c.card_id == card.id) | (LINKS.c.blocker_id == card.id))
    links = ctx.db.execute(either_way.order_by(*LINKS.c["blocker_number", "card_number"])).all()
    is_all_here = all(each.board_id == each.blocker_board_id for each in links)
    boards = {card.board_id: ctx.board} if is_all_here else visible_boards(ctx)
    blockers = [each for each in links if each.card_id == card.id]
    shown = {
        "blockers": [each for each in blockers if each.blocker_board_id in boards],
        "hidden": sum(each.blocker_open and each.blocker_board_id not in boards for each in blockers),
        "reasons": reasons_of(ctx, card.id),
        "blocks": [each for each in links if each.blocker_id == card.id and each.board_id in boards],
    }
    return {**shown, "boards": boards, "is_empty": not any(shown.values())}
