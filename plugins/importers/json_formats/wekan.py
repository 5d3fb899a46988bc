"""Wekan's JSON export of a board: flat arrays that are joined by ids, with the attachments' files inline."""

from base64 import b64decode
from collections import Counter
from typing import Any

from otter_plugins.importers import colors, stages
from otter_plugins.importers.draft import Attachment, Board, Card, Comment, List, Person
from otter_plugins.importers.json_formats.reader import JsonReader, in_order, within_limit
from otter_plugins.importers.json_formats.values import Object, count, flag, items, number, part, parts, text, word
from otter_plugins.importers.words import quoted

_KINDS = {"number": "number", "currency": "number", "date": "date", "dropdown": "choice", "checkbox": "checkbox"}


class Wekan(JsonReader):
    name = "Wekan"

    @staticmethod
    def claims(values: list[Any]) -> bool:
        return len(values) == 1 and word(part(values[0]).get("_format")).startswith("wekan-board-")

    def read(self) -> Board:
        board, self.file = self.board, self.values[0]
        board.title = word(self.file.get("title"))
        self.people = {word(each.get("_id")): _person(each) for each in self._parts("users")}
        self.labels = {word(each.get("_id")): self._label(each) for each in self._parts("labels")}
        self.fields = {word(each.get("_id")): each for each in self._parts("customFields")}
        self.lanes = {word(each.get("_id")): each for each in self._parts("swimlanes")}
        self.lists = {word(each.get("_id")): self._list(each) for each in in_order(self._parts("lists"), "sort")}
        sources = in_order(within_limit(self._parts("cards")), "sort")
        board.cards = [self._card(each) for each in sources]
        self.cards = {word(card.source.get("_id")): card for card in board.cards}
        self._checklists()
        for card, each in self._joined("comments"):
            author = self.people.get(word(each.get("userId")))
            card.comments.append(Comment(text(each.get("text")), author, self.moment(each.get("createdAt"), card)))
        for card, each in self._joined("attachments"):
            card.attachments.append(Attachment(word(each.get("name")), word(each.get("url")), content=_file(each)))
        self.links.resolve(board)
        stages.mark_done_lists(board)
        if self.file.get("activities") or self.file.get("rules"):
            self.report.add("Wekan's history and rules were left out")
        if about := text(self.file.get("description")).strip():
            self.report.add("A board has no description here. Wekan's said", quoted(about))
        return board

    def _parts(self, name: str) -> list[Object]:
        return parts(self.file, name, self.report)

    def _joined(self, name: str) -> list[tuple[Card, Object]]:
        found = []
        for each in in_order(self._parts(name), "sort"):
            if card := self.cards.get(word(each.get("cardId"))):
                found.append((card, each))
            else:
                self.report.add("Entries whose card is not in the file were left out of", name)
        return found

    def _label(self, source: Object) -> str:
        color = word(source.get("color"))
        name = word(source.get("name")) or color or "unnamed"
        self.board.labels.setdefault(name, colors.NAMED.get(color) or colors.nearest(color))
        return name

    def _list(self, source: Object) -> List:
        """Newer versions have a list of each name in every swimlane. They become one."""
        name, limit = word(source.get("title")), part(source.get("wipLimit"))
        if flag(source.get("archived")):
            self.board.lists.append(List(name, archived=True))
            return self.board.lists[-1]
        found = self.list_named(name)
        found.limit = count(limit.get("value")) if flag(limit.get("enabled")) else found.limit
        return found

    def _card(self, source: Object) -> Card:
        card = Card(word(source.get("title")), text(source.get("description")), source=source)
        card.home = self.lists.get(word(source.get("listId"))) or self.unlisted(card)
        lane = self.lanes.get(word(source.get("swimlaneId")), {})
        card.number = count(source.get("cardNumber")) or None
        card.archived = flag(source.get("archived")) or flag(lane.get("archived"))
        card.created = self.moment(source.get("createdAt"), card)
        card.updated = self.moment(source.get("dateLastActivity") or source.get("modifiedAt"), card)
        card.completed = self.moment(source.get("endAt"), card)
        card.done = flag(source.get("dueComplete")) or None
        card.start, card.due = (
            self.day(source.get("startAt"), card, "Start"),
            self.day(source.get("dueAt"), card, "Due"),
        )
        card.estimate = number(part(source.get("poker")).get("estimation"))
        for label_id in map(word, items(source.get("labelIds"))):
            if label_id in self.labels:
                card.labels.append(self.labels[label_id])
            else:
                self.report.add("Labels that are missing from the file were left out of", card.place)
        for person_id in map(word, items(source.get("assignees")) + items(source.get("members"))):
            if found := self.people.get(person_id):
                card.assignees.append(found)
            else:
                self.report.add("Members whom the file does not name were left out of", card.place)
        self.links.alias(card, word(source.get("_id")))
        self.links.add(card, "parent", word(source.get("parentId")))
        if len(self.lanes) > 1:
            card.set("Swimlane", word(lane.get("title")))
            self.board.field_kinds["Swimlane"] = "choice"
        for each in parts(source, "customFields", self.report):
            self._field(card, self.fields.get(word(each.get("_id")), {}), each.get("value"))
        card.keep("Requested by", word(source.get("requestedBy")))
        card.keep("Assigned by", word(source.get("assignedBy")))
        card.keep("Received", word(source.get("receivedAt")))
        card.keep("Hours spent", word(source.get("spentTime")) if number(source.get("spentTime")) else "")
        return card

    def _field(self, card: Card, field: Object, value: object) -> None:
        name, kind = word(field.get("name")) or "Custom field", word(field.get("type"))
        if kind in _KINDS:
            self.board.field_kinds[name] = _KINDS[kind]
        choices = map(part, items(part(field.get("settings")).get("dropdownItems")))
        names = {word(each.get("_id")): word(each.get("name")) for each in choices}
        for each in items(value) or [value]:
            card.set(name, "yes" if each is True else names.get(word(each), word(each)))

    def _checklists(self) -> None:
        checklists = {
            word(each.get("_id")): (place, each) for place, (_, each) in enumerate(self._joined("checklists"))
        }
        on_card = Counter(word(each.get("cardId")) for _, each in checklists.values())
        steps = [
            (checklists.get(word(each.get("checklistId")), (0, {})), card, each)
            for card, each in self._joined("checklistItems")
        ]
        for (_, checklist), card, step in sorted(steps, key=lambda each: each[0][0]):
            name = word(checklist.get("title")) if on_card[word(step.get("cardId"))] > 1 else ""
            if name:
                self.report.add("Several checklists became one, each item under its checklist's name", card.place)
            card.checklist.append((f"{name}: " * bool(name) + word(step.get("title")), flag(step.get("isFinished"))))


def _person(source: Object) -> Person | None:
    name = word(part(source.get("profile")).get("fullname")) or word(source.get("username"))
    return Person(name) if name else None


def _file(source: Object) -> bytes | None:
    try:
        return b64decode(word(source.get("file")), validate=True) or None
    except ValueError:
        return None
