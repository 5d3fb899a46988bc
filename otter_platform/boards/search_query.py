"""A whole query in SQL: its words, its terms, and the way that they are combined."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import FromClause, Select, Text, and_, bindparam, exists, false, func, or_, select

from otter_platform.boards.search_terms import Condition, Terms
from otter_platform.boards.views import LISTED
from otter_platform.boards.word_index import candidates
from otter_platform.model import limits
from otter_platform.model.errors import BadInput
from otter_platform.model.query import AllOf, AnyOf, Node, Not, Term, Word, leaves, parse, written
from otter_platform.model.text import fold
from otter_platform.operations.context import Context
from otter_platform.storage.among import among, unindexed
from otter_platform.storage.schema import cards, lists

_MORE = (
    *cards.c["list_id", "ticked", "position", "search_text", "created_at", "updated_at", "started_at", "completed_at"],
    *cards.c["description", "version"],
    (lists.c.kind == "cancelled").label("cancelled"),
    lists.c.name_key.label("list_key"),
    lists.c.position.label("list_position"),
)
SEARCHED = LISTED.add_columns(*_MORE).subquery()
# `#12`, or `OPS-12` with a board's key.
_NUMBER = re.compile(r"(?:#|(\w+)-)(\d{1,9})", re.ASCII)
# A term as other trackers write it: `estimate>3`, `priority=high`, `label!=bug` or `!label:bug`.
_FOREIGN_TERM = re.compile(r"(!?)(\w+)(:|!=|==?|[<>]=?)(\S+)")


class Search:
    """The conditions on SEARCHED of one search, over the call's boards.

    Those for plain words are built once, since that takes longer than running them. Run them with `values`. With
    `standalone` they hold their own values instead, so that they can be part of anyone's statement, and
    they may be on other `rows` with the same columns.
    """

    def __init__(self, ctx: Context, *, standalone: bool = False, rows: FromClause = SEARCHED) -> None:
        self._ctx = ctx
        self._boards = ctx.boards()
        self._standalone = standalone
        self._rows = rows
        self.terms = Terms(ctx, self._boards, rows)
        self.values: dict[str, Any] = {}

    @property
    def board_order(self) -> tuple[str, ...]:
        """The ids of the searched boards by title, if there are several."""
        in_order = sorted(self._boards, key=lambda board: fold(board.title))
        return tuple(board.id for board in in_order) if in_order[1:] else ()

    @property
    def note(self) -> str:
        return " ".join(dict.fromkeys(self.terms.notes))

    def where(self, query: AllOf, *, archived: bool = False) -> list[Condition]:
        conditions = [self._narrowed(query)]
        if not (archived or _asks_for_archived(query)):
            conditions.append(_unarchived(self._rows))
        if len(query.parts) > 1 and any(isinstance(each, AnyOf) and each.is_mixed for each in query.parts):
            self.terms.notes.append(f"Read as: {written(query)}. Parentheses can group it another way.")
        if query.has_stray_signs:
            self.terms.notes.append("A parenthesis or an OR lacks its other side, so all were read as text.")
        return conditions + [self._condition(part, archived) for part in query.parts]

    def _narrowed(self, query: AllOf) -> Condition:
        needed = (fold(each.text) for each in query.parts if isinstance(each, Word) and not _NUMBER.match(each.text))
        few = None if self._standalone else candidates(self._ctx, self._boards, max(needed, key=len, default=""))
        if few is None:
            return self.terms.on(self._boards)
        self.values |= {"few": few, "few_on": self._boards[0].id}
        return _among_few(SEARCHED)

    def _condition(self, node: Node, archived: bool) -> Condition:
        match node:
            case Word(text):
                return self._word(text)
            case Term(key, _, str(whole)) if not re.fullmatch("[a-z_]+", key) and not self.terms.is_key(key):
                return self._word(f"{key}:{whole}")  # such as h264:main, or Chinese text with a colon in it
            case Term():
                return self.terms.condition(node)
            case Not(part):
                # A card with no due date is unknown to SQL's comparisons, but plainly is "not due this week".
                return ~func.coalesce(self._condition(part, archived), false())
            case AllOf(parts):
                return and_(*(self._condition(part, archived) for part in parts))
        return or_(*self._alternatives(node, archived))

    def _alternatives(self, node: AnyOf, archived: bool) -> Iterator[Condition]:
        for part in node.parts:
            condition = self._condition(part, archived)
            # Only the alternative that asks for archived cards finds them.
            is_other = not archived and _asks_for_archived(node) and not _asks_for_archived(part)
            yield condition & _unarchived(self._rows) if is_other else condition

    def _word(self, text: str) -> Condition:
        if text.endswith(":") and self.terms.is_key(text[:-1].lower()):
            self.terms.notes.append(f"{text} was read as a word. A term has its value straight after the colon.")
        elif (like := _FOREIGN_TERM.fullmatch(text)) and (like[1] or like[3] != ":"):
            negation, key, sign, value = like.groups()
            if self.terms.is_key(key.lower()):
                meant = f"{'-' * (bool(negation) != (sign == '!='))}{key}:{sign * (sign[0] in '<>')}{value}"
                self.terms.notes.append(f"{text} was read as a word. As a term, it is {meant}.")
        found = self._holding("%" + re.sub(r"([%_/])", r"/\1", fold(text)) + "%")
        if not (number := _NUMBER.fullmatch(text)):
            return found
        boards = [each for each in self._boards if not number[1] or each.key == number[1].upper()]
        return found | (self.terms.on(boards) & (self._rows.c.number == int(number[2])))

    def _holding(self, pattern: str) -> Condition:
        texts = [(hook(ctx=ctx), boards) for hook, ctx, boards in self.terms.hooks("otter_searchable_text")]
        if self._standalone:
            return _anywhere(self._rows, pattern, [(query, self.terms.on(boards)) for query, boards in texts])
        name = f"word_{len(self.values)}"
        self.values[name] = pattern
        self.values |= {f"{name}_on_{at}": [each.id for each in boards] for at, (_, boards) in enumerate(texts)}
        return _holding(name, tuple(query for query, _ in texts))


@dataclass(frozen=True)
class CardSearch:
    """A query, ready to be used in a plugin's own SQL."""

    ids: Select[str]
    note: str  # empty, or what the caller should know, such as that a label does not exist
    _ctx: Context

    def fits(self, card_id: str) -> bool:
        self._ctx.txn.flush()
        return self._ctx.conn.scalar(self.ids.where(self.ids.selected_columns.id == card_id)) is not None


def card_search(ctx: Context, q: str, *, archived: bool = False, standing: FromClause | None = None) -> CardSearch:
    """The cards of `ctx.boards()` that `find_cards` finds with this query. Raises BadInput for a mistaken one.

    With `archived`, the archived cards that fit are included too. With `standing`, only the cards among those rows are
    searched, and as the rows have them: by id, with a list_id and any other columns of `card_rows()`.
    """
    if len(q) > limits.QUERY:
        raise BadInput(f"q: has {len(q):,} characters; use at most {limits.QUERY:,}.", field="q")
    rows = SEARCHED if standing is None else _as_they_stand_in(standing)
    search = Search(ctx, standalone=True, rows=rows)
    where = search.where(parse(q), archived=archived)
    return CardSearch(select(rows.c.id).where(*where).correlate(None), search.note, ctx)


def _as_they_stand_in(standing: FromClause) -> FromClause:
    columns = (standing.c.get(each.name, each) for each in (*LISTED.selected_columns, *_MORE))
    joined = standing.join(cards, cards.c.id == standing.c.id).join(lists, lists.c.id == standing.c.list_id)
    return select(*columns).select_from(joined).subquery()


def _asks_for_archived(node: Node) -> bool:
    terms = (each for each in leaves(node) if isinstance(each, Term) and each.key == "is")
    return any(value.lower() == "archived" for term in terms for value in term.values)


@cache
def _among_few(cards: FromClause) -> Condition:
    return (unindexed(cards.c.board_id) == bindparam("few_on")) & among(cards.c.id, "few")


@lru_cache(maxsize=4)
def _unarchived(cards: FromClause) -> Condition:
    return ~cards.c.archived


@lru_cache(maxsize=32)
def _holding(name: str, texts: tuple[Select[str, str], ...]) -> Condition:
    """`name` names a pattern among the values, beside which are the boards of each plugin's text."""
    on = [(query, among(SEARCHED.c.board_id, f"{name}_on_{at}")) for at, query in enumerate(texts)]
    # SQLite would prepare the statement anew for each plain pattern, to see whether an index fits it.
    return _anywhere(SEARCHED, unindexed(bindparam(name, type_=Text)), on)


def _anywhere(rows: FromClause, pattern: Any, texts: Sequence[tuple[Select[str, str], Condition]]) -> Condition:
    places: list[Condition] = [rows.c.search_text.like(pattern, escape="/")]
    for query, on_its_boards in texts:
        card_id, text = query.subquery().c
        places.append(on_its_boards & exists().where(card_id == rows.c.id, text.like(pattern, escape="/")))
    return or_(*places)
