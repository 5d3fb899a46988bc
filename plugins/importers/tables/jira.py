"""Jira's CSV export, in the language of whoever made it."""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise

from otter_platform.api import ListKind
from otter_plugins.importers import stages, wiki
from otter_plugins.importers.draft import Attachment, Card, Comment, List, Person
from otter_plugins.importers.numbers import Numbers
from otter_plugins.importers.people import person
from otter_plugins.importers.tables.fields import USED, field_of, usual_field
from otter_plugins.importers.tables.header import Column, Record
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, names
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
_PARENT_ID = keys("parent,parent id,übergeordnet,principal,pai")
_PARENT_KEY = keys("parent key,clave principal,chave pai")
_PARENT_TITLE = keys("parent summary")
_IN_SECONDS = keys(
    "original estimate,ursprüngliche schätzung,estimación original,estimation originale,estimativa original"
)
_LINKS = {"blocks": ("blocked_by", "blocks"), "duplicate": ("duplicated_by", "duplicate_of")}  # inward, and outward
_KINDS: dict[int, ListKind] = {stages.TO_DO: "ready", stages.DOING: "started"}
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
    columns = dict.fromkeys(_ID | _CATEGORY | _PARENT_TITLE, USED) | names(
        skip="project key,project type,project lead,project description,project url,last viewed,"
        "status category changed,work ratio,custom field (issue color),custom field (development)",
        field="issue type,work type,vorgangstyp,type de ticket,tipo de incidencia,tipo de item,components,component/s,"
        "fix versions,fix version/s,affects versions,affects version/s",
        extra="sub-tasks",
    )
    board_names = keys("project name,projektname,nom du projet,nombre del proyecto,nome do projeto,space name")
    # Team-managed and company-managed projects have a column each for points, and old files have one for epics.
    from_several = ("estimate", "parent")
    lists_are_statuses = True

    def prepare(self) -> None:
        table = self.table
        self._category = table.find(_CATEGORY)
        self._stages: dict[List | None, int] = {}
        self._id = table.find(_ID)
        self._parent_title, parent_id, parent_key = map(table.find, (_PARENT_TITLE, _PARENT_ID, _PARENT_KEY))
        self._has_parent_keys = any(table.values(parent_key))
        for record in table.records:  # exports that were pasted together may differ
            if parent_key and self._has_parent_keys and parent_id and parent_id in record.cells:
                record.cells.setdefault(parent_key, record.cells[parent_id])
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
            ids: named for named, ids in pairwise(columns) if _ACCOUNT.fullmatch(ids.example) and "id" in key(ids.name)
        }
        people = ("assignee", "reporter", "creator", "watchers", "projectlead")
        return found | {by_key[f"{each}id"]: by_key[each] for each in people if {each, f"{each}id"} <= by_key.keys()}

    def guess(self, column: Column) -> tuple[str, int]:
        name = key(column.name)
        if column in self._accounts:
            return USED, 0
        if name in _KEY:
            return "id", -1
        if (
            "(" in column.name
            and not _CUSTOM.fullmatch(column.name)
            and (_INWARD.search(name) or _OUTWARD.search(name))
        ):
            inward, outward = _LINKS.get(key(column.name.rpartition("(")[2]), ("related", "related"))
            return inward if _INWARD.search(name) else outward, 0
        if name.endswith(("rank", "rang")) and re.fullmatch(r"(\d\|\w+:\w*)?", column.example):
            return "order", 0
        if name in _IN_SECONDS:  # only where no card has points
            return "extra" if any(self._is_points(each) for each in self.table.columns.values()) else "estimate", 0
        if name in _PARENT_ID and self._has_parent_keys:
            return USED, 0
        found = usual_field(self.label(column))
        if found and found[0] in ("estimate", "start_date", "cycle", "parent"):
            return found
        return super().guess(column)

    def _is_points(self, column: Column) -> bool:
        return bool(column.example) and field_of(self.label(column)) == "estimate"

    def unplaced(self, column: Column) -> str:
        """Jira's own columns are mostly bookkeeping, which would crowd out the fields that the team made."""
        return super().unplaced(column) if _CUSTOM.fullmatch(column.name) else "extra"

    def label(self, column: Column) -> str:
        found = _CUSTOM.fullmatch(column.name)
        return found[1] if found else column.name

    def estimate(self, column: Column, text: str, numbers: Numbers) -> float | None:
        found = numbers.read(text)
        if found and key(column.name) in _IN_SECONDS:
            self.report.add("Estimates in seconds became hours")
            return round(found / 3600, 2)
        return found

    def other_dates(self) -> Iterator[str]:
        for record in self.table.records:
            for column, values in record.cells.items():
                if column.field in ("comments", "attachments"):
                    yield from (found[1] for value in values if (found := _STAMPED.match(value)))

    def markdown(self, text: str) -> str:
        return wiki.markdown(text, self._names)

    def extra(self, column: Column, text: str) -> str:
        return "" if key(column.name) == "votes" and whole_number(text) == "0" else self._names.get(text, text)

    def parent_in_words(self, text: str, record: Record) -> str:
        return f"{text} {record.first(self._parent_title)}".strip()

    def labels(self, text: str) -> list[str]:
        """A label cannot hold a space. The export with only the current fields puts all in one cell."""
        return [label for label in re.split(r"[\s,]+", text) if label]

    def people(self, column: Column, text: str) -> list[Person]:
        return [self._person(text)]

    def _person(self, text: str) -> Person:
        return person(self._names.get(text, text))

    def comments(self, text: str, place: str) -> list[Comment]:
        body, author, at = self._stamped(text, place)
        return [Comment(self.markdown(body), author, at)]

    def attachments(self, text: str, place: str) -> list[Attachment]:
        rest, author, at = self._stamped(text, place)
        if found := re.search(";(?=https?://)", rest):
            return [Attachment(rest[: found.start()], rest[found.end() :], author, at)]
        return super().attachments(text, place)

    def _stamped(self, text: str, place: str) -> tuple[str, Person | None, datetime | None]:
        """A cell of the form "date;account id;the rest"."""
        found = _STAMPED.match(text)
        if not found or not (at := self.dates.moment(found[1], place)):
            return text, None, None
        if _ACCOUNT.fullmatch(found[2]) and found[2] not in self._names:
            self.report.add("Some authors are in the file only as Jira account ids, and are shown so", found[2])
        return found[3], self._person(found[2]) if found[2].strip() else None, at

    def complete(self, card: Card, record: Record) -> None:
        self.links.alias(card, record.first(self._id))
        category = stages.stage(record.first(self._category))
        if category != stages.UNKNOWN:
            card.done = category >= stages.DONE
            self._stages[card.home] = category

    def arrange(self) -> None:
        super().arrange()
        lists = self.board.lists
        for each in lists:
            if not each.done and not each.kind and stages.stage(each.name) > stages.BACKLOG:
                each.kind = _KINDS.get(self._stages.get(each, stages.UNKNOWN))
        lists.sort(key=lambda each: stages.DONE if each.done else self._stages.get(each, stages.stage(each.name)))
