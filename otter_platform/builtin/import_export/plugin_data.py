"""Checking a document's plugin sections against the plugins of this server."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from pydantic import BaseModel, ValidationError
from sqlalchemy import Column, ColumnDefault

from otter_platform.builtin.import_export.normalize import dangling
from otter_platform.builtin.import_export.notes import Notes
from otter_platform.builtin.import_export.readers import check_not_from_archive
from otter_platform.builtin.import_export.shapes import Row, Shape, shapes_of
from otter_platform.builtin.import_export.stored import RowWithFiles, Stored
from otter_platform.host.plugin_host import Entry, PluginHost
from otter_platform.model.document import DocPlugin, Document
from otter_platform.model.errors import BadInput, OtterError
from otter_platform.model.text import quoted, shorten
from otter_platform.operations.validation import explained
from otter_platform.storage.column_values import plain_json, storable

log = logging.getLogger(__name__)


@dataclass
class PluginData:
    """What is to be loaded for one plugin. Keys still hold the document's ids."""

    entry: Entry
    enabled: bool | None
    settings: dict[str, Any]
    tables: dict[Shape, list[Row]] = field(default_factory=dict)


def check_plugin_data(
    document: Document, host: PluginHost, revisions: Mapping[str, str | None], notes: Notes
) -> list[PluginData]:
    """`revisions` has those of the healthy plugins' tables."""
    found = []
    for name, section in document.plugins.items():
        entry = host.entries.get(name)
        rows = sum(map(len, section.tables.values()))
        if entry is None or entry.state != "ok" or (entry.tables and not revisions[name]):
            if rows or section.settings or section.enabled:
                lost = f"its {rows:,} row{'s' * (rows != 1)} of data" if rows else "its switch and settings"
                notes.add(f"The plugin {quoted(storable(name))} does not run on this server. Left out: {lost}.")
            continue
        data = PluginData(entry, _switch(entry, section, host, notes), _settings(entry, section, notes))
        try:
            data.tables = _tables(entry, section, document, notes) if rows else {}
        except BadInput as error:
            if section.revision in (None, revisions[name]):
                raise
            notes.add(
                f"The data of {entry.title} comes from another version of that plugin, and does not fit this one "
                f"({error.message}) Left out: its {rows:,} rows. Use the same version on both servers."
            )
        found.append(data)
    return found


def _works_unasked(entry: Entry, host: PluginHost | None = None) -> bool:
    """Whether the plugin could contact other services, which only background work and slow operations can do.

    With `host`, the plugins that it requires and that are off by default count too.
    """
    required = (host.entries[name] for name in entry.requires) if host else ()
    return bool(entry.follows or entry.schedules or any(each.slow for each in entry.operations)) or any(
        _works_unasked(each, host) for each in required if not _may_be_on(each)
    )


def _may_be_on(entry: Entry) -> bool:
    """Whether a new board can have the plugin on without anyone's switching it on: by default, or by its preset."""
    return entry.on_by_default or bool(entry.plugin and entry.plugin.presets)


def _switch(entry: Entry, section: DocPlugin, host: PluginHost, notes: Notes) -> bool | None:
    assert entry.plugin
    if section.enabled and not _may_be_on(entry) and _works_unasked(entry, host):
        notes.add("Plugins that may call other services stay off until you switch them on", entry.title)
        return None
    return section.enabled if entry.plugin.per_board else None


def _settings(entry: Entry, section: DocPlugin, notes: Notes) -> dict[str, Any]:
    model = entry.plugin.board_settings if entry.plugin else None
    kept = _valid_settings(model, section.settings) if model else {}
    if _may_be_on(entry) and _works_unasked(entry):
        # It can be on and can contact other services, so drop settings that could be a URL or an email address.
        kept = {name: value for name, value in kept.items() if not any(mark in str(value) for mark in "/@")}
    for name in section.settings:
        if name not in kept:
            notes.add(f"Settings of {entry.title} were left at their defaults", storable(name))
    return kept


def _valid_settings(model: type[BaseModel], given: dict[str, Any]) -> dict[str, Any]:
    known = {name: value for name, value in given.items() if name in model.model_fields}
    try:
        return model.model_validate(plain_json(known)).model_dump(mode="json", include=set(known))
    except ValidationError as error:
        wrong = {problem["loc"][0] for problem in error.errors() if problem["loc"]} & set(known)
        return _valid_settings(model, {name: known[name] for name in known if name not in wrong}) if wrong else {}
    except ValueError:
        return {}


def _tables(entry: Entry, section: DocPlugin, document: Document, notes: Notes) -> dict[Shape, list[Row]]:
    assert entry.plugin
    shapes = {shape.name: shape for shape in shapes_of(entry.plugin)[0]}
    for name, rows in section.tables.items():
        if name not in shapes and rows:
            notes.add(f"Tables that {entry.title} does not import were left out", storable(name))
    tables = {
        name: [_row(shape, row, index, notes) for index, row in enumerate(section.tables.get(name, ()))]
        for name, shape in shapes.items()
    }
    for hook in entry.hooks:
        if hook.name == "otter_import":
            try:
                for sentence in hook(tables=tables) or ():
                    notes.add(shorten(storable(sentence), 500))
            except OtterError as error:
                raise BadInput(f"{entry.title}: {error.message}") from None
            except Exception as error:
                log.exception("The plugin %s failed in otter_import", entry.name)
                raise BadInput(f"The plugin {entry.name} could not read its data in this file.") from error

    parents: dict[str, list[Row]] = {"boards": [{"id": document.id}], **tables}
    for kind in ("lists", "cards", "people"):
        parents[kind] = [{"id": each.id} for each in getattr(document, kind)]
    for shape in shapes.values():
        _check_keys(shape, parents)
        for index, row in enumerate(tables[shape.name]):
            if not shape.is_on_board(row, shapes):
                raise BadInput(f"{shape.name}[{index}]: belongs to no board, list or card of the file.")
    return {shape: tables[name] for name, shape in shapes.items() if tables[name]}


def _row(shape: Shape, given: Row, index: int, notes: Notes) -> Row:
    for name in given.keys() - shape.codecs.keys():
        if name not in shape.table.c:
            notes.add(f"Columns that {shape.name} does not have were left out", storable(name))
    row: Row = {}
    for column in shape.columns:
        name, value = column.name, given.get(column.name)
        try:
            if isinstance(value, Stored):
                row[name] = value
            elif value is not None:
                row[name] = shape.codecs[name].read(value)
            elif name in given and column.nullable:
                row[name] = None
            elif isinstance(column.default, ColumnDefault) and column.default.is_scalar:
                row[name] = column.default.arg
            elif not _is_filled_in(shape, column):
                if not column.nullable:
                    raise ValueError("is required")
                row[name] = None
        except ValidationError as error:
            if name in shape.file_columns:
                check_not_from_archive(value)
            raise BadInput(f"{shape.name}[{index}].{name}: {storable(explained(error).message)}") from None
        except ValueError as error:
            raise BadInput(f"{shape.name}[{index}].{name}: {error}.") from None
    return cast(Row, RowWithFiles(row)) if any(isinstance(each, Stored) for each in row.values()) else row


def _is_filled_in(shape: Shape, column: Column[Any]) -> bool:
    return column.default is not None or column.server_default is not None or shape.origins.get(column.name) is column


def _check_keys(shape: Shape, parents: Mapping[str, list[Row]]) -> None:
    """Every key must name a row of this file. That is what keeps an import out of the other boards."""
    rows = parents[shape.name]
    for key in shape.keys:
        known = {tuple(row.get(name) for name in key.parent_columns) for row in parents.get(key.parent, ())}
        for index, row in enumerate(rows):
            if (value := key.value(row)) is not None and value not in known:
                raise dangling(f"{shape.name}[{index}].{key.columns[-1]}", value[-1], key.parent)
    seen = set()
    for index, row in enumerate(rows):
        identity = tuple(row.get(column.name) for column in shape.table.primary_key)
        if None not in identity and identity in seen:
            raise BadInput(f"{shape.name}[{index}]: has the same key as an earlier row.")
        seen.add(identity)
