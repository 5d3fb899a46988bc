"""Keeping rules in step with their board."""

from collections.abc import Container
from typing import Any

from otter_platform.api import BoardList, Context, Event, Label, actions_on, replace_in_search
from otter_plugins.rules.model import plugin, rules_of, start_from_now

# Arguments that hold names, also inside another argument, without being references.
_NAMED_IN = {"list": {"list_name"}, "label": {"labels", "add_labels", "remove_labels"}}


@plugin.hook(events=["list.renamed", "label.edited", "plugin.switched", "board.edited", "board.restored"])
def otter_on_event(ctx: Context, event: Event) -> None:
    if event.type in ("list.renamed", "label.edited"):
        if "name" in event.after:
            _rename(ctx, event.type.partition(".")[0], event.before["name"], event.after["name"])
    elif event.type == "board.restored" or event.after.get("name") == plugin.name or "time_zone" in event.after:
        # Nothing fires for the time that rules were off, and a schedule follows the board's clock.
        for rule in rules_of(ctx):
            if rule.next_at or event.type == "plugin.switched":
                start_from_now(ctx, rule)


def _rename(ctx: Context, key: str, old: str, new: str) -> None:
    if not (rules := rules_of(ctx)):
        return
    kind = BoardList if key == "list" else Label
    references = {
        action.name: {name for name, each in action.arguments.items() if each.refers_to is kind}
        for action in actions_on(ctx)
    }

    def renamed(value: Any, names: Container[str], *, is_name: bool = False) -> Any:
        if isinstance(value, dict):
            return {name: renamed(each, names, is_name=name in names) for name, each in value.items()}
        if isinstance(value, list):
            return [renamed(each, names, is_name=is_name) for each in value]
        return new if is_name and isinstance(value, str) and value.strip().casefold() == old.casefold() else value

    for rule in rules:
        steps = [
            step | {"arguments": renamed(step["arguments"], _NAMED_IN[key] | references.get(step["tool"], set()))}
            for step in rule.says["then"]
        ]
        rule.says = rule.says | {"then": steps, "only": replace_in_search(rule.says["only"], key, {old: new})}
