"""Telling agents from people, and naming both."""

from collections.abc import Collection

from otter_platform.api import Context, Event, Member, is_agent_address


def agents_among(ctx: Context, emails: Collection[str]) -> list[Member]:
    """It asks the database only if one of the addresses is an agent's."""
    if not any(map(is_agent_address, emails)):
        return []
    return [each for each in ctx.members() if each.sponsor_id and each.email in emails]


def member_with_id(ctx: Context, person_id: str | None) -> Member | None:
    return next((each for each in ctx.members() if each.id == person_id), None)


def is_by_agent(event: Event) -> bool:
    return is_agent_address(event.who)


def caller_name(ctx: Context) -> str:
    name = ctx.person.name or ctx.person.email
    return f"{name} via {ctx.connection.name}" if ctx.connection and not ctx.person.sponsor_id else name


def own_connection(ctx: Context) -> str | None:
    """What tells one of a person's connections from the others. An agent is one caller, whatever its token."""
    return ctx.connection.id if ctx.connection and not ctx.person.sponsor_id else None


def one_line(text: str, longest: int = 300) -> str:
    line = " ".join(text.split())
    return line if len(line) <= longest else line[: longest - 1] + "…"
