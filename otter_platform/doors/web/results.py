"""One page of the cards that an address asks for: its `q`, its `sort`, and its place among the pages."""

from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import request
from sqlalchemy import select
from werkzeug.datastructures import MultiDict

from otter_platform.model.errors import BadInput
from otter_platform.model.query import join_queries
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import labels_of, members_of
from otter_platform.storage import schema
from otter_platform.storage.among import among

PAGE = 100
_WAY_BACK = 8  # the cursors that an address keeps, for Previous
_HOMES = select(*schema.cards.c["id", "board_id"]).where(among(schema.cards.c.id))


@dataclass(frozen=True)
class Results:
    path: str
    asked_sort: str | None  # in the address
    typed: str
    query: str  # what was applied: nothing, if there is a problem
    problem: str | None
    sort: str
    cards: list[dict[str, Any]]
    total: int
    number: int  # of this page
    cursors: list[str]  # of the latest pages, up to this one
    following: str | None
    kept: list[tuple[str, str]]  # the address's columns and grouping

    @property
    def pages(self) -> int:
        # Cards come and go between two pages, so the count alone could put this page past the end.
        return max(-(-self.total // PAGE), self.number + 1) if self.following else self.number

    @property
    def here(self) -> str:
        return self._address(self.number, self.cursors)

    @property
    def first(self) -> str:
        return self._address(1, [])

    @property
    def previous(self) -> str | None:
        return self._address(self.number - 1, self.cursors[:-1]) if self.cursors[1:] or self.number == 2 else None

    @property
    def next(self) -> str | None:
        return self._address(self.number + 1, [*self.cursors, self.following]) if self.following else None

    def sorted_by(self, sort: str) -> str:
        return replace(self, asked_sort=sort).first

    def _address(self, number: int, cursors: list[str]) -> str:
        query = [("q", self.typed), ("sort", self.asked_sort), *self.kept, ("page", cursors and number)]
        given = [(name, value) for name, value in query if value] + [("after", each) for each in cursors[-_WAY_BACK:]]
        return f"{self.path}?{urlencode(given)}" if given else self.path


def results(ctx: Context, *, sort: str, within: str = "", at: str | None = None) -> Results:
    """`sort` is the page's own, for when the address has none. `within` is terms that always apply.

    The address is the request's, or `at`.
    """
    path, args = request.path, request.args
    if at:
        path, _, query = at.partition("?")
        args = MultiDict(parse_qsl(query))
    typed, cursors = args.get("q", "").strip(), args.getlist("after")
    sort = args.get("sort") or sort
    arguments = {"sort": sort, "limit": PAGE, "cursor": cursors[-1] if cursors else ""}
    problem = None
    try:
        found = ctx.call("find_cards", q=join_queries(within, typed), **arguments)
    except BadInput as error:
        if error.details.get("field") != "q":
            raise
        found, problem = ctx.call("find_cards", q=within, **arguments), error.beside_its_field
    number = max(args.get("page", 2, type=int), 2) if cursors else 1
    query = "" if problem else typed
    cards, total, following = found["cards"], found["total"], found.get("cursor")
    kept = [(name, args[name]) for name in ("columns", "group_by", "group") if name in args]
    return Results(path, args.get("sort"), typed, query, problem, sort, cards, total, number, cursors, following, kept)


def looks_of(ctx: Context, cards: list[dict[str, Any]]) -> dict[str, Any]:
    """For cards of several boards, what a board's own page has: people's names, labels' colours, and today."""
    # Two boards can have one title, and that is all that a listed card says of its board.
    homes: dict[str, str] = dict(ctx.conn.execute(_HOMES, {"ids": [card["id"] for card in cards]}).all())
    shown = set(homes.values())
    boards = [board for board in ctx.boards() if board.id in shown]
    looks = {
        board.id: {"today": board.today, "colors": {each.name: each.color for each in labels_of(ctx.conn, board.id)}}
        for board in boards
    }
    return {
        "names": {each.email: each.name for board in boards for each in members_of(ctx.conn, board.id)},
        "looks": {card_id: looks[board_id] for card_id, board_id in homes.items()},
    }
