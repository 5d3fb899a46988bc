"""Plugins' panels: a template in a named slot of a page. One that fails, fails alone."""

import logging

from markupsafe import Markup

from otter_platform.doors.web.pages import FOLDER, rights, templates_in
from otter_platform.kernel.context import Context
from otter_platform.kernel.plugins.contributions import Panel, Slot
from otter_platform.kernel.plugins.host import Entry
from otter_platform.kernel.records import Board, BoardList, Card

log = logging.getLogger(__name__)

Subject = Card | BoardList | Board


def render_slot(ctx: Context, slot: Slot, subject: Subject, *, only: str | None = None) -> Markup:
    """The panels of the plugins that are on for `ctx.board`, or of `only` that one."""
    frame = templates_in(FOLDER).get_template("panel.html")
    rendered = []
    for entry, panel in ctx.txn.platform.plugins.panels(slot, ctx.board):
        if only not in (None, entry.name):
            continue
        try:
            with ctx.txn.surviving_errors():
                body = _render(ctx, entry, panel, subject)
        except Exception:
            log.exception("The plugin %s failed in its panel %s", entry.name, panel.template)
            rendered.append(frame.render(entry=entry, failed=True))
        else:
            if body:
                rendered.append(frame.render(entry=entry, title=panel.title, body=body))
    return Markup("".join(rendered))


def stylesheets(ctx: Context) -> list[str]:
    return [
        f"/static/plugins/{entry.name}/plugin.css"
        for entry in ctx.txn.platform.plugins.healthy
        if entry.name in ctx.board.plugins
        and entry.plugin
        and entry.plugin.folder
        and (entry.plugin.folder / "static" / "plugin.css").is_file()
    ]


def _render(ctx: Context, entry: Entry, panel: Panel, subject: Subject) -> Markup | None:
    values = panel.values(ctx.for_plugin(entry.name), subject)
    if values is None:
        return None
    if entry.plugin is None or entry.plugin.folder is None:
        raise LookupError("a plugin with a panel must be a package, with a templates folder in it")
    name = "card" if isinstance(subject, Card) else "board_list" if isinstance(subject, BoardList) else "board"
    template = templates_in(entry.plugin.folder).get_template(panel.template)
    return Markup(template.render({"board": ctx.board, name: subject, **rights(ctx), **values}).strip())
