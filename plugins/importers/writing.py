"""A draft as the export document."""

from base64 import b64encode
from datetime import UTC, datetime, timedelta
from typing import Any

from otter_platform.api import DocCard, DocEntry, DocLabel, DocList, DocPerson, Document
from otter_plugins.importers.cycles import add_cycles
from otter_plugins.importers.draft import Board, Card, Person
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import name_key


def document_of(board: Board, time_zone: str, report: Report) -> Document:
    document = Document(title=board.title, key=board.key, time_zone=time_zone)
    lists = {each: f"l{index}" for index, each in enumerate(board.lists)}
    cards = {card: f"c{index}" for index, card in enumerate(board.cards)}
    people = _People(document)
    document.lists = [
        DocList(id=lists[each], name=each.name, done=each.done, kind=each.kind, archived=each.archived)
        for each in lists
    ]
    colors = {name_key(name): DocLabel(name=name, color=color) for name, color in reversed(board.labels.items())}
    document.labels = list(colors.values())[::-1]
    cycles, own = add_cycles(document, board, cards, report), _add_fields(document, board)
    for home, list_id in lists.items():
        if home.limit:
            document.rows("wip_limits", "wip_limits_limit").append({"list_id": list_id, "cards": home.limit})
            report.add("Lists' limits hold once the plugin WIP limits is switched on")
    for card, card_id in cards.items():
        assert card.home
        values = {
            "priority": card.priority or None,
            "estimate": card.estimate,
            "start_date": card.start and card.start.isoformat(),
            "parent": card.parent and cards[card.parent],
            "cycle": cycles[card.cycles[-1]] if card.cycles else None,
            "fields": own.get(card),
        }
        started, completed = _times(card)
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
                started_at=started,
                completed_at=completed,
                field_values={name: value for name, value in values.items() if value is not None},
            )
        )
        for each in card.history:
            who = each.author.name if each.author else "Someone"
            document.history.append(DocEntry(at=each.at, who=who, action=each.action, card_id=card_id))
        for blocker in card.blockers:
            document.rows("blockers", "blockers_link").append({"card_id": card_id, "blocker_id": cards[blocker]})
        for other in filter(None, (card.duplicate_of, *card.related)):
            kind = "duplicate_of" if other is card.duplicate_of else "related"
            document.rows("links", "links_link").append({"card_id": card_id, "other_id": cards[other], "kind": kind})
        _add_rows(document, card, card_id, people)
    document.history.sort(key=lambda entry: entry.at)
    return document


def _times(card: Card) -> tuple[datetime | None, datetime | None]:
    """When it was started and completed: as the file says, or as its moves show."""
    started = card.started or next((at for entered, at in card.moves if entered.kind == "started"), None)
    arrived = card.moves[-1][1] if card.moves and card.moves[-1][0] is card.home and card.moves[-1][0].done else None
    return started, card.completed or arrived


def _add_fields(document: Document, board: Board) -> dict[Card, dict[str, object]]:
    """Define the board's own fields. Gives each card's values."""
    values: dict[Card, dict[str, object]] = {}
    for position, field in enumerate(board.own_fields):
        row = {"board_id": document.id, "name": field.name, "kind": field.kind, "choices": field.choices}
        document.rows("fields", "fields_definition").append(row | {"position": position})
        for card, value in field.values.items():
            values.setdefault(card, {})[field.name] = value
    return values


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
    for reason in dict.fromkeys(card.reasons):
        document.rows("blockers", "blockers_reason").append({"card_id": card_id, "text": reason})
    if card.repeat:
        home = card.home.name if card.home and not card.home.done else None
        row = {"card_id": card_id, "rule": card.repeat.rule, "from_done": card.repeat.from_done, "list_name": home}
        document.rows("recurring", "recurring_repeat").append(row)
    for link in card.attachments:
        row = {"card_id": card_id, "name": link.name, **people.signature(link.author, link.at)}
        row |= {"url": link.url} if link.content is None else {"content": b64encode(link.content).decode()}
        document.rows("attachments", "attachments_attachment").append(row)
