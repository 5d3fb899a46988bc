"""A card from each row, once the columns are mapped."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from otter_plugins.importers import stages
from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Board, Card, List
from otter_plugins.importers.options import Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.fields import SINGLE
from otter_plugins.importers.tables.header import Column, Record, Table
from otter_plugins.importers.tables.links import Links
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, person
from otter_plugins.importers.words import key, keys, loose_key, one_line, quoted

_YES = keys("yes,y,true,1,x,ja,wahr,oui,vrai,sí,verdadero,sim,verdadeiro,vero,waar,tak,да,истина,はい,是,archived")
_NO = keys("no,n,false,0,nein,falsch,non,faux,falso,não,nee,onwaar,nie,нет,ложь,いいえ,否,open,n/a")
_SLASHED = re.compile(r"\d\d?/\d\d?/\d\d")
_STEP = re.compile(r"(?:[-*•] +)?(?:\[([ xX])\] +)?(.*)", re.DOTALL)


class CardMaker:
    def __init__(self, table: Table, tool: Spreadsheet, options: Options, report: Report) -> None:
        self.table, self.tool, self.report = table, tool, report
        self.board = Board(title=table.caption)
        self.dates = Dates(self._all_dates(), options, report)
        self._lists: dict[str, List] = {}
        self._list_names = _spellings(self._cells("list"))
        self._links = Links(report)
        self._ranks: dict[Card, str] = {}

    def make_board(self) -> Board:
        board, shared = self.board, self._name_the_board()
        board.cards = [self._card(record, shared) for record in self.table.records]
        self._links.resolve(board.cards, self.tool.items)
        if self._ranks:
            board.cards.sort(key=self._rank)
        self._house_the_rest()
        unfinished = {card.home for card in board.cards if not card.done}
        stages.mark_done_lists(board, set(board.lists) - unfinished if self.tool.lists_are_statuses else ())
        self.tool.arrange(board)
        for column in self.table.columns.values():
            if column.example and column.field == "skip":
                self.report.add("Columns left out", quoted(column.name))
        return board

    def _cells(self, field: str) -> Iterator[str]:
        for column in self.table.columns.values():
            if column.field == field:
                yield from (self.tool.cell(record.first(column)) for record in self.table.records)

    def _all_dates(self) -> Iterator[str]:
        yield from self.tool.other_dates()
        for record in self.table.records:
            for column, values in record.cells.items():
                if column.field in ("due_date", "created", "updated") or _SLASHED.match(values[0]):
                    yield values[0].strip()

    def _name_the_board(self) -> Column | None:
        """Set the board's title from a column. Returns the column if all rows agree, so that cards can omit it."""
        column = self.table.find(self.tool.board_names)
        names = _spellings(name for record in self.table.records if (name := record.first(column)))
        self.board.title = next(iter(names.values()), self.board.title)
        return column if len(names) == 1 and column and column.field == "extra" else None

    def _card(self, record: Record, shared: Column | None) -> Card:
        card, taken, email = Card(), set(), ""
        for column, values in record.cells.items():
            if column.field == "skip" or column is shared:
                continue
            for text in map(self.tool.cell, values):
                field = column.field
                if field in SINGLE:
                    field = "extra" if field in taken and field != "description" else field
                    taken.add(field)
                if field == "assignee_email":
                    email = text.strip()
                elif field == "description":
                    card.description += "\n\n" * bool(card.description) + self.tool.markdown(text)
                elif not self._put(card, column, field, text.strip(), record.place):
                    kept = self.tool.extra(column, text.strip(), self.dates)
                    card.keep(self.tool.label_of_extra(column), kept)
        if len(card.assignees) == 1 and (address := person(email).email):
            card.assignees = [replace(card.assignees[0], email=address)]
        elif email:
            card.assignees += self.tool.people(email)
        self.tool.complete(card, record)
        if not card.title:
            card.title = "Untitled"
            self.report.add('Rows with no title became cards called "Untitled"', record.place)
        return card

    def _put(self, card: Card, column: Column, field: str, text: str, place: str) -> bool:
        """Store a cell in a field of the card. Returns False if it does not all fit, and belongs in the description."""
        match field:
            case "title":
                card.title = one_line(text) if "\n" in text else text
            case "list":
                card.home = self._list(text)
            case "labels":
                card.labels += self.tool.labels(text, self.board)
            case "assignees":
                card.assignees += self.tool.people(text)
            case "due_date" | "created" | "updated":
                return self._put_date(card, field, text, place)
            case "done" | "archived":
                return self._put_flag(card, column, field, text, place)
            case "id":
                self._links.name(card, column.name, text)
            case "blocked_by" | "blocks":
                self._links.add(card, text, blocks=field == "blocks")
            case "checklist":
                steps = (_STEP.match(step.strip()) for step in re.split("\n" if "\n" in text else ";", text))
                card.checklist += [(step[2], step[1] in ("x", "X")) for step in steps if step and step[2]]
            case "comments":
                card.comments.append(self.tool.comment(text, place, self.dates))
            case "attachments":
                found = self.tool.attachments(text, place, self.dates)
                card.attachments += found
                return bool(found)
            case "order":
                self._ranks[card] = text
            case _:
                return False
        return True

    def _put_date(self, card: Card, field: str, text: str, place: str) -> bool:
        found: object
        if field == "due_date":
            found = card.due = self.tool.due(text, place, self.dates)
        elif field == "created":
            found = card.created = self.dates.moment(text, place)
        else:
            found = card.updated = self.dates.moment(text, place)
        if not found:
            self.report.add("Dates that could not be read are kept in the description", f"{quoted(text)} in {place}")
        return bool(found)

    def _put_flag(self, card: Card, column: Column, field: str, text: str, place: str) -> bool:
        word = key(text)
        is_time = len(re.findall(r"\d", text[:60])) >= 4 and word not in _YES
        if word in _NO or text in ("-", "☐", "✗"):
            card.done = bool(card.done) if field == "done" else card.done
        elif is_time or word in _YES or text[:1] in tuple("✓✔✅☑") or stages.stage(text) >= stages.DONE:
            card.done, card.archived = (True, card.archived) if field == "done" else (card.done, True)
        else:
            what = f"Values of {quoted(column.name)} that are neither yes nor no are kept in the description"
            self.report.add(what, f"{quoted(text)} in {place}")
            return False
        return not is_time

    def _list(self, name: str) -> List:
        known = loose_key(name)
        if known not in self._lists:
            self._lists[known] = List(one_line(self._list_names.get(known, name)))
            self.board.lists.append(self._lists[known])
        return self._lists[known]

    def _rank(self, card: Card) -> tuple[bool, float, str]:
        rank = self._ranks.get(card, "")
        return not rank, float(rank) if re.fullmatch(r"-?\d{1,18}(\.\d+)?", rank) else 0, rank

    def _house_the_rest(self) -> None:
        homeless = [card for card in self.board.cards if not card.home]
        if not self.board.lists:
            to_do, _, done = map(self._list, ("To do", "Doing", "Done"))
            for card in homeless:
                card.home = done if card.done else to_do
        elif homeless:
            home = self._list("To do")
            self.board.lists.sort(key=lambda each: each is not home)
            for card in homeless:
                card.home = home
                self.report.add(f"Cards with no list went to {quoted(home.name)}", card.place)


def _spellings(names: Iterable[str]) -> dict[str, str]:
    """The usual spelling of each name, the commonest name first. Of equally usual ones, the plainest."""
    counts = Counter(names)
    best = sorted(counts, key=lambda name: (-counts[name], name.endswith("."), not name.isascii(), name.isupper()))
    found: dict[str, str] = {}
    for name in best:
        found.setdefault(loose_key(name), name)
    return found
