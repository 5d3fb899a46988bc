"""The summary as lines of text, and as sections of cards for a page."""

from typing import Annotated, Literal, NotRequired, cast

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, Context, Member
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.summary.facts import Fact, Groups, Period, Report, Scope
from otter_plugins.ai_extras.summary.gathering import gather
from otter_plugins.ai_extras.summary.telling import HEADINGS, worded

Since = Annotated[str, Field(max_length=50, description="in place of period: 2027-03-12, monday, -3d")]
FactsOnly = Annotated[bool, Field(description="ask no model")]


class _Worded(TypedDict):
    summary: str
    source: Literal["ai", "facts"]
    headline: str
    note: NotRequired[str]


class PersonSummary(TypedDict):
    name: str
    email: NotRequired[str]  # while they are on the board
    facts: dict[str, list[str]]


class Summary(_Worded):
    facts: dict[str, list[str]]
    totals: dict[str, int]
    people: NotRequired[list[PersonSummary]]


class Section(TypedDict):
    heading: str
    total: int
    cards: list[Fact]
    more: int  # those beyond `cards`


class PersonSections(TypedDict):
    name: str
    sections: list[Section]


class Sections(_Worded):
    notes: list[str]
    sections: list[Section]
    people: list[PersonSections]


@plugin.operation("GET /api/boards/{board}/summary", role=VIEWER, slow=True)
def board_summary(
    ctx: Context,
    period: Period = "week",
    since: Since = "",
    person: Member | None = None,
    group_by: Literal["person"] | None = None,
    facts_only: FactsOnly = False,
) -> Summary:
    """What changed: cards finished, moved, added and commented on. Also what is overdue, due soon, held up or stale."""
    report = gather(ctx, Scope.of(ctx, period, since, person, by_person=bool(group_by)))
    facts = _lines(report.groups) | ({"notes": report.notes} if report.notes else {})
    reply = cast(Summary, worded(ctx, report, facts_only=facts_only) | {"facts": facts, "totals": report.totals})
    if group_by:
        reply["people"] = [_person(report, who) for who in report.people]
    return reply


@plugin.operation("GET /api/boards/{board}/summary/sections", role=VIEWER, slow=True, listed=False, yields=True)
def summary_sections(
    ctx: Context,
    period: Period = "week",
    since: Since = "",
    person: Member | None = None,
    by_person: bool = False,
    facts_only: FactsOnly = False,
) -> Sections:
    """The same as board_summary, with each card's id and title apart, so that a page can link to it."""
    report = gather(ctx, Scope.of(ctx, period, since, person, by_person))
    people = [
        PersonSections(name=report.names.get(who, who), sections=_sections(groups))
        for who, groups in report.people.items()
    ]
    parts = {"notes": report.notes, "sections": _sections(report.groups), "people": people}
    return cast(Sections, worded(ctx, report, facts_only=facts_only) | parts)


def _lines(groups: Groups) -> dict[str, list[str]]:
    return {name: groups[name].lines() for name in HEADINGS if name in groups}


def _person(report: Report, who: str) -> PersonSummary:
    facts = _lines(report.people[who])
    if who in report.names:
        return PersonSummary(name=report.names[who], email=who, facts=facts)
    return PersonSummary(name=who, facts=facts)


def _sections(groups: Groups) -> list[Section]:
    return [
        Section(heading=heading, total=group.total, cards=group.first, more=group.total - len(group.first))
        for name, heading in HEADINGS.items()
        if (group := groups.get(name)) and group.total
    ]
