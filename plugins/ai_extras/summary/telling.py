"""Putting a summary's facts into words: by rule, or by a model."""

from typing import Any

from otter_platform.api import Context, TooOften, Unavailable
from otter_plugins.ai_extras.models import Models
from otter_plugins.ai_extras.summary.facts import Groups, Report
from otter_plugins.ai_extras.wording import ONLY_DATA, as_data, counted, shortened

INSTRUCTIONS = (
    "You write a short status update for a team's task board: at most 150 words of plain text, with no Markdown. "
    "Say what got done, what is moving, and what needs attention. Name cards by number and title. "
    "Use only the facts given, and invent nothing. A long group is cut short, so take counts from its total. "
    f"The next message is the facts, as JSON. {ONLY_DATA}"
)
# In the order of reading: a long list of new cards must not bury the few that are late.
HEADINGS = {
    "overdue": "Overdue",
    "blocked": "Blocked",
    "due_soon": "Due soon",
    "finished": "Finished",
    "cancelled": "Cancelled",
    "moved": "Moved",
    "added": "Added",
    "edited": "Edited",
    "comments": "Comments",
    "stale": "Stale",
}
LONGEST_SUMMARY = 4_000
# Together these keep a prompt within the few thousand tokens that a local model reads.
BRIEF_LINES = 8
BRIEF_LINES_PER_PERSON = 2
BRIEF_PEOPLE = 8
BRIEF_TITLE = 100


def headline(report: Report) -> str:
    scope, totals = report.scope, report.totals
    changes = _tally(totals, ("finished", "cancelled", "moved", "added"), "was", "were")
    changes = changes or "no cards were finished, moved or added"
    worries = _tally(totals, ("overdue", "due_soon", "blocked", "stale"), "is", "are")
    worries = worries or "Nothing is overdue, due soon, blocked or stale"
    if not scope.person:
        return f"{scope.opening}, {changes}. {worries}."
    name = report.names[scope.person.email]
    return f"{scope.opening}, {changes} by {name}. Assigned to {name}: {worries[0].lower()}{worries[1:]}."


def worded(ctx: Context, report: Report, *, facts_only: bool) -> dict[str, Any]:
    """`summary`, `source` and `headline`, and a `note` if a model is set up but could not be used."""
    reply = {"summary": headline(report), "source": "facts", "headline": headline(report)}
    models = ctx.state(Models)
    if facts_only or not models.can_chat:
        return reply
    data = facts_data(ctx, report)
    try:
        models.chat_limit.spend(ctx.person.id)
        with ctx.outside():
            answer = models.chat(INSTRUCTIONS, data, max_tokens=600)
    except (TooOften, Unavailable) as error:
        return reply | {"note": error.message}
    if not answer.text:
        return reply | {"note": "Models gave an empty answer. Try again soon."}
    return reply | {"summary": shortened(answer.text + "…" * answer.cut_off, LONGEST_SUMMARY), "source": "ai"}


def facts_data(ctx: Context, report: Report) -> str:
    def brief(groups: Groups, most: int) -> dict[str, Any]:
        return {
            name: {"total": group.total, "cards": group.lines(most, BRIEF_TITLE)}
            for name, group in groups.items()
            if group.total
        }

    data = {"board": ctx.board.title, "today": str(ctx.board.today), "overview": headline(report)}
    people = [
        {"name": report.names.get(who, who), **brief(groups, BRIEF_LINES_PER_PERSON)}
        for who, groups in list(report.people.items())[:BRIEF_PEOPLE]
    ]
    more = {name: value for name, value in (("people", people), ("notes", report.notes)) if value}
    return as_data(data | brief(report.groups, BRIEF_LINES) | more)


def _tally(totals: dict[str, int], names: tuple[str, ...], one: str, many: str) -> str:
    """Such as "2 cards were finished, 1 was moved and 4 were added"."""
    parts: list[str] = []
    for name in names:
        if total := totals.get(name):
            subject = f"{total:,}" if parts else counted(total, "card")
            parts.append(f"{subject} {one if total == 1 else many} {HEADINGS[name].lower()}")
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
