"""A card's activity: its history, with what plugins weave into it, such as comments."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import Any

from jinja2 import Template
from markupsafe import Markup

from otter_platform.doors.web.panels import draw_slot, framed, placeholder
from otter_platform.host.contributions import Panel
from otter_platform.host.plugin_host import Entry
from otter_platform.model.records import Card
from otter_platform.operations.context import Context

HISTORY_PAGE = 100


@dataclass(frozen=True)
class _Woven:
    """One panel's part: what stands above the entries, its own entries, and the event types that they replace."""

    head: Markup
    entries: list[dict[str, Any]] = field(default_factory=list)
    instead_of: frozenset[str] = frozenset()


def activity_of(ctx: Context, card: Card, before: str) -> dict[str, Any]:
    """`groups` are newest first. Each is a run of history's entries, or of plugins' entries."""
    history = ctx.call("card_history", card=card.id, before=before, limit=HISTORY_PAGE)
    parts = list(draw_slot(ctx, "card_activity", card, _draw, failed=lambda entry: _Woven(placeholder(entry))))
    woven = [] if before else parts  # earlier pages hold only history
    replaced = {kind for part in woven for kind in part.instead_of}
    entries = [each | {"at": datetime.fromisoformat(each["at"])} for each in history if each["type"] not in replaced]
    # History keeps its own order, which an imported entry's time need not follow.
    others = sorted((each for part in woven for each in part.entries), key=lambda each: each["at"])
    newest_first = []
    while entries or others:
        is_other = others and (not entries or others[-1]["at"] >= entries[-1]["at"])
        newest_first.append((others if is_other else entries).pop())
    return {
        "head": Markup("").join(part.head for part in parts),
        "groups": [list(group) for _, group in groupby(newest_first, key=lambda each: "plugin" in each)],
        "earlier": history[0]["id"] if len(history) == HISTORY_PAGE else None,
        "has_later": bool(before),
    }


def _draw(entry: Entry, panel: Panel, template: Template, values: dict[str, Any]) -> _Woven:
    module: Any = template.make_module(values)
    entries = [
        {"plugin": entry.name, "id": each["id"], "at": each["at"].astimezone(), "html": module.entry(each)}
        for each in values.get("entries", ())
    ]
    return _Woven(framed(entry, panel, str(module), values), entries, frozenset(values.get("instead_of", ())))
