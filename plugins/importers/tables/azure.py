"""A query's CSV export from Azure DevOps."""

import re

from otter_platform.api import ListKind
from otter_plugins.importers import priorities
from otter_plugins.importers.draft import Card
from otter_plugins.importers.markup import from_html
from otter_plugins.importers.tables.header import Column, Record
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, names
from otter_plugins.importers.words import key, keys

_LEVEL = re.compile(r"title([1-9])")
# Resolved work still waits for its test.
_KINDS: dict[str, ListKind] = {"new": "backlog", "proposed": "backlog", "approved": "ready", "resolved": "started"}


class AzureDevOps(Spreadsheet):
    name = "Azure DevOps"
    signs = (keys("work item type"), keys("title,title 1"), keys("state,id"))
    columns = names(
        list="state",
        cycle="iteration path",
        started="activated date",
        order="stack rank,backlog priority",
        estimate="story points,effort,size",
        description="description,repro steps,acceptance criteria",
        extra="created by,changed by,closed by,comment count,reason,resolved date",
    )
    board_names = keys("team project")
    from_several = ("title", "estimate", "description", "order")
    scale = priorities.scale("urgent", "high", "medium", "low", first=1)
    lists_are_statuses = True
    one_assignee = True

    def prepare(self) -> None:
        self._above: dict[int, Card] = {}
        self.board.field_kinds["Work Item Type"] = "choice"

    def guess(self, column: Column) -> tuple[str, int]:
        return ("title", 0) if _LEVEL.fullmatch(key(column.name)) else super().guess(column)

    def markdown(self, text: str) -> str:
        return from_html(text)

    def cycle(self, column: Column, text: str) -> str:
        """A path begins with the project, which alone means no iteration."""
        return text.partition("\\")[2].replace("\\", " / ") if key(column.name) == "iterationpath" else text

    def items(self, text: str) -> list[str]:
        return [item.strip() for item in text.split(";") if item.strip()]

    def complete(self, card: Card, record: Record) -> None:
        """A tree of work items has a column of titles for each level, and children follow their parent."""
        for column in record.cells:
            if found := _LEVEL.fullmatch(key(column.name)):
                level = int(found[1])
                card.parent = self._above.get(level - 1)
                self._above = {depth: each for depth, each in self._above.items() if depth < level} | {level: card}
                break

    def arrange(self) -> None:
        for each in self.board.lists:
            each.kind = each.kind or _KINDS.get(key(each.name))
            each.done = each.done and each.kind != "started"
        super().arrange()
        self.board.lists.sort(key=lambda each: each.done)
