"""A draft as the export document."""

from datetime import UTC, datetime, timedelta
from typing import Any

from otter_platform.api import DocCard, DocEntry, DocLabel, DocList, DocPerson, Document
from otter_plugins.importers.draft import Board, Card, Person
from otter_plugins.importers.words import name_key


def document_of(board: Board, time_zone: str) -> Document:
    document = Document(title=board.title, time_zone=time_zone)
    lists = {each: f"l{index}" for index, each in enumerate(board.lists)}
    cards = {card: f"c{index}" for index, card in enumerate(board.cards)}
    people = _People(document)
    document.lists = [DocList(id=lists[each], name=each.name, done=each.done, archived=each.archived) for each in lists]
    colors = {name_key(name): DocLabel(name=name, color=color) for name, color in reversed(board.labels.items())}
    document.labels = list(colors.values())[::-1]
    for card, card_id in cards.items():
        assert card.home
        document.cards.append(
            DocCard(
                id=card_id,
                list_id=lists[card.home],
                title=card.title,
                description=card.description,
                number=card.number,
                labels=list({name_key(name): name for name in card.labels}.values()),
                assignees=list(dict.fromkeys(map(people.id_of, card.assignees))),
                due_date=card.due,
                ticked=bool(card.done) and not card.home.done,
                archived=card.archived,
                created_at=card.created,
                updated_at=card.updated,
            )
        )
        for each in card.history:
            who = each.author.name if each.author else "Someone"
            document.history.append(DocEntry(at=each.at, who=who, action=each.action, card_id=card_id))
        for blocker in card.blockers:
            document.rows("blockers", "blockers_link").append({"card_id": card_id, "blocker_id": cards[blocker]})
        _add_rows(document, card, card_id, people)
    document.history.sort(key=lambda entry: entry.at)
    return document


class _People:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._ids: dict[str, str] = {}

    def id_of(self, person: Person) -> str:
        known = person.email or name_key(person.name)
        if known not in self._ids:
            self._ids[known] = f"p{len(self._ids)}"
            self._document.people.append(DocPerson(id=self._ids[known], email=person.email, name=person.name))
        return self._ids[known]

    def signature(self, author: Person | None, at: datetime | None) -> dict[str, Any]:
        signed = {"person_id": self.id_of(author), "author": author.name or author.email} if author else {}
        return signed | ({"created_at": at} if at else {})


def _add_rows(document: Document, card: Card, card_id: str, people: _People) -> None:
    for position, (text, done) in enumerate(card.checklist):
        row = {"card_id": card_id, "position": position, "text": text, "done": done}
        document.rows("checklists", "checklists_item").append(row)
    for index, comment in enumerate(card.comments):
        # Comments are sorted by time, but Jira's times have no seconds and a spreadsheet's comments have no times.
        # Adding a microsecond for each comment keeps them in the file's order.
        at = comment.at or card.created or (datetime.now(UTC) if len(card.comments) > 1 else None)
        at = at and at + timedelta(microseconds=index)
        row = {"card_id": card_id, "text": comment.text, **people.signature(comment.author, at)}
        document.rows("comments", "comments_comment").append(row)
    for link in card.attachments:
        row = {"card_id": card_id, "name": link.name, "url": link.url, **people.signature(link.author, link.at)}
        document.rows("attachments", "attachments_attachment").append(row)
