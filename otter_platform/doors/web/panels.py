"""Plugins' panels: a template in a named slot of a page. One that fails, fails alone."""

import logging
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import TemplateNotFound
from markupsafe import Markup

from otter_platform.doors.web.rendering import FOLDER, rights, templates_in
from otter_platform.host.contributions import Panel, Slot
from otter_platform.host.platform import platform_of
from otter_platform.host.plugin_host import Entry
from otter_platform.model.errors import OtterError, PluginError
from otter_platform.model.records import Board, BoardList, Card, Person
from otter_platform.operations.context import Context

log = logging.getLogger(__name__)

Subject = Card | BoardList | Board | Person | Mapping[str, str]
_SUBJECT_NAMES = {Card: "card", BoardList: "board_list", Board: "board", Person: "person"}
_WHOLE_PAGES = ("board_view", "page")
_ON_NO_BOARD = ("top_bar", "home", "import", "page")


class PluginParts:
    """What any page can ask of the plugins, as `from_plugins` in a template."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def slot(self, slot: Slot) -> Markup:
        return render_slot(self._ctx, slot, self._ctx.person)

    def board_views(self) -> dict[str, str]:
        return title_in(self._ctx, "board_view")

    def files(self, name: str) -> list[str]:
        """The addresses of each `plugin.css`, or each `plugin.js`, that this page may need."""
        on = self._ctx.board.plugins if self._ctx.board_id else ()
        slots = ("top_bar",) if self._ctx.board_id else _ON_NO_BOARD
        return [
            f"/static/plugins/{entry.name}/{name}"
            for entry in platform_of(self._ctx).plugins.healthy
            if entry.name in on or any(panel.slot in slots for panel in entry.panels)
            if entry.plugin and entry.plugin.folder and _is_file(entry.plugin.folder / "static" / name)
        ]


def render_slot(ctx: Context, slot: Slot, subject: Subject, *, only: str | None = None) -> Markup:
    """The panels of the plugins that are on, or of `only` that one."""
    frame = templates_in(FOLDER).get_template("panel.html")
    if slot in _ON_NO_BOARD:
        ctx = Context(ctx.invocation)
    rendered = []
    for entry, panel in _panels(ctx, slot):
        if only not in (None, entry.name):
            continue
        try:
            with ctx.txn.surviving_errors():
                body = _render(ctx, entry, panel, subject)
        except Exception as error:
            if slot in _WHOLE_PAGES and isinstance(error, OtterError):
                raise  # such an error is about the address that was asked for, so the person should see it
            log.exception("The plugin %s failed in its panel %s", entry.name, panel.template)
            rendered.append(frame.render(entry=entry, failed=True))
        else:
            if body:
                rendered.append(frame.render(entry=entry, title=slot not in _WHOLE_PAGES and panel.title, body=body))
    return Markup("".join(rendered))


def title_in(ctx: Context, slot: Slot) -> dict[str, str]:
    """The panel's title for each plugin that fills the slot, by the plugin's name."""
    return {entry.name: panel.title or entry.title for entry, panel in _panels(ctx, slot)}


def _panels(ctx: Context, slot: Slot) -> list[tuple[Entry, Panel]]:
    host = platform_of(ctx).plugins
    if slot not in _ON_NO_BOARD:
        return host.panels(slot, ctx.board.plugins)
    # With no board to ask, a plugin counts if it is on by default, or on any board of the person's.
    on = set(host.switched_on({}))
    if any(entry.name not in on for entry, _ in host.panels(slot, host.entries)):
        on.update(name for board in ctx.txn.visible_boards() for name in board.plugins)
    return host.panels(slot, on)


def _render(ctx: Context, entry: Entry, panel: Panel, subject: Subject) -> Markup | None:
    values = panel.values(ctx.for_plugin(entry.name), subject)
    if values is None:
        return None
    if entry.plugin is None or entry.plugin.folder is None:
        raise LookupError("a plugin with a panel must be a package, with a templates folder in it")
    given = {"person": ctx.person, _SUBJECT_NAMES.get(type(subject), "query"): subject}
    about_board = {"board": ctx.board, **rights(ctx)} if ctx.board_id else {}
    try:
        template = templates_in(entry.plugin.folder).get_template(panel.template)
    except TemplateNotFound:
        fix = f"Put it in {entry.plugin.folder / 'templates'}, and name it without that folder"
        raise PluginError(f"the template {panel.template} is missing", fix) from None
    return Markup(template.render({**about_board, **given, **values}).strip())


_is_file = cache(Path.is_file)
