"""Plugins' panels: a template in a named slot of a page. One that fails, fails alone."""

import logging
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from jinja2 import Template, TemplateNotFound
from markupsafe import Markup

from otter_platform.doors.web.rendering import FOLDER, rights, templates_in
from otter_platform.doors.web.view_address import view_address
from otter_platform.host.contributions import Panel, Slot
from otter_platform.host.platform import platform_of
from otter_platform.host.plugin_host import Entry
from otter_platform.model.errors import OtterError, PluginError
from otter_platform.model.records import Board, BoardList, Card, Person
from otter_platform.operations.context import Context

log = logging.getLogger(__name__)

Subject = Card | BoardList | Board | Person | Mapping[str, str]
Drawn = TypeVar("Drawn")
_SUBJECT_NAMES = {Card: "card", BoardList: "board_list", Board: "board", Person: "person"}
_WHOLE_PAGES = ("board_view", "board_layout", "board_page", "page")
_ON_NO_BOARD = ("top_bar", "home", "import", "page")


class PluginParts:
    """What any page can ask of the plugins, as `from_plugins` in a template."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def slot(self, slot: Slot) -> Markup:
        return render_slot(self._ctx, slot, self._ctx.person)

    def board_slot(self, slot: Slot) -> Markup:
        return render_slot(self._ctx, slot, self._ctx.board)

    def view_options(self) -> Markup:
        here = view_address(self._ctx)
        return render_slot(self._ctx, "view_options", {**here.query, "layout": here.layout}, here=here)

    def links(self, folder: str, *slots: Slot) -> list[tuple[str, str, str]]:
        """The address, title and icon of each of the board's pages that fills one of these slots."""
        return [
            (f"/boards/{self._ctx.board.id}/{folder}/{entry.name}", panel.title or entry.title, panel.icon)
            for slot in slots
            for entry, panel in _panels(self._ctx, slot)
        ]

    def scripts(self) -> list[str]:
        return [f"/static/plugins/{entry.name}/plugin.js" for entry in self._having("plugin.js")]

    def stylesheets(self) -> list[str]:
        """The bundled plugins' come in one request. Another's may have relative addresses, or a mistake that would
        spoil the rules after it."""
        entries = self._having("plugin.css")
        joined = ",".join(entry.name for entry in entries if entry.is_bundled)
        apart = [f"/static/plugins/{entry.name}/plugin.css" for entry in entries if not entry.is_bundled]
        return [f"/static/plugins.css?of={joined}", *apart] if joined else apart

    def _having(self, name: str) -> list[Entry]:
        """The plugins that have a static file of this name, and that this page may need."""
        on = self._ctx.board.plugins if self._ctx.board_id else ()
        slots = ("top_bar",) if self._ctx.board_id else _ON_NO_BOARD
        return [
            entry
            for entry in platform_of(self._ctx).plugins.healthy
            if entry.name in on or any(panel.slot in slots for panel in entry.panels)
            if entry.plugin and entry.plugin.folder and _is_file(entry.plugin.folder / "static" / name)
        ]


def render_slot(ctx: Context, slot: Slot, subject: Subject, *, only: str | None = None, **parts: Any) -> Markup:
    """The panels of the plugins that are on, or of `only` that one. `parts` are more variables for their templates."""

    def draw(entry: Entry, panel: Panel, template: Template, values: dict[str, Any]) -> Markup:
        return framed(entry, panel, template.render(parts | values), values)

    drawn = draw_slot(ctx, slot, subject, draw, failed=placeholder, only=only)
    return Markup("").join(drawn)


def draw_slot(
    ctx: Context,
    slot: Slot,
    subject: Subject,
    draw: Callable[[Entry, Panel, Template, dict[str, Any]], Drawn],
    *,
    failed: Callable[[Entry], Drawn],
    only: str | None = None,
) -> Iterator[Drawn]:
    """What `draw` makes of each panel's template and variables, or what `failed` gives in its place."""
    if slot in _ON_NO_BOARD:
        ctx = Context(ctx.invocation)
    for entry, panel in _panels(ctx, slot):
        if only not in (None, entry.name):
            continue
        try:
            with ctx.txn.surviving_errors():
                if (values := _values(ctx, entry, panel, subject)) is None:
                    continue
                drawn = draw(entry, panel, _template(entry, panel), values)
        except Exception as error:
            if slot in _WHOLE_PAGES and isinstance(error, OtterError):
                raise  # such an error is about the address that was asked for, so the person should see it
            log.exception("The plugin %s failed in its panel %s", entry.name, panel.template)
            drawn = failed(entry)
        yield drawn


def framed(entry: Entry, panel: Panel, body: str, values: Mapping[str, Any]) -> Markup:
    is_empty = values.get("is_empty") and panel.slot in ("card_body", "card_sidebar")
    if not body.strip() or (is_empty and not values["can_edit"]):
        return Markup()
    title = panel.slot not in _WHOLE_PAGES and panel.title
    return _frame(entry=entry, title=title, symbol=panel.icon, is_empty=is_empty, body=Markup(body.strip()))


def placeholder(entry: Entry) -> Markup:
    return _frame(entry=entry, failed=True)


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


def _frame(**values: Any) -> Markup:
    return Markup(templates_in(FOLDER).get_template("panel.html").render(values))


def _values(ctx: Context, entry: Entry, panel: Panel, subject: Subject) -> dict[str, Any] | None:
    values = panel.values(ctx.for_plugin(entry.name), subject)
    if values is None:
        return None
    given = {"person": ctx.person, _SUBJECT_NAMES.get(type(subject), "query"): subject}
    about_board = {"board": ctx.board, **rights(ctx)} if ctx.board_id else {}
    return {**about_board, **given, **values}


def _template(entry: Entry, panel: Panel) -> Template:
    if entry.plugin is None or entry.plugin.folder is None:
        raise LookupError("a plugin with a panel must be a package, with a templates folder in it")
    try:
        return templates_in(entry.plugin.folder).get_template(panel.template)
    except TemplateNotFound:
        fix = f"Put it in {entry.plugin.folder / 'templates'}, and name it without that folder"
        raise PluginError(f"the template {panel.template} is missing", fix) from None


_is_file = cache(Path.is_file)
