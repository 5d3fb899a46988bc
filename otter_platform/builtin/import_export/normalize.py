"""Fits a document to the core's limits. It repairs what it can, with a line in the report, and refuses the rest."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count, islice
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from otter_platform.boards.boards import TimeZone
from otter_platform.boards.card_store import Color
from otter_platform.builtin.import_export import limits as most
from otter_platform.builtin.import_export.notes import Notes
from otter_platform.builtin.import_export.stored import History
from otter_platform.model import limits
from otter_platform.model.board_keys import checked_key
from otter_platform.model.card_times import STANDING_EVENTS, Standing, Step, replay
from otter_platform.model.document import DocCard, DocLabel, DocList, DocPerson, Document
from otter_platform.model.errors import BadInput, TooLarge
from otter_platform.model.list_kinds import DONE_KINDS, guess_kinds
from otter_platform.model.presets import FIRST_LISTS
from otter_platform.model.text import name_key, quoted, shorten
from otter_platform.settings import EMAIL
from otter_platform.storage.column_values import plain_json, storable

_ZONE: TypeAdapter[str] = TypeAdapter(TimeZone)
_LONGEST_ACTION = 10_000


def normalize(document: Document, history: History, notes: Notes) -> None:
    _check_size(document)
    _check_ids(document)
    normalizer = _Normalizer(document, notes)
    normalizer.board()
    normalizer.people()
    normalizer.lists()
    normalizer.labels()
    for card in document.cards:
        normalizer.card(card)
    normalizer.numbers()
    normalizer.history(history)
    normalizer.key()
    _settle_times(document, history)


def _settle_times(document: Document, history: History) -> None:
    """A card that comes with no times gets those that its history shows. Only a delivered card is completed."""
    kinds = {each.id: each.kind for each in document.lists if each.kind}
    steps = defaultdict(list)
    untimed = {card.id for card in document.cards if not card.model_fields_set & {"started_at", "completed_at"}}
    moves = (each for each in (history if untimed else ()) if each.type in STANDING_EVENTS and each.card_id in untimed)
    for entry in islice(moves, most.MOVES_REPLAYED):
        after = {"done": bool(entry.after.get("done")), "list_id": str(entry.after.get("list_id"))[:100]}
        steps[entry.card_id].append(Step(entry.at, entry.type, after))
    if next(moves, None):
        raise TooLarge(
            f"The file has more than {most.MOVES_REPLAYED:,} moves of cards that have no times of their own."
        )
    for card in document.cards:
        standing = Standing(kinds[card.list_id], card.ticked)
        if card.id in steps:
            card.started_at, card.completed_at = replay(steps[card.id], kinds, standing)
        if not standing.is_delivered:
            card.completed_at = None


def _check_size(document: Document) -> None:
    rows = sum(len(rows) for plugin in document.plugins.values() for rows in plugin.tables.values())
    for noun, found, limit in (
        ("cards", len(document.cards), most.CARDS),
        ("lists", len(document.lists), most.LISTS),
        ("unarchived lists", sum(not each.archived for each in document.lists), limits.LISTS),
        ("people", len(document.people), most.PEOPLE),
        ("plugins", len(document.plugins), most.PLUGINS),
        ("rows of plugins' data", rows, most.PLUGIN_ROWS),
    ):
        if found > limit:
            raise TooLarge(f"The file has {found:,} {noun}, and one import takes {limit:,}.")


def _check_ids(document: Document) -> None:
    list_ids, person_ids = _ids("lists", document.lists), _ids("people", document.people)
    _ids("cards", document.cards)
    for index, card in enumerate(document.cards):
        if card.list_id not in list_ids:
            raise dangling(f"cards[{index}].list_id", card.list_id, "lists")
        if unknown := set(card.assignees) - person_ids:
            raise dangling(f"cards[{index}].assignees", min(unknown), "people")


def dangling(place: str, value: object, parents: str) -> BadInput:
    return BadInput(f"{place}: {quoted(storable(str(value)))} is not among the file's {parents}.")


def _ids(noun: str, parts: Sequence[DocList | DocCard | DocPerson]) -> set[str]:
    counts = Counter(each.id for each in parts)
    if len(counts) < len(parts):
        raise BadInput(f"{noun}: the id {quoted(storable(counts.most_common(1)[0][0]))} is used more than once.")
    return set(counts)


class _Normalizer:
    def __init__(self, document: Document, notes: Notes) -> None:
        self._document = document
        self._notes = notes
        self._labels: dict[str, DocLabel] = {}

    def board(self) -> None:
        board = self._document
        board.title = self._name(board.title, "Imported board", limits.TITLE)
        try:
            board.time_zone = _ZONE.validate_python(board.time_zone)
        except ValidationError:
            self._notes.add("The board is in UTC, because its time zone is unknown", self._text(board.time_zone))
            board.time_zone = "UTC"
        for sentence in board.left_out:
            self._notes.add(f"The file says: {shorten(self._text(sentence), 300)}")

    def people(self) -> None:
        for person in self._document.people:
            email = self._text(person.email or "").strip().lower()
            if email and not (EMAIL.fullmatch(email) and len(email) <= 254):
                self._notes.add("These are not email addresses, and count as names", email)
                person.name, email = person.name or email, ""
            person.email = email or None
            person.name = self._name(person.name, "" if email else "Unknown")

    def lists(self) -> None:
        document, taken = self._document, set()
        if not document.lists:
            document.lists = [DocList(id=name, name=name, kind=kind) for name, kind in FIRST_LISTS[None].items()]
        guesses = guess_kinds(
            [(each.name, each.kind in DONE_KINDS if each.kind else each.done) for each in document.lists]
        )
        for each, guess in zip(document.lists, guesses, strict=True):
            each.kind = each.kind or guess
            each.done = each.kind in DONE_KINDS
        # Unarchived lists come first, so that they keep their names when two names clash.
        for each in sorted(document.lists, key=lambda each: each.archived):
            each.name = wanted = self._name(each.name, "Untitled")
            numbers = count(2)
            while name_key(each.name) in taken:
                each.name = f"{shorten(wanted, limits.NAME - 7)} ({next(numbers)})"
                self._notes.add("Lists of the same name were numbered", wanted)
            taken.add(name_key(each.name))

    def key(self) -> None:
        try:
            self._document.key = self._document.key and checked_key(self._document.key)
        except ValueError:
            self._notes.add("This cannot be a board's key, so one was made", self._text(self._document.key or ""))
            self._document.key = None

    def labels(self) -> None:
        given, self._document.labels = self._document.labels, []
        for each in given:
            if each.color is not None and each.color not in get_args(Color):
                self._notes.add("Labels got another colour in place of", self._text(each.color))
                each.color = None
            if name_key(each.name) in self._labels:
                self._notes.add("Labels of the same name were merged", self._text(each.name))
            elif not self._label(each.name, each.color):
                self._notes.add(f"A board has {limits.LABELS_ON_BOARD} labels at most. Left out", self._text(each.name))

    def card(self, card: DocCard) -> None:
        title, description = self._text(card.title), self._text(card.description)
        if len(title) > limits.TITLE:
            self._notes.add("Long titles were cut, and are whole in the description", title)
            description = f"{title}\n\n{description}".rstrip()
        card.title = title = shorten(title, limits.TITLE)
        if not title.strip():
            self._notes.add('Cards with no title are called "Untitled".')
            card.title = "Untitled"

        kept: dict[str, None] = {}
        spilt = []
        for name in card.labels:
            if len(kept) < limits.LABELS_ON_CARD and (label := self._label(name, None)):
                kept[label.name] = None
            else:
                spilt.append(self._text(name))
        card.labels = list(kept)
        if spilt:
            self._notes.add("Labels beyond the limits are named in the description", card.title)
            description = f"{description}\n\nMore labels: {', '.join(spilt)}".lstrip()
        if len(description) > limits.DESCRIPTION:
            self._notes.add(f"Descriptions were cut at {limits.DESCRIPTION:,} characters", card.title)
        card.description = shorten(description, limits.DESCRIPTION)

        assignees = list(dict.fromkeys(card.assignees))
        if len(assignees) > limits.ASSIGNEES:
            self._notes.add(f"Only the first {limits.ASSIGNEES} assignees were kept", card.title)
        card.assignees = assignees[: limits.ASSIGNEES]

    def numbers(self) -> None:
        document, taken = self._document, set()
        document.last_number = max([document.last_number, *(card.number or 0 for card in document.cards)])
        for card in document.cards:
            if card.number in taken:
                self._notes.add("Cards whose number was taken got a new one", card.title)
            if not card.number or card.number in taken:
                card.number = document.last_number = document.last_number + 1
            taken.add(card.number)

    def history(self, history: History) -> None:
        card_ids = {None, *(card.id for card in self._document.cards)}
        for index, entry in enumerate(history.given):
            if index == most.HISTORY:
                raise TooLarge(f"The file has more than the {most.HISTORY:,} entries of history that one import takes.")
            if entry.card_id not in card_ids:
                raise dangling(f"history[{index}].card_id", entry.card_id, "cards")
            entry.who = self._name(entry.who, "Unknown", 254)
            entry.action = self._name(entry.action, "did something", _LONGEST_ACTION)
            entry.type = self._name(entry.type, "imported")
            entry.via = entry.via and self._name(entry.via, "")
            try:
                entry.before, entry.after = plain_json(entry.before), plain_json(entry.after)
            except ValueError as error:
                raise BadInput(f"history[{index}]: {error}.") from None
            history.append(entry)

    def _label(self, name: str, color: str | None) -> DocLabel | None:
        name = self._name(name, "Unnamed")
        key = name_key(name)
        if key not in self._labels and len(self._labels) < limits.LABELS_ON_BOARD:
            self._labels[key] = DocLabel(name=name, color=color)
            self._document.labels.append(self._labels[key])
        return self._labels.get(key)

    def _name(self, text: str, blank: str, longest: int = limits.NAME) -> str:
        name = self._text(text)
        if len(name) > longest:
            self._notes.add(f"Text was cut at {longest:,} characters", name)
        return shorten(name, longest) if name.strip() else blank

    def _text(self, text: str) -> str:
        clean = storable(text)
        if clean != text:
            self._notes.add("Characters that cannot be stored, such as NUL, became \ufffd.")
        return clean
