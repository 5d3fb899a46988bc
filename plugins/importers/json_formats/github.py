"""GitHub's issues, from the REST API (snake_case, pull requests mixed in) or from `gh` (only the fields asked for)."""

import re
from collections.abc import Iterator
from typing import Any

from otter_plugins.importers import colors
from otter_plugins.importers.draft import Board, Card, Comment, Person
from otter_plugins.importers.json_formats.reader import JsonReader, entries, mostly
from otter_plugins.importers.json_formats.values import Object, count, flag, items, part, text, word
from otter_plugins.importers.markup import without_tasks
from otter_plugins.importers.words import key, keys

# What `gh issue list --json` can give. An issue with no address is taken for GitHub's only if it has nothing else.
_FIELDS = keys(
    "assignee,assignees,author,blockedBy,blocking,body,closed,closedAt,closedByPullRequestsReferences,comments,"
    "createdAt,id,isPinned,issueType,labels,milestone,number,parent,projectCards,projectItems,pull_request,"
    "reactionGroups,state,stateReason,subIssues,subIssuesSummary,title,updatedAt,url,html_url,user"
)
_REPOSITORY = re.compile(r"https?://[^/]+/(?:api/v3/)?(?:repos/)?([^/]+/[^/]+)/(?:issues|pull)/(\d+)")
_LINKS = {"blockedBy": "blocked_by", "blocking": "blocks", "subIssues": "children", "parent": "parent"}


class GitHub(JsonReader):
    name = "GitHub issues"

    @staticmethod
    def claims(values: list[Any]) -> bool:
        return mostly(_entries(values), _is_issue)

    def read(self) -> Board:
        board, issues = self.board, list(self._issues())
        self.open, self.closed = self.list_named("Open", "ready"), self.list_named("Closed", "done")
        repositories = {_repository(issue) for issue in issues}
        board.title = next(iter(repositories)) if len(repositories) == 1 else ""
        board.cards = [self._card(issue) for issue in issues]
        self.links.resolve(board)
        return board

    def _issues(self) -> Iterator[Object]:
        seen = set()
        for index, entry in enumerate(_entries(self.values), 1):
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
        card = Card(word(issue.get("title")), number=count(issue.get("number")) or None, source=issue)
        card.description, card.checklist = without_tasks(text(issue.get("body")))
        card.home = self.open
        if word(issue.get("state")).lower().startswith("closed") or flag(issue.get("closed")):
            dropped = key(word(_either(issue, "state_reason"))) in ("notplanned", "duplicate")
            card.home = self.list_named("Not planned", "cancelled") if dropped else self.closed
        card.created, card.updated, card.completed = (
            self.moment(_either(issue, each), card) for each in ("created_at", "updated_at", "closed_at")
        )
        for label in _nodes(issue.get("labels")):
            if name := _name(label):
                card.labels.append(name)
                self.board.labels.setdefault(name, colors.nearest(word(part(label).get("color"))))
        people = _nodes(issue.get("assignees")) or [issue.get("assignee")]
        card.assignees = [found for each in people if (found := _person(each))]
        for each in map(part, _nodes(issue.get("comments"))):
            author = _person(each.get("author") or each.get("user"))
            card.comments.append(
                Comment(text(each.get("body")), author, self.moment(_either(each, "created_at"), card))
            )
        if lost := count(issue.get("comments")):
            what = "The REST API only counts comments. `gh issue list --json` with the field comments exports them"
            self.report.add(what, f"{lost:,} on {card.place}")
        if count(part(issue.get("issue_dependencies_summary")).get("total_blocked_by")):
            what = "The REST API only counts blockers. `gh issue list --json` with the field blockedBy exports them"
            self.report.add(what, card.place)
        self._extras(card, issue)
        self._links(card, issue)
        return card

    def _extras(self, card: Card, issue: Object) -> None:
        author = _person(issue.get("author") or issue.get("user"))
        due = self.moment(_either(part(issue.get("milestone")), "due_on"), card)
        card.set("Milestone", _name(issue.get("milestone")) + (f" (due {due:%Y-%m-%d})" if due else ""))
        card.set("Type", _name(issue.get("issueType") or issue.get("type")))
        self.board.field_kinds |= {"Milestone": "choice", "Type": "choice"}
        card.keep("Opened by", author.name if author else "")
        card.keep("In GitHub", _address(issue))
        for item in _nodes(issue.get("projectItems")):
            card.set("Project", ": ".join(filter(None, (_name(item), _name(part(item).get("status"))))))
        if count(part(issue.get("reactions")).get("total_count")) or issue.get("reactionGroups"):
            self.report.add("Reactions were left out")

    def _links(self, card: Card, issue: Object) -> None:
        home = _repository(issue)
        self.links.alias(card, f"{home}/{card.number}")
        for name, kind in _LINKS.items():
            for link in map(part, _nodes(issue.get(name)) or [issue.get(name)]):
                if number := count(link.get("number")):
                    other = f"{home and (_repository(link) or home)}/{number}"
                    self.links.add(card, kind, other, word(link.get("url")) or f"#{number}")
        if found := _REPOSITORY.match(word(issue.get("parent_issue_url"))):
            self.links.add(card, "parent", f"{found[1]}/{found[2]}", f"{found[1]}#{found[2]}")


def _entries(values: list[Any]) -> list[Any]:
    """Also those in the replies to a search."""
    return entries([each.get("items") if "total_count" in part(each) else each for each in entries(values)])


def _is_issue(entry: Object) -> bool:
    if "title" not in entry or word(entry.get("state")).lower() not in ("", "open", "closed", "merged"):
        return False
    has_only_its_fields = all(key(name) in _FIELDS for name in entry)
    if _repository(entry):
        return has_only_its_fields or "number" in entry
    return bool(count(entry.get("number"))) and (has_only_its_fields or {"node_id", "html_url"} <= entry.keys())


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
