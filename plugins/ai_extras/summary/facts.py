"""What a summary is made of."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, Self
from zoneinfo import ZoneInfo

from otter_platform.api import BadInput, Context, Member, parse_since
from otter_plugins.ai_extras.wording import shortened

Period = Literal["day", "week"]
MOST_LINES = 20
_LENGTHS = {"day": timedelta(days=1), "week": timedelta(days=7)}


@dataclass(frozen=True)
class Scope:
    """What was asked for."""

    since: datetime
    opening: str  # such as "In the last week"
    person: Member | None = None
    by_person: bool = False

    @classmethod
    def of(
        cls, ctx: Context, period: Period, since: str = "", person: Member | None = None, by_person: bool = False
    ) -> Self:
        if not since.strip():
            return cls(ctx.now - _LENGTHS[period], f"In the last {period}", person, by_person)
        try:
            start = parse_since(since, ctx.board.today, ctx.board.time_zone)
        except ValueError as error:
            raise BadInput(f"since: {error}.", field="since") from None
        if start > ctx.now:
            raise BadInput(
                "since: is in the future. Give a day that has begun, such as yesterday or -3d.", field="since"
            )
        local = start.astimezone(ZoneInfo(ctx.board.time_zone)).isoformat(" ", "minutes")[:16]
        return cls(start, f"Since {local.removesuffix(' 00:00')}", person, by_person)


@dataclass(frozen=True)
class Fact:
    """A card, and what there is to say about it."""

    id: str
    number: int
    title: str
    detail: str


@dataclass
class Group:
    first: list[Fact] = field(default_factory=list)
    total: int = 0

    def lines(self, most: int = MOST_LINES, longest_title: int = 500) -> list[str]:
        shown = self.first[:most]
        lines = [
            " ".join(f"#{each.number} {shortened(each.title, longest_title)} ({each.detail})".split()) for each in shown
        ]
        return lines + [f"…and {self.total - len(shown):,} more, not listed"] * (self.total > len(shown))


Groups = dict[str, Group]


@dataclass(frozen=True)
class Report:
    scope: Scope
    groups: Groups  # when it is by person, only those that belong to nobody's changes
    people: dict[str, Groups]  # by the address, or the plugin's title, that history has for each
    totals: dict[str, int]
    names: dict[str, str]  # of the members, by address
    notes: list[str]  # from other plugins
