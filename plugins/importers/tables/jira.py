"""Jira's CSV export, in the language of whoever made it."""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise

from otter_plugins.importers import stages, wiki
from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Attachment, Board, Card, Comment, List, Person
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.header import Column, Record, Table
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, person
from otter_plugins.importers.words import key, keys, whole_number

_KEY = keys(
    "issue key,work item key,vorgangsschlüssel,clé de ticket,clé du ticket,clave de incidencia,chave da item,"
    "chave do item,chiave ticket,issuecode,klucz zgłoszenia,ключ задачи,ключ проблемы,ключ запроса,課題キー,问题关键字,"
    "事务密钥,이슈 키"
)
_ID = keys(
    "issue id,work item id,vorgangs-id,id de ticket,id du ticket,id de la incidencia,id da item,id do item,id ticket,"
    "id zgłoszenia,идентификатор задачи,идентификатор проблемы,課題 id,问题id,이슈 id"
)
_CATEGORY = keys("status category,statuskategorie,catégorie d'état,categoría de estado,categoria do status")
_PARENT = keys("parent,parent id,übergeordnet,principal,pai")
_INWARD = re.compile("inward|eingehend|innen|entrant|entrada|intern|входящ|内向")
_OUTWARD = re.compile("outward|ausgehend|aussen|sortant|salida|saliente|saida|extern|исходящ|外向")
_ACCOUNT = re.compile(r"[0-9a-f]{24}|\w{2,8}:[0-9a-f:-]{36,80}")
_CUSTOM = re.compile(
    r"(?:custom field|benutzerdefinierte\w? feld\w*|champs? personnalisés?|campo personalizado)\s*[(（](.+)[)）]", re.I
)
_STAMPED = re.compile(r"([^;\n]{6,40});([^;\n]{0,130});(.*)", re.DOTALL)


class Jira(Spreadsheet):
    name = "Jira"
    signs = (_KEY,)
    skipped = (
        _ID
        | _CATEGORY
        | keys(
            "project key,project type,project lead,project description,project url,last viewed,status category changed,"
            "work ratio,custom field (issue color),custom field (development)"
        )
    )
    kept = keys("sub-tasks")
    board_names = keys("project name,projektname,nom du projet,nombre del proyecto,nome do projeto,space name")
    lists_are_statuses = True

    def __init__(self, table: Table, report: Report) -> None:
        super().__init__(table, report)
        self._category = table.find(_CATEGORY)
        self._stages: dict[List | None, int] = {}
        issue_key, issue_id = table.find(_KEY), table.find(_ID)
        self._keys = {whole_number(record.first(issue_id)): record.first(issue_key) for record in table.records}
        self._accounts = self._account_columns()
        self._names: dict[str, str] = {}
        for record in table.records:
            for ids in record.cells.keys() & self._accounts.keys():
                pairs = zip(record.cells[ids], record.cells.get(self._accounts[ids], ()), strict=False)
                self._names.update((account.strip(), name.strip()) for account, name in pairs)

    def _account_columns(self) -> dict[Column, Column]:
        """Comments name their authors by id alone. "Reporter Id" beside "Reporter" tells who that is."""
        columns = list(self.table.columns.values())
        by_key = {key(column.name): column for column in columns}
        found = {
            ids: names for names, ids in pairwise(columns) if _ACCOUNT.fullmatch(ids.example) and "id" in key(ids.name)
        }
        people = ("assignee", "reporter", "creator", "watchers", "projectlead")
        return found | {by_key[f"{each}id"]: by_key[each] for each in people if {each, f"{each}id"} <= by_key.keys()}

    def guess(self, column: Column) -> tuple[str, int]:
        name = key(column.name)
        if column in self._accounts:
            return "skip", 0
        if name in _KEY:
            return "id", -1
        if name.endswith("blocks") and (_INWARD.search(name) or _OUTWARD.search(name)):
            return "blocked_by" if _INWARD.search(name) else "blocks", 0
        if name.endswith(("rank", "rang")) and re.fullmatch(r"(\d\|\w+:\w*)?", column.example):
            return "order", 0
        return super().guess(column)

    def label_of_extra(self, column: Column) -> str:
        found = _CUSTOM.fullmatch(column.name)
        return found[1] if found else column.name

    def other_dates(self) -> Iterator[str]:
        for record in self.table.records:
            for column, values in record.cells.items():
                if column.field in ("comments", "attachments"):
                    yield from (found[1] for value in values if (found := _STAMPED.match(value)))

    def markdown(self, text: str) -> str:
        return wiki.markdown(text, self._names)

    def extra(self, column: Column, text: str, dates: Dates) -> str:
        name = key(column.name)
        if name in _PARENT:
            return self._keys.get(whole_number(text)) or text
        return "" if name == "votes" and whole_number(text) == "0" else self._names.get(text, text)

    def labels(self, text: str, board: Board) -> list[str]:
        """A label cannot hold a space. The export with only the current fields puts all in one cell."""
        return [label for label in re.split(r"[\s,]+", text) if label]

    def people(self, text: str) -> list[Person]:
        return [person(self._names.get(text, text))]

    def comment(self, text: str, place: str, dates: Dates) -> Comment:
        body, author, at = self._stamped(text, place, dates)
        return Comment(self.markdown(body), author, at)

    def attachments(self, text: str, place: str, dates: Dates) -> list[Attachment]:
        rest, author, at = self._stamped(text, place, dates)
        if found := re.search(";(?=https?://)", rest):
            return [Attachment(rest[: found.start()], rest[found.end() :], author, at)]
        return super().attachments(text, place, dates)

    def _stamped(self, text: str, place: str, dates: Dates) -> tuple[str, Person | None, datetime | None]:
        """A cell of the form "date;account id;the rest"."""
        found = _STAMPED.match(text)
        if not found or not (at := dates.moment(found[1], place)):
            return text, None, None
        if _ACCOUNT.fullmatch(found[2]) and found[2] not in self._names:
            self.report.add("Some authors are in the file only as Jira account ids, and are shown so", found[2])
        return found[3], self.people(found[2])[0] if found[2].strip() else None, at

    def complete(self, card: Card, record: Record) -> None:
        category = stages.stage(record.first(self._category))
        if category != stages.UNKNOWN:
            card.done = category >= stages.DONE
            self._stages[card.home] = category

    def arrange(self, board: Board) -> None:
        super().arrange(board)
        board.lists.sort(key=lambda each: stages.DONE if each.done else self._stages.get(each, stages.stage(each.name)))
