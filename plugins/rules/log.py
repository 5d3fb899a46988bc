"""A rule's log, and pausing a rule that keeps failing."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from textwrap import shorten
from typing import Any

from sqlalchemy import delete, func, select, update

from otter_platform.api import OWNER, Card, Context, Erasure, Event, Mail, send_mail
from otter_plugins.rules.model import PAUSED, Firing, Outcome, Rule, follow_triggers, plugin

KEPT = timedelta(days=30)
MOST_FAILURES = 5  # in a row
LONGEST_TEXT = 1_000
_FORGOTTEN = "This was about a card that has been erased."
# A rule that feeds several others can multiply the work at each step, long before the chain is too deep.
MOST_CHAINED, CHAINED_WITHIN = 1_000, timedelta(minutes=10)


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    text: str
    changes: Sequence[str] = ()
    run: str | None = None


def write(ctx: Context, rule: Rule, card: Card | None, cause: str, result: Result, *, chained: bool = False) -> None:
    about = {"card_id": card.id, "number": card.number} if card else {}
    said = {"outcome": result.outcome, "text": shorten(result.text, LONGEST_TEXT, placeholder="…"), "run": result.run}
    ctx.db.add(Firing(rule_id=rule.id, at=ctx.now, cause=cause, chained=chained, **about, **said))
    ctx.conn.execute(delete(Firing).where(Firing.rule_id == rule.id, Firing.at < ctx.now - KEPT))


def count(ctx: Context, rule: Rule, card: Card | None, result: Result) -> None:
    if result.outcome in ("done", "nothing"):
        rule.failures = 0
    elif result.outcome == "failed":
        rule.failures += 1
        if rule.failures >= MOST_FAILURES:
            pause(ctx, rule, card, f"It failed {MOST_FAILURES} times in a row. The last time: {result.text}")


def is_running_away(ctx: Context) -> bool:
    recent = select(func.count()).select_from(Firing).join(Rule).where(Rule.board_id == ctx.board.id, Firing.chained)
    return ctx.conn.execute(recent.where(Firing.at > ctx.now - CHAINED_WITHIN)).scalar_one() >= MOST_CHAINED


def pause(ctx: Context, rule: Rule, card: Card | None, problem: str) -> None:
    rule.active, rule.problem = False, shorten(problem, LONGEST_TEXT, placeholder="…")
    follow_triggers(ctx)
    owners = [member.email for member in ctx.members() if member.role is OWNER]
    told = [rule.owner] if rule.owner in owners else owners
    after = {"rule_id": rule.id, "name": rule.name, "told": told}
    ctx.announce(card or ctx.board, "was paused, because it keeps failing", type=PAUSED, after=after)
    # A notification is always about a card.
    if card is None or "notifications" not in ctx.board.plugins:
        text = f"{rule.problem}\n\nMend it, and resume it:\n{ctx.url(f'/boards/{ctx.board.id}/pages/rules')}\n"
        for email in filter(None, told):
            send_mail(ctx, Mail(email, f"The rule “{rule.name}” on {ctx.board.title} was paused", text))


@plugin.hook
def otter_forget(ctx: Context, erasure: Erasure) -> None:
    """A line about one card can quote another, as a refusal does. It then holds that card's number too."""
    for board_id, number in erasure.numbers:
        rules = select(Rule.id).where(Rule.board_id == board_id)
        naming = rf"#{number}([^0-9]|$)"
        lines = update(Firing).where(Firing.rule_id.in_(rules), Firing.text.regexp_match(naming))
        ctx.conn.execute(lines.values(text=_FORGOTTEN))
        problems = update(Rule).where(Rule.board_id == board_id, Rule.problem.regexp_match(naming))
        ctx.conn.execute(problems.values(problem=_FORGOTTEN))


@plugin.hook(events=[PAUSED], optionalhook=True)
def notifications_for_event(event: Event) -> list[dict[str, Any]]:
    text = f"The rule “{event.after['name']}” was paused, because it keeps failing"
    return [{"kind": "rule_paused", "to": event.after["told"], "text": text}]
