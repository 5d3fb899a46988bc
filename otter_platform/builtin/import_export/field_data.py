"""Card fields' values in a document: writing them for an export, and checking them for an import."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from otter_platform.boards.field_values import Value, as_json, read_values
from otter_platform.builtin.import_export.notes import Notes
from otter_platform.builtin.import_export.plugin_data import PluginData
from otter_platform.host.plugin_host import PluginHost
from otter_platform.model import limits
from otter_platform.model.card_fields import CardField
from otter_platform.model.document import DocCard, Document
from otter_platform.model.ids import new_id
from otter_platform.model.text import name_key
from otter_platform.operations.context import Context
from otter_platform.storage.column_values import plain_json, storable

_IDS_AT_ONCE = 5_000
# By the document's card id, each field's value as it is stored, but with the document's ids.
FieldData = dict[str, dict[CardField, Any]]


def add_field_values(ctx: Context, cards: Sequence[DocCard], *, with_people: bool) -> None:
    """Values of plugins that are off are included. A card or a plugin's row is given by its id."""
    ids = {card.id for card in cards}

    def is_kept(each: Value) -> bool:
        return each.stored in ids if each.field.kind == "card" else with_people or each.field.kind != "person"

    for start in range(0, len(cards), _IDS_AT_ONCE):
        batch = cards[start : start + _IDS_AT_ONCE]
        values = read_values(ctx, [card.id for card in batch], even_off=True)
        for card in batch:
            kept = sorted(filter(is_kept, values[card.id].values()), key=lambda each: each.field.name)
            card.field_values = as_json(
                each._replace(shown=each.stored) if each.field.holds_id else each for each in kept
            )


def check_field_values(document: Document, host: PluginHost, plugins: Sequence[PluginData], notes: Notes) -> FieldData:
    """The values that a field of this server, or one that the document defines, takes."""
    rows = {shape.name: its_rows for plugin in plugins for shape, its_rows in plugin.tables.items()}
    own: dict[str, dict[str, CardField]] = {}
    for group in host.field_groups:
        for row in rows.get(group.table.name, ()):
            row.setdefault("id", new_id("r"))
        fields = group.fields(document.id, rows.get(group.table.name, []), host.taken_terms)
        own[group.name] = {name_key(each.title): each for each in fields}
    ids = {
        plugin.entry.name: {row.get("id") for its_rows in plugin.tables.values() for row in its_rows}
        for plugin in plugins
    }
    card_ids = {card.id for card in document.cards}
    declared = {each.name: each for each in host.card_fields}
    found: FieldData = {}
    for card in document.cards:
        for field, value in _by_field(card, declared, own, notes):
            try:
                stored = _stored(field, value, card_ids if field.kind == "card" else ids.get(field.plugin, set()))
            except ValueError:
                name = field.title if field.within else field.name
                notes.add(f"Values that the field {name} does not take were left out", card.title)
            else:
                if stored is not None:
                    found.setdefault(card.id, {})[field] = stored
    for field in {field for values in found.values() for field in values if field.kind == "card"}:
        if cut := _cut_chains(found, field):
            notes.add(f"{field.title} was left out where it made a loop or too many levels: {cut:,}.")
    return found


def _by_field(
    card: DocCard, declared: Mapping[str, CardField], own: Mapping[str, Mapping[str, CardField]], notes: Notes
) -> Iterator[tuple[CardField, Any]]:
    for name, value in card.field_values.items():
        if name in declared:
            yield declared[name], value
        elif name in own and isinstance(value, dict):
            for title, each in value.items():
                if field := own[name].get(name_key(title)):
                    yield field, each
                else:
                    notes.add("The file does not define these fields, so their values were left out", storable(title))
        else:
            notes.add("No plugin on this server has these card fields, so they were left out", storable(name))


def _stored(field: CardField, given: Any, ids: set[Any]) -> Any:
    value = None if given in (None, "") else field.read(plain_json(given))
    if value is None:
        return None
    if field.kind == "person":
        return str(value).lower()  # an address, which shows once its person is on the board
    if field.list_options or field.kind == "card":
        if not ids.issuperset(value if isinstance(value, list) else [value]):
            raise ValueError("names nothing in the file")
        return value
    return field.chosen(value) if field.has_options else value


def _cut_chains(values: FieldData, field: CardField) -> int:
    """Clears the field where it closes a loop, or goes past the last level. Gives the number of such cards."""
    levels: dict[str, int] = {}
    cut = 0
    for card in values:
        path: dict[str, None] = {}
        while card not in levels and card not in path and field in values.get(card, ()):
            path[card] = None
            card = values[card][field]
        level = limits.CARD_LEVELS if card in path else levels.get(card, 1)
        for each in reversed(path):
            if level == limits.CARD_LEVELS:
                del values[each][field]
                cut, level = cut + 1, 0
            levels[each] = level = level + 1
    return cut
