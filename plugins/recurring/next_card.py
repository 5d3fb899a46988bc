"""Making the next card of a series. The plugin does this as itself, in a run that can be undone."""

import logging
from contextlib import suppress
from datetime import date
from typing import Any

from sqlalchemy import select, update

from otter_platform.api import (
    OWNER,
    BadInput,
    Card,
    Conflict,
    Context,
    Event,
    OtterError,
    Unavailable,
    Work,
    card_rows,
    card_view,
    field_values,
)
from otter_plugins.recurring.model import Repeat, plugin
from otter_plugins.recurring.operations import end_repeat, open_lists, set_repeat
from otter_plugins.recurring.rules import Rule, intended_day

log = logging.getLogger(__name__)
CARDS = card_rows()
FINISHING = ("card.moved", "card.ticked", "list.marked")
_OWED = card_rows()
_OWING = select(_OWED.c.board_id).where(_OWED.c.id.in_(select(Repeat.card_id).where(Repeat.finished_on > date.min)))
# Moving any of these cards may have made room for a next card that was refused.
_ON_OWING_BOARDS = select(CARDS.c.id).where(CARDS.c.board_id.in_(_OWING)).subquery()


@plugin.hook(events=FINISHING, only_for=[Repeat.card_id])
def otter_on_event(ctx: Context, event: Event) -> None:
    """Note that the next card is owed, or that it no longer is, in the transaction of the change itself."""
    if event.before["done"] == event.after["done"]:
        return
    if event.card_id:
        which = Repeat.card_id == event.card_id
    else:
        in_list = select(CARDS.c.id).where(CARDS.c.list_id == event.after["list_id"], ~CARDS.c.ticked)
        which = Repeat.card_id.in_(in_list.where(~CARDS.c.archived))
    finished_on = ctx.board.today if event.after["done"] else None
    ctx.conn.execute(update(Repeat).where(which).values(finished_on=finished_on, problem=None))


@plugin.hook(events=FINISHING, gather=True, only_for=[Repeat.card_id, _ON_OWING_BOARDS.c.id])
def otter_after_commit(work: Work) -> None:
    make_owed_cards(work)


@plugin.every(at="06:00")
def make_owed_cards(work: Work) -> None:
    """Each morning too, for a card that was refused, as by a full list."""
    with work.reading() as ctx:
        owed = select(Repeat.card_id).join(CARDS, CARDS.c.id == Repeat.card_id).where(Repeat.finished_on.is_not(None))
        card_ids = ctx.conn.scalars(owed.where(CARDS.c.board_id == ctx.board.id).order_by(CARDS.c.number)).all()
    for card_id in card_ids:
        try:
            with work.writing() as ctx:
                # Read again under the board's lock, because another worker may have got here first.
                if (repeat := ctx.db.get(Repeat, card_id)) and repeat.finished_on:
                    _hand_on(ctx, ctx.card(card_id), repeat, repeat.finished_on)
        except Unavailable:
            raise
        except OtterError as error:
            _report(work, card_id, error.message)
        except Exception:
            log.exception("The next card after %s could not be made", card_id)
            _report(work, card_id, "The server's log has the cause.")


@plugin.hook(events=["recurring.failed"], optionalhook=True)
def notifications_for_event(ctx: Context, event: Event) -> list[dict[str, Any]]:
    owners = [member.email for member in ctx.members() if member.role is OWNER]
    to = card_view(ctx, event.card_id or "")["assignees"] or owners
    return [{"kind": "repeat_failed", "to": to, "text": "The next card of a series could not be made"}]


def _hand_on(ctx: Context, card: Card, repeat: Repeat, finished_on: date) -> None:
    start = finished_on if repeat.from_done else card.due_date or finished_on
    try:
        rule = Rule.parse(repeat.rule)
        # Days that have gone by are skipped, so a card that is finished late is followed by one card only.
        due = rule.next_day(start, finished_on, repeat.day_of_month)
    except ValueError as error:
        raise BadInput(f"Its rule does not work: {error}.") from None
    if due is None:
        end_repeat(ctx, card, "ended the series with this card, as its rule says")
        return
    if not (lists := open_lists(ctx)):
        raise Conflict("The board has no list for open cards.")
    home = repeat.list_name if repeat.list_name in lists else lists[0]
    old, values = ctx.call("show_card", card=card), field_values(ctx, card)
    if start_date := values.pop("start_date", None):
        with suppress(OverflowError, TypeError, ValueError):  # near the calendar's end, or another plugin's field
            values["start_date"] = due - ((card.due_date or finished_on) - date.fromisoformat(start_date))
    copied = {name: old[name] for name in ("title", "description", "assignees", "labels")}
    new = ctx.call("add_card", list_name=home, due_date=due, **copied, **values)
    if "checklists" in ctx.board.plugins and (items := old.get("checklist")):
        ctx.call("save_checklist", card=new["id"], items=[item["text"] for item in items])
    day = intended_day(start, repeat.day_of_month)
    cut_off = day if rule.keeps_day_of_month and day > due.day and not repeat.from_done else None
    ctx.call(
        set_repeat, card=new["id"], rule=str(rule.for_next_card()), from_done=repeat.from_done, day_of_month=cut_off
    )
    end_repeat(ctx, card, f"made the next card, #{new['number']}", depends_on=["done", "place"])


def _report(work: Work, card_id: str, problem: str) -> None:
    """Once for each finishing, however often it is tried again."""
    with work.writing() as ctx:
        if (repeat := ctx.db.get(Repeat, card_id)) and not repeat.problem:
            repeat.problem = problem
            action = f"could not make the next card, and will try again. {problem}"
            ctx.record(ctx.card(card_id), action, type="recurring.failed", undo=None)
