"""The plugin and its tables."""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, BigInteger, ForeignKey, Integer, Text, select
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import MEMBER, BoardId, CardId, Context, Plugin, RowId, Table, follow_events
from otter_plugins.rules.definition import Definition

Outcome = Literal["done", "nothing", "skipped", "stopped", "failed"]
# An export holds what a rule says, and not how it stands. So an imported rule is paused.
_LOCAL = {"derived": True}

PAUSED = "rules.paused"

plugin = Plugin(
    "rules",
    title="Rules",
    description="Let the board do routine work by itself, when something happens or at set times.",
    api=1,
    on_by_default=True,
    bare_names=True,
    acts_as=MEMBER,
)
plugin.event("paused", "a rule is paused because it keeps failing")


class Rule(Table, plugin=plugin):
    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    name: Mapped[str]
    says: Mapped[dict[str, Any]] = mapped_column(JSON)
    created_at: Mapped[datetime]
    removed: Mapped[bool] = mapped_column(default=False)

    active: Mapped[bool] = mapped_column(default=False, info=_LOCAL)
    owner: Mapped[str | None] = mapped_column(info=_LOCAL)  # the email of whoever last saved or resumed it
    failures: Mapped[int] = mapped_column(default=0, info=_LOCAL)  # in a row
    problem: Mapped[str | None] = mapped_column(info=_LOCAL)  # why it paused itself
    passed_over: Mapped[int | None] = mapped_column(info=_LOCAL)  # the number of the last card that did not fit
    rests_until: Mapped[datetime | None] = mapped_column(info=_LOCAL)  # on a busy board

    # How far it has got. These move in the transaction of each firing, which is why a firing happens once.
    seen_seq: Mapped[int] = mapped_column(BigInteger, default=0, info=_LOCAL)
    next_at: Mapped[datetime | None] = mapped_column(info=_LOCAL)
    done_through: Mapped[int] = mapped_column(default=0, info=_LOCAL)  # a card's number, while `next_at` is worked on

    @property
    def definition(self) -> Definition:
        return Definition.model_validate(self.says)


class Firing(Table, plugin=plugin, exported=False):
    """A line of a rule's log."""

    serial: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    rule_id: Mapped[str] = mapped_column(ForeignKey("rules_rule.id", ondelete="CASCADE"), index=True)
    card_id: Mapped[CardId | None]
    number: Mapped[int | None]
    at: Mapped[datetime]
    cause: Mapped[str]
    chained: Mapped[bool]  # a rule's change caused it
    outcome: Mapped[Outcome] = mapped_column(Text)
    text: Mapped[str]
    run: Mapped[str | None]


def rules_of(ctx: Context, *, only_active: bool = False) -> list[Rule]:
    ours = select(Rule).where(Rule.board_id == ctx.board.id, ~Rule.removed).order_by(Rule.created_at, Rule.id)
    return list(ctx.db.scalars(ours.where(Rule.active) if only_active else ours))


def start_from_now(ctx: Context, rule: Rule) -> None:
    """What happened before this moment never fires it."""
    schedule = rule.definition.schedule
    rule.seen_seq, rule.done_through = ctx.last_seq(), 0
    rule.next_at = next(schedule.times_after(ctx.now, ctx.board.time_zone)) if schedule else None


def follow_triggers(ctx: Context) -> None:
    """Only the events that an active rule waits for cost the board any work."""
    rules = rules_of(ctx)
    triggers = {rule.says["when"] for rule in rules if rule.active}
    if any(rule.problem for rule in rules):
        triggers.add(PAUSED)  # by which the board's page knows, without asking, that there may be something to show
    follow_events(ctx, sorted(filter(None, triggers)))
