"""The orders that found cards can come in. Each is total, so a cursor can mark a place in it."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date
from typing import Annotated, Any, Self

from pydantic import AfterValidator, AwareDatetime, Field, FiniteFloat, TypeAdapter
from pydantic_core import to_json
from sqlalchemy import BigInteger, ColumnElement, FromClause, case, func, literal, select, tuple_

from otter_platform.boards.cursors import Cursor
from otter_platform.boards.field_search import rank, value_of
from otter_platform.model.card_fields import CardField
from otter_platform.model.errors import BadInput
from otter_platform.operations.validation import check_storable
from otter_platform.storage.among import place_in
from otter_platform.storage.collation import ByCodePoint
from otter_platform.storage.schema import card_assignees, card_labels, labels, people

CORE_SORTS = ("list", "number", "title", "assignee", "label", "due", "updated")


Sort = Annotated[str, Field(description=f"{', '.join(CORE_SORTS)} or a card field; a leading - reverses")]

_TITLE_LETTERS = 100  # only these are sorted by, because a cursor holds them and must fit in a URL
_TEXT = TypeAdapter(str)
_NUMBER: TypeAdapter[int] = TypeAdapter(Annotated[int, Field(gt=-(2**63), lt=2**63)])
_DAY = TypeAdapter(date)
_FRACTION = TypeAdapter(FiniteFloat)
_MOMENT: TypeAdapter[Any] = TypeAdapter(Annotated[AwareDatetime, AfterValidator(lambda at: at.astimezone(UTC))])


@dataclass(frozen=True)
class _Key:
    value: ColumnElement[Any]  # never null
    reader: TypeAdapter[Any]
    descending: bool = False
    ids: str = ""  # with a comma on each side of each. The value is then a place in it, and a cursor holds the id.

    @classmethod
    def among(cls, column: ColumnElement[Any], ids: Sequence[str]) -> Self:
        # One text is many times quicker than a CASE with a branch for each of some hundred ids.
        joined = f",{','.join(ids)},"
        return cls(place_in(joined, literal(",").concat(column).concat(",")), _TEXT, ids=joined)

    def id_at(self, place: int) -> str:
        return self.ids[place:].partition(",")[0]

    def place_of(self, value: Any) -> Any:
        if self.ids and f",{value}," not in self.ids:
            raise BadInput("cursor: the results have changed, so begin again without it.", field="cursor")
        return self.ids.index(f",{value},") + 1 if self.ids else value


class Order:
    """`cards` is `card_rows()` with position, list_position and search_text.

    To sort by a card field, give it and the ids of the boards where it is on. Where several boards are searched, give
    their ids in order as `boards`. With `ranked`, the cards come in the order of those ids.
    """

    def __init__(
        self,
        cards: FromClause,
        sort: str,
        field: CardField | None = None,
        on: Sequence[str] = (),
        boards: Sequence[str] = (),
        ranked: Sequence[str] = (),
    ) -> None:
        self._sort, descending = sort, sort.startswith("-")
        board = _Key.among(cards.c.board_id, boards) if boards[1:] else _Key(cards.c.board_id, _TEXT)
        if ranked:
            self._keys = [_Key.among(cards.c.id, ranked)]
        elif field:
            value = value_of(field, cards, rank(field)).where(cards.c.board_id.in_(on)).scalar_subquery()
            is_text, is_whole = field.kind in ("text", "url"), field.has_options or field.kind == "card"
            blank, reader = ("", _TEXT) if is_text else (0, _NUMBER if is_whole else _FRACTION)
            compared = ByCodePoint(func.substr(value, 1, _TITLE_LETTERS)) if is_text else value
            self._keys = _blanks_last(cards, board, _Key(compared, reader, descending != field.highest_first), blank)
        else:
            self._keys = _keys(cards, board, sort.removeprefix("-"), descending)
        self.columns = [key.value.label(f"key_{index}") for index, key in enumerate(self._keys)]
        self.by = [each.desc() if key.descending else each for each, key in zip(self.columns, self._keys, strict=True)]

    def cursor_at(self, row: Sequence[Any]) -> str:
        """The row ends with `columns`."""
        pairs = zip(self._keys, row[-len(self._keys) :], strict=True)
        values: list[Any] = [key.id_at(value) if key.ids else value for key, value in pairs]
        if self._sort == "list":
            return str(Cursor(*values))  # as show_board gives them
        return urlsafe_b64encode(to_json([self._sort, *values])).decode().rstrip("=")

    def after(self, cursor: str) -> ColumnElement[bool]:
        values = Cursor.parse(cursor) if self._sort == "list" else self._read(cursor)
        places = (key.place_of(value) for key, value in zip(self._keys, values, strict=True))
        pairs = [
            (key, literal(value, BigInteger if isinstance(value, int) else key.value.type))
            for key, value in zip(self._keys, places, strict=True)
        ]
        # With a descending key's two sides swapped, one comparison of rows serves every mix of directions.
        later = tuple_(*(mark if key.descending else key.value for key, mark in pairs))
        return later > tuple_(*(key.value if key.descending else mark for key, mark in pairs))

    def _read(self, cursor: str) -> list[Any]:
        try:
            sort, *values = json.loads(urlsafe_b64decode(cursor + "=="))
            if sort == self._sort:
                check_storable(values, "cursor")
                return [key.reader.validate_python(value) for key, value in zip(self._keys, values, strict=True)]
        except (ValueError, TypeError, OverflowError, RecursionError):
            pass
        raise BadInput(
            "cursor: send it exactly as an earlier reply gave it, with the same sort, or leave it out.", field="cursor"
        )


def _blanks_last(cards: FromClause, board: _Key, key: _Key, blank: Any) -> list[_Key]:
    """Here the key's value may be null, and `blank` stands in for that."""
    is_blank = _Key(case((key.value.is_(None), 1), else_=0), _NUMBER)
    filled = replace(key, value=func.coalesce(key.value, blank))
    return [is_blank, filled, board, _Key(cards.c.number, _NUMBER)]


def _keys(cards: FromClause, board: _Key, name: str, descending: bool) -> list[_Key]:
    card, number = cards.c, _Key(cards.c.number, _NUMBER)

    def blanks_last(value: ColumnElement[Any], blank: Any, reader: TypeAdapter[Any]) -> list[_Key]:
        return _blanks_last(cards, board, _Key(value, reader, descending), blank)

    match name:
        case "list":
            return [board, _Key(card.list_position, _NUMBER, descending), _Key(card.position, _NUMBER, descending)]
        case "number":
            return [_Key(card.number, _NUMBER, descending), board]
        case "title":
            # The searched text begins with the title, without its case and accents.
            title = ByCodePoint(func.substr(card.search_text, 1, _TITLE_LETTERS))
            return [_Key(title, _TEXT, descending), board, number]
        case "assignee":
            shown = case((people.c.name != "", func.lower(people.c.name)), else_=people.c.email)
            first = select(shown).join_from(card_assignees, people).where(card_assignees.c.card_id == card.id)
            first = first.order_by(card_assignees.c.position).limit(1)
            return blanks_last(ByCodePoint(first.scalar_subquery()), "", _TEXT)
        case "label":
            first = select(labels.c.name_key).join_from(card_labels, labels).where(card_labels.c.card_id == card.id)
            first = first.order_by(card_labels.c.position).limit(1)
            return blanks_last(ByCodePoint(first.scalar_subquery()), "", _TEXT)
        case "due":
            return blanks_last(card.due_date, date.max, _DAY)
    return [_Key(card.updated_at, _MOMENT, descending), board, _Key(card.number, _NUMBER, descending)]
