"""Checking a rule against its board before it is saved or previewed."""

from collections.abc import Mapping
from typing import Any

from otter_platform.api import (
    Action,
    BadInput,
    Card,
    Context,
    NotFound,
    actions_on,
    card_fields,
    card_search,
    checked_arguments,
    replace_in_search,
)
from otter_plugins.rules.definition import Definition, Step
from otter_plugins.rules.placeholders import names_in

_CORE_FIELDS = ("title", "description", "assignees", "due_date", "labels", "done", "list", "kind", "archived")
_CORE_WITHOUT_CARD = ("list", "label", "member", "invitation", "board", "plugin")


def checked(ctx: Context, given: Definition) -> Definition:
    """The rule as it is stored: lists and labels by name, people by email, and `me` as whoever wrote it."""
    if bool(given.when) == bool(given.schedule):
        raise BadInput("when: give either an event type here, or a schedule.", field="when")
    for name in ("changed", "target"):
        if given.schedule and getattr(given, name):
            raise BadInput(f"{name}: is about an event, and this rule has a schedule. Leave it out.", field=name)
    family = (given.when or "card").partition(".")[0]
    if family not in ("card", *_CORE_WITHOUT_CARD, *ctx.board.plugins):
        message = f"when: no plugin named {family} is on for this board. rule_choices lists the events."
        raise BadInput(message, field="when")

    _check_fields(ctx, given, family)

    actions = {each.name: each for each in actions_on(ctx)}
    steps = []
    for index, step in enumerate(given.then):
        try:
            steps.append(_checked_step(ctx, step, actions, is_scheduled=bool(given.schedule)))
        except (BadInput, NotFound) as error:
            raise BadInput(f"then[{index}]: {error.message}", field="then") from None
    rule = given.model_copy(update={"then": steps, "only": _checked_search(ctx, given.only)})

    if needs_card(rule, actions):
        if family in _CORE_WITHOUT_CARD or rule.when == "card.erased":
            raise BadInput(f"when: {rule.when} has no card for the rule's search or steps to work on.", field="when")
        if rule.schedule and not rule.only:
            raise BadInput("only: say which cards to work on at those times, such as is:open.", field="only")
    return rule


def needs_card(rule: Definition, actions: Mapping[str, Action]) -> bool:
    names_it = any(name.startswith("card") for step in rule.then for name in names_in(step.arguments))
    return bool(rule.only or rule.target or names_it or any(takes_the_card(step, actions) for step in rule.then))


def takes_the_card(step: Step, actions: Mapping[str, Action]) -> bool:
    argument = actions[step.tool].arguments.get("card") if step.tool in actions else None
    return bool(argument and argument.refers_to is Card and "card" not in step.arguments)


def _check_fields(ctx: Context, rule: Definition, family: str) -> None:
    """With a misspelt field, a rule would never fire and never say why."""
    fields = card_fields(ctx) if rule.changed or rule.target else []
    known = {"target": [each.name for each in fields if each.kind == "card" and not each.within]}
    if family == "card":
        known["changed"] = [*_CORE_FIELDS, *dict.fromkeys(each.within or each.name for each in fields)]
    for name, valid in known.items():
        if getattr(rule, name) not in ("", *valid):
            raise BadInput(f"{name}: is not one of this board's: {', '.join(valid) or 'it has none'}.", field=name)


def _checked_search(ctx: Context, only: str) -> str:
    if not only.strip():
        return ""
    try:
        card_search(ctx, only)
    except BadInput as error:
        raise BadInput(f"only: {error.beside_its_field}", field="only") from None
    only = replace_in_search(only.strip(), "assignee", {"me": ctx.person.email})
    return replace_in_search(only, "list", {each["id"]: each["name"] for each in ctx.call("list_lists")})


def _checked_step(ctx: Context, step: Step, actions: Mapping[str, Action], *, is_scheduled: bool) -> Step:
    if "board" in step.arguments:
        raise BadInput("board: a rule works on its own board. Leave it out.")
    fixed: dict[str, Any] = {}
    later = ["card"] * takes_the_card(step, actions)
    for name, value in step.arguments.items():
        try:
            placeholders = set(names_in(value))
        except ValueError as error:
            raise BadInput(f"{name}: {error}.") from None
        if is_scheduled and "person" in placeholders:
            raise BadInput(f"{name}: a schedule has no {{person}} who acted. Name someone.")
        if placeholders:
            later.append(name)
        else:
            fixed[name] = value
    return Step(tool=step.tool, arguments=step.arguments | checked_arguments(ctx, step.tool, fixed, later=later))
