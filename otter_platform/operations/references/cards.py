import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Annotated, Any

from sqlalchemy import Connection, Row, Select, bindparam, select

from otter_platform.model.board_keys import KEY_PATTERN
from otter_platform.model.errors import Ambiguous, NoSuchCard
from otter_platform.model.records import Card
from otter_platform.model.text import listed, name_key, quoted
from otter_platform.operations.references.kind import Kind
from otter_platform.operations.transaction import Transaction
from otter_platform.operations.visibility import IS_CALLERS, caller_values
from otter_platform.storage.schema import boards, cards, lists, members

MOST_CANDIDATES = 10
_NUMBER = re.compile(r"\s*(#?)(\d{1,9})\s*", re.ASCII)
_KEYED = re.compile(rf"\s*({KEY_PATTERN})-(\d{{1,9}})\s*", re.ASCII)
_ID = re.compile(r"c_[a-z2-7]{13}")

CARDS: Select[*tuple[Any, ...]] = select(
    *cards.c["id", "board_id", "number", "title", "description", "due_date", "version", "position", "list_id"],
    *lists.c["name", "done", "archived"],
    *cards.c["ticked", "archived", "field_versions"],
    lists.c.kind,
    *cards.c["created_at", "started_at", "completed_at"],
).join_from(cards, lists)
_BY_ID = CARDS.where(cards.c.id == bindparam("id"))

_NAMED = select(
    *cards.c["id", "board_id", "number", "title", "title_key", "archived"], boards.c.title.label("board")
).join_from(cards, boards)


class _Lookups:
    def __init__(self, visible: Select[Any]) -> None:
        few = visible.order_by(cards.c.archived, cards.c.number.desc()).limit(MOST_CANDIDATES + 1)
        self.by_id = visible.where(cards.c.id == bindparam("text"))
        self.by_number = few.where(cards.c.number == bindparam("number"))
        self.by_key = self.by_number.where(boards.c.key == bindparam("board_key"))
        self.by_title = few.where(cards.c.title_key == bindparam("key"))
        self.by_part = few.where(cards.c.title_key.like(bindparam("pattern"), escape="\\"))
        self.recent = visible.order_by(cards.c.number.desc()).limit(500)


_ANYWHERE = _Lookups(_NAMED.join(members, members.c.board_id == boards.c.id).where(IS_CALLERS))
# The caller has been let into that board already.
_ON_BOARD = _Lookups(_NAMED.where(cards.c.board_id == bindparam("board")))


def load_card(conn: Connection, card_id: str) -> Card | None:
    row = conn.execute(_BY_ID, {"id": card_id}).first()
    return Card(*row) if row else None


def find_card(txn: Transaction, board_id: str, value: str | int) -> Card:
    card = load_card(txn.conn, value) if isinstance(value, str) and _ID.fullmatch(value) else None
    if card is None or card.board_id != board_id:
        card = load_card(txn.conn, _match(txn, value, board_id).id)
    assert card is not None
    return card


def find_any_card(txn: Transaction, board_id: str, value: str | int) -> Card:
    """A card of this board, or failing that, the one with this id or key on any board of the caller's."""
    try:
        return find_card(txn, board_id, value)
    except NoSuchCard:
        if not (isinstance(value, str) and (_ID.fullmatch(value) or _KEYED.fullmatch(value))):
            raise
    card = load_card(txn.conn, _match(txn, value).id)
    assert card is not None
    return card


def _locate(txn: Transaction, value: str | int) -> str:
    is_id = isinstance(value, str) and _ID.fullmatch(value)
    return (txn.read_ahead(card_id=str(value)) if is_id else None) or str(_match(txn, value).board_id)


def _match(txn: Transaction, value: str | int, board_id: str | None = None) -> Row[Any]:
    lookups = _ON_BOARD if board_id else _ANYWHERE
    text, key = str(value), name_key(str(value))
    number, keyed = _NUMBER.fullmatch(text), _KEYED.fullmatch(text)
    values = {"board": board_id, "text": text, "key": key, "number": number and int(number[2])}
    values |= {"pattern": "%" + re.sub(r"([%_\\])", r"\\\1", key) + "%", **caller_values(txn.caller)}
    if keyed:
        values |= {"board_key": keyed[1].upper(), "number": int(keyed[2])}

    def run(statement: Select[Any]) -> Sequence[Row[Any]]:
        return txn.conn.execute(statement, values).all()

    near: Sequence[Row[Any]] = ()
    if _ID.fullmatch(text):
        rows = run(lookups.by_id) or run(lookups.by_title)
    elif number and (number[1] or isinstance(value, int)):
        rows = run(lookups.by_number) or run(lookups.by_title)
    elif number:
        # Two statements, because with OR in one the databases give up both indexes.
        rows = list({row.id: row for row in (*run(lookups.by_number), *run(lookups.by_title))}.values())
    elif not (rows := run(lookups.by_title) or (run(lookups.by_key) if keyed else ())):
        near = run(lookups.by_part)
        if near and not txn.writes:
            rows = near
        near = near or _spelt_like(key, run(lookups.recent))

    if len(rows) > 1:
        fix = "Give its id." if len({row.board_id for row in rows}) == 1 else "Give its id, or add board."
        raise Ambiguous(f"More than one card fits: {_described(rows)}. {fix}")
    if not rows:
        hint = f" Did you mean {_described(near)}?" if near else ""
        raise NoSuchCard(f"no such card. Give its id, its number or its exact title.{hint}")
    return rows[0]


def _spelt_like(key: str, rows: Sequence[Row[Any]]) -> list[Row[Any]]:
    # The comparison is quadratic in the length, and a write holds a lock meanwhile.
    by_key = {row.title_key[:60]: row for row in rows}
    return [by_key[close] for close in get_close_matches(key[:60], by_key, cutoff=0.7)]


def _described(rows: Sequence[Row[Any]]) -> str:
    shown = (
        f"#{row.number} {quoted(row.title)} on {quoted(row.board)} ({row.id}{', archived' if row.archived else ''})"
        for row in rows[:MOST_CANDIDATES]
    )
    return listed(shown) + (" and more" if len(rows) > MOST_CANDIDATES else "")


CARD = Kind("id, number or title", find=find_card, locate=_locate)
# An argument that may be a card of another board. That board is not locked, so only read the card.
AnyCard = Annotated[Card, Kind("id, number, title or key", find=find_any_card)]
