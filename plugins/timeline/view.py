"""The timeline's page. Places across are in percent of the weeks shown, and places down are in pixels."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from otter_platform.api import Context
from otter_plugins.timeline.model import plugin
from otter_plugins.timeline.operations import Listed, show_timeline

ROW = 36  # as in plugin.css
HALF_BAR = 10
SPANS = {6: "6 weeks", 13: "3 months", 26: "6 months", 52: "A year"}
_WAY_BACK = 8  # the cursors that an address keeps, for Previous


@dataclass(frozen=True)
class Scale:
    first: date
    days: int

    def __call__(self, days: float) -> str:
        return f"{100 * days / self.days:.3f}%"

    def offset(self, day: date) -> int:
        """What lies outside the weeks is drawn just past their edge."""
        return max(-2, min((day - self.first).days, self.days + 1))


@dataclass(frozen=True)
class Bar:
    row: int
    left: int
    right: int

    @property
    def y(self) -> int:
        return self.row * ROW + ROW // 2


@plugin.panel("board_layout", "timeline.html", title="Timeline", icon="timeline")
def timeline(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    cursors = query.get("after", "").split()
    asked = {name: query[name] for name in ("q", "first_day", "weeks", "path_to", "sort") if query.get(name)}
    found = ctx.call(show_timeline, **asked, cursor=cursors[-1] if cursors else "")
    first, last = date.fromisoformat(found["first_day"]), date.fromisoformat(found["last_day"])
    scale = Scale(first, (last - first).days + 1)
    bars = dict(_bars(found["cards"], scale))
    weeks, step = scale.days // 7, timedelta(weeks=-(-scale.days // 14))
    return {
        "found": found,
        "scale": scale,
        "bars": bars,
        "arrows": sorted(_arrows(found, bars), key=lambda arrow: arrow["kind"] != "plain"),  # those lie on top
        "days": [first + timedelta(days=each) for each in range(scale.days)],
        "weeks": weeks,
        "spans": SPANS,
        "earlier": first - step,
        "later": first + step,
        "is_first_page": not cursors,
        "previous": " ".join(cursors[:-1]),
        "next": " ".join([*cursors[-_WAY_BACK:], found["cursor"]]) if "cursor" in found else None,
    }


def _bars(cards: Sequence[Listed], scale: Scale) -> Iterator[tuple[int, Bar]]:
    for row, card in enumerate(cards):
        if days := [date.fromisoformat(card[name]) for name in ("start_date", "due_date") if name in card]:
            yield card["number"], Bar(row, scale.offset(min(days)), scale.offset(max(days)) + 1)


def _arrows(found: Mapping[str, Any], bars: Mapping[int, Bar]) -> Iterator[dict[str, Any]]:
    """Each leaves its blocker's last day, goes up or down to the waiting card's row, and turns towards its bar."""
    late = {(each["waits_for"], each["card"]) for each in found["warnings"]}
    critical = set(pairwise(found["critical_path"]))
    for card in found["cards"]:
        for blocker in card.get("blocked_by", ()):
            if (start := bars.get(blocker)) and (end := bars.get(card["number"])):
                x, edge = start.right - 0.5, HALF_BAR if start.row < end.row else -HALF_BAR
                points = [(x, start.y + edge), (x, end.y), (end.left if x < end.left else end.right, end.y)]
                if end.left < x < end.right:
                    points[1:] = [(x, end.y - edge)]
                pair = (blocker, card["number"])
                kind = "late" if pair in late else "critical" if pair in critical else "plain"
                yield {"pair": pair, "kind": kind, "lines": list(pairwise(points))}
