"""Setting and ending a card's repeat."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import select, update

from otter_platform.api import (
    MEMBER,
    BadInput,
    BoardList,
    Call,
    Card,
    CardView,
    Context,
    Event,
    call,
    card_rows,
    card_view,
)
from otter_plugins.recurring.model import Repeat, plugin
from otter_plugins.recurring.rules import Rule

ROUTE = "/api/cards/{card}/repeat"
LONGEST_RULE = 300


@plugin.operation(f"PUT {ROUTE}", role=MEMBER, listed=False)
def set_repeat(
    ctx: Context,
    card: Card,
    rule: Annotated[str, Field(max_length=LONGEST_RULE, description="daily, weekly, monthly, yearly or an RRULE")],
    from_done: Annotated[bool, Field(description="count from the day it is finished, not from its due date")] = False,
    board_list: Annotated[
        BoardList | None, Field(alias="list_name", description="for the next card; by default this card's")
    ] = None,
    day_of_month: Annotated[int | None, Field(ge=29, le=31, description="if this month is too short for it")] = None,
) -> CardView:
    """Make a card recurring. Finishing it makes the next one, with its text, people, labels, fields and checklist."""
    start = ctx.board.today if from_done else card.due_date or ctx.board.today
    try:
        parsed = Rule.parse(rule)
        parsed.next_day(start, start)
    except ValueError as error:
        raise BadInput(f"rule: {error}.", field="rule") from None
    if board_list and (board_list.done or board_list.archived):
        raise BadInput("list_name: a new card cannot start in a done or archived list.", field="list_name")
    old = ctx.db.get(Repeat, card.id)
    here = None if card.list_done else card.list_name
    new = {
        "rule": str(parsed),
        "from_done": from_done,
        "list_name": board_list.name if board_list else old.list_name if old else here,
        "day_of_month": day_of_month or (old and old.day_of_month),
    }
    before, undo = (_settings(old), _setting_again(ctx, card, old)) if old else ({}, call(clear_repeat, card=card))
    if new != before:
        ctx.db.merge(Repeat(card_id=card.id, **new))
        action = f"made the card repeat {parsed.in_words}{', from the day it is finished' * from_done}"
        ctx.record(card, action, before=before, after=new, undo=undo)
    return card_view(ctx, card)


@plugin.operation(f"DELETE {ROUTE}", role=MEMBER, listed=False)
def clear_repeat(ctx: Context, card: Card) -> CardView:
    """Stop a card from recurring."""
    end_repeat(ctx, card, "stopped the card from repeating")
    return card_view(ctx, card)


def end_repeat(ctx: Context, card: Card, action: str, *, depends_on: Sequence[str] = ()) -> None:
    """Undo leaves the earlier changes to the parts of the card that this `depends_on`, until this is undone too."""
    if old := ctx.db.get(Repeat, card.id):
        before, undo = _settings(old), _setting_again(ctx, card, old)
        ctx.db.delete(old)
        touches = [plugin.name, *depends_on]
        ctx.record(card, action, type="recurring.clear_repeat", before=before, undo=undo, touches=touches)


@plugin.hook(events=["list.renamed"])
def otter_on_event(ctx: Context, event: Event) -> None:
    cards = card_rows()
    here = Repeat.card_id.in_(select(cards.c.id).where(cards.c.board_id == ctx.board.id))
    going_there = update(Repeat).where(here, Repeat.list_name == event.before["name"])
    ctx.conn.execute(going_there.values(list_name=event.after["name"]))


def open_lists(ctx: Context) -> list[str]:
    return [each["name"] for each in ctx.call("list_lists") if not (each["done"] or each["archived"])]


def _settings(repeat: Repeat) -> dict[str, Any]:
    return {name: getattr(repeat, name) for name in ("rule", "from_done", "list_name", "day_of_month")}


def _setting_again(ctx: Context, card: Card, repeat: Repeat) -> Call:
    still_there = repeat.list_name if repeat.list_name in open_lists(ctx) else None
    return call(set_repeat, card=card, **_settings(repeat) | {"list_name": still_there})
