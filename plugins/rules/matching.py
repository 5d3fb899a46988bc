"""Which rules a stretch of history fires, and on which cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import select

from otter_platform.api import (
    BadInput,
    Context,
    Event,
    NotFound,
    OtterError,
    among,
    card_rows,
    card_search,
    replace_in_search,
)
from otter_plugins.rules.definition import Definition
from otter_plugins.rules.model import Rule

CARDS = card_rows()


class _Card(NamedTuple):
    id: str
    board_id: str
    number: int
    list_id: str
    done: bool
    archived: bool


_CARDS = select(*CARDS.c[_Card._fields]).where(among(CARDS.c.id))


@dataclass(frozen=True)
class Match:
    rule_id: str
    name: str
    event: Event
    card_id: str | None
    problem: str = ""  # why the rule's search no longer works


class Matcher:
    """It asks the database once for each different search, however many events there are."""

    def __init__(self, ctx: Context, rules: Sequence[Rule], events: Sequence[Event]) -> None:
        self._ctx, self._events = ctx, events
        self._rules = [(rule, rule.definition) for rule in rules]
        self._cards: dict[str, _Card] = {}
        self._fitting: dict[tuple[str, str], set[str]] = {}
        self._targets: dict[tuple[str, str], str | None] = {}
        self.passed_over: dict[str, int] = {}  # by rule, the number of the last card that did not fit
        self._load([each.card_id for each in events if each.card_id])

    @property
    def searches(self) -> int:
        """How many it has run."""
        return len(self._fitting)

    def matches(self) -> Iterator[Match]:
        """In the order of history, and for one event in the order of the rules."""
        itself = self._ctx.person.id
        for event in self._events:
            for rule, says in self._rules:
                # A rule does not answer its own changes, except to go on from a card to its parent and so on.
                is_own = event.person_id == itself and event.who == rule.name and not says.target
                if event.seq <= rule.seen_seq or is_own or not says.is_triggered_by(event):
                    continue
                try:
                    if match := self._match(rule, says, event):
                        yield match
                except OtterError as error:
                    yield Match(rule.id, rule.name, event, None, error.beside_its_field)

    def _match(self, rule: Rule, says: Definition, event: Event) -> Match | None:
        card = self._cards.get(event.card_id or "")
        if card and says.target and not (card := self._cards.get(self._target(card.id, says.target) or "")):
            return None
        if card is None:
            is_gone = event.card_id and event.type not in ("card.left", "card.erased")
            return None if says.only or is_gone else Match(rule.id, rule.name, event, None)
        is_subject = card.id == event.card_id
        if card.archived and not (is_subject and event.type == "card.archived"):
            return None
        if says.only and not self._fits(card.id, self._as_at(event, card, says.only) if is_subject else says.only):
            self.passed_over[rule.id] = card.number
            return None
        return Match(rule.id, rule.name, event, card.id)

    def _as_at(self, event: Event, card: _Card, search: str) -> str:
        """The card may have moved on since the event, and the search is to judge the list that it was in then. So
        what the search says of that list is made to say it of the present one, and the other way round."""
        if not event.type.startswith("card."):
            return search
        if event.after.get("list_id", card.list_id) != card.list_id:
            then, now = self._lists[event.after["list_id"]], self._lists[card.list_id]
            search = _swapped(_swapped(search, "list", then["name"], now["name"]), "kind", then["kind"], now["kind"])
        return search if event.after.get("done", card.done) == card.done else _swapped(search, "is", "done", "open")

    def _fits(self, card_id: str, search: str) -> bool:
        group = "" if card_id in self._subjects else card_id
        if (search, group) not in self._fitting:
            ids = card_search(self._ctx, search, archived=True).ids
            few = {"ids": [group] if group else list(self._subjects)}
            self._fitting[search, group] = set(self._ctx.conn.scalars(ids.where(among(ids.selected_columns[0])), few))
        return card_id in self._fitting[search, group]

    def _target(self, card_id: str, field: str) -> str | None:
        if (card_id, field) not in self._targets:
            card = self._ctx.call("show_card", card=card_id)
            if field not in card:
                raise BadInput(f"A card has no field {field}. Its plugin may be switched off.")
            try:
                self._targets[card_id, field] = found = self._ctx.card(card[field]).id if card[field] else None
            except NotFound:
                raise BadInput(f"The field {field} does not name a card.") from None
            self._load([found] if found else [])
        return self._targets[card_id, field]

    def _load(self, card_ids: Sequence[str]) -> None:
        rows = self._ctx.conn.execute(_CARDS, {"ids": card_ids}) if card_ids else ()
        self._cards |= {row.id: _Card(*row) for row in rows if row.board_id == self._ctx.board.id}

    @cached_property
    def _subjects(self) -> set[str]:
        return {each.card_id for each in self._events if each.card_id}

    @cached_property
    def _lists(self) -> dict[str, dict[str, Any]]:
        return {each["id"]: each for each in self._ctx.call("list_lists")}


@lru_cache(maxsize=1_024)
def _swapped(search: str, key: str, one: str, other: str) -> str:
    return replace_in_search(search, key, {one: other, other: one})


def fitting_now(ctx: Context, rule: Definition) -> list[Any]:
    """The ids and numbers of the cards that fit its search, by number."""
    found = card_search(ctx, rule.only)
    return list(ctx.conn.execute(select(*CARDS.c["id", "number"]).where(CARDS.c.id.in_(found.ids)).order_by("number")))
