"""A card from each row, once the columns are mapped."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from otter_plugins.importers import links, stages
from otter_plugins.importers.draft import Board, Card, List
from otter_plugins.importers.numbers import Numbers
from otter_plugins.importers.people import person
from otter_plugins.importers.repeats import set_repeat
from otter_plugins.importers.tables.fields import SINGLE, TIMES, USED
from otter_plugins.importers.tables.header import Column, Record
from otter_plugins.importers.tables.spreadsheet import Spreadsheet
from otter_plugins.importers.words import key, keys, loose_key, one_line, quoted, whole_number, yes_or_no

_NOT_YET = keys("open,opened,n/a,offen,ouvert,abierto,aberto,aperto")
_ALREADY = keys("archived,fechado,chiuso")
_SLASHED = re.compile(r"\d\d?/\d\d?/\d\d")
_ATTRIBUTES = {"due_date": "due", "start_date": "start"}


class CardMaker:
    def __init__(self, tool: Spreadsheet) -> None:
        self.tool, self.table, self.board, self.report = tool, tool.table, tool.board, tool.report
        tool.dates.learn(self._all_dates())
        self._numbers = Numbers(self._cells("estimate", "order", "field"), tool.options, tool.report)
        self._lists: dict[str, List] = {}
        self._list_names = _spellings(self._cells("list"))
        self._ranks: dict[Card, str] = {}

    def make_board(self) -> Board:
        board, shared = self.board, self._name_the_board()
        board.cards = [self._card(record, shared) for record in self.table.records]
        self.tool.links.resolve(board, self.tool.items)
        if self._ranks:
            self._sort()
        self._house_the_rest()
        unfinished = {card.home for card in board.cards if not card.done}
        stages.mark_done_lists(board, set(board.lists) - unfinished if self.tool.lists_are_statuses else ())
        self.tool.arrange()
        for column in self.table.columns.values():
            if column.example and column.field == "skip":
                self.report.add("Columns left out", quoted(column.name))
        return board

    def _cells(self, *fields: str) -> Iterator[str]:
        for record in self.table.records:
            yield from (
                self.tool.cell(values[0].strip()) for column, values in record.cells.items() if column.field in fields
            )

    def _all_dates(self) -> Iterator[str]:
        yield from self.tool.other_dates()
        for record in self.table.records:
            for column, values in record.cells.items():
                if (
                    column.field in TIMES
                    or _SLASHED.match(values[0])
                    or (column.field == "done" and _is_time(values[0]))
                ):
                    yield values[0].strip()

    def _name_the_board(self) -> Column | None:
        """Set the board's title from a column. Returns the column if all rows agree, so that cards can omit it."""
        column = self.table.find(self.tool.board_names)
        names = _spellings(name for record in self.table.records if (name := record.first(column)))
        self.board.title = next(iter(names.values()), self.board.title)
        return column if len(names) == 1 and column and column.field in ("extra", "field") else None

    def _card(self, record: Record, shared: Column | None) -> Card:
        card, taken, later = Card(), set(), {}
        for column, values in record.cells.items():
            if column.field in ("skip", USED) or column is shared:
                continue
            for text in filter(str.strip, map(self.tool.cell, values)):
                field = column.field
                if field in SINGLE:
                    field = "extra" if field in taken and field != "description" else field
                    taken.add(field)
                if field in ("assignee_email", "list_kind", "repeat"):
                    later[field] = text.strip()
                elif field == "description":
                    card.description += "\n\n" * bool(card.description) + self.tool.markdown(text)
                elif not self._put(card, column, field, text.strip(), record):
                    store = card.set if field == "field" else card.keep
                    store(self.tool.label(column), self.tool.extra(column, text.strip()))
        self._put_last(card, record, **later)
        self.tool.complete(card, record)
        if not card.title:
            card.title = "Untitled"
            self.report.add('Rows with no title became cards called "Untitled"', record.place)
        return card

    def _put(self, card: Card, column: Column, field: str, text: str, record: Record) -> bool:
        """Store a cell in a field of the card. Returns False if it does not all fit, and belongs in the description."""
        match field:
            case "title":
                card.title = one_line(text) if "\n" in text else text
            case "list":
                card.home = self._list(text)
            case "labels":
                card.labels += self.tool.labels(text)
            case "assignees":
                card.assignees += self.tool.people(column, text)
            case _ if field in TIMES:
                return self._put_date(card, column, field, text, record)
            case "done" | "archived":
                return self._put_flag(card, column, field, text, record.place)
            case "priority":
                card.priority = text
            case "estimate":
                return self._put_estimate(card, column, text, record.place)
            case "cycle":
                name = self.tool.cycle(column, whole_number(text))
                card.cycles += [self.board.cycle(name)] if name else []
            case "id":
                self.tool.links.name(card, column.name, text)
            case _ if field in links.KINDS:
                self.tool.links.add(
                    card, field, text, self.tool.parent_in_words(text, record) if field == "parent" else ""
                )
            case "waiting_for":
                card.reasons += self.tool.reasons(text)
            case "checklist":
                card.checklist += self.tool.checklist(text)
            case "comments":
                card.comments += self.tool.comments(text, record.place)
            case "attachments":
                found = self.tool.attachments(text, record.place)
                card.attachments += found
                return bool(found)
            case "order":
                self._ranks[card] = text
            case _:
                return False
        return True

    def _put_last(
        self, card: Card, record: Record, assignee_email: str = "", list_kind: str = "", repeat: str = ""
    ) -> None:
        """Store the cells that need the card's other cells."""
        if len(card.assignees) == 1 and (address := person(assignee_email).email):
            card.assignees = [replace(card.assignees[0], email=address)]
        elif assignee_email:
            card.assignees += map(person, self.tool.items(assignee_email))
        if card.home and key(list_kind) in stages.KINDS:
            card.home.kind = stages.KINDS[key(list_kind)]
        elif list_kind:
            self.report.add(f"A list's kind is one of {', '.join(stages.KINDS)}. Left out", quoted(list_kind))
        if repeat:
            set_repeat(card, repeat, self.report)

    def _put_date(self, card: Card, column: Column, field: str, text: str, record: Record) -> bool:
        found = (
            self.tool.day(column, text, record) if field in _ATTRIBUTES else self.tool.dates.moment(text, record.place)
        )
        setattr(card, _ATTRIBUTES.get(field, field), found)
        if not found:
            what = "Dates that could not be read are kept in the description"
            self.report.add(what, f"{quoted(text)} in {record.place}")
        return bool(found)

    def _put_estimate(self, card: Card, column: Column, text: str, place: str) -> bool:
        found = self.tool.estimate(column, text, self._numbers)
        if found is None or found < 0:
            what = "Estimates that are not a number of 0 or more are kept in the description"
            self.report.add(what, f"{quoted(text)} in {place}")
            return False
        card.estimate = found
        return True

    def _put_flag(self, card: Card, column: Column, field: str, text: str, place: str) -> bool:
        answer = False if key(text) in _NOT_YET else yes_or_no(whole_number(text))
        if answer is False:
            card.done = bool(card.done) if field == "done" else card.done
        elif answer or _is_time(text) or key(text) in _ALREADY or stages.stage(text) >= stages.DONE:
            card.done, card.archived = (True, card.archived) if field == "done" else (card.done, True)
        else:
            what = f"Values of {quoted(column.name)} that are neither yes nor no are kept in the description"
            self.report.add(what, f"{quoted(text)} in {place}")
            return False
        if field == "done" and _is_time(text) and not card.completed:
            card.completed = self.tool.dates.moment(text, place)
            return bool(card.completed)
        return not _is_time(text)

    def _list(self, name: str) -> List:
        known = loose_key(name)
        if known not in self._lists:
            self._lists[known] = List(one_line(self._list_names.get(known, name)))
            self.board.lists.append(self._lists[known])
        return self._lists[known]

    def _sort(self) -> None:
        """By number if most ranks are numbers, and otherwise as text. Cards with no rank go last."""
        numbers = {card: self._position(text) for card, text in self._ranks.items()}
        if sum(each is None for each in numbers.values()) * 2 > len(numbers):
            self.board.cards.sort(key=lambda card: (card not in self._ranks, self._ranks.get(card, "")))
            return
        self.board.cards.sort(key=lambda card: (numbers.get(card) is None, numbers.get(card) or 0))
        for card in (card for card, number in numbers.items() if number is None):
            self.report.add("Cards whose position is not a number go last", card.place)

    def _position(self, text: str) -> float | None:
        return int(text) if re.fullmatch(r"-?[0-9]{1,30}", text) else self._numbers.read(text)

    def _house_the_rest(self) -> None:
        homeless = [card for card in self.board.cards if not card.home]
        if not self.board.lists:
            to_do, _, done = map(self._list, ("To do", "Doing", "Done"))
            for card in homeless:
                card.home = done if card.done else to_do
        elif homeless:
            home = self._list(self.tool.no_list)
            self.board.lists.sort(key=lambda each: each is not home)
            for card in homeless:
                card.home = home
                self.report.add(f"Cards with no list went to {quoted(home.name)}", card.place)


def _is_time(text: str) -> bool:
    return len(re.findall(r"\d", text[:60])) >= 4


def _spellings(names: Iterable[str]) -> dict[str, str]:
    """The usual spelling of each name, the commonest name first. Of equally usual ones, the plainest."""
    counts = Counter(names)
    best = sorted(counts, key=lambda name: (-counts[name], name.endswith("."), not name.isascii(), name.isupper()))
    found: dict[str, str] = {}
    for name in best:
        found.setdefault(loose_key(name), name)
    return found
