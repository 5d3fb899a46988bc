"""Card fields, for the templates: on a card's face, in the sidebar, in the table and in quick add."""

from datetime import date
from functools import cached_property
from typing import Any

from otter_platform.boards.field_catalog import FieldCatalog, fields_in_use
from otter_platform.boards.field_values import read_values
from otter_platform.doors.web.formatting import day
from otter_platform.model.card_fields import CardField
from otter_platform.operations.context import Context
from otter_platform.operations.references.cards import load_card


class ShownFields:
    """`card_fields` in a template. A page pays only for the parts that it asks for."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    @cached_property
    def on(self) -> list[CardField]:
        return self._catalog.every()

    @cached_property
    def in_use(self) -> list[CardField]:
        return fields_in_use(self._ctx)

    @cached_property
    def unused(self) -> list[CardField]:
        used = {each.key for each in self.in_use}
        return [self._catalog.loaded(each) for each in self._catalog.declared.values() if each.key not in used]

    def values(self, card_id: str) -> dict[str, Any]:
        """By field key, each with its `stored` and its `shown` form."""
        return read_values(self._ctx, [card_id])[card_id]

    def title_of(self, card_id: str) -> str:
        """For the card that a value names, which is on this board."""
        card = load_card(self._ctx.conn, card_id)
        return card.title if card else ""

    def text(self, field: CardField, value: Any) -> str:
        """`value` is as a card's JSON has it."""
        if value is None or not field.holds(value):
            return ""
        if field.has_options:
            labels = {each.name: each.label for each in field.options}
            return ", ".join(labels.get(each) or each for each in (value if isinstance(value, list) else [value]))
        if field.kind == "day":
            return day(value, self._today)
        return "Yes" if field.kind == "flag" else f"#{value}" if field.kind == "card" else str(value)

    def on_face(self, card: dict[str, Any]) -> list[dict[str, str]]:
        """As badges."""
        catalog, badges = self._catalog, []
        own = catalog.own.values() if self._ctx.board_id and any(card.get(each.name) for each in catalog.groups) else ()
        for field in (*catalog.declared.values(), *own):
            value = field.value_in(card)
            shown = catalog.loaded(field) if field.kind == "person" and value else field
            if field.face != "" and (text := self.text(shown, value)):
                badges.append(_badge(field, None if isinstance(value, list) else value, text))
        return badges

    def ranked(self) -> list[CardField]:
        """The declared fields whose highest value comes first, such as a priority. This costs no statement."""
        return [each for each in self._catalog.declared.values() if each.highest_first]

    def for_quick_add(self) -> list[dict[str, Any]]:
        """The fields whose values a page can recognise without asking the server."""
        fields = self._catalog.declared.values()
        plain = (each for each in fields if each.kind in ("number", "day", "flag", "text") or each.choices)
        names = ("name", "title", "kind", "choices")
        return [{name: getattr(each, name) for name in names} | {"words": _words(each)} for each in plain]

    @cached_property
    def _catalog(self) -> FieldCatalog:
        return FieldCatalog(self._ctx)

    @cached_property
    def _today(self) -> date | None:
        return self._ctx.board.today if self._ctx.board_id else None


def _badge(field: CardField, value: Any, text: str) -> dict[str, str]:
    """With an icon it is quiet, unless its tone is danger."""
    pattern = field.face.replace("{}", text) if field.face else None
    badge = {"text": pattern or (field.title if field.kind == "flag" else f"{field.title}: {text}")}
    badge["tone"] = field.tones.get(value, "plain")
    if icon := field.icon if isinstance(field.icon, str) else field.icon.get(value):
        badge["icon"] = icon
        if badge["tone"] != "danger":
            badge |= {"text": f"{field.title}: {text}", "short": text if isinstance(field.icon, str) else ""}
    return badge


def _words(field: CardField) -> dict[str, Any]:
    return {word.lower(): field.read(value) for word, value in field.quick_add.items()}
