"""Narrowing a board's history to a period, a person, or some types of entry."""

from sqlalchemy import ColumnElement, or_, select

from otter_platform.model.days import parse_since
from otter_platform.model.errors import BadInput, NotFound
from otter_platform.model.event_types import check_event_pattern, matches
from otter_platform.model.unknown_value import UnknownValue
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import find_member
from otter_platform.storage.schema import activity


def from_moment(ctx: Context, since: str) -> ColumnElement[bool]:
    try:
        return activity.c.at >= parse_since(since, ctx.board.today, ctx.board.time_zone)
    except ValueError as error:
        raise BadInput(f"since: {error}.", field="since") from None


def made_by(ctx: Context, person: str) -> ColumnElement[bool]:
    """A member, or anyone else by the `who` of their entries, such as a plugin or someone who has left."""
    try:
        return activity.c.person_id == find_member(ctx.txn, ctx.board.id, person).id
    except NotFound:
        named = activity.c.who.in_([person.strip(), person.strip().lower()])
        if ctx.conn.scalar(select(activity.c.seq).where(activity.c.board_id == ctx.board.id, named).limit(1)):
            return named
        raise


def of_types(types: str) -> list[ColumnElement[bool]]:
    wanted, unwanted = _patterns(types)
    return [*([or_(*map(_like, wanted))] if wanted else []), *(~_like(each) for each in unwanted)]


def unknown_types(ctx: Context, types: str) -> str:
    """For a feed with no entries: a note on each wanted type that this board's history does not have at all."""
    if not (wanted := _patterns(types)[0]):
        return ""
    known = sorted(ctx.conn.scalars(select(activity.c.type).where(activity.c.board_id == ctx.board.id).distinct()))
    absent = (each for each in wanted if not any(matches(name, [each]) for name in known))
    return " ".join(
        str(UnknownValue("type in this board's history", each.removesuffix(".*"), known)) for each in absent
    )


def _patterns(types: str) -> tuple[list[str], list[str]]:
    """Those to find, and those after a minus. `card` stands for `card.*`."""
    wanted: list[str] = []
    unwanted: list[str] = []
    for each in types.lower().replace(",", " ").split():
        name = each.removeprefix("-")
        try:
            pattern = check_event_pattern(name if "." in name or "*" in name else f"{name}.*")
        except ValueError as error:
            raise BadInput(f"type: {error}.", field="type") from None
        (wanted if name == each else unwanted).append(pattern)
    return wanted, unwanted


def _like(pattern: str) -> ColumnElement[bool]:
    escaped = pattern.replace("/", "//").replace("%", "/%").replace("_", "/_")
    return activity.c.type.like(escaped.replace("*", "%"), escape="/")
