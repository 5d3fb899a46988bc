"""What happened on a board and what needs attention, from its cards and its history."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Row, select

from otter_platform.api import Context, Event, card_rows, listed_cards
from otter_plugins.ai_extras.wording import counted, shortened

Period = Literal["day", "week"]
CardRow = Row[*tuple[Any, ...]]
Found = list[tuple[CardRow, str]]  # each card, with what to say about it

LENGTHS = {"day": timedelta(days=1), "week": timedelta(days=7)}
DUE_SOON = timedelta(days=7)
STALE = timedelta(days=14)
MOST_LINES = 20
_EVENTS_AT_ONCE = 5_000
_CARDS = card_rows()
_COLUMNS = _CARDS.c["id", "number", "title", "due_date", "list", "list_id", "done", "archived", "updated_at"]


@dataclass(frozen=True)
class Fact:
    number: int
    title: str
    detail: str


@dataclass(frozen=True)
class Group:
    first: list[Fact]
    total: int

    def lines(self, most: int = MOST_LINES, longest_title: int = 500) -> list[str]:
        shown = self.first[:most]
        lines = [
            " ".join(f"#{each.number} {shortened(each.title, longest_title)} ({each.detail})".split()) for each in shown
        ]
        return lines + [f"…and {self.total - len(shown):,} more, not listed"] * (self.total > len(shown))


@dataclass
class _Start:
    """A card's state when the period began, or when it reached the board. A field is None if it has not changed."""

    is_new: bool
    last_seq: int = 0
    done: bool | None = None
    list_id: str | None = None
    list_name: str = ""


def gather(ctx: Context, period: Period) -> dict[str, Group]:
    """By name: finished, moved, added, overdue, due_soon, blocked and stale."""
    # Only cards that are here now, under their present titles: history also tells of those that left or were erased.
    here = select(*_COLUMNS).where(_CARDS.c.board_id == ctx.board.id).order_by(_CARDS.c.number)
    cards = {row.id: row for row in ctx.conn.execute(here)}
    starts, active = _read_history(ctx, ctx.now - LENGTHS[period])
    still_open = [card for card in cards.values() if not (card.done or card.archived)]
    blocked, blocked_total = _blocked(ctx, cards)
    found = {
        **_changes(cards, starts),
        **_due(ctx, still_open),
        "blocked": blocked,
        "stale": _stale(ctx, [card for card in still_open if card.id not in active]),
    }
    shown = list({card.id for group in found.values() for card, _ in group[:MOST_LINES]})
    assignees = {each["id"]: each.get("assignees", []) for each in listed_cards(ctx, shown)}
    return {
        name: Group(
            [_fact(card, detail, assignees[card.id]) for card, detail in group[:MOST_LINES]],
            blocked_total if name == "blocked" else len(group),
        )
        for name, group in found.items()
    }


def _read_history(ctx: Context, since: datetime) -> tuple[dict[str, _Start], set[str]]:
    """Return the starting state of each card changed in the period, and the ids of cards with any recent activity."""
    starts: dict[str, _Start] = {}
    active = set()
    for event in _events(ctx, ctx.now - STALE):
        if event.card_id is None:
            continue
        active.add(event.card_id)
        if event.at < since or not event.type.startswith("card.") or event.type == "card.edited":
            continue
        arrives = event.type in ("card.added", "card.arrived")
        start = starts.setdefault(event.card_id, _Start(is_new=arrives))
        stood = event.after if arrives else event.before
        start.last_seq = event.seq
        if start.done is None:
            start.done = stood.get("done")
        if start.list_id is None:
            start.list_id, start.list_name = stood.get("list_id"), stood.get("list", "")
    return starts, active


def _events(ctx: Context, since: datetime) -> Iterator[Event]:
    page = ctx.events(since=since, limit=_EVENTS_AT_ONCE)
    yield from page
    while len(page) == _EVENTS_AT_ONCE:
        page = ctx.events(after_seq=page[-1].seq, since=since, limit=_EVENTS_AT_ONCE)
        yield from page


def _changes(cards: dict[str, CardRow], starts: dict[str, _Start]) -> dict[str, Found]:
    """Compare each card's starting state with its present one, so reversed changes do not count. Latest first."""
    changes: dict[str, Found] = {"finished": [], "moved": [], "added": []}
    for card_id, start in sorted(starts.items(), key=lambda each: -each[1].last_seq):
        if (card := cards.get(card_id)) is None:
            continue
        if card.done and start.done is False:
            changes["finished"].append((card, "since archived" if card.archived else f"in {card.list}"))
        elif start.list_id not in (None, card.list_id) and not card.archived:
            changes["moved"].append((card, f"from {start.list_name} to {card.list}"))
        if start.is_new and not card.archived:
            changes["added"].append((card, f"in {card.list}"))
    return changes


def _due(ctx: Context, cards: Sequence[CardRow]) -> dict[str, Found]:
    due: dict[str, Found] = {"overdue": [], "due_soon": []}
    for card in sorted((each for each in cards if each.due_date), key=lambda each: each.due_date):
        days = (card.due_date - ctx.board.today).days
        if days < 0:
            due["overdue"].append((card, f"due {card.due_date}, {counted(-days, 'day')} ago"))
        elif days <= DUE_SOON.days:
            when = {0: "today", 1: "tomorrow"}.get(days, f"in {days} days")
            due["due_soon"].append((card, f"due {card.due_date}, {when}"))
    return due


def _blocked(ctx: Context, cards: dict[str, CardRow]) -> tuple[Found, int]:
    if "blockers" not in ctx.board.plugins:
        return [], 0
    reply = ctx.call("find_cards", q="is:blocked", limit=MOST_LINES)
    return [
        (cards[each["id"]], "waits for " + _some([f"#{number}" for number in each.get("blocked_by", ())]))
        for each in reply["cards"]
    ], reply["total"]


def _stale(ctx: Context, cards: Sequence[CardRow]) -> Found:
    idle = sorted((card for card in cards if card.updated_at < ctx.now - STALE), key=lambda card: card.updated_at)
    return [(card, f"in {card.list}, not edited or moved for {(ctx.now - card.updated_at).days} days") for card in idle]


def _fact(card: CardRow, detail: str, assignees: list[str]) -> Fact:
    return Fact(card.number, card.title, shortened(f"{detail}; {_some(assignees)}" if assignees else detail, 150))


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
