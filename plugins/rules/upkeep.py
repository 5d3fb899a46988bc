"""Keeping rules in step with their board."""

from collections.abc import Container
from typing import Any

from sqlalchemy import select

from otter_platform.api import BoardList, Context, Event, Label, actions_on, replace_in_search
from otter_plugins.rules.model import Rule, plugin, rules_of, start_from_now

_RENAMES = ("list.renamed", "label.edited")
# Arguments that hold names, also inside another argument, without being references.
_NAMED_IN = {"list": {"list_name"}, "label": {"labels", "add_labels", "remove_labels"}}


@plugin.hook(events=[*_RENAMES, "plugin.switched", "board.edited", "board.restored"])
def otter_on_event(ctx: Context, event: Event) -> None:
    if event.type in _RENAMES:
        _follow_rename(ctx, event)
    elif event.type == "board.restored" or event.after.get("name") == plugin.name or "time_zone" in event.after:
        # Nothing fires for the time that rules were off, and a schedule follows the board's clock.
        for rule in rules_of(ctx):
            if rule.next_at or event.type == "plugin.switched":
                start_from_now(ctx, rule)
        for missed in _renames_while_off(ctx) if event.type == "plugin.switched" else ():
            _follow_rename(ctx, missed)


def _renames_while_off(ctx: Context) -> list[Event]:
    missed: list[Event] = []
    seq, was_off = 0, False
    while events := ctx.events(after_seq=seq, types=[*_RENAMES, "plugin.switched"]):
        seq = events[-1].seq
        for event in events:
            if event.type in _RENAMES:
                missed += [event] if was_off and not event.imported else []
            elif event.after.get("name") == plugin.name and not (event.after.get("enabled") or event.imported):
                missed, was_off = [], True
    return missed


def _follow_rename(ctx: Context, event: Event) -> None:
    # The removed rules too, because they can be brought back.
    if "name" not in event.after or not (rules := ctx.db.scalars(select(Rule).filter_by(board_id=ctx.board.id)).all()):
        return
    key, old, new = event.type.partition(".")[0], event.before["name"], event.after["name"]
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
