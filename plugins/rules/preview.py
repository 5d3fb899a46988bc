"""Showing what a rule would do, before it is saved."""

from datetime import timedelta
from itertools import takewhile
from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import OWNER, Context, Name, Work, actions_on, card_search, events_on, listed_cards
from otter_plugins.rules.checking import checked, needs_card
from otter_plugins.rules.definition import Changed, Definition, Only, Schedule, Steps, Target, When
from otter_plugins.rules.matching import fitting_now
from otter_plugins.rules.model import plugin
from otter_plugins.rules.steps import NotDone, run_steps
from otter_plugins.rules.wording import sentence

LOOKING_BACK = timedelta(days=30)
EVENTS_AT_ONCE = 1_000


class Effect(TypedDict):
    changes: list[str]
    problem: NotRequired[str]  # why it would change nothing


class CardEffect(Effect):
    id: str
    number: int
    title: str


class Preview(TypedDict):
    sentence: str
    cards: list[CardEffect]
    total: int
    board: NotRequired[Effect]  # for a rule that works on no card
    fired_in_last_30_days: int  # how often its trigger happened, whether or not a card fitted
    note: NotRequired[str]


@plugin.operation("POST /api/boards/{board}/rules/preview", role=OWNER, writes=False, slow=True, listed=False)
def preview_rule(
    ctx: Context,
    then: Steps,
    name: Name = "The rule",
    when: When | None = None,
    schedule: Schedule | None = None,
    only: Only = "",
    changed: Changed = "",
    target: Target = "",
    limit: Annotated[int, Field(ge=1, le=100, description="how many cards to try it on")] = 30,
) -> Preview:
    """Try an automation rule without saving it or changing anything: what it would do to each card that fits now, and
    how often its trigger happened in the last 30 days. It takes what add_rule takes."""
    rule = checked(ctx, Definition(when=when, changed=changed, schedule=schedule, target=target, only=only, then=then))
    on_cards = needs_card(rule, {each.name: each for each in actions_on(ctx)})
    fitting = fitting_now(ctx, rule) if on_cards else []
    cards = listed_cards(ctx, [each.id for each in fitting[:limit]])
    preview = Preview(
        sentence=sentence(rule, events_on(ctx)), cards=[], total=len(fitting), fired_in_last_30_days=_times(ctx, rule)
    )
    if note := card_search(ctx, rule.only).note:
        preview["note"] = note
    person = ctx.person.email
    with ctx.outside() as outside:
        work = outside.as_plugin(name)
        for card in cards:
            effect = _effect(work, rule, card["id"], person)
            preview["cards"].append({"id": card["id"], "number": card["number"], "title": card["title"], **effect})
        if not on_cards:
            preview["board"] = _effect(work, rule, None, person)
    return preview


def _effect(work: Work, rule: Definition, card_id: str | None, person: str) -> Effect:
    try:
        with work.rehearsing() as ctx:
            return Effect(changes=list(run_steps(ctx, rule, card_id, person).changes))
    except NotDone as not_done:
        return Effect(changes=[], problem=not_done.result.text)


def _times(ctx: Context, rule: Definition) -> int:
    since = ctx.now - LOOKING_BACK
    if rule.schedule:
        return len(list(takewhile(lambda at: at <= ctx.now, rule.schedule.times_after(since, ctx.board.time_zone))))
    times = seq = 0
    while events := ctx.events(after_seq=seq, since=since, types=[rule.when or ""], limit=EVENTS_AT_ONCE):
        times, seq = times + sum(map(rule.is_triggered_by, events)), events[-1].seq
    return times
