"""Hooks that add to what is read."""

from collections.abc import Mapping, Sequence, Set
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select

from otter_platform.host.contributions import Facts, TextLink
from otter_platform.host.hookspecs.markers import hookspec
from otter_platform.operations.context import Context


@hookspec
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> Mapping[str, Facts]:
    """When cards are read: fields and badges by card id, for many cards of one board at once.

    `full` is true for one card shown whole. In a listing, keep them short and leave out what is not set. An exception
    leaves a badge that says so, and the read goes on.
    """
    raise NotImplementedError


@hookspec
def otter_searchable_text(ctx: Context) -> Select[Any, Any]:
    """When words are searched for: a query of two columns, a card's id and more text to find it by.

    Store that text as `fold` gives it. `ctx` may have no board. An exception fails the search.
    Give the same object each time, and the search's statement is built only once.
    """
    raise NotImplementedError


@hookspec
def otter_rank_by_meaning(
    ctx: Context, text: str, card_ids: Mapping[str, Set[str]], may_wait: bool
) -> Mapping[str, float] | None:
    """For `about` and near matches: by card id, how close these cards are to the text, from 0 to 1.

    `card_ids` is by board id, and `ctx` may have no board. Only with `may_wait` can you use `ctx.outside()`. Give None
    when you cannot tell, and the cards are ranked by their words alone. An exception fails the search.
    """
    raise NotImplementedError


@hookspec
def otter_text_links(ctx: Context, text: str) -> Mapping[str, TextLink]:
    """When a page of a board shows Markdown: the words in it that are to become links, such as a ticket's number.

    They are linked wherever they stand alone, outside code and other links. After an exception the text is shown
    without them.
    """
    raise NotImplementedError


@hookspec
def otter_not_ready(ctx: Context, cards: FromClause) -> ColumnElement[bool]:
    """For `is:ready`: a condition on `card_rows()` that holds for the cards that nobody should start.

    `ctx` may have no board. An exception fails the search.
    """
    raise NotImplementedError
