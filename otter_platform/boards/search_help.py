"""What can be written in a query: the terms, with the values that they can take on the caller's boards."""

import inspect
from collections.abc import Iterator
from typing import NotRequired

from typing_extensions import TypedDict

from otter_platform.boards.field_catalog import fields_in_use
from otter_platform.boards.search import AnyBoard
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model.query import quote_term
from otter_platform.model.roles import VIEWER
from otter_platform.model.text import name_key
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import fitting_members, labels_of, lists_of, members_of

_KEYS = {
    "assignee:": "Who has it",
    "label:": "With a label",
    "list:": "In a list",
    "due:": "When it is due",
    "is:": "Its state",
    "kind:": "In a kind of list",
    "created:": "When it was added",
    "updated:": "When it last changed",
    "started:": "When work on it began",
    "completed:": "When it was finished",
}
_FIXED = {
    "assignee:me": "Assigned to you",
    "assignee:none": "Assigned to nobody",
    "due:today": "Due today",
    "due:tomorrow": "Due tomorrow",
    "due:week": "Due within 7 days",
    "due:<today": "Due before a day, such as <2027-03-12",
    "due:>today": "Due after a day",
    "due:any": "With a due date",
    "due:none": "With no due date",
    "is:open": "Not done",
    "is:done": "Done",
    "is:overdue": "Open, and past its due day",
    "is:ready": "Open, with nothing holding it up",
    "is:archived": "In the archive",
    "is:cancelled": "Closed without being finished",
    "kind:triage": "Waiting to be sorted",
    "kind:backlog": "For later",
    "kind:ready": "Ready to start",
    "kind:started": "In progress",
    "kind:done": "In a list of finished cards",
    "kind:cancelled": "In a list of cancelled cards",
    "created:today": "Added today",
    "created:>-7d": "Added in the last 7 days",
    "updated:>-7d": "Changed in the last 7 days",
    "updated:<-14d": "Unchanged for over 14 days",
    "started:<-7d": "Begun over 7 days ago",
    "completed:today": "Finished today",
    "completed:>-7d": "Finished in the last 7 days",
}


class TermView(TypedDict):
    term: str
    means: NotRequired[str]


class Terms(TypedDict):
    terms: list[TermView]


@core.operation("GET /api/boards/{board}/search-terms", "GET /api/search-terms", role=VIEWER, listed=False)
def list_search_terms(ctx: Context, board: AnyBoard = None) -> Terms:
    """The terms that find_cards takes here, the plugins' too, spelt out for each person, label and list. One that ends
    in a colon needs a value."""
    found: dict[str, TermView] = {}
    for text, means in (*_KEYS.items(), *_FIXED.items(), *_named(ctx), *_of_fields(ctx), *_from_plugins(ctx)):
        found.setdefault(name_key(text), TermView(term=text, means=means) if means else TermView(term=text))
    return Terms(terms=list(found.values()))


def _named(ctx: Context) -> Iterator[tuple[str, str]]:
    everyone = [member for board in ctx.boards() for member in members_of(ctx.conn, board.id)]
    people = list({member.id: member for member in everyone}.values())
    for member in people:
        # Suggest the name instead of the email when the name matches only this person.
        is_clear = name_key(member.name) not in ("", "me", "none") and fitting_members(people, member.name) == [member]
        value, other = (member.name, member.email) if is_clear else (member.email, member.name)
        yield quote_term("assignee", value), other
    for board in ctx.boards():
        yield from ((quote_term("label", each.name), "") for each in labels_of(ctx.conn, board.id))
        yield from ((quote_term("list", each.name), "") for each in lists_of(ctx.conn, board.id) if not each.archived)
    yield "label:none", "With no label"


def _of_fields(ctx: Context) -> Iterator[tuple[str, str]]:
    for each in fields_in_use(ctx):
        yield f"{each.name}:", each.title
        examples = {"flag": ("yes", "no"), "number": (">0", "none"), "day": ("<=today", "none")}
        for value in examples.get(each.kind, (*each.choices, "none")):
            yield quote_term(each.name, value), ""


def _from_plugins(ctx: Context) -> Iterator[tuple[str, str]]:
    on = {name for board in ctx.boards() for name in board.plugins}
    for entry in platform_of(ctx).plugins.healthy:
        for each in entry.filters if entry.name in on else ():
            summary = (inspect.getdoc(each.condition) or "").partition("\n")[0].removesuffix(".")
            yield each.term, summary or entry.title
