"""The argument `template` of `add_card` and `add_cards`."""

from typing import Annotated, Any

from pydantic import Field

from otter_platform.api import Card, CardField, Context, Event, NotFound, TooLarge, name_key
from otter_plugins.templates.content import Content, arguments_of, copied_fields
from otter_plugins.templates.model import plugin, templates_of

MOST_CHANGES = 2_000  # in one call, because a batch of cards multiplies their sub-cards


def _content(ctx: Context, name: str) -> Content:
    templates = templates_of(ctx)
    for each in templates:
        if name == each.id or name_key(name) == name_key(each.name):
            return Content.model_validate(each.content)
    names = ", ".join(f'"{each.name}"' for each in templates) or "none"
    raise NotFound(f'no such template: "{name}". This board has: {names}.', field="template")


def _defaults(ctx: Context, name: str) -> dict[str, Any]:
    return arguments_of(_content(ctx, name), copied_fields(ctx)) if name.strip() else {}


@plugin.new_card_argument("template", Annotated[str, Field(max_length=100, description="its name")], defaults=_defaults)
def finish_new_card(ctx: Context, card: Card, name: str) -> None:
    if not name.strip():
        return
    content = _content(ctx, name)
    if content.checklist and "checklists" in ctx.board.plugins and not ctx.call("show_card", card=card)["checklist"]:
        ctx.call("save_checklist", card=card, items=content.checklist)
    if content.subcards and "subcards" in ctx.board.plugins:
        if len(ctx.changes) > MOST_CHANGES:
            raise TooLarge("These templates make too many sub-cards for one call. Add fewer cards at a time.")
        _add_subcards(ctx, card.id, card.list_id, content, copied_fields(ctx))


def _add_subcards(ctx: Context, parent_id: str, list_id: str, parent: Content, fields: list[CardField]) -> None:
    for each in parent.subcards:
        more = {"checklist": each.checklist} if each.checklist and "checklists" in ctx.board.plugins else {}
        arguments = arguments_of(each, fields) | more
        card = ctx.call("add_card", title=each.title, list_name=list_id, parent=parent_id, **arguments)
        _add_subcards(ctx, card["id"], list_id, each, fields)


@plugin.hook(events=["label.edited"])
def otter_on_event(ctx: Context, event: Event) -> None:
    """A template follows a label to its new name."""
    if "name" not in event.after:
        return
    old, new = name_key(event.before["name"]), event.after["name"]
    for template in templates_of(ctx, with_content=True):
        content = Content.model_validate(template.content)
        for each in content.with_descendants():
            each.labels = [new if name_key(label) == old else label for label in each.labels]
        template.content = content.model_dump(mode="json")
