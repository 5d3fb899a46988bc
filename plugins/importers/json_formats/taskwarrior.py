"""What `task export` writes: an array of tasks, or one to a line."""

import re
from typing import Any

from otter_platform.api import ListKind
from otter_plugins.importers.draft import Board, Card, Comment
from otter_plugins.importers.json_formats.reader import JsonReader, entries, mostly
from otter_plugins.importers.json_formats.values import Object, items, number, parts, text, word
from otter_plugins.importers.repeats import set_repeat

_LISTS: dict[str, ListKind] = {
    "Waiting": "backlog",
    "Pending": "ready",
    "Started": "started",
    "Completed": "done",
    "Deleted": "cancelled",
}
# Any other attribute is one that the user defined.
_OWN = {
    *("id", "uuid", "description", "status", "entry", "modified", "start", "end", "due", "scheduled", "wait", "until"),
    *("priority", "project", "tags", "annotations", "depends", "recur", "rtype", "mask", "imask", "parent", "urgency"),
}


class Taskwarrior(JsonReader):
    name = "Taskwarrior"

    @staticmethod
    def claims(values: list[Any]) -> bool:
        def is_task(each: Object) -> object:
            return {"uuid", "status"} <= each.keys() and re.fullmatch(r"\d{8}T\d{6}Z", word(each.get("entry")))

        return mostly(entries(values), is_task)

    def read(self) -> Board:
        board, tasks = self.board, parts({"tasks": entries(self.values)}, "tasks", self.report)
        board.field_kinds["Project"] = "choice"
        for name, kind in _LISTS.items():
            self.list_named(name, kind)
        # `parent` names the template of a recurring task. The latest open task of a series takes over its rule.
        still_open = (each for each in tasks if each.get("parent") and each.get("status") in ("pending", "waiting"))
        latest = {word(each["parent"]): each for each in sorted(still_open, key=lambda each: word(each.get("due")))}
        for source in tasks:
            is_template = source.get("status") == "recurring"
            if is_template and word(source.get("uuid")) in latest:
                self.report.add("A recurring task's template is not a card. Its latest open task repeats instead")
                continue
            board.cards.append(card := self._card(source))
            if source.get("recur") and (is_template or latest.get(word(source.get("parent"))) is source):
                set_repeat(card, re.sub(r"^P(\d+)M$", r"\1mo", word(source["recur"])).removeprefix("P"), self.report)
        self.links.resolve(board)
        used = {card.home for card in board.cards}
        board.lists = [each for each in board.lists if each in used or each.kind in ("ready", "started", "done")]
        return board

    def _card(self, source: Object) -> Card:
        card = Card(word(source.get("description")), source=source)
        status = word(source.get("status")).capitalize()
        if status not in ("Completed", "Deleted", "Waiting"):
            status = "Started" if source.get("start") else "Pending"
        card.home = self.list_named(status)
        card.created, card.updated, card.started, card.completed = (
            self.moment(source.get(each), card) for each in ("entry", "modified", "start", "end")
        )
        card.due = self.day(source.get("due"), card, "Due", instant=False)
        card.start = self.day(source.get("scheduled") or source.get("wait"), card, "Scheduled", instant=False)
        card.keep(
            "Waits until", str(self.day(source.get("scheduled") and source.get("wait"), card, "Waits until") or "")
        )
        card.keep("Expires", str(self.day(source.get("until"), card, "Expires") or ""))
        card.priority = word(source.get("priority"))
        card.labels = _several(source.get("tags"))
        card.set("Project", word(source.get("project")))
        for each in parts(source, "annotations", self.report):
            card.comments.append(Comment(text(each.get("description")), None, self.moment(each.get("entry"), card)))
        self.links.alias(card, word(source.get("uuid")))
        for other in _several(source.get("depends")):
            self.links.add(card, "blocked_by", other)
        for name, value in source.items():
            if name == "estimate" and number(value) is not None:
                card.estimate = number(value)
            elif name not in _OWN:
                card.set(name, word(value))
        return card


def _several(value: object) -> list[str]:
    """An array, or before version 2.6 a string with commas."""
    return [name for name in map(word, items(value) or word(value).split(",")) if name]
