"""Reminding people of what falls due, and forgetting old notifications."""

from datetime import timedelta
from typing import Any

from sqlalchemy import delete, insert, select

from otter_platform.api import Context, Work, listed_cards
from otter_plugins.notifications.inbox import CARDS
from otter_plugins.notifications.model import DUE_SOON, Notification, plugin

SOON = timedelta(days=1)
KEPT = timedelta(days=90)


@plugin.every(minutes=15)
def remind(work: Work) -> None:
    with work.reading() as ctx:
        if not _reminders(ctx):
            return  # the usual case, found without the board's lock
    with work.writing() as ctx:
        if rows := _reminders(ctx):
            ctx.conn.execute(insert(Notification), rows)


@plugin.every(minutes=24 * 60)
def forget_old(work: Work) -> None:
    with work.writing() as ctx:
        ctx.conn.execute(delete(Notification).where(Notification.at < ctx.now - KEPT))


def _reminders(ctx: Context) -> list[dict[str, Any]]:
    """Those not yet given. There is one for each assignee, card and date."""
    cards, today = CARDS.c, ctx.board.today
    is_soon = cards.due_date.between(today, today + SOON)
    soon = select(cards.id).where(cards.board_id == ctx.board.id, is_soon, ~cards.done, ~cards.archived)
    if not (card_ids := ctx.conn.scalars(soon).all()):
        return []
    key = (Notification.person_id, Notification.card_id, Notification.due_date)
    reminded = select(*key).where(Notification.kind == DUE_SOON, Notification.card_id.in_(soon))
    given = {tuple(row) for row in ctx.conn.execute(reminded)}
    people = {member.email: member.id for member in ctx.members()}
    wanted = [
        (people[email], card["id"], card["due_date"])
        for card in listed_cards(ctx, card_ids)
        for email in card.get("assignees", ())
        if email in people
    ]
    common = {"kind": DUE_SOON, "at": ctx.now}
    return [
        {"person_id": person, "card_id": card, "due_date": day, "topic": f"{DUE_SOON}:{ctx.board.id}:{day}", **common}
        for person, card, day in wanted
        if (person, card, day) not in given
    ]
