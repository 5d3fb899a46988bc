"""A rule as a sentence."""

import json
import re
from calendar import day_name
from collections.abc import Mapping
from typing import Any

from otter_plugins.rules.definition import Definition, Schedule, Step

# The commonest steps: a tool, the argument that completes the words, and the words. The form offers these first.
PHRASES = (
    ("edit_card", "add_assignees", "assign"),
    ("edit_card", "remove_assignees", "unassign"),
    ("edit_card", "assignee", "hand it to"),
    ("move_card", "list_name", "move it to"),
    ("edit_card", "add_labels", "add the label"),
    ("edit_card", "remove_labels", "remove the label"),
    ("edit_card", "due_date", "set the due date to"),
    ("edit_card", "done", "mark it as done:"),
    ("add_comment", "text", "comment"),
    ("archive_card", "", "archive it"),
    ("add_card", "title", "add the card"),
)
_WEEKDAYS = {name[:3].lower(): name for name in day_name}


def sentence(rule: Definition, events: Mapping[str, str]) -> str:
    """It leaves nothing out, because a person approves an assistant's rule by it."""
    if rule.schedule:
        parts = [_schedule(rule.schedule), rule.only and f"for each card that fits “{rule.only}”"]
    else:
        change = f" and “{spoken(rule.changed)}” changes" if rule.changed else ""
        parts = [f"When {events.get(rule.when or '', f'{rule.when} happens')}{change}"]
        parts += [rule.target and f"go to its {spoken(rule.target)}", rule.only and f"if it fits “{rule.only}”"]
    return ", ".join([*filter(None, parts), ", then ".join(map(_step, rule.then))]) + "."


def spoken(name: str) -> str:
    return name.rpartition("__")[2].replace("_", " ")


def _schedule(schedule: Schedule) -> str:
    days = ", ".join(name for short, name in _WEEKDAYS.items() if short in schedule.weekday) or "day"
    return f"On day {schedule.day} of each month at {schedule.at}" if schedule.day else f"Every {days} at {schedule.at}"


def _step(step: Step) -> str:
    rest, words = dict(step.arguments), step.tool.replace("__", ": ").replace("_", " ")
    for tool, argument, phrase in PHRASES:
        if tool == step.tool and (not argument or argument in rest):
            words = f"{phrase} {_value(rest.pop(argument))}" if argument else phrase
            break
    details = "; ".join(f"{spoken(name).removesuffix(' name')}: {_value(value)}" for name, value in rest.items())
    return f"{words} ({details})" if details else words


def _value(value: Any) -> str:
    if value in (None, "", []):
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " and ".join(map(_value, value))
    if not isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if days := re.fullmatch(r"\{today([+-])([0-9]+)\}", value):
        return f"{days[2]} day{'s' * (days[2] != '1')} {'later' if days[1] == '+' else 'earlier'}"
    return {"{person}": "the person who did it", "{today}": "that day"}.get(value, f"“{value}”")
