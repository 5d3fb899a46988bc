"""A card's cycle: the field, its one rule, and search terms."""

from sqlalchemy import ColumnElement, FromClause, Select, select

from otter_platform.api import Context, Event, Option, UnknownValue, field_rows
from otter_plugins.cycles.model import Cycle, Outcome, by_alias, cycle_named, cycles_of, plugin

IN_CYCLE = field_rows("cycles", "cycle")


def options(ctx: Context) -> list[Option]:
    cycles = cycles_of(ctx.db, ctx.board)
    aliases = {cycle.id: [alias] for alias, cycle in by_alias(cycles, ctx.board.today).items()}
    return [Option(each.id, each.name, aliases.get(each.id, ()), closed=bool(each.closed_at)) for each in cycles]


plugin.card_field("cycle", Option, title="Cycle", description="a name, current or next", icon="cycle", options=options)


@plugin.hook(events=["card.added", "card.edited"])
def otter_check_change(ctx: Context, event: Event) -> str | None:
    if (key := event.after.get("cycle_id")) and (cycle := ctx.db.get(Cycle, key)) and cycle.closed_at:
        return f"{cycle.name} is closed, so no card can join it. Choose an open cycle."
    return None


@plugin.search_term("is:unplanned")
def is_unplanned(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """Open, and in no open cycle."""
    open_cycles = select(Cycle.id).where(Cycle.board_id == cards.c.board_id, Cycle.closed_at.is_(None), ~Cycle.removed)
    planned = select(IN_CYCLE.c.card_id).where(IN_CYCLE.c.card_id == cards.c.id)
    return ~cards.c.done & ~planned.where(IN_CYCLE.c.target.in_(open_cycles.correlate(cards))).exists()


@plugin.search_term("was_in:")
def was_in(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """In that cycle now, or when it closed."""
    every = [each for board in ctx.boards() for each in cycles_of(ctx.db, board)]
    named = [cycle_named(ctx.db, board, value) for board in ctx.boards()]
    if not (ids := [each.id for each in every if each.id == value or each in named]):
        raise UnknownValue("cycle", value, [each.name for each in every])
    now: Select[str] = select(IN_CYCLE.c.card_id).where(IN_CYCLE.c.target.in_(ids))
    closed = [each.id for each in every if each.id in ids and each.closed_at]
    return cards.c.id.in_(now) | cards.c.id.in_(select(Outcome.card_id).where(Outcome.cycle_id.in_(closed)))
