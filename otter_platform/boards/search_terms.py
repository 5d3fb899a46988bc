"""The search language: reading a query, and turning each part into SQL."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select, and_, bindparam, exists, false, func, or_, select

from otter_platform.boards.field_search import NEAR_DAYS, UnknownChoiceError, field_condition, split_comparison
from otter_platform.boards.field_values import fields_on
from otter_platform.boards.word_index import candidates
from otter_platform.host.contributions import CardFilter
from otter_platform.host.hooks import Hook
from otter_platform.host.platform import platform_of
from otter_platform.model import limits
from otter_platform.model.argument_types import parse_day
from otter_platform.model.card_fields import CardField
from otter_platform.model.errors import Ambiguous, BadInput
from otter_platform.model.records import Board
from otter_platform.model.text import fold, listed, name_key, quoted, shorten
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import fitting_members, members_of
from otter_platform.storage.among import among
from otter_platform.storage.schema import card_assignees, card_labels, labels

Condition = ColumnElement[bool]
DUE_SOON = timedelta(days=7)
CORE_TERMS = ("assignee:", "label:", "list:", "due:", "is:open", "is:ready", "is:done", "is:overdue", "is:archived")
_KEYS = {term.partition(":")[0] + ":" for term in CORE_TERMS}

# A quoted value may hold \" and \\. A key is followed by its value at once, which "Re: x" and "https://x" are not.
_PART = re.compile(r'(-(?=\S))?(?:([A-Za-z_]+):(?=[^\s/]))?(?:"((?:[^"\\]|\\.)*)"?|(\S+))', re.DOTALL)


@dataclass(frozen=True)
class Part:
    negated: bool
    key: str  # empty for a word or a phrase
    value: str


def parse(query: str) -> list[Part]:
    parts = []
    for minus, key, phrase, bare in _PART.findall(query):
        value = bare or re.sub(r'\\(["\\])', r"\1", phrase)
        # Read as two words, "label: bug" would find nothing and not say why.
        if (key and not value.strip()) or (not key and bare.lower() in _KEYS):
            term = f"{key}:" if key else bare
            raise BadInput(f"q: {term} needs a value straight after the colon, with no space.", field="q")
        parts.append(Part(bool(minus), key.lower(), value))
    if len(parts) > limits.QUERY_TERMS:
        raise BadInput(f"q: has {len(parts)} words and terms; use at most {limits.QUERY_TERMS}.", field="q")
    return parts


def term(key: str, value: str) -> str:
    """The text that `parse` reads as this term."""
    if re.fullmatch(r'[^\s"/][^\s"]*', value):
        return f"{key}:{value}"
    return key + ':"' + re.sub(r'(["\\])', r"\\\1", value) + '"'


class Search:
    """The conditions of one search, over some boards. `cards` is `card_rows()` with search_text and list_key.

    Those for plain words are built once, since that takes longer than running them. Run them with `values`.
    """

    def __init__(self, ctx: Context, boards: Sequence[Board], cards: FromClause) -> None:
        self._ctx = ctx
        self._boards = boards
        self._cards = cards
        self.values: dict[str, Any] = {}
        self.notes: list[str] = []  # why a term can find nothing

    def where(self, parts: Sequence[Part]) -> list[Condition]:
        words = (fold(part.value) for part in parts if not (part.key or part.negated or part.value.startswith("#")))
        few = candidates(self._ctx, self._boards, max(words, key=len, default=""))
        conditions = [self._on(self._boards) if few is None else _among_few(self._cards)]
        if few is not None:
            self.values |= {"few": few, "few_on": self._boards[0].id}
        if not any(part.key == "is" and part.value.lower() == "archived" for part in parts):
            conditions.append(_unarchived(self._cards))
        for part in parts:
            condition = self._condition(part)
            # A card with no due date is unknown to SQL's comparisons, but plainly is "not due this week".
            conditions.append(~func.coalesce(condition, false()) if part.negated else condition)
        return conditions

    def by_today(self, condition: Callable[[date], Condition]) -> Condition:
        """Boards in different time zones can be on different days."""
        boards_at = defaultdict(list)
        for board in self._boards:
            boards_at[board.today].append(board)
        return or_(false(), *(self._on(boards) & condition(today) for today, boards in boards_at.items()))

    def _condition(self, part: Part) -> Condition:
        cards, value = self._cards.c, part.value
        match part.key, value.lower():
            case "", _:
                found = self._holding(fold(value))
                number = re.fullmatch(r"#(\d{1,9})", value, re.ASCII)
                return found | (cards.number == int(number[1])) if number else found
            case "assignee", _:
                return self._assignee(value)
            case "label", _:
                labelled = select(card_labels.c.card_id).join(labels).where(card_labels.c.card_id == cards.id)
                named = exists(labelled.where(labels.c.name_key == name_key(value)))
                return named | ~exists(labelled) if value.lower() == "none" else named
            case "list", _:
                return (cards.list_id == value) | (cards.list_key == name_key(value))
            case "due", day:
                return self._due(day)
            case "is", "open":
                return ~cards.done
            case "is", "ready":
                hooks = self._hooks("otter_not_ready")
                held_up = (self._on(boards) & hook(ctx=ctx, cards=self._cards) for hook, ctx, boards in hooks)
                return ~cards.done & ~cards.archived & ~or_(false(), *held_up)
            case "is", ("done" | "archived") as state:
                return and_(cards[state])
            case "is", "overdue":
                return self.by_today(lambda today: cards.due_date < today) & ~cards.done & ~cards.archived
        if field := fields_on(self._ctx).get(part.key):
            return self._field(field, value)
        return self._from_plugins(part)

    def _field(self, field: CardField, value: str) -> Condition:
        on = self._on([board for board in self._boards if field.plugin in board.plugins])
        try:
            return on & self.by_today(lambda today: field_condition(field, self._cards, value, today))
        except UnknownChoiceError as error:
            self.notes.append(str(error))
            return false()
        except ValueError as error:
            raise _not_taken(field.name, value, error) from None

    def _holding(self, word: str) -> Condition:
        name = f"word_{len(self.values)}"
        texts: list[tuple[Select[str, str], str]] = []
        self.values[name] = "%" + re.sub(r"([%_/])", r"/\1", word) + "%"
        for hook, ctx, boards in self._hooks("otter_searchable_text"):
            texts.append((hook(ctx=ctx), f"{name}_on_{len(texts)}"))
            self.values[texts[-1][1]] = [board.id for board in boards]
        return _holding(self._cards, name, tuple(texts))

    def _hooks(self, name: str) -> Iterator[tuple[Hook, Context, list[Board]]]:
        """Each with its plugin's context, and the boards that have that plugin on."""
        for hook in platform_of(self._ctx).plugins.server_hooks(name):
            if boards := [board for board in self._boards if hook.plugin in board.plugins]:
                yield hook, self._ctx.for_plugin(hook.plugin), boards

    def _assignee(self, value: str) -> Condition:
        assigned = select(card_assignees.c.card_id).where(card_assignees.c.card_id == self._cards.c.id)
        if value.lower() == "none":
            return ~exists(assigned)
        if value.lower() == "me":
            return exists(assigned.where(card_assignees.c.person_id == self._ctx.person.id))
        everyone = [member for board in self._boards for member in members_of(self._ctx.conn, board.id)]
        emails = {member.id: member.email for member in fitting_members(everyone, value)}
        if len(emails) > 1:
            choices = listed(emails.values())
            raise Ambiguous(f"q: more than one member fits {quoted(value)}: {choices}. Give the email.", field="q")
        return exists(assigned.where(card_assignees.c.person_id.in_(list(emails))))

    def _due(self, value: str) -> Condition:
        due = self._cards.c.due_date
        if value in ("none", "any"):
            return due.is_(None) if value == "none" else due.is_not(None)
        if value == "week":
            return self.by_today(lambda today: due.between(today, today + DUE_SOON))

        compare, day = split_comparison(value)
        if (offset := NEAR_DAYS.get(day)) is not None:
            return self.by_today(lambda today: compare(due, today + timedelta(days=offset)))
        try:
            return compare(due, parse_day(day))
        except ValueError:
            valid = "today, tomorrow, week, none, any, or a day such as 2027-03-12 or <2027-03-12"
            raise BadInput(f"q: due:{value} is not understood. due: takes {valid}.", field="q") from None

    def _from_plugins(self, part: Part) -> Condition:
        host = platform_of(self._ctx).plugins
        valid, note = [*CORE_TERMS, *(f"{name}:" for name in fields_on(self._ctx))], ""
        for entry in host.healthy:
            boards = [board for board in self._boards if entry.name in board.plugins]
            usable = bool(boards) or (not self._boards and entry.on_by_default)
            if any(each.name == part.key for each in entry.card_fields):
                if usable:
                    return false()  # the caller has no board yet
                note = f" It belongs to the plugin {entry.name}, which is switched off here."
            for each in entry.filters:
                fits = each.term in (f"{part.key}:", f"{part.key}:{part.value.lower()}")
                if fits and usable:
                    return self._on(boards) & self._ask(entry.name, each, part)
                if fits:
                    note = f" It belongs to the plugin {entry.name}, which is switched off here."
                if usable:
                    valid.append(each.term)
        raise BadInput(
            f"q: {quoted(f'{part.key}:{part.value}')} is not a search term.{note} Valid terms: {', '.join(valid)}. "
            "To look for it as text, put it in double quotes.",
            field="q",
        )

    def _ask(self, plugin: str, card_filter: CardFilter, part: Part) -> Condition:
        try:
            return card_filter.condition(self._ctx.for_plugin(plugin), self._cards, part.value)
        except ValueError as error:
            raise _not_taken(part.key, part.value, error) from None

    def _on(self, boards: Sequence[Board]) -> Condition:
        return self._cards.c.board_id.in_([board.id for board in boards])


def _not_taken(key: str, value: str, error: ValueError) -> BadInput:
    why = shorten(str(error).partition("\n")[0].rstrip("."), 300)
    return BadInput(f"q: {key}: does not take {quoted(value)}{': ' * bool(why)}{why}.", field="q")


@cache
def _among_few(cards: FromClause) -> Condition:
    # Adding "" hides the board's index from SQLite, which would otherwise scan the board and not look up the few ids.
    return (cards.c.board_id.concat("") == bindparam("few_on")) & among(cards.c.id, "few")


@cache
def _unarchived(cards: FromClause) -> Condition:
    return ~cards.c.archived


@lru_cache(maxsize=32)
def _holding(cards: FromClause, word: str, texts: tuple[tuple[Select[str, str], str], ...]) -> Condition:
    """`word` names a pattern among the values, and each plugin's text comes with the name of its boards."""
    places: list[Condition] = [cards.c.search_text.like(bindparam(word), escape="/")]
    for query, boards in texts:
        card_id, text = query.subquery().c
        holds = exists().where(card_id == cards.c.id, text.like(bindparam(word), escape="/"))
        places.append(among(cards.c.board_id, boards) & holds)
    return or_(*places)
