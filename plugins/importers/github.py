"""GitHub's issues, from the REST API (snake_case, pull requests mixed in) or from `gh` (only the fields asked for)."""

import colorsys
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Board, Card, Comment, List, Person
from otter_plugins.importers.json_values import Object, count, flag, items, part, text, word
from otter_plugins.importers.options import Options
from otter_plugins.importers.report import Report

_SIGNS = {"number", "body", "labels", "state", "url", "html_url", "assignees", "author", "user", "createdAt"}
_TASK = re.compile(r"\s*(?:[-*+]|\d{1,9}[.)]) +\[([ xX])\] +(\S.*)")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_REPOSITORY = re.compile(r"https?://[^/]+/(?:api/v3/)?(?:repos/)?([^/]+/[^/]+)/(?:issues|pull)/\d+")
_HUES = {15: "red", 42: "orange", 68: "yellow", 160: "green", 195: "teal", 245: "blue", 290: "purple", 345: "pink"}


def issues_in(values: list[Any]) -> list[Any] | None:
    """An array, pages of arrays, the reply to a search, or an issue on each line. None if they are not GitHub's."""
    found = list(_flat(values))
    looks_right = any("title" in each and (_SIGNS & each.keys() or len(each) == 1) for each in map(part, found))
    return found if looks_right else None


def _flat(values: list[Any]) -> Iterator[Any]:
    for value in values:
        inner = value.get("items", value) if isinstance(value, dict) and "total_count" in value else value
        yield from _flat(inner) if isinstance(inner, list) else [inner]


class GitHubReader:
    def __init__(self, entries: list[Any], options: Options, report: Report) -> None:
        self.report = report
        self.issues = list(self._issues(entries))
        names = ("created_at", "createdAt", "updated_at", "updatedAt")
        self.dates = Dates((word(each.get(name)) for each in self.issues for name in names), options, report)
        self.open, self.closed = List("Open"), List("Closed", done=True)
        self.board = Board(lists=[self.open, self.closed])

    def read(self) -> Board:
        self.board.cards = [self._card(issue) for issue in self.issues]
        pairs = list(zip(self.issues, self.board.cards, strict=True))
        known = {(_repository(issue), card.number): card for issue, card in pairs if card.number}
        repositories = {_repository(issue) for issue in self.issues}
        self.board.title = next(iter(repositories)) if len(repositories) == 1 else ""
        for issue, card in pairs:
            for name, label in (("blockedBy", "Blocked by"), ("blocking", "Blocks")):
                for link in map(part, _nodes(issue.get(name))):
                    home = _repository(issue)
                    other = known.get((home and (_repository(link) or home), count(link.get("number"))))
                    if other is None:
                        card.keep(label, word(link.get("url")) or f"#{count(link.get('number'))}")
                        self.report.add("Blockers that are not in the file are kept in the description", card.place)
                    elif name == "blocking":
                        other.blockers.append(card)
                    else:
                        card.blockers.append(other)
        return self.board

    def _issues(self, entries: list[Any]) -> Iterator[Object]:
        seen = set()
        for index, entry in enumerate(entries, 1):
            number = count(part(entry).get("number"))
            place = f"#{number}" if number else f"entry {index}"
            if not isinstance(entry, dict):
                self.report.add("Entries that are not issues were left out", place)
            elif entry.get("pull_request") is not None or re.search(r"/pull/\d+$", _address(entry)):
                self.report.add("Pull requests were skipped", place)
            elif number and _address(entry) in seen:  # pages overlap when an issue is opened meanwhile
                self.report.add("Issues that are in the file twice were taken once", place)
            else:
                seen.add(_address(entry) or None)
                yield entry

    def _card(self, issue: Object) -> Card:
        card = Card(word(issue.get("title")), number=count(issue.get("number")) or None)
        card.description, card.checklist = _without_tasks(text(issue.get("body")))
        closed = word(issue.get("state")).lower().startswith("closed") or flag(issue.get("closed"))
        card.home = self.closed if closed else self.open
        card.created = self._moment(_either(issue, "created_at"), card)
        card.updated = self._moment(_either(issue, "updated_at"), card)
        for label in _nodes(issue.get("labels")):
            if name := _name(label):
                card.labels.append(name)
                self.board.labels.setdefault(name, _color(word(part(label).get("color"))))
        people = _nodes(issue.get("assignees")) or [issue.get("assignee")]
        card.assignees = [found for each in people if (found := _person(each))]
        for each in map(part, _nodes(issue.get("comments"))):
            author = _person(each.get("author") or each.get("user"))
            card.comments.append(
                Comment(text(each.get("body")), author, self._moment(_either(each, "created_at"), card))
            )
        if lost := count(issue.get("comments")):
            what = "The REST API only counts comments. `gh issue list --json` with the field comments exports them"
            self.report.add(what, f"{lost:,} on {card.place}")
        if count(part(issue.get("issue_dependencies_summary")).get("total_blocked_by")):
            what = "The REST API only counts blockers. `gh issue list --json` with the field blockedBy exports them"
            self.report.add(what, card.place)
        self._extras(card, issue)
        return card

    def _extras(self, card: Card, issue: Object) -> None:
        milestone, author = part(issue.get("milestone")), _person(issue.get("author") or issue.get("user"))
        due = self._moment(_either(milestone, "due_on"), card)
        card.keep("Milestone", _name(issue.get("milestone")) + (f" (due {due:%Y-%m-%d})" if due else ""))
        card.keep("Opened by", author.name if author else "")
        card.keep("Type", _name(issue.get("issueType") or issue.get("type")))
        card.keep("In GitHub", _address(issue))
        if closed := self._moment(_either(issue, "closed_at"), card):
            reason = word(_either(issue, "state_reason")).lower().replace("_", " ")
            card.keep("Closed", f"{closed:%Y-%m-%d}" + (f", {reason}" if reason else ""))
        for name, others in (("Parent", [issue.get("parent")]), ("Sub-issues", _nodes(issue.get("subIssues")))):
            for number in filter(None, (count(part(each).get("number")) for each in others)):
                card.keep(name, f"#{number}")
        for item in _nodes(issue.get("projectItems")):
            card.keep("Project", ": ".join(filter(None, (_name(item), _name(part(item).get("status"))))))
        if count(part(issue.get("reactions")).get("total_count")) or issue.get("reactionGroups"):
            self.report.add("Reactions were left out")

    def _moment(self, value: object, card: Card) -> datetime | None:
        if not value or word(value).startswith("0001-"):  # how gh writes a time that is not set
            return None
        found = self.dates.moment(word(value), card.place)
        if not found:
            self.report.add("Times that could not be read were left out of", card.place)
        return found


def _either(source: Object, name: str) -> Any:
    first, second = name.split("_")
    return source.get(name) or source.get(first + second.title())


def _nodes(value: object) -> list[Any]:
    return items(value) or items(part(value).get("nodes"))


def _name(value: object) -> str:
    return word(value) or word(part(value).get("name")) or word(part(value).get("title"))


def _person(value: object) -> Person | None:
    name = _name(value) or word(part(value).get("login"))
    return Person(name, word(part(value).get("email")) or None) if name else None


def _address(issue: Object) -> str:
    return word(issue.get("html_url")) or word(issue.get("url"))


def _repository(issue: Object) -> str:
    found = _REPOSITORY.match(_address(issue))
    return found[1] if found else ""


def _color(code: str) -> str | None:
    if not re.fullmatch("[0-9a-fA-F]{6}", code):
        return None
    hue, saturation, _ = colorsys.rgb_to_hsv(*(each / 255 for each in bytes.fromhex(code)))
    return "gray" if saturation < 0.12 else next((name for end, name in _HUES.items() if hue * 360 < end), "red")


def _without_tasks(body: str) -> tuple[str, list[tuple[str, bool]]]:
    """The task list moves to the checklist, so that there is one place to tick. Code and comments are left alone."""
    kept, tasks, closing = [], [], ""
    for line in body.split("\n"):
        if closing:
            closing = "" if closing in line else closing
        elif task := _TASK.fullmatch(line):
            tasks.append((task[2].strip(), task[1] != " "))
            continue
        elif (fence := _FENCE.match(line)) and fence[1] not in line[fence.end() :]:
            closing = fence[1]
        elif line.rfind("<!--") > line.rfind("-->"):
            closing = "-->"
        kept.append(line)
    return "\n".join(kept).strip("\n") if tasks else body, tasks
