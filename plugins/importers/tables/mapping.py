"""Which column goes to which field: by the usual names, then as the person corrects it."""

from otter_platform.api import BadInput, NeedsChoice
from otter_plugins.importers.options import NO_HEADER, Options
from otter_plugins.importers.tables.fields import FIELDS, SINGLE
from otter_plugins.importers.tables.header import Column, Table, column_key
from otter_plugins.importers.tables.spreadsheet import Spreadsheet
from otter_plugins.importers.words import quoted

_MOST_LISTED = 30


def map_columns(table: Table, tool: Spreadsheet, options: Options) -> None:
    chosen = _corrections(table, options)
    taken = set(chosen.values())
    guesses = {column: tool.guess(column) for column in table.columns.values() if column not in chosen}
    for column in sorted(guesses, key=lambda each: (not each.example, guesses[each][1])):
        field = guesses[column][0]
        if field in SINGLE and field in taken and field not in tool.from_several:
            field = tool.unplaced(column)
        column.field = field
        taken.add(field)
    for column, field in chosen.items():
        column.field = field
    titles = {column for column in table.columns.values() if column.field == "title"}
    untitled = sum(titles.isdisjoint(record.cells) for record in table.records)
    if not titles or (untitled * 2 > len(table.records) and "title" not in chosen.values()):
        filled = [column for column in table.columns.values() if column.example][:200]
        choices = {column.name: f"{column.name} ({column.example})" for column in filled}
        if options.header_row != "0" and table.has_rows and not titles:
            choices[NO_HEADER] = "The file has no header: its first row is a card too"
        why = "None has a usual name, such as Title or Task"
        if titles:
            name = min(column.name for column in titles)
            why = f"{quoted(name)} is empty in {untitled:,} of {len(table.records):,} rows"
            choices.setdefault(name, f'{name} (the cards are then called "Untitled")')
        raise NeedsChoice(f"Which column holds the cards' titles? {why}.", option="title_column", choices=choices)


def _corrections(table: Table, options: Options) -> dict[Column, str]:
    chosen = {_named(table, name): field for name, field in options.mapping.items()}
    for field in chosen.values():
        if field not in FIELDS:
            raise BadInput(f"A column cannot go to {quoted(field)}. The fields are {', '.join(FIELDS)}.")
    if options.title_column == NO_HEADER:
        free = [column for column in table.columns.values() if column not in chosen]
        if free and "title" not in chosen.values():
            chosen[free[0]] = "title"
    elif options.title_column and "title" not in chosen.values():
        chosen[_named(table, options.title_column)] = "title"
    elif len(table.columns) == 1 and options.header_row == "0":
        chosen = dict.fromkeys(table.columns.values(), "title")
    return chosen


def _named(table: Table, name: str) -> Column:
    if column_key(name) not in table.columns:
        names = [quoted(column.name) for column in table.columns.values()]
        rest = " and more" if len(names) > _MOST_LISTED else ""
        raise BadInput(f"The file has no column {quoted(name)}. It has {', '.join(names[:_MOST_LISTED])}{rest}.")
    return table.columns[column_key(name)]
