"""Saving, listing and removing templates."""

from datetime import timedelta

from sqlalchemy import delete
from typing_extensions import TypedDict

from otter_platform.api import MEMBER, VIEWER, Card, Conflict, Context, Name, call, name_key
from otter_plugins.templates.content import Content, content_of
from otter_plugins.templates.model import MOST_ON_BOARD, Template, plugin, templates_of

REMOVED_KEPT = timedelta(days=30)  # as long as the removal can be undone


class TemplateView(TypedDict):
    id: str
    name: str
    title: str  # of the card that it was saved from
    description: str
    labels: list[str]
    checklist: list[str]
    subcards: list[str]  # their titles, with those of their own sub-cards


class Removed(TypedDict):
    id: str
    deleted: bool


@plugin.operation("POST /api/cards/{card}/template", role=MEMBER, creates=True, listed=False)
def save_template(ctx: Context, card: Card, name: Name) -> TemplateView:
    """Save a card as a template, with its description, labels, fields, checklist and sub-cards. It replaces one of the
    same name. add_card then takes that name as template."""
    content = content_of(ctx, card.id).model_dump(mode="json")
    long_gone = Template.removed_at < ctx.now - REMOVED_KEPT
    ctx.conn.execute(delete(Template).where(Template.board_id == ctx.board.id, long_gone))
    template = Template(board_id=ctx.board.id, name=name.strip(), content=content, removed_at=ctx.now)
    ctx.db.add(template)
    _put_in_use(ctx, template, f"saved #{card.number} as the template “{template.name}”")
    return _view(template)


@plugin.operation("GET /api/boards/{board}/templates", role=VIEWER, listed=False)
def list_templates(ctx: Context) -> list[TemplateView]:
    """A board's card templates. add_card takes one by its name, as template."""
    return [_view(each) for each in templates_of(ctx, with_content=True)]


@plugin.operation("DELETE /api/templates/{template}", role=MEMBER, listed=False)
def remove_template(ctx: Context, template: Template) -> Removed:
    """Remove a card template. The cards that were made from it stay."""
    if not template.removed_at:
        template.removed_at, undo = ctx.now, call(restore_template, template=template)
        ctx.record(ctx.board, f"removed the template “{template.name}”", touches=_part(template), undo=undo)
    return Removed(id=template.id, deleted=True)


@plugin.operation("POST /api/templates/{template}/restore", role=MEMBER, listed=False)
def restore_template(ctx: Context, template: Template) -> TemplateView:
    """Bring back a card template that was removed or replaced."""
    if template.removed_at:
        _put_in_use(ctx, template, f"brought back the template “{template.name}”")
    return _view(template)


def _put_in_use(ctx: Context, template: Template, action: str) -> None:
    others = templates_of(ctx)
    if replaced := next((each for each in others if name_key(each.name) == name_key(template.name)), None):
        replaced.removed_at = ctx.now
    elif len(others) >= MOST_ON_BOARD:
        raise Conflict(f"A board can have {MOST_ON_BOARD} templates. Remove one first.")
    template.removed_at = None
    undo = call(restore_template, template=replaced) if replaced else call(remove_template, template=template)
    ctx.record(ctx.board, action + ", in place of another" * bool(replaced), touches=_part(template), undo=undo)


def _part(template: Template) -> list[str]:
    return [f"template.{name_key(template.name)}"]


def _view(template: Template) -> TemplateView:
    content = Content.model_validate(template.content)
    return TemplateView(
        id=template.id,
        name=template.name,
        title=content.title,
        description=content.description,
        labels=content.labels,
        checklist=content.checklist,
        subcards=[each.title for each in content.with_descendants()][1:],
    )
