"""All of an import that comes before the first write. A preview stops here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from io import SEEK_END, BytesIO
from typing import IO, NotRequired

from sqlalchemy import Connection
from typing_extensions import TypedDict

from otter_platform.builtin.import_export.field_data import FieldData, check_field_values
from otter_platform.builtin.import_export.large_exports import Room, read_large
from otter_platform.builtin.import_export.normalize import normalize
from otter_platform.builtin.import_export.notes import Notes
from otter_platform.builtin.import_export.plugin_data import PluginData, check_plugin_data
from otter_platform.builtin.import_export.readers import OUR_FORMAT, check_no_choices, read_board
from otter_platform.builtin.import_export.shapes import installed_revision
from otter_platform.builtin.import_export.stored import History
from otter_platform.doors.transfers import temporary_file
from otter_platform.host.platform import Platform
from otter_platform.host.plugin_host import PluginHost
from otter_platform.model.document import DocEntry, DocPerson, Document
from otter_platform.model.errors import TooLarge
from otter_platform.model.import_files import ImportFile, Reading
from otter_platform.storage.column_values import storable

_FIRST_CARDS = 3


class ListPreview(TypedDict):
    name: str
    cards: int  # without those that are archived themselves
    archived_cards: int
    kind: str
    done: bool
    archived: bool
    first_cards: list[str]


class PluginCount(TypedDict):
    name: str
    title: str
    rows: int


class FieldCount(TypedDict):
    title: str
    cards: int  # that have a value


class ColumnView(TypedDict):
    name: str
    field: str
    example: str


class Choice(TypedDict):
    value: str
    label: str


class OptionView(TypedDict):
    name: str
    label: str
    value: str
    group: str
    choices: list[Choice]


class EarlierBoard(TypedDict):
    id: str
    title: str


class Report(TypedDict):
    board_id: str | None
    url: str | None
    title: str
    format: str
    counts: dict[str, int]
    plugins: list[PluginCount]
    card_fields: list[FieldCount]
    lists: list[ListPreview]
    warnings: list[str]
    columns: list[ColumnView]
    fields: list[Choice]
    options: list[OptionView]
    imported_before: NotRequired[EarlierBoard]


@dataclass(frozen=True)
class Plan:
    document: Document
    plugins: list[PluginData]
    importer: DocPerson | None  # the one in the document who has the importer's address
    report: Report
    field_values: FieldData
    history: History  # in place of the document's


def plan_stream(
    platform: Platform, stream: IO[bytes], file: ImportFile, room: Room, email: str, title: str | None
) -> Plan:
    """`file` has all but the data. The plan may read from the stream until it has been loaded."""
    if large := read_large(stream, platform, room):
        check_no_choices(file)
        return _plan(platform, Reading(large[0], OUR_FORMAT), email, title, large[1])
    if stream.seek(0, SEEK_END) > room.memory:
        most = f"{room.memory >> 20:,} MB"
        raise TooLarge(f"The file is larger than {most}, which only an export of Otter Boards may be. Split it.")
    stream.seek(0)
    return plan_file(platform, replace(file, data=stream.read()), email, title)


def plan_file(platform: Platform, file: ImportFile, email: str, title: str | None) -> Plan:
    return _plan(platform, read_board(file, platform.plugins), email, title)


def _plan(
    platform: Platform, reading: Reading, email: str, title: str | None, entries: Iterable[DocEntry] | None = None
) -> Plan:
    """Holds no connection while it reads."""
    with platform.database.read() as conn:
        revisions = revisions_in(conn, platform.plugins)
    reading.document.title = title or reading.document.title
    history = History(reading.document.history if entries is None else entries, temporary_file(platform))
    return plan_reading(reading, platform.plugins, revisions, email, history)


def revisions_in(conn: Connection, host: PluginHost) -> dict[str, str | None]:
    return {entry.name: installed_revision(conn, entry.plugin) for entry in host.healthy if entry.plugin}


def plan_reading(
    reading: Reading, host: PluginHost, revisions: dict[str, str | None], email: str, history: History | None = None
) -> Plan:
    document, notes = reading.document, Notes()
    for warning in reading.warnings:
        notes.add(storable(warning))
    history = history or History(document.history, BytesIO())
    normalize(document, history, notes)
    plugins = check_plugin_data(document, host, revisions, notes)
    values = check_field_values(document, host, plugins, notes)
    document.plugins = {}  # their rows have been copied
    importer = next((each for each in document.people if each.email == email), None)
    for person in document.people:
        if person is not importer:
            notes.add(
                "These people are kept by name, and get no access. Add or match them in the board's settings",
                person.name or person.email,
            )
    return Plan(document, plugins, importer, _report(reading, plugins, values, history, notes), values, history)


def _counted(plugin: PluginData) -> PluginCount:
    """The plugin's rows, named after their tables: "Comments", or "Checklists (items)".

    Where one table has the plugin's own name, such as that of cycles, only its rows are counted.
    """
    name, title = plugin.entry.name, plugin.entry.title
    counts = {shape.name.removeprefix(f"{name}_").replace("_", " "): len(rows) for shape, rows in plugin.tables.items()}
    if main := next((kind for kind in counts if kind in title.lower()), None):
        return PluginCount(name=name, title=title, rows=counts[main])
    kind = "row" if len(counts) > 1 else next(iter(counts)).removesuffix("s")
    return PluginCount(name=name, title=f"{title} ({kind}s)", rows=sum(counts.values()))


def _field_counts(document: Document, values: FieldData) -> list[FieldCount]:
    fields = Counter(field for each in values.values() for field in each)
    counts = [(field.title, fields[field]) for field in sorted(fields, key=lambda field: bool(field.within))]
    counts.append(("Time started", sum(card.started_at is not None for card in document.cards)))
    counts.append(("Time completed", sum(card.completed_at is not None for card in document.cards)))
    return [FieldCount(title=title, cards=count) for title, count in counts if count]


def _report(reading: Reading, plugins: list[PluginData], values: FieldData, history: History, notes: Notes) -> Report:
    document = reading.document
    totals = Counter((card.list_id, card.archived) for card in document.cards)
    firsts: dict[str, list[str]] = {each.id: [] for each in document.lists}
    for card in document.cards:
        if len(firsts[card.list_id]) < _FIRST_CARDS and not card.archived:
            firsts[card.list_id].append(card.title)
    counts = {name: len(getattr(document, name)) for name in ("lists", "cards", "labels", "people")}
    counts["history"] = history.count
    counts["archived_cards"] = sum(card.archived for card in document.cards)
    return Report(
        board_id=None,
        url=None,
        title=document.title,
        format=reading.format,
        counts=counts,
        plugins=[_counted(each) for each in plugins if each.tables],
        card_fields=_field_counts(document, values),
        lists=[
            ListPreview(
                name=each.name,
                cards=totals[each.id, False],
                archived_cards=totals[each.id, True],
                kind=each.kind or "",
                done=each.done,
                archived=each.archived,
                first_cards=firsts[each.id],
            )
            for each in document.lists
        ],
        warnings=notes.lines(),
        columns=[
            ColumnView(name=storable(each.name), field=each.field, example=storable(each.example[:200]))
            for each in reading.columns
        ],
        fields=[Choice(value=value, label=label) for value, label in reading.fields.items()],
        options=[
            OptionView(
                name=each.name,
                label=each.label,
                value=storable(each.value),
                group=each.group,
                choices=[Choice(value=storable(key), label=storable(label)) for key, label in each.choices.items()],
            )
            for each in reading.options
        ],
    )
