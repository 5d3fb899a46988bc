"""Card fields, for the templates: on a card's face, in the sidebar, in the table and in quick add."""

from datetime import date
from functools import cached_property
from typing import Any

from otter_platform.boards.field_values import fields_in_use, fields_on, stored_values
from otter_platform.doors.web.formatting import day
from otter_platform.model.card_fields import CardField
from otter_platform.operations.context import Context


class ShownFields:
    """`card_fields` in a template. A page pays only for the parts that it asks for."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    @cached_property
    def on(self) -> list[CardField]:
        return list(fields_on(self._ctx).values())

    @cached_property
    def in_use(self) -> list[CardField]:
        return fields_in_use(self._ctx)

    def values(self, card_id: str) -> dict[str, Any]:
        return stored_values(self._ctx, [card_id])[card_id]

    def text(self, field: CardField, value: Any) -> str:
        if not field.holds(value):
            return ""
        if field.kind == "day":
            return day(value, self._today)
        return "Yes" if field.kind == "flag" else value[0].upper() + value[1:] if field.choices else str(value)

    def on_face(self, card: dict[str, Any]) -> list[dict[str, str]]:
        """As badges."""
        badges = []
        for field in self.on:
            if field.name in card and field.face != "" and (text := self.text(field, card[field.name])):
                pattern = field.face or (field.title if field.kind == "flag" else f"{field.title}: {{}}")
                badges.append({"text": pattern.replace("{}", text), "tone": field.tones.get(card[field.name], "plain")})
        return badges

    def for_quick_add(self) -> list[dict[str, Any]]:
        names = ("name", "title", "kind", "choices")
        return [{name: getattr(each, name) for name in names} | {"words": _words(each)} for each in self.on]

    @cached_property
    def _today(self) -> date | None:
        return self._ctx.board.today if self._ctx.board_id else None


def _words(field: CardField) -> dict[str, Any]:
    return {word.lower(): field.read(value) for word, value in field.quick_add.items()}
