"""What each term of the search language means, in SQL: the core's terms, card fields, and plugins' terms."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from difflib import get_close_matches
from functools import cached_property, partial
from typing import get_args

from sqlalchemy import ColumnElement, FromClause, and_, exists, false, or_, select

from otter_platform.boards.field_catalog import FieldCatalog
from otter_platform.boards.field_search import field_condition
from otter_platform.boards.search_dates import TIMES, due_condition, one_day_note, time_condition
from otter_platform.host.hooks import Hook
from otter_platform.host.platform import platform_of
from otter_platform.model.card_fields import CardField
from otter_platform.model.errors import Ambiguous, BadInput
from otter_platform.model.list_kinds import ListKind
from otter_platform.model.query import Term
from otter_platform.model.records import Board, Member
from otter_platform.model.text import listed, name_key, quoted, shorten
from otter_platform.model.unknown_value import UnknownValue
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import fitting_members, members_of
from otter_platform.storage.among import among
from otter_platform.storage.schema import card_assignees, card_labels, labels, lists

Condition = ColumnElement[bool]
CORE_TERMS = (
    "assignee:", "label:", "list:", "kind:", "due:", *(f"{key}:" for key in TIMES),
    "is:open", "is:ready", "is:done", "is:cancelled", "is:overdue", "is:archived",
)  # fmt: skip
_LIST_ID = re.compile(r"l_[a-z2-7]{13}")


class _NoSuchTermError(BadInput):
    pass


class Terms:
    """The conditions of terms, over some boards. `cards` is `card_rows()` with list_key."""

    def __init__(self, ctx: Context, boards: Sequence[Board], cards: FromClause) -> None:
        self._ctx = ctx
        self._boards = boards
        self._cards = cards
        self.notes: list[str] = []  # why a term may not find what was meant

    def condition(self, term: Term) -> Condition:
        if term.whole and len(term.values) > 1 and not self._is_free_text(term.key):
            # A label that is named "a,b" wins over the labels a and b, and a plugin may have its own use for commas.
            try:
                return self._spelt_either_way(term.key, term.whole)
            except (ValueError, _NoSuchTermError):
                pass
        return or_(*(self._noting(term.key, value) for value in term.values))

    def on(self, boards: Sequence[Board]) -> Condition:
        ids, column = [board.id for board in boards], self._cards.c.board_id
        # One board is named plainly, so that its indexes also give the order.
        return among(column, values=ids) if ids[1:] else column.in_(ids)

    def by_today(self, condition: Callable[[date], Condition]) -> Condition:
        return self._by_zone(lambda today, _zone: condition(today))

    def hooks(self, name: str) -> Iterator[tuple[Hook, Context, list[Board]]]:
        """Each with its plugin's context, and the boards that have that plugin on."""
        for hook in platform_of(self._ctx).plugins.server_hooks(name):
            if boards := [board for board in self._boards if hook.plugin in board.plugins]:
                yield hook, self._ctx.for_plugin(hook.plugin), boards

    def is_key(self, key: str) -> bool:
        return any(each.partition(":")[0] == key for each in self._valid())

    def _is_free_text(self, key: str) -> bool:
        """Such a field takes any value, so `a,b` as a whole would always win over the list."""
        is_the_cores = f"{key}:" in CORE_TERMS or key == "is"
        return not is_the_cores and any(each.kind in ("text", "url") for each in self._fields.named(key))

    def _by_zone(self, condition: Callable[[date, str], Condition]) -> Condition:
        """Boards in different time zones can be on different days."""
        boards_at = defaultdict(list)
        for board in self._boards:
            boards_at[board.today, board.time_zone].append(board)
        return or_(false(), *(self.on(boards) & condition(*place) for place, boards in boards_at.items()))

    def _noting(self, key: str, value: str) -> Condition:
        if not value.strip():
            raise BadInput(f"q: {key}: needs a value on each side of a comma, with no space.", field="q")
        try:
            return self._spelt_either_way(key, value)
        except UnknownValue as error:
            self.notes.append(str(error))
            return false()
        except ValueError as error:
            why = shorten(str(error).partition("\n")[0].rstrip("."), 300)
            raise BadInput(f"q: {key}: does not take {quoted(value)}{': ' * bool(why)}{why}.", field="q") from None

    def _spelt_either_way(self, key: str, value: str) -> Condition:
        try:
            return self._one(key, value)
        except UnknownValue as error:
            if error.meant is None:
                raise
            return self._one(key, error.meant)

    def _one(self, key: str, value: str) -> Condition:
        cards, word = self._cards.c, value.lower()
        match key, word:
            case "assignee", _:
                return self._assignee(value)
            case "label", _:
                return self._label(value)
            case "list", _:
                return self._list(value)
            case "due", _:
                due = self.by_today(lambda today: due_condition(cards.due_date, word, today))
                return self._noting_one_day(key, word, due)
            case "is", "open":
                return ~cards.done
            case "is", "ready":
                hooks = self.hooks("otter_not_ready")
                held_up = (self.on(boards) & hook(ctx=ctx, cards=self._cards) for hook, ctx, boards in hooks)
                return ~cards.done & ~cards.archived & ~or_(false(), *held_up)
            case "is", "done" | "archived":
                return and_(cards[word])
            case "is", "overdue":
                return self.by_today(lambda today: cards.due_date < today) & ~cards.done & ~cards.archived
        if (condition := self._from_plugins(key, value)) is not None:
            return condition
        # These came after the first release, so a plugin that has a term of the same name keeps it.
        if key in TIMES:
            condition = self._by_zone(lambda today, zone: time_condition(cards[TIMES[key]], word, today, zone))
            return self._noting_one_day(key, word, condition)
        if key == "kind":
            if word not in get_args(ListKind):
                raise UnknownValue("kind of list", value, get_args(ListKind))
            return cards.list_kind == word
        if (key, word) == ("is", "cancelled"):
            return cards.list_kind == "cancelled"
        raise self._no_such_term(key, value)

    def _noting_one_day(self, key: str, value: str, condition: Condition) -> Condition:
        self.notes += filter(None, [one_day_note(key, value)])
        return condition

    def _label(self, value: str) -> Condition:
        labelled = select(card_labels.c.card_id).join(labels).where(card_labels.c.card_id == self._cards.c.id)
        named = exists(labelled.where(labels.c.name_key == name_key(value)))
        if value.lower() == "none":
            return named | ~exists(labelled)
        _check_named("label", value, self._labels)
        return named

    def _list(self, value: str) -> Condition:
        # The board's page searches each list by its id, and should not pay for looking that up.
        if not _LIST_ID.fullmatch(value):
            _check_named("list", value, self._lists)
        return (self._cards.c.list_id == value) | (self._cards.c.list_key == name_key(value))

    def _assignee(self, value: str) -> Condition:
        assigned = select(card_assignees.c.card_id).where(card_assignees.c.card_id == self._cards.c.id)
        if value.lower() == "none":
            return ~exists(assigned)
        if value.lower() == "me":
            return exists(assigned.where(card_assignees.c.person_id == self._ctx.person.id))
        emails = {member.id: member.email for member in fitting_members(self._members, value)}
        if not emails and value.lower() == "any":
            return exists(assigned)
        if not emails:
            names = (each.email if "@" in value else each.name or each.email for each in self._members)
            raise UnknownValue("member", value, names)
        if len(emails) > 1:
            choices = listed(emails.values())
            raise Ambiguous(f"q: more than one member fits {quoted(value)}: {choices}. Give the email.", field="q")
        return exists(assigned.where(card_assignees.c.person_id.in_(list(emails))))

    @cached_property
    def _members(self) -> list[Member]:
        return [member for board in self._boards for member in members_of(self._ctx.conn, board.id)]

    @cached_property
    def _labels(self) -> dict[str, str]:
        return self._names_in(labels)

    @cached_property
    def _lists(self) -> dict[str, str]:
        return self._names_in(lists)

    def _names_in(self, table: FromClause) -> dict[str, str]:
        query = select(table.c.name_key, table.c.name).where(table.c.board_id.in_([each.id for each in self._boards]))
        return dict(sorted((key, name) for key, name in self._ctx.conn.execute(query)))

    @cached_property
    def _fields(self) -> FieldCatalog:
        return FieldCatalog(self._ctx)

    def _of_fields(self, fields: Sequence[CardField], value: str) -> Condition:
        """Several boards can each have a field of one name. It is enough that one of them takes the value."""
        conditions, refusals = [], []
        for field in fields:
            try:
                fits = self.by_today(partial(field_condition, self._ctx, field, self._cards, value))
                conditions.append(self._cards.c.board_id.in_(self._fields.boards_with(field)) & fits)
            except ValueError as error:
                refusals.append(error)
        if not conditions:
            raise refusals[0]
        return or_(*conditions)

    def _from_plugins(self, key: str, value: str) -> Condition | None:
        if fields := self._fields.named(key):
            return self._of_fields(fields, value)
        for entry in platform_of(self._ctx).plugins.healthy:
            boards = [board for board in self._boards if entry.name in board.plugins]
            if not boards and (self._boards or not entry.on_by_default):
                continue
            if any(each.name == key for each in entry.card_fields):
                return false()  # the caller has no board yet
            for each in entry.filters:
                if each.term in (f"{key}:", f"{key}:{value.lower()}"):
                    return self.on(boards) & each.condition(self._ctx.for_plugin(entry.name), self._cards, value)
        return None

    def _valid(self) -> list[str]:
        on = {name for board in self._boards for name in board.plugins}
        healthy = platform_of(self._ctx).plugins.healthy
        usable = (each for each in healthy if each.name in on or (not self._boards and each.on_by_default))
        from_plugins = (each.term for entry in usable for each in entry.filters)
        fields = (*self._fields.declared.values(), *self._fields.own.values())
        return list(dict.fromkeys([*CORE_TERMS, *(f"{each.name}:" for each in fields), *from_plugins]))

    def _no_such_term(self, key: str, value: str) -> BadInput:
        valid, spellings = self._valid(), (f"{key}:", f"{key}:{value.lower()}")
        near = [each for typed in spellings[::-1] for each in get_close_matches(typed, valid, n=1, cutoff=0.8)]
        hint = f" Did you mean {quoted(near[0])}?" if near else ""
        for entry in platform_of(self._ctx).plugins.healthy:
            its_terms = [*(f"{each.name}:" for each in entry.card_fields), *(each.term for each in entry.filters)]
            if set(its_terms) & set(spellings):
                hint = f" It belongs to the plugin {entry.name}, which is switched off here."
        return _NoSuchTermError(
            f"q: {quoted(f'{key}:{value}')} is not a search term.{hint} Valid terms: {', '.join(valid)}. "
            "To look for it as text, put it in double quotes.",
            field="q",
        )


def _check_named(noun: str, value: str, names: dict[str, str]) -> None:
    if name_key(value) not in names:
        raise UnknownValue(noun, value, names.values())
