"""A board's summary. The facts are the database's; a model, if there is one, only words them."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, Board, Context, TooOften, Unavailable
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.facts import Group, Period, gather
from otter_plugins.ai_extras.models import Models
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
    "moved": "Moved",
    "added": "Added",
    "stale": "Stale",
}
LONGEST_SUMMARY = 4_000
# Together these keep a prompt within the few thousand tokens that a local model reads.
BRIEF_LINES = 8
BRIEF_TITLE = 100


class Summary(TypedDict):
    summary: str
    source: Literal["ai", "facts"]
    headline: str
    facts: dict[str, list[str]]
    totals: dict[str, int]
    note: NotRequired[str]


@plugin.operation("GET /api/boards/{board}/summary", role=VIEWER, slow=True)
def board_summary(
    ctx: Context,
    board: Board,
    period: Period = "week",
    facts_only: Annotated[bool, Field(description="ask no model")] = False,
) -> Summary:
    """What was finished, moved and added in the last day or week, and what is overdue, due soon, held up or stale."""
    groups = gather(ctx, period)
    reply = Summary(
        summary=_plain_summary(groups, period),
        source="facts",
        headline=_headline(groups, period),
        facts={name: group.lines() for name, group in groups.items()},
        totals={name: group.total for name, group in groups.items()},
    )
    models = ctx.state(Models)
    if models.can_chat and not facts_only:
        try:
            models.chat_limit.spend(ctx.person.id)
            with ctx.outside():
                text = _worded(models, facts_data(board, groups, period))
        except (TooOften, Unavailable) as error:
            reply["note"] = error.message
        else:
            reply["summary"], reply["source"] = text, "ai"
    return reply


def facts_data(board: Board, groups: dict[str, Group], period: Period) -> str:
    facts = {
        name: {"total": group.total, "cards": group.lines(BRIEF_LINES, BRIEF_TITLE)}
        for name, group in groups.items()
        if group.total
    }
    return as_data({"board": board.title, "today": str(board.today), "overview": _headline(groups, period), **facts})


def _worded(models: Models, data: str) -> str:
    answer = models.chat(INSTRUCTIONS, data, max_tokens=600)
    if not answer.text:
        raise Unavailable("Models gave an empty answer. Try again soon.")
    return shortened(answer.text + "…" * answer.cut_off, LONGEST_SUMMARY)


def _plain_summary(groups: dict[str, Group], period: Period) -> str:
    sections = [
        "\n- ".join([f"{heading}:", *groups[name].lines(BRIEF_LINES, BRIEF_TITLE)])
        for name, heading in HEADINGS.items()
        if groups[name].total
    ]
    return "\n\n".join([_headline(groups, period), *sections])


def _headline(groups: dict[str, Group], period: Period) -> str:
    changes = _tally(groups, ("finished", "moved", "added"), "was", "were") or "no cards were finished, moved or added"
    worries = _tally(groups, ("overdue", "due_soon", "blocked", "stale"), "is", "are")
    return f"In the last {period}, {changes}. {worries or 'Nothing is overdue, due soon, blocked or stale'}."


def _tally(groups: dict[str, Group], names: tuple[str, ...], one: str, many: str) -> str:
    """Such as "2 cards were finished, 1 was moved and 4 were added"."""
    parts: list[str] = []
    for name in names:
        if total := groups[name].total:
            subject = f"{total:,}" if parts else counted(total, "card")
            parts.append(f"{subject} {one if total == 1 else many} {HEADINGS[name].lower()}")
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
