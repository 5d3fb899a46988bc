"""Gathering a summary's facts: what changed, what was said, and what needs attention."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Row, func, select

from otter_platform.api import (
    Context,
    Member,
    card_rows,
    card_search,
    history_rows,
    join_queries,
    listed_cards,
    quote_term,
)
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.summary.changes import LINES_PER_PERSON, changes
from otter_plugins.ai_extras.summary.facts import MOST_LINES, Fact, Group, Groups, Report, Scope
from otter_plugins.ai_extras.wording import counted, shortened

DUE_SOON = timedelta(days=7)
STALE = timedelta(days=14)
MOST_PEOPLE = 30
MOST_COMMENTS = 10
MOST_NOTES = 10
_COMMENTS_BY_PERSON = 200
_QUOTED = 200
_CARDS = card_rows()
_Card = Row[*tuple[Any, ...]]


@plugin.hookspec
def ai_extras_summary_lines(ctx: Context, since: datetime, person: Member | None) -> Iterable[str]:
    """When a board is summarised: sentences to add. With a person, give only what concerns them."""
    raise NotImplementedError


def gather(ctx: Context, scope: Scope) -> Report:
    names = {each.email: each.name or each.email for each in ctx.members()}
    people, groups = changes(ctx, scope), _worries(ctx, scope)
    totals = Counter({name: group.total for name, group in groups.items()})
    for each in people.values():
        totals.update({name: group.total for name, group in each.items()})
    if not scope.by_person:
        groups = {name: Group() for name in ("finished", "moved", "added")} | people.pop("", {}) | groups
    _name_assignees(ctx, groups.values(), names)
    if total := _add_comments(ctx, scope, groups, people):
        totals["comments"] = total
    busiest = sorted(people, key=lambda who: (-sum(each.total for each in people[who].values()), who))
    results = ctx.call_hook(ai_extras_summary_lines, since=scope.since, person=scope.person)
    notes = [shortened(" ".join(str(line).split()), 300) for lines in results for line in lines][:MOST_NOTES]
    if busiest[MOST_PEOPLE:]:
        notes.append(f"{len(busiest) - MOST_PEOPLE:,} more people made changes, and are not listed.")
    all_totals = dict.fromkeys(("finished", "moved", "added"), 0) | dict(totals)
    return Report(scope, groups, {who: people[who] for who in busiest[:MOST_PEOPLE]}, all_totals, names, notes)


def _worries(ctx: Context, scope: Scope) -> Groups:
    """The groups overdue, due_soon, blocked and stale. For a person, of the cards that are assigned to them."""
    card, today, entry = _CARDS.c, ctx.board.today, history_rows(ctx, everything=True).c
    whose = quote_term("assignee", scope.person.email) if scope.person else ""
    still_open = [card.board_id == ctx.board.id, ~card.done, ~card.archived]
    still_open += [card.id.in_(card_search(ctx, whose).ids)] if whose else []

    def group(order: ColumnElement[Any], detail: Callable[[_Card], str], *where: ColumnElement[bool]) -> Group:
        found = select(
            *card["id", "number", "title", "list", "due_date", "updated_at"], func.count().over().label("total")
        )
        rows = ctx.conn.execute(found.where(*still_open, *where).order_by(order, card.number).limit(MOST_LINES)).all()
        return Group([Fact(row.id, row.number, row.title, detail(row)) for row in rows], rows[0].total if rows else 0)

    def idle(row: _Card) -> str:
        return f"in {row.list}, not edited or moved for {(ctx.now - row.updated_at).days} days"

    active = select(entry.card_id).where(entry.at >= ctx.now - STALE, entry.card_id.is_not(None)).distinct()
    return {
        "overdue": group(card.due_date, lambda row: _due(row.due_date, today), card.due_date < today),
        "due_soon": group(
            card.due_date, lambda row: _due(row.due_date, today), card.due_date.between(today, today + DUE_SOON)
        ),
        "blocked": _blocked(ctx, whose),
        "stale": group(card.updated_at, idle, card.updated_at < ctx.now - STALE, card.id.not_in(active)),
    }


def _due(day: date, today: date) -> str:
    days = (day - today).days
    when = f"{counted(-days, 'day')} ago" if days < 0 else {0: "today", 1: "tomorrow"}.get(days, f"in {days} days")
    return f"due {day}, {when}"


def _blocked(ctx: Context, whose: str) -> Group:
    if "blockers" not in ctx.board.plugins:
        return Group()
    reply = ctx.call("find_cards", q=join_queries("is:blocked", whose), limit=MOST_LINES)
    facts = []
    for card in reply["cards"]:
        blockers = (
            _some(
                [
                    *(f"#{number}" for number in card.get("blocked_by", ())),
                    *(f'"{each}"' for each in card.get("waiting_for", ())),
                ]
            )
            or "something off this board"
        )
        facts.append(Fact(card["id"], card["number"], card["title"], f"waits for {blockers}"))
    return Group(facts, reply["total"])


def _name_assignees(ctx: Context, groups: Iterable[Group], names: dict[str, str]) -> None:
    groups = list(groups)
    shown = listed_cards(ctx, list({fact.id for group in groups for fact in group.first}))
    assignees = {card["id"]: _some([names.get(each, each) for each in card.get("assignees", ())]) for card in shown}
    for group in groups:
        details = ("; ".join(filter(None, [fact.detail, assignees.get(fact.id)])) for fact in group.first)
        group.first = [
            replace(fact, detail=shortened(text, 150)) for fact, text in zip(group.first, details, strict=True)
        ]


def _add_comments(ctx: Context, scope: Scope, groups: Groups, people: dict[str, Groups]) -> int:
    """Quote the latest comments, to the groups or to their authors. Gives how many were written in all."""
    if "comments" not in ctx.board.plugins:
        return 0
    limit = _COMMENTS_BY_PERSON if scope.by_person else MOST_COMMENTS
    whose = {"person": scope.person.email} if scope.person else {}
    reply = ctx.call("recent_comments", since=scope.since.isoformat(), limit=limit, **whose)
    for comment in reply["comments"]:
        card, quote = comment["card"], f"“{shortened(' '.join(comment['text'].split()), _QUOTED)}”"
        if scope.by_person:
            group = people.setdefault(comment.get("email", comment["author"]), {}).setdefault("comments", Group())
            group.total += 1
        else:
            group, quote = groups.setdefault("comments", Group(total=reply["total"])), f"{comment['author']}: {quote}"
        if len(group.first) < max(LINES_PER_PERSON, MOST_COMMENTS):
            group.first.append(Fact(card["id"], card["number"], card["title"], quote))
    return int(reply["total"])


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
