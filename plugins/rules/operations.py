"""Making, changing and reading rules."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, NotRequired

from pydantic import Field
from sqlalchemy import select
from typing_extensions import TypedDict

from otter_platform.api import (
    OWNER,
    UNSET,
    VIEWER,
    Call,
    Conflict,
    Context,
    Limit,
    Name,
    NotFound,
    Unset,
    call,
    card_search,
    events_on,
)
from otter_plugins.rules.checking import checked
from otter_plugins.rules.definition import Changed, Definition, Only, Schedule, Steps, Target, When
from otter_plugins.rules.model import Firing, Outcome, Rule, follow_triggers, plugin, rules_of, start_from_now
from otter_plugins.rules.wording import sentence

MOST_ON_BOARD = 100
ROUTE = "/api/rules/{rule}"


class RuleView(TypedDict):
    id: str
    name: str
    sentence: str
    when: str | None
    changed: str
    schedule: dict[str, Any] | None
    target: str
    only: str
    then: list[dict[str, Any]]
    paused: bool
    problem: str | None  # why it paused itself
    next_at: datetime | None
    note: NotRequired[str]


class FiringView(TypedDict):
    at: datetime
    cause: str
    card: int | None
    card_id: str | None
    outcome: Outcome
    text: str
    run: str | None  # for undo


class Log(TypedDict):
    firings: list[FiringView]
    passed_over: int | None  # the last card that triggered it and did not fit its search


class Removed(TypedDict):
    id: str
    deleted: bool


def _adding(
    ctx: Context,
    name: str,
    then: Steps,
    when: str | None,
    schedule: Schedule | None,
    only: str,
    changed: str,
    target: str,
) -> str:
    says = Definition(when=when, changed=changed, schedule=schedule, target=target, only=only, then=then)
    return _asking(ctx, "Add", name, says)


@plugin.operation("POST /api/boards/{board}/rules", role=OWNER, creates=True, confirm=_adding, listed=False)
def add_rule(
    ctx: Context,
    name: Name,
    then: Steps,
    when: When | None = None,
    schedule: Schedule | None = None,
    only: Only = "",
    changed: Changed = "",
    target: Target = "",
) -> RuleView:
    """Automate the board with a rule: when an event happens, or on a schedule, run tools on the cards that fit a
    search. "When a card enters Review, assign Bo" is when card.moved, only list:Review, then edit_card with
    add_assignees. rule_choices has the events, tools and examples. Try it with preview_rule first."""
    says = checked(ctx, Definition(when=when, changed=changed, schedule=schedule, target=target, only=only, then=then))
    _check_room(ctx, name)
    rule = Rule(board_id=ctx.board.id, name=name, says=says.model_dump(mode="json"), created_at=ctx.now)
    ctx.db.add(rule)
    _activate(ctx, rule)
    _record(ctx, rule, "added", call(remove_rule, rule=rule))
    return _noted(ctx, rule)


@plugin.operation("GET /api/boards/{board}/rules", role=VIEWER, listed=False)
def list_rules(ctx: Context) -> list[RuleView]:
    """A board's automation rules, oldest first."""
    events = events_on(ctx)
    return [view(rule, events) for rule in rules_of(ctx)]


def _editing(
    ctx: Context,
    rule: Rule,
    name: Any,
    then: Any,
    when: Any,
    schedule: Any,
    only: Any,
    changed: Any,
    target: Any,
    paused: bool | None,
) -> str | None:
    sent = _sent(then=then, when=when, schedule=schedule, only=only, changed=changed, target=target)
    if not sent and (paused is not False or rule.active):
        return None
    return _asking(ctx, "Change" if sent else "Resume", name if name is not UNSET else rule.name, _with(rule, sent))


@plugin.operation(f"PATCH {ROUTE}", role=OWNER, confirm=_editing, listed=False)
def edit_rule(
    ctx: Context,
    rule: Rule,
    name: Name | Unset = UNSET,
    then: Steps | Unset = UNSET,
    when: When | Unset | None = UNSET,
    schedule: Schedule | Unset | None = UNSET,
    only: Only | Unset | None = UNSET,
    changed: Changed | Unset | None = UNSET,
    target: Target | Unset | None = UNSET,
    paused: bool | None = None,
) -> RuleView:
    """Change, pause or resume an automation rule. Only what is sent changes."""
    _check_not_removed(rule)
    old, was_active = {"name": rule.name, **rule.says}, rule.active
    sent = _sent(then=then, when=when, schedule=schedule, only=only, changed=changed, target=target)
    if sent or (paused is False and not was_active):
        rule.says = checked(ctx, _with(rule, sent)).model_dump(mode="json")
    if name is not UNSET and name != rule.name:
        _check_name_is_free(ctx, name, rule)
        rule.name = name
    if before := {key: value for key, value in old.items() if value != {"name": rule.name, **rule.says}[key]}:
        if was_active and set(before) != {"name"}:
            _activate(ctx, rule)
        _record(ctx, rule, "changed", call(edit_rule, rule=rule, **before))
    if paused is was_active:
        if paused:
            rule.active = False
            follow_triggers(ctx)
        else:
            _activate(ctx, rule)
        _record(ctx, rule, "paused" if paused else "resumed", call(edit_rule, rule=rule, paused=not paused))
    return _noted(ctx, rule)


@plugin.operation(f"DELETE {ROUTE}", role=OWNER, listed=False)
def remove_rule(ctx: Context, rule: Rule) -> Removed:
    """Remove an automation rule. What it has done stays."""
    _check_not_removed(rule)
    rule.removed = True
    follow_triggers(ctx)
    _record(ctx, rule, "removed", call(restore_rule, rule=rule))
    return Removed(id=rule.id, deleted=True)


def _restoring(ctx: Context, rule: Rule) -> str | None:
    return _asking(ctx, "Bring back", rule.name, rule.definition) if rule.removed and rule.active else None


@plugin.operation(f"POST {ROUTE}/restore", role=OWNER, confirm=_restoring, listed=False)
def restore_rule(ctx: Context, rule: Rule) -> RuleView:
    """Bring back an automation rule that was removed."""
    if rule.removed:
        _check_room(ctx, rule.name)
        rule.removed = False
        if rule.active:
            _activate(ctx, rule)
        follow_triggers(ctx)
        _record(ctx, rule, "brought back", call(remove_rule, rule=rule))
    return view(rule, events_on(ctx))


@plugin.operation(f"GET {ROUTE}/log", role=VIEWER, listed=False)
def rule_log(ctx: Context, rule: Rule, limit: Annotated[Limit, Field(description="the latest")] = 50) -> Log:
    """What an automation rule did each time that it fired, or why it did nothing. Newest first."""
    latest = select(Firing).where(Firing.rule_id == rule.id).order_by(Firing.serial.desc()).limit(limit)
    firings = [
        FiringView(
            at=each.at,
            cause=each.cause,
            card=each.number,
            card_id=each.card_id,
            outcome=each.outcome,
            text=each.text,
            run=each.run,
        )
        for each in ctx.db.scalars(latest)
    ]
    return Log(firings=firings, passed_over=rule.passed_over)


def view(rule: Rule, events: Mapping[str, str]) -> RuleView:
    says = rule.says
    return RuleView(
        id=rule.id,
        name=rule.name,
        sentence=sentence(rule.definition, events),
        when=says["when"],
        changed=says["changed"],
        schedule=says["schedule"],
        target=says["target"],
        only=says["only"],
        then=says["then"],
        paused=not rule.active,
        problem=rule.problem,
        next_at=rule.next_at if rule.active else None,
    )


def _noted(ctx: Context, rule: Rule) -> RuleView:
    """A search may name a label that does not exist yet, or may have misspelt one."""
    shown = view(rule, events_on(ctx))
    if rule.active and rule.says["only"] and (note := card_search(ctx, rule.says["only"]).note):
        shown["note"] = note
    return shown


def _asking(ctx: Context, verb: str, name: str, says: Definition) -> str:
    return f"{verb} the rule “{name}”, which acts by itself from now on. {sentence(checked(ctx, says), events_on(ctx))}"


def _sent(**parts: Any) -> dict[str, Any]:
    return {name: value for name, value in parts.items() if value is not UNSET}


def _with(rule: Rule, sent: Mapping[str, Any]) -> Definition:
    """A new trigger takes the place of the old one, of whichever kind that was."""
    says = dict(rule.says)
    if sent.get("when"):
        says["schedule"] = None
    if sent.get("schedule"):
        says |= {"when": None, "changed": "", "target": ""}
    return Definition.model_validate({name: value for name, value in (says | dict(sent)).items() if value})


def _activate(ctx: Context, rule: Rule) -> None:
    rule.active, rule.owner, rule.failures, rule.problem, rule.passed_over = True, ctx.person.email, 0, None, None
    start_from_now(ctx, rule)
    follow_triggers(ctx)


def _record(ctx: Context, rule: Rule, verb: str, undo: Call) -> None:
    after = {"rule_id": rule.id, "name": rule.name}
    ctx.record(ctx.board, f"{verb} the rule “{rule.name}”", after=after, touches=[f"rule.{rule.id}"], undo=undo)


def _check_not_removed(rule: Rule) -> None:
    if rule.removed:
        raise NotFound("no such rule: it was removed. restore_rule brings it back.")


def _check_room(ctx: Context, name: str) -> None:
    if len(rules_of(ctx)) >= MOST_ON_BOARD:
        raise Conflict(f"A board can have {MOST_ON_BOARD} rules. Remove one first.")
    _check_name_is_free(ctx, name)


def _check_name_is_free(ctx: Context, name: str, itself: Rule | None = None) -> None:
    if any(each.name.casefold() == name.casefold() and each is not itself for each in rules_of(ctx)):
        raise Conflict(f"name: this board already has a rule “{name}”. Choose another.", field="name")
