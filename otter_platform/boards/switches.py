"""Switching plugins on and off for a board, and their settings there."""

from typing import Annotated, Any, NotRequired

from pydantic import Field, ValidationError
from typing_extensions import TypedDict

from otter_platform.host.blueprints import public_routes
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.host.plugin_host import Entry
from otter_platform.model.errors import BadInput, Conflict, NotFound
from otter_platform.model.roles import OWNER, VIEWER
from otter_platform.model.text import listed, quoted
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.schemas import flat_schema
from otter_platform.operations.validation import explained, unknown_name
from otter_platform.storage.schema import board_plugins

PluginName = Annotated[str, Field(description="the plugin's name")]


class PluginView(TypedDict):
    name: str
    title: str
    description: str
    enabled: bool
    available: bool
    requires: list[str]
    acts_as: NotRequired[str]
    public_routes: NotRequired[list[str]]
    settings: NotRequired[dict[str, Any]]
    settings_schema: NotRequired[dict[str, Any]]


@core.operation("GET /api/boards/{board}/plugins", role=VIEWER, listed=False)
def list_plugins(ctx: Context) -> list[PluginView]:
    """The plugins that a board can use, whether each is on, and their settings."""
    return [_view(ctx, entry) for entry in platform_of(ctx).plugins.switchable.values()]


def _switching(ctx: Context, name: str, enabled: bool) -> str:
    view = _view(ctx, _find(ctx, name))
    powers = [f" It acts by itself, as a {view['acts_as']}."] if "acts_as" in view else []
    powers += [" It has addresses that need no sign-in."] if "public_routes" in view else []
    switch = f"Switch the plugin {view['title']} {'on' if enabled else 'off'}, for everyone on the board."
    return switch + "".join(powers if enabled else ())


@core.operation("PUT /api/boards/{board}/plugins/{name}", role=OWNER, confirm=_switching, vetoable=False, listed=False)
def set_plugin(ctx: Context, name: PluginName, enabled: bool) -> PluginView:
    """Switch a plugin on or off for a board. Switching off keeps its data."""
    entry = _find(ctx, name)
    if enabled:
        _switch_on(ctx, entry)
    else:
        everything = platform_of(ctx).plugins.healthy
        if needing := [
            each.name for each in everything if each.name in ctx.board.plugins and entry.name in each.requires
        ]:
            raise Conflict(f"{entry.name} is required by {listed(needing)}. Switch that off first.")
        for required in entry.requires if entry.name in ctx.board.plugins else ():
            _store(ctx, _find(ctx, required), enabled=True)  # keep it on, even if only this plugin had switched it on
        _switch(ctx, entry, False)
    return _view(ctx, entry)


@core.operation("PATCH /api/boards/{board}/plugins/{name}", role=OWNER, listed=False, vetoable=False)
def configure_plugin(
    ctx: Context,
    name: PluginName,
    settings: Annotated[dict[str, Any], Field(description="those to change; list_plugins shows them")],
) -> PluginView:
    """Change a plugin's settings on a board."""
    entry = _find(ctx, name)
    model = entry.plugin.board_settings if entry.plugin and entry.state == "ok" else None
    if model is None:
        raise BadInput(f"name: the plugin {entry.name} has no settings.", field="name")
    if unknown := set(settings) - set(model.model_fields):
        raise unknown_name("setting", min(unknown), model.model_fields, f"{entry.name} has")
    old = _settings(ctx, entry)
    try:
        new = model.model_validate(old | settings).model_dump(mode="json")
    except ValidationError as error:
        raise explained(error).about("settings") from None
    if changed := [key for key in new if new[key] != old[key]]:
        stored = ctx.txn.plugin_settings.get((ctx.board.id, entry.name), {})
        before, after = ({key: values[key] for key in changed} for values in (old, new))
        _store(ctx, entry, settings=stored | after)
        ctx.record(
            ctx.board,
            f"changed the settings of {entry.title}",
            type="plugin.configured",
            before=before,
            after=after,
            touches=[f"settings.{entry.name}.{key}" for key in changed],
            undo=call(configure_plugin, name=entry.name, settings=before),
        )
    return _view(ctx, entry)


def switch_on_for_preset(ctx: Context) -> None:
    """For a new board: switch on the plugins that name its preset."""
    for entry in platform_of(ctx).plugins.switchable.values():
        if entry.state == "ok" and entry.plugin and ctx.board.preset in entry.plugin.presets:
            _store_on(ctx, entry)


def _store_on(ctx: Context, entry: Entry) -> None:
    for required in entry.requires:
        if required not in ctx.board.plugins:
            _store_on(ctx, _find(ctx, required))
    _store(ctx, entry, enabled=True)


def _find(ctx: Context, name: str) -> Entry:
    known = platform_of(ctx).plugins.switchable
    if name.lower() not in known:
        raise NotFound(f"no such plugin: {quoted(name)}. This server has: {listed(known) or 'none'}.")
    return known[name.lower()]


def _switch_on(ctx: Context, entry: Entry) -> None:
    if entry.state != "ok":
        raise Conflict(f"The plugin {entry.name} could not be loaded. An admin can see why with `otter plugins`.")
    for required in entry.requires:
        _switch_on(ctx, _find(ctx, required))
    _switch(ctx, entry, True)


def _switch(ctx: Context, entry: Entry, enabled: bool) -> None:
    was_on = entry.name in ctx.board.plugins
    _store(ctx, entry, enabled=enabled)
    if was_on != enabled:
        ctx.record(
            ctx.board,
            f"switched {entry.title} {'on' if enabled else 'off'}",
            type="plugin.switched",
            after={"name": entry.name, "enabled": enabled},
            touches=[f"plugin.{entry.name}"],
            undo=call(set_plugin, name=entry.name, enabled=was_on),
        )


def _store(ctx: Context, entry: Entry, **values: Any) -> None:
    row = {"board_id": ctx.board.id, "plugin": entry.name, "settings": {}} | values
    new = ctx.txn.database.insert(board_plugins).values(row)
    ctx.conn.execute(new.on_conflict_do_update(index_elements=["board_id", "plugin"], set_=values))
    ctx.txn.reload(ctx.board.id)


def _settings(ctx: Context, entry: Entry) -> dict[str, Any]:
    assert entry.plugin
    assert entry.plugin.board_settings
    return ctx.for_plugin(entry.name).settings(entry.plugin.board_settings).model_dump(mode="json")


def _view(ctx: Context, entry: Entry) -> PluginView:
    view = PluginView(
        name=entry.name,
        title=entry.title,
        description=entry.plugin.description if entry.plugin else "",
        enabled=entry.name in ctx.board.plugins,
        available=entry.state == "ok",
        requires=list(entry.requires),
    )
    if entry.state == "ok" and entry.plugin and entry.plugin.acts_as:
        view["acts_as"] = entry.plugin.acts_as.value
    if entry.plugin and (routes := public_routes(entry.plugin, entry.flask_app)):
        view["public_routes"] = routes
    if entry.state == "ok" and entry.plugin and entry.plugin.board_settings:
        view["settings"] = _settings(ctx, entry)
        view["settings_schema"] = flat_schema(entry.plugin.board_settings)
        for name, declared in entry.plugin.board_settings.model_fields.items():
            view["settings_schema"]["properties"][name] |= {"title": declared.title} if declared.title else {}
    return view
