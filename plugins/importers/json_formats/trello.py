"""Trello's JSON export: flat arrays that are joined by ids, in which nearly every key is optional."""

import re
from datetime import UTC, datetime
from typing import Any

from otter_platform.api import BadInput
from otter_plugins.importers import stages
from otter_plugins.importers.colors import label_of
from otter_plugins.importers.draft import Attachment, Board, Card, Comment, Happening, List, Person
from otter_plugins.importers.json_formats.reader import JsonReader, in_order, mostly, within_limit
from otter_plugins.importers.json_formats.values import Object, count, flag, items, number, part, parts, text, word
from otter_plugins.importers.words import counted, key, name_key, one_line, quoted, shorten

_KINDS = {"number": "number", "date": "date", "list": "choice", "checkbox": "checkbox"}
# Trello has no such fields of its own, so people make custom ones.
_ESTIMATES = ("estimate", "points", "storypoints")


class Trello(JsonReader):
    name = "Trello"

    @staticmethod
    def claims(values: list[Any]) -> bool:
        file = part(values[0])
        if not isinstance(file.get("cards"), list) or not isinstance(file.get("lists"), list):
            return False
        return mostly(file["cards"], lambda each: "idList" in each) or mostly(
            file["lists"], lambda each: "idBoard" in each
        )

    def _index(self) -> None:
        file, report = self.file, self.report
        self.lists: dict[str, List] = {}
        self.cards: dict[str, Card] = {}
        self.labels = {word(each.get("id")): self._label(each) for each in parts(file, "labels", report)}
        self.fields = {word(each.get("id")): each for each in parts(file, "customFields", report)}
        choices = (part(each) for field in self.fields.values() for each in items(field.get("options")))
        self.choices = {word(each.get("id")): part(each.get("value")) for each in choices}
        self.actions = parts(file, "actions", report)
        # People who have left the board are only in its actions.
        people = [part(action.get(role)) for action in self.actions for role in ("memberCreator", "member")]
        people += parts(file, "members", report)
        self.people = {word(each.get("id")): found for each in people if each.get("id") and (found := _person(each))}

    def read(self) -> Board:
        if len(self.values) > 1:
            raise BadInput("The file goes on after the end of the Trello board. Import one board at a time.")
        self.file: Object = self.values[0]
        self.board.title = word(self.file.get("name"))
        self.dates.learn(_all_dates(self.file))
        self._index()
        for each in _by_position(parts(self.file, "lists", self.report)):
            self.board.lists.append(List(word(each.get("name")), archived=flag(each.get("closed"))))
            self.lists[word(each.get("id"))] = self.board.lists[-1]
        sources = _by_position(within_limit(parts(self.file, "cards", self.report)))
        self.board.cards = [self._card(source) for source in sources]
        self._checklists(sources)
        self._actions()
        for source, card in zip(sources, self.board.cards, strict=True):
            if (lost := count(part(source.get("badges")).get("comments")) - len(card.comments)) > 0:
                what = "Some comments are not in the file, as Trello exports only a board's latest 1,000 actions"
                self.report.add(what, f"{lost:,} more on {card.place}")
        stages.mark_done_lists(self.board)
        if about := text(self.file.get("desc")).strip():
            self.report.add("A board has no description here. Trello's said", f'"{shorten(one_line(about), 2000)}"')
        return self.board

    def _label(self, source: Object) -> str:
        name, color = label_of(word(source.get("name")), word(source.get("color")))
        self.board.labels.setdefault(name, color)
        return name

    def _card(self, source: Object) -> Card:
        """`email` is never read: whoever knows that address can write to the card in Trello."""
        card_id = word(source.get("id"))
        card = Card(word(source.get("name")), text(source.get("desc")), self.lists.get(word(source.get("idList"))))
        self.cards.setdefault(card_id, card)
        card.home, card.source = card.home or self.unlisted(card), source
        card.number = count(source.get("idShort")) or None
        card.archived = flag(source.get("closed"))
        card.done = flag(source.get("dueComplete")) or None
        card.updated = self.moment(source.get("dateLastActivity"), card)
        if re.fullmatch("[4-7][0-9a-f]{23}", card_id):  # an id begins with the second in which it was made
            card.created = datetime.fromtimestamp(int(card_id[:8], 16), UTC)
        card.start, card.due = self.day(source.get("start"), card, "Start"), self.day(source.get("due"), card, "Due")
        card.completed = self.moment(source.get("dateCompleted"), card)
        self._labels_and_people(card, source)
        self._extras(card, source)
        for each in _by_position(parts(source, "attachments", self.report)):
            author, at = self.people.get(word(each.get("idMember"))), self.moment(each.get("date"), card)
            card.attachments.append(Attachment(word(each.get("name")), word(each.get("url")), author, at))
            if flag(each.get("isUpload")):
                self.report.add("Uploaded files stay in Trello, and the cards link to them", card.place)
        return card

    def _labels_and_people(self, card: Card, source: Object) -> None:
        inline = parts(source, "labels", self.report)
        card.labels = [self._label(each) for each in inline]
        ids = [word(each) for each in items(source.get("idLabels"))]
        for label_id in ids if len(ids) > len(inline) else ():
            if label_id in self.labels:
                card.labels.append(self.labels[label_id])
            elif label_id not in [each.get("id") for each in inline[:100]]:
                self.report.add(
                    "Labels that are missing from the file were left out", f"{quoted(label_id)} on {card.place}"
                )
        for person_id in map(word, items(source.get("idMembers"))):
            if person_id in self.people:
                card.assignees.append(self.people[person_id])
            else:
                self.report.add("Members whom the file does not name were left out of", card.place)

    def _extras(self, card: Card, source: Object) -> None:
        card.keep("Location", ", ".join(filter(None, (word(source.get(each)) for each in ("locationName", "address")))))
        card.keep("Votes", str(count(part(source.get("badges")).get("votes")) or ""))
        card.keep("In Trello", word(source.get("shortUrl")) or word(source.get("url")))
        for item in parts(source, "customFieldItems", self.report):
            field, value = self.fields.get(word(item.get("idCustomField")), {}), part(item.get("value"))
            choice = word(item.get("idValue"))
            value = value or self.choices.get(choice) or {"text": choice}
            shown = word(value.get("text")) or word(value.get("number")) or self._day(value.get("date"), card)
            name = word(field.get("name")) or "Custom field"
            if key(name) == "priority":
                card.priority = shown
            elif key(name) in _ESTIMATES and number(shown) is not None:
                card.estimate = number(shown)
            else:
                card.set(name, shown or ("yes" if flag(value.get("checked")) else ""))
                if kind := _KINDS.get(word(field.get("type"))):
                    self.board.field_kinds[name] = kind
        if source.get("pluginData"):
            self.report.add("The data of Power-Ups was left out of", card.place)

    def _checklists(self, sources: list[Object]) -> None:
        # Old files name a checklist's card only on the card.
        owners = {word(each): word(card.get("id")) for card in sources for each in items(card.get("idChecklists"))}
        by_card: dict[Card, list[Object]] = {}
        inline = [
            each | {"idCard": card.get("id")} for card in sources for each in map(part, items(card.get("checklists")))
        ]
        for checklist in _by_position(parts(self.file, "checklists", self.report) or inline):
            if card := self.cards.get(word(checklist.get("idCard")) or owners.get(word(checklist.get("id")), "\0")):
                by_card.setdefault(card, []).append(checklist)
            else:
                self.report.add(
                    "Checklists whose card is not in the file were left out", quoted(word(checklist.get("name")))
                )
        for card, checklists in by_card.items():
            for checklist in checklists:
                name = word(checklist.get("name"))
                if len(checklists) > 1:
                    self.report.add("Several checklists became one, each item under its checklist's name", card.place)
                elif name_key(name) != "checklist":
                    card.keep("Checklist", name)
                for item in _by_position(parts(checklist, "checkItems", self.report)):
                    step = self._step(item, card)
                    done = word(item.get("state")).lower() == "complete"
                    card.checklist.append((f"{name}: {step}" if name and len(checklists) > 1 else step, done))

    def _step(self, item: Object, card: Card) -> str:
        who, due = self.people.get(word(item.get("idMember"))), self._day(item.get("due"), card)
        notes = ", ".join(filter(None, (who.name if who else "", due and f"due {due}")))
        return word(item.get("name")) + (f" ({notes})" if notes else "")

    def _actions(self) -> None:
        left_out = 0
        for action in reversed(self.actions):
            kind, data = key(word(action.get("type"))), part(action.get("data"))
            card = self.cards.get(word(part(data.get("card")).get("id")) or "\0")
            author = _person(part(action.get("memberCreator"))) or self.people.get(word(action.get("idMemberCreator")))
            at = self.moment(action.get("date"), card) if card else None
            if kind in ("commentcard", "copycommentcard"):
                if card:
                    card.comments.append(Comment(text(data.get("text")), author, at))
                else:
                    self.report.add(
                        "Comments whose card is not in the file were left out", quoted(text(data.get("text")))
                    )
            elif card and at and (sentence := _sentence(kind, data)):
                card.history.append(Happening(sentence, author, at))
                if entered := self.lists.get(word(part(data.get("listAfter")).get("id"))):
                    card.moves.append((entered, at))
            else:
                left_out += 1
        if left_out:
            entries = counted(left_out, "other action")
            self.report.add(f"Of Trello's history, moves and archiving were kept. Left out: {entries}")

    def _day(self, value: object, card: Card) -> str:
        return str(self.dates.day(word(value), card.place, instant=True) or word(value)) if value else ""


def _all_dates(file: Object) -> list[str]:
    holders = [part(each) for name in ("cards", "actions") for each in items(file.get(name))]
    return [word(each[name]) for each in holders for name in ("due", "date", "dateLastActivity") if each.get(name)]


def _by_position(sources: list[Object]) -> list[Object]:
    return in_order(sources, "pos")


def _person(source: Object) -> Person | None:
    name = word(source.get("fullName")) or word(source.get("username"))
    return Person(name) if name else None


def _sentence(kind: str, data: Object) -> str | None:
    before, after = (word(part(data.get(side)).get("name")) for side in ("listBefore", "listAfter"))
    if kind == "updatecard" and before and after:
        return f"moved from {before} to {after}"
    if kind == "updatecard" and "closed" in part(data.get("old")):
        return "restored the card" if flag(data["old"]["closed"]) else "archived the card"
    return None
