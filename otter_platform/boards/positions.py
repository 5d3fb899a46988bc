"""The order of a board's lists and of a list's cards.

Positions are integers with wide gaps, so a move writes one row. When 32 inserts have used up one gap, a few of the
rows after it are spread out. Archived rows keep their place, so that restoring puts them back where they stood.
"""

from sqlalchemy import Column, Connection, bindparam, func, select, update

from otter_platform.storage.schema import cards, lists

GAP = 2**32
ROOMY = 2**16


class Order:
    def __init__(self, parent: Column[str]) -> None:
        table = parent.table
        position, bound = table.c.position, bindparam("position", type_=table.c.position.type)
        siblings = (parent == bindparam("parent")) & (table.c.id != bindparam("moving"))
        self._last = select(func.max(position)).where(siblings)
        self._first = select(*table.c["id", "position"]).where(siblings).order_by(position).limit(bindparam("count"))
        self._below = self._last.where(position < bound)
        self._above = self._first.where(position > bound)
        self._set = update(table).where(table.c.id == bindparam("row")).values(position=bindparam("place"))

    def last(self, conn: Connection, parent: str, moving: str = "") -> int:
        highest: int | None = conn.scalar(self._last, {"parent": parent, "moving": moving})
        return 0 if highest is None else highest + GAP

    def first(self, conn: Connection, parent: str, moving: str = "") -> int:
        row = conn.execute(self._first, {"parent": parent, "moving": moving, "count": 1}).first()
        return row.position - GAP if row else 0

    def before(self, conn: Connection, parent: str, position: int, moving: str = "") -> int:
        lower = conn.scalar(self._below, {"parent": parent, "moving": moving, "position": position})
        return position - GAP if lower is None else self.after(conn, parent, lower, moving)

    def after(self, conn: Connection, parent: str, position: int, moving: str = "") -> int:
        count = 1
        while True:
            values = {"parent": parent, "moving": moving, "position": position, "count": count}
            rows = list(conn.execute(self._above, values))
            if len(rows) < count:
                step = GAP
                break
            step = (rows.pop().position - position) // (count + 1)
            if step >= (ROOMY if rows else 1):
                break
            count *= 4
        if rows:
            spread = [{"row": row.id, "place": position + step * place} for place, row in enumerate(rows, 2)]
            conn.execute(self._set, spread)
        return position + step

    def next_id(self, conn: Connection, parent: str, position: int, moving: str) -> str | None:
        """The row that `moving` stands before, which is how a move is reversed."""
        row = conn.execute(self._above, {"parent": parent, "moving": moving, "position": position, "count": 1}).first()
        return row.id if row else None


CARD_ORDER = Order(cards.c.list_id)
LIST_ORDER = Order(lists.c.board_id)
