"""The issues of beads, one JSON object to a line."""

from typing import Any

from otter_platform.api import ListKind
from otter_plugins.importers import priorities, stages
from otter_plugins.importers.draft import Board, Card, Comment
from otter_plugins.importers.json_formats.reader import JsonReader, entries, mostly
from otter_plugins.importers.json_formats.values import Object, items, number, parts, text, word
from otter_plugins.importers.people import person
from otter_plugins.importers.words import loose_key

_KINDS: dict[str, ListKind] = {
    "deferred": "backlog",
    "open": "ready",
    "in progress": "started",
    "blocked": "started",
    "closed": "done",
}
_LINKS = {"blocks": "blocked_by", "parent-child": "parent", "duplicates": "duplicate_of"}
_SECTIONS = {"design": "Design", "acceptance_criteria": "Acceptance criteria", "notes": "Notes"}
_KEPT = {"created_by": "Created by", "owner": "Owner", "close_reason": "Closed because", "external_ref": "Reference"}


class Beads(JsonReader):
    name = "beads"

    @staticmethod
    def claims(values: list[Any]) -> bool:
        def is_issue(each: Object) -> bool:
            has_own_keys = {"issue_type", "status", "created_at"} <= each.keys() and "-" in word(each.get("id"))
            return has_own_keys and number(each.get("priority", 0)) in range(5) and "title" in each

        return mostly(entries(values), is_issue)

    def read(self) -> Board:
        board = self.board
        board.scale = priorities.scale("urgent", "high", "medium", "low", "low")
        board.field_kinds["Type"] = "choice"
        for source in parts({"issues": entries(self.values)}, "issues", self.report):
            if word(source.get("status")) == "tombstone":
                self.report.add("Deleted issues were left out", word(source.get("id"))[:60])
            elif word(source.get("_type")) not in ("", "issue"):
                self.report.add("Entries that are not issues were left out", word(source.get("_type"))[:60])
            else:
                board.cards.append(self._card(source))
        self.links.resolve(board)
        stages.mark_done_lists(board)
        board.lists.sort(
            key=lambda each: (
                list(stages.KINDS).index(each.kind or "started"),
                stages.stage(each.name) == stages.UNKNOWN,
            )
        )
        return board

    def _card(self, source: Object) -> Card:
        card = Card(word(source.get("title")), source=source)
        sections = (f"## {title}\n\n{found}" for name, title in _SECTIONS.items() if (found := word(source.get(name))))
        card.description = "\n\n".join(filter(None, (word(source.get("description")), *sections)))
        status = loose_key(word(source.get("status"))).replace("_", " ") or "open"
        card.home = self.list_named(status, _KINDS.get(status))
        card.priority = word(source.get("priority"))
        card.labels = [name for name in map(word, items(source.get("labels"))) if name]
        card.assignees = [person(name)] if (name := word(source.get("assignee"))) else []
        card.created, card.updated, card.started, card.completed = (
            self.moment(source.get(f"{each}_at"), card) for each in ("created", "updated", "started", "closed")
        )
        card.due = self.day(source.get("due_at"), card, "Due", instant=False)
        card.start = self.day(source.get("defer_until"), card, "Deferred until", instant=False)
        if minutes := number(source.get("estimated_minutes")):
            card.estimate = round(minutes / 60, 2)
            self.report.add("Estimates in minutes became hours")
        card.set("Type", word(source.get("issue_type")))
        for name, label in _KEPT.items():
            card.keep(label, word(source.get(name)))
        for each in parts(source, "comments", self.report):
            author = person(name) if (name := word(each.get("author"))) else None
            card.comments.append(Comment(text(each.get("text")), author, self.moment(each.get("created_at"), card)))
        self.links.name(card, "Id in beads", word(source.get("id")))
        for each in parts(source, "dependencies", self.report):
            # `bd show --json` gives the other issue itself.
            kind, other = each.get("type") or each.get("dependency_type"), each.get("depends_on_id") or each.get("id")
            self.links.add(card, _LINKS.get(word(kind), "related"), word(other))
        return card
