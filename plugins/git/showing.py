"""Links on their card: in the JSON, on the face, in a panel and in search."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, exists, select

from otter_platform.api import Badge, Card, Context, Facts, UnknownValue, among, card_rows, fold
from otter_plugins.git.model import OPEN, GitLink, plugin

LONGEST_BRANCH = 60
COMMITS_SHOWN = 10
CARDS = card_rows()
_SHOWN = ("id", "kind", "name", "title", "url", "state", "checks")
_OF_CARDS = (
    select(GitLink.__table__, *CARDS.c["list_id", "done"])
    .join(CARDS, CARDS.c.id == GitLink.card_id)
    .where(among(GitLink.card_id), ~GitLink.removed)
    .order_by(GitLink.kind.desc(), GitLink.created_at.desc(), GitLink.name)
)
_PULLS_OF_CARDS = _OF_CARDS.where((GitLink.kind == "pull_request") | GitLink.problem.is_not(None))
_TELLING_FIRST = ("open", "draft", "merged", "closed", "linked")
_STATES = {state: GitLink.state == state for state in ("draft", "merged", "closed")} | {
    "open": GitLink.state.in_(OPEN),
    "failing": GitLink.state.in_(OPEN) & (GitLink.checks == "failed"),
    "any": GitLink.state.is_not(None),
}


@plugin.hook(only_for=[GitLink.card_id])
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    links: dict[str, list[Any]] = defaultdict(list)
    for link in ctx.conn.execute(_OF_CARDS if full else _PULLS_OF_CARDS, {"ids": card_ids}):
        links[link.card_id].append(link)
    return {card_id: _facts(each, full) for card_id, each in links.items()}


def _facts(links: list[Any], full: bool) -> Facts:
    fields: dict[str, Any] = {"git_links": [_view(each) for each in _newest(links)]} if full else {}
    badges = [Badge("Not moved by Git", "warning", icon="branch")] if any(map(_problem, links)) else []
    if pulls := [each for each in links if each.kind == "pull_request"]:
        states = {each.state for each in pulls}
        fields["pull_request"] = state = next(each for each in _TELLING_FIRST if each in states)
        if any(each.checks == "failed" and each.state in OPEN for each in pulls):
            badges.append(Badge("Checks failed", "danger", icon="branch"))
        elif not badges:
            badges.append(Badge(f"Pull request {state}", icon="branch", short=state))
    return Facts(fields, badges)


@plugin.search_term("pr:")
def has_pull_request(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """Has a pull request that is open, draft, merged, closed, failing, or any."""
    if value.lower() not in _STATES:
        raise UnknownValue("pull request state", value, list(_STATES))
    linked = (GitLink.card_id == cards.c.id, GitLink.kind == "pull_request", ~GitLink.removed)
    return exists().where(*linked, _STATES[value.lower()])


@plugin.panel("card_body", "links.html", title="Git", icon="branch")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    links = list(ctx.conn.execute(_OF_CARDS, {"ids": [card.id]}))
    return {
        "links": [_view(each) for each in _newest(links)],
        "is_waiting": any(each.finishes for each in links) and any(each.state in OPEN for each in links),
        "branch": branch_name(ctx.board.key, card),
        "is_empty": not links,
    }


def branch_name(key: str, card: Card) -> str:
    """It holds only letters, digits and hyphens, so it can be pasted into a shell as it is."""
    name = "-".join([f"{key.lower()}-{card.number}", *re.findall("[a-z0-9]+", fold(card.title))])
    return name if len(name) <= LONGEST_BRANCH else name[: LONGEST_BRANCH + 1].rpartition("-")[0]


def _newest(links: list[Any]) -> list[Any]:
    commits = sorted((each for each in links if each.kind == "commit"), key=lambda each: not _problem(each))
    return [each for each in links if each.kind != "commit"] + commits[:COMMITS_SHOWN]


def _view(link: Any) -> dict[str, Any]:
    return {name: getattr(link, name) for name in _SHOWN} | {"problem": _problem(link)}


def _problem(link: Any) -> str | None:
    return link.problem if link.refused_in == link.list_id and not link.done else None
