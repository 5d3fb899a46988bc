"""What a template holds: reading it from a card, and giving it back as the arguments of a new one."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from otter_platform.api import CardField, Context, Markdown, Name, Title, TooLarge, card_fields

MOST_SUBCARDS = 100
MOST_CHARACTERS = 500_000


class Content(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: Title
    description: Markdown = ""
    labels: Annotated[list[Name], Field(max_length=50)] = []
    # By the field's key, and with options as names by their ids, so that renaming either changes nothing.
    values: dict[str, Any] = {}
    checklist: list[str] = []
    subcards: list["Content"] = []

    def with_descendants(self) -> Iterator["Content"]:
        yield self
        for each in self.subcards:
            yield from each.with_descendants()

    def is_too_large(self) -> bool:
        return len(list(self.with_descendants())) > MOST_SUBCARDS + 1 or len(self.model_dump_json()) > MOST_CHARACTERS


def copied_fields(ctx: Context) -> list[CardField]:
    """Days, cycles and other cards belong to one occasion, so a template leaves them out."""
    return [each for each in card_fields(ctx) if each.kind not in ("day", "card") and each.key != "cycle"]


def content_of(ctx: Context, card_id: str) -> Content:
    fields, numbers = copied_fields(ctx), count()
    too_large = TooLarge(f"A template can hold {MOST_SUBCARDS} sub-cards and {MOST_CHARACTERS:,} characters.")

    def read(card_id: str) -> Content:
        if next(numbers) > MOST_SUBCARDS:
            raise too_large
        card = ctx.call("show_card", card=card_id)
        has_children = "subcards" in ctx.board.plugins and card.get("children")
        children = ctx.call("list_subcards", card=card_id, limit=MOST_SUBCARDS + 1)["cards"] if has_children else []
        values = ((each, each.value_in(card)) for each in fields)
        return Content(
            **{name: card[name] for name in ("title", "description", "labels")},
            values={each.key: _kept(each, value) for each, value in values if each.plain(value) is not None},
            checklist=[item["text"] for item in card.get("checklist", ())] if "checklists" in ctx.board.plugins else [],
            subcards=[read(each["id"]) for each in children if not (each.get("archived") or each.get("cancelled"))],
        )

    if (content := read(card_id)).is_too_large():
        raise too_large
    return content


def arguments_of(content: Content, fields: Sequence[CardField]) -> dict[str, Any]:
    """A field, an option or a person that the board no longer has is left out."""
    arguments: dict[str, Any] = {"description": content.description, "labels": content.labels}
    for field in fields:
        if (value := _usable(field, content.values.get(field.key))) is not None:
            for name, given in field.arguments(value).items():
                arguments[name] = arguments.get(name, {}) | given if isinstance(given, dict) else given
    return arguments


def _kept(field: CardField, value: Any) -> Any:
    if not field.has_options:
        return value
    return {option.id: option.name for name in _as_list(value) for option in field.fitting(str(name))}


def _usable(field: CardField, kept: Any) -> Any:
    if not (field.has_options and isinstance(kept, dict)):
        return kept if kept is not None and not field.has_options and field.holds(kept) else None
    # An import gives options new ids, and then their names find them.
    by_name = [name for key, name in kept.items() if key not in field.by_id]
    names = [each.name for each in field.options if (each.id in kept or each.name in by_name) and not each.closed]
    return (names or None) if field.kind == "choices" else next(iter(names), None)


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
